/** Two problems on one definition of a valley. */

import { pairsInAnyOrder } from "../../check/any-order.ts";
import { exactTokens } from "../../check/in-order.ts";
import type { MatrixLimits } from "../../format/limits.ts";
import { cellsIn, fitsSides } from "../../format/limits.ts";
import type { Problem } from "../../problem/problem.ts";
import type { Batches } from "../../text/types.ts";
import { listWriter, matrixText } from "../../text/writer.ts";
import { isValleyExplainer, valleysExplainer } from "./explain.ts";
import { isValleyGenerators } from "./generate-is-valley.ts";
import { valleysGenerators } from "./generate-valleys.ts";
import isValleySolution from "./is_valley_solution.py";
import isValleyValidator from "./is_valley_validator.py";
import { isValleyMistakes, valleysMistakes } from "./mistakes.ts";
import { isValleyPicture, valleysPicture } from "./picture.ts";
import {
  type IsValleyInput,
  isValleyOutputSchema,
  isValleySchema,
  limits,
  options,
  toRules,
  type ValleysInput,
  valleysOutputSchema,
  valleysSchema,
} from "./schema.ts";
import { findValleys, isValleyAt } from "./solve.ts";
import { isValleyStatement, valleysStatement } from "./statement.ts";
import { writeCells, writeYesOrNo } from "./text.ts";
import valley from "./valley.py";
import valleysSolution from "./valleys_solution.py";
import valleysValidator from "./valleys_validator.py";

const shared = {
  source: "A traditional exercise of Spanish programming textbooks",
  limits,
  options,
  isContestSize: ({ matrix }: ValleysInput): boolean => fitsSides(matrix, limits.contest),
  work: { unit: "cells", limit: limits.service.cells.max, of: ({ matrix }: ValleysInput): number => cellsIn(matrix) },
};

// biome-ignore format: a table
const BOWL = [[9, 5, 5], [9, 4, 5], [8, 7, 6]];
// biome-ignore format: a table
const SADDLE = [[1, 5], [5, 0]];

export const isValley: Problem<IsValleyInput, boolean, MatrixLimits> = {
  ...shared,
  id: "is-valley",
  title: "Is it a valley?",
  statement: isValleyStatement,
  summary: "Say whether a given cell of a matrix is strictly smaller than each of its neighbours.",
  samples: [
    { matrix: BOWL, row: 2, col: 2 },
    { matrix: BOWL, row: 1, col: 1 },
  ],
  inputSchema: isValleySchema,
  outputSchema: isValleyOutputSchema,
  readInput: (reader, bounds) => ({
    matrix: reader.matrix("matrix", bounds, { isFollowed: true }),
    row: reader.integer("row", "the cell's row"),
    col: reader.integer("col", "the cell's column"),
  }),
  writeInput: ({ matrix, row, col }) => `${matrixText(matrix)}${row} ${col}\n`,
  solve: ({ matrix, row, col }, chosen) => isValleyAt(matrix, row - 1, col - 1, toRules(chosen)),
  writeText: writeYesOrNo,
  writeJson: (valley) => JSON.stringify({ valley }),
  comparison: exactTokens,
  isYesOrNo: true,
  explainer: isValleyExplainer,
  picture: isValleyPicture,
  mistakes: isValleyMistakes,
  generators: isValleyGenerators,
  python: { solution: isValleySolution, validator: isValleyValidator, modules: { valley } },
};

export const valleys: Problem<ValleysInput, Batches, MatrixLimits> = {
  ...shared,
  id: "valleys",
  title: "All the valleys",
  statement: valleysStatement,
  summary: "List the cells of a matrix that are strictly smaller than each of their neighbours.",
  samples: [{ matrix: BOWL }, { matrix: SADDLE }],
  inputSchema: valleysSchema,
  outputSchema: valleysOutputSchema,
  readInput: (reader, bounds) => ({ matrix: reader.matrix("matrix", bounds) }),
  writeInput: ({ matrix }) => matrixText(matrix),
  solve: ({ matrix }, chosen) => [findValleys(matrix, toRules(chosen))],
  writeText: writeCells,
  writeJson: listWriter({ before: '{"valleys":[', item: "[#,#]", between: ",", after: "]}" }),
  comparison: pairsInAnyOrder,
  explainer: valleysExplainer,
  picture: valleysPicture,
  mistakes: valleysMistakes,
  generators: valleysGenerators,
  python: { solution: valleysSolution, validator: valleysValidator, modules: { valley } },
};
