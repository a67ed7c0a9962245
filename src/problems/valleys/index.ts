/** Two problems on one definition of a valley. */
import { defineProblem, int, listWriter, matrix, rows, type ValuesOf, yesNo } from "../../kit.ts";
import { CELLS, cell, cellsIn, gridSize, gridValue, MILLION } from "../shared.ts";
import { explainIsValley, explainValleys, isValleyEvidence, valleysEvidence } from "./explain.ts";
import { isValleyGenerators } from "./generate-is-valley.ts";
import { valleysGenerators } from "./generate-valleys.ts";
import isValleySolution from "./is_valley_solution.py";
import { isValleyMistakes, valleysMistakes } from "./mistakes.ts";
import { isValleyPicture, valleysPicture } from "./picture.ts";
import { findValleys, isValleyAt, toRules } from "./solve.ts";
import { credit, isValleyStatement, valleysStatement } from "./statement.ts";
import { writeCells } from "./text.ts";
import valley from "./valley.py";
import valleysSolution from "./valleys_solution.py";

const value = gridValue(-1000, 1000, [-(2 ** 31), 2 ** 31 - 1]);
const valleysInput = [
  gridSize("RC"),
  { matrix: matrix(value, "rows", "cols").with({ description: "The matrix, top row first.", maxCells: MILLION }) },
] as const;

const inside = {
  symbol: "",
  advice: {
    en: "It is outside the matrix.",
    es: "Queda fuera de la matriz.",
    ca: "Queda fora de la matriu.",
    zh: "它在矩阵之外。",
  },
};
const isValleyInput = [
  ...valleysInput,
  {
    row: int(1, "rows").with({
      ...inside,
      name: {
        en: "the cell's row",
        es: "la fila de la casilla",
        ca: "la fila de la casella",
        zh: "格子的行号",
      },
    }),
    col: int(1, "cols").with({
      ...inside,
      name: {
        en: "the cell's column",
        es: "la columna de la casilla",
        ca: "la columna de la casella",
        zh: "格子的列号",
      },
    }),
  },
] as const;

export type ValleysInput = ValuesOf<typeof valleysInput>;
export type IsValleyInput = ValuesOf<typeof isValleyInput>;

const shared = {
  source: "A traditional exercise of Spanish programming textbooks",
  credit,
  options: {
    neighbours: {
      description: {
        en: "Whether a cell has eight neighbours, or four with no diagonals.",
        es: "Si una casilla tiene ocho vecinas, o cuatro sin las diagonales.",
        ca: "Si una casella té vuit veïnes, o quatre sense les diagonals.",
        zh: "一个格子有八个相邻格，还是不含对角的四个。",
      },
      values: ["8", "4"],
    },
    borders: {
      description: {
        en: "Whether a cell on the border can be a valley.",
        es: "Si una casilla del borde puede ser un valle.",
        ca: "Si una casella de la vora pot ser una vall.",
        zh: "边界上的格子能否是谷。",
      },
      values: ["include", "exclude"],
    },
  },
  work: { unit: CELLS, limit: MILLION, of: (input: ValleysInput): number => cellsIn(input.matrix) },
} as const;

const BOWL = "3 3\n9 5 5\n9 4 5\n8 7 6";

export const isValley = defineProblem({
  ...shared,
  id: "is-valley",
  title: "Is it a valley?",
  summary: "Say whether a given cell of a matrix is strictly smaller than each of its neighbours.",
  input: isValleyInput,
  output: [{ valley: yesNo("YES", "NO").with({ description: "Whether the cell is a valley." }) }],
  samples: [`${BOWL}\n2 2`, `${BOWL}\n1 1`],
  solve: (input, chosen) => ({ valley: isValleyAt(input.matrix, input.row - 1, input.col - 1, toRules(chosen)) }),
  statement: isValleyStatement,
  explain: (input, _, chosen) => explainIsValley(input, chosen),
  explanationSchema: isValleyEvidence,
  picture: isValleyPicture,
  mistakes: isValleyMistakes,
  generators: isValleyGenerators,
  python: { solution: isValleySolution, modules: { valley } },
});

export const valleys = defineProblem({
  ...shared,
  id: "valleys",
  title: "All the valleys",
  summary: "List the cells of a matrix that are strictly smaller than each of their neighbours.",
  input: valleysInput,
  output: {
    layout: [{ valleys: rows(cell).with({ description: "Every valley, in row-major order." }) }],
    text: writeCells,
    json: listWriter({ before: '{"valleys":[', item: "[#,#]", between: ",", after: "]}" }),
  },
  anyOrder: true,
  samples: [BOWL, "2 2\n1 5\n5 0"],
  solve: (input, chosen) => [findValleys(input.matrix, toRules(chosen))],
  statement: valleysStatement,
  explain: explainValleys,
  explanationSchema: valleysEvidence,
  picture: valleysPicture,
  mistakes: valleysMistakes,
  generators: valleysGenerators,
  python: { solution: valleysSolution, modules: { valley } },
});
