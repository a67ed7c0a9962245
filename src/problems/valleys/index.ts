/** Two problems on one definition of a valley. */
import { defineProblem, int, matrix, rows, type ValuesOf, yesNo } from "../../kit.ts";
import { listWriter } from "../../text/writer.ts";
import { cell, cellsIn, gridSize, MILLION } from "../shared.ts";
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

const service = [-(2 ** 31), 2 ** 31 - 1] as const;
const value = int(-1000, 1000).with({ symbol: "v", name: "a cell", limit: "value", service, anySize: true });
const valleysInput = [
  gridSize("RC"),
  { matrix: matrix(value, "rows", "cols").with({ description: "The matrix, top row first.", maxCells: MILLION }) },
] as const;

const inside = { symbol: "", advice: "It is outside the matrix." };
const isValleyInput = [
  ...valleysInput,
  {
    row: int(1, "rows").with({ ...inside, name: "the cell's row" }),
    col: int(1, "cols").with({ ...inside, name: "the cell's column" }),
  },
] as const;

export type ValleysInput = ValuesOf<typeof valleysInput>;
export type IsValleyInput = ValuesOf<typeof isValleyInput>;

const shared = {
  source: "A traditional exercise of Spanish programming textbooks",
  credit,
  options: {
    neighbours: { description: "Whether a cell has eight neighbours, or four with no diagonals.", values: ["8", "4"] },
    borders: { description: "Whether a cell on the border can be a valley.", values: ["include", "exclude"] },
  },
  work: { unit: "cells", limit: MILLION, of: (input: ValleysInput): number => cellsIn(input.matrix) },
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
