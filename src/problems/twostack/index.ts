import type { Problem } from "../../problem/problem.ts";
import { linesOf } from "../../text/writer.ts";
import { comparison } from "./compare.ts";
import { explainer } from "./explain.ts";
import { generators } from "./generate.ts";
import { mistakes } from "./mistakes.ts";
import { picture } from "./picture.ts";
import { type Bounds, type Input, ITEMS, inputSchema, limits, outputSchema } from "./schema.ts";
import solution from "./solution.py";
import { type Operations, sortWithTwoStacks } from "./solve.ts";
import { statement } from "./statement.ts";
import { writeJson, writeText } from "./text.ts";
import validator from "./validator.py";

export const twostack: Problem<Input, Operations, Bounds> = {
  id: "twostack",
  title: "Two-stack sorting",
  summary: "Find the lexicographically smallest sequence of pushes and pops that sorts a permutation with two stacks.",
  source: "NOIP 2008, senior division, problem 4",
  statement,
  limits,
  samples: [{ permutation: [1, 3, 2, 4] }, { permutation: [2, 3, 4, 1] }, { permutation: [2, 3, 1] }],
  inputSchema,
  outputSchema,
  readInput: (reader, { items }) => ({ permutation: reader.list("permutation", reader.count(ITEMS, items)) }),
  writeInput: ({ permutation }) => linesOf([[permutation.length], permutation]),
  solve: ({ permutation }) => sortWithTwoStacks(permutation),
  writeText,
  writeJson,
  isContestSize: ({ permutation }) => permutation.length <= limits.contest.items.max,
  work: { unit: "items", limit: limits.service.items.max, of: ({ permutation }) => permutation.length },
  comparison,
  explainer,
  picture,
  mistakes,
  generators,
  python: { solution, validator },
};
