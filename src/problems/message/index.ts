import { exactTokens } from "../../check/in-order.ts";
import type { MatrixLimits } from "../../format/limits.ts";
import { cellsIn, fitsSides } from "../../format/limits.ts";
import type { Problem } from "../../problem/problem.ts";
import { matrixText } from "../../text/writer.ts";
import { explainer } from "./explain.ts";
import { generators } from "./generate.ts";
import { mistakes } from "./mistakes.ts";
import { picture } from "./picture.ts";
import { type Input, inputSchema, limits, outputSchema } from "./schema.ts";
import solution from "./solution.py";
import { bestExchange, type Exchange } from "./solve.ts";
import { statement } from "./statement.ts";
import validator from "./validator.py";

export const message: Problem<Input, Exchange, MatrixLimits> = {
  id: "message",
  title: "Passing notes",
  summary: "Find the best total of two routes between opposite corners of a grid that share no other cell.",
  source: "NOIP 2008, senior division, problem 3",
  statement,
  limits,
  contestRules: ["The top-left and bottom-right cells are 0."],
  // biome-ignore format: a table
  samples: [{ grid: [[0, 3, 9], [2, 8, 5], [5, 7, 0]] }],
  inputSchema,
  outputSchema,
  readInput: (reader, bounds) => ({ grid: reader.matrix("grid", bounds) }),
  writeInput: ({ grid }) => matrixText(grid),
  solve: ({ grid }) => bestExchange(grid),
  writeText: ({ total }) => `${total}\n`,
  writeJson: (exchange) => JSON.stringify(exchange),
  isContestSize: ({ grid }) => fitsSides(grid, limits.contest),
  work: { unit: "cells", limit: limits.service.cells.max, of: ({ grid }) => cellsIn(grid) },
  comparison: exactTokens,
  explainer,
  picture,
  mistakes,
  generators,
  python: { solution, validator },
};
