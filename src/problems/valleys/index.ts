/** Two problems in one folder, since they share the definition of a valley, its options, its mistakes and its words. */
import {
  bool,
  defineProblem,
  int,
  list,
  listWriter,
  matrix,
  rows,
  type Translated,
  type Wording,
  withFunction,
  yesNo,
} from "../../kit.ts";
import { bullets, cell, cellsIn, gridSize, gridValue, MILLION, mapValues } from "../shared.ts";
import { common } from "../words.ts";
import { explainIsValley, explainValleys, isValleyExplanationSchema, valleysExplanationSchema } from "./explain.ts";
import functions from "./functions.py";
import { valleysGenerators } from "./generate.ts";
import { isValleyGenerators } from "./generate-is-valley.ts";
import isValleySolution from "./is_valley_solution.py";
import { isValleyFunctionMistakes, isValleyMistakes, valleysFunctionMistakes, valleysMistakes } from "./mistakes.ts";
import { isValleyPicture, valleysPicture } from "./picture.ts";
import { definitionOf, findValleys, isValleyAt, type Options, type ValleysInput, writeCells } from "./solve.ts";
import valley from "./valley.py";
import valleysSolution from "./valleys_solution.py";
import { say, statement } from "./words.ts";

const value = gridValue(-1000, 1000, [-(2 ** 31), 2 ** 31 - 1]);
const valleysInput = [
  gridSize("RC"),
  { matrix: matrix(value, "rows", "cols").with({ description: "The matrix, top row first.", maxCells: MILLION }) },
] as const;

const inside = { symbol: "", advice: say.outside };
const isValleyInput = [
  ...valleysInput,
  {
    row: int(1, "rows").with({ ...inside, name: say.row }),
    col: int(1, "cols").with({ ...inside, name: say.column }),
  },
] as const;

const shared = {
  source: "A traditional exercise of Spanish programming textbooks",
  credit: common.credit(say.source),
  options: {
    neighbours: { description: say.neighbours, values: ["8", "4"] },
    borders: { description: say.borders, values: ["include", "exclude"] },
  },
  work: { unit: common.cells, limit: MILLION, of: (input: ValleysInput): number => cellsIn(input.matrix) },
} as const;

/** Puts the definition that the options choose, and the format of the matrix, before a problem's own words. */
function statementOf(problem: "isValley" | "valleys", options: Options, isCall = false): Translated<Wording> {
  const { diagonals, borders } = definitionOf(options);
  return mapValues(statement, (words) => {
    const { task, input = [], ...rest }: Wording = { ...words[problem], ...(isCall && words.call[problem]) };
    const choices = bullets(diagonals ? words.eight : words.four, borders ? words.withBorders : words.withoutBorders);
    const [numbering, layout] = isCall ? [[], words.call.matrix] : [words.numbering, words.matrix];
    return { ...rest, task: [words.valley, numbering, choices, task].flat(), input: [layout, input].flat() };
  });
}

const BOWL = "3 3\n9 5 5\n9 4 5\n8 7 6";

const isValleyProgram = defineProblem({
  ...shared,
  id: "is-valley",
  title: statement.en.isValley.title,
  summary: "Say whether a given cell of a matrix is strictly smaller than each of its neighbours.",
  input: isValleyInput,
  output: [{ valley: yesNo("YES", "NO").with({ description: "Whether the cell is a valley." }) }],
  samples: [`${BOWL}\n2 2`, `${BOWL}\n1 1`],
  solve: (input, chosen) => ({ valley: isValleyAt(input.matrix, input.row - 1, input.col - 1, definitionOf(chosen)) }),
  statement: (chosen) => statementOf("isValley", chosen),
  explain: (input, _, chosen) => explainIsValley(input, chosen),
  explanationSchema: isValleyExplanationSchema,
  picture: isValleyPicture,
  mistakes: isValleyMistakes,
  generators: isValleyGenerators,
  python: { solution: isValleySolution, modules: { valley } },
});

const valleysProgram = defineProblem({
  ...shared,
  id: "valleys",
  title: statement.en.valleys.title,
  summary: "List the cells of a matrix that are strictly smaller than each of their neighbours.",
  input: valleysInput,
  output: {
    layout: [{ valleys: rows(cell).with({ description: "Every valley, in row-major order." }) }],
    text: writeCells,
    json: listWriter({ before: '{"valleys":[', item: "[#,#]", between: ",", after: "]}" }),
  },
  anyOrder: true,
  samples: [BOWL, "2 2\n1 5\n5 0"],
  solve: (input, chosen) => [findValleys(input.matrix, definitionOf(chosen))],
  statement: (chosen) => statementOf("valleys", chosen),
  explain: explainValleys,
  explanationSchema: valleysExplanationSchema,
  picture: valleysPicture,
  mistakes: valleysMistakes,
  generators: valleysGenerators,
  python: { solution: valleysSolution, modules: { valley } },
});

/** What is no number stays as it is, to be refused. */
const fromIndex = (index: number): number => (typeof index === "number" ? index + 1 : index);

/** A function's positions are indices, from 0. */
const asFunction = { isRenumbered: true, python: { solution: functions, modules: { valley } } };

export const isValley = withFunction(isValleyProgram, {
  ...asFunction,
  name: "esValle",
  parameters: ["a", "i", "j"],
  toArguments: ({ matrix, row, col }) => [matrix, row - 1, col - 1],
  fromArguments: (matrix: number[][], i: number, j: number) => ({ matrix, row: fromIndex(i), col: fromIndex(j) }),
  returns: bool(),
  toResult: ({ valley }) => valley,
  statement: (chosen) => statementOf("isValley", chosen, true),
  mistakes: isValleyFunctionMistakes,
});

export const valleys = withFunction(valleysProgram, {
  ...asFunction,
  name: "valles",
  parameters: ["a"],
  toArguments: ({ matrix }) => [matrix],
  fromArguments: (matrix: number[][]) => ({ matrix }),
  returns: list(list(int())),
  toResult: ({ valleys }) => valleys.map(([row, col]) => [row - 1, col - 1]),
  statement: (chosen) => statementOf("valleys", chosen, true),
  mistakes: valleysFunctionMistakes,
});
