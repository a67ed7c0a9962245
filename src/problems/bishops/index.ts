import type { GridLimits } from "../../format/limits.ts";
import { cellsIn, fitsSides } from "../../format/limits.ts";
import type { Problem } from "../../problem/problem.ts";
import type { Batches } from "../../text/types.ts";
import { listWriter } from "../../text/writer.ts";
import { comparison } from "./compare.ts";
import { explainer } from "./explain.ts";
import { generators } from "./generate.ts";
import { mistakes } from "./mistakes.ts";
import { picture } from "./picture.ts";
import { type Input, inputSchema, limits, outputSchema } from "./schema.ts";
import solution from "./solution.py";
import { findThreats, toBoard } from "./solve.ts";
import { statement } from "./statement.ts";
import { writeThreats } from "./text.ts";
import validator from "./validator.py";

export const bishops: Problem<Input, Batches, GridLimits> = {
  id: "bishops",
  title: "Threatening bishops",
  summary: "List every pair of bishops that share a diagonal with no bishop between them, in both directions.",
  source: "Jutge.org P67340",
  statement,
  limits,
  samples: [
    { board: ["...X.", "..X..", "...XX", "X...."] },
    { board: [".....X.....", "...........", "...........", "...........", "...........", "XXXXXXXXXXX"] },
    { board: ["XXX", "XXX", "XXX"] },
    { board: ["."] },
  ],
  inputSchema,
  outputSchema,
  readInput: (reader, bounds) => ({ board: reader.board("board", bounds) }),
  writeInput: ({ board }) => `${board.length} ${board[0].length}\n${board.join("\n").toUpperCase()}\n`,
  solve: ({ board }) => findThreats(toBoard(board)),
  writeText: writeThreats,
  writeJson: listWriter({ before: '{"threats":[', item: '{"from":[#,#],"to":[#,#]}', between: ",", after: "]}" }),
  isContestSize: ({ board }) => fitsSides(board, limits.contest),
  work: { unit: "cells", limit: limits.service.cells.max, of: ({ board }) => cellsIn(board) },
  comparison,
  explainer,
  picture,
  mistakes,
  generators,
  python: { solution, validator },
};
