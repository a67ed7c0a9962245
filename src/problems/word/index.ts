import { exactTokens } from "../../check/in-order.ts";
import type { Problem } from "../../problem/problem.ts";
import { explainer } from "./explain.ts";
import { generators } from "./generate.ts";
import { mistakes } from "./mistakes.ts";
import { picture } from "./picture.ts";
import { type Bounds, type Input, inputSchema, limits, outputSchema } from "./schema.ts";
import solution from "./solution.py";
import { judgeWord, type Luck } from "./solve.ts";
import { statement } from "./statement.ts";
import { writeText } from "./text.ts";
import validator from "./validator.py";

export const word: Problem<Input, Luck, Bounds> = {
  id: "word",
  title: "Lucky word",
  summary: "Say whether the count of a word's most frequent letter minus that of its least frequent one is prime.",
  source: "NOIP 2008, senior division, problem 1",
  statement,
  limits,
  contestRules: ["The letters are lower case."],
  samples: [{ word: "error" }, { word: "olympic" }, { word: "aaaaab" }],
  inputSchema,
  outputSchema,
  readInput: (reader, { letters }) => ({
    word: reader.onlyLine("word", `a word of ${letters.min} to ${letters.max} letters`),
  }),
  writeInput: (input) => `${input.word.toLowerCase()}\n`,
  solve: (input) => judgeWord(input.word),
  writeText,
  writeJson: (luck) => JSON.stringify(luck),
  isContestSize: (input) => input.word.length <= limits.contest.letters.max,
  work: { unit: "letters", limit: limits.service.letters.max, of: (input) => input.word.length },
  comparison: exactTokens,
  explainer,
  picture,
  mistakes,
  generators,
  python: { solution, validator },
};
