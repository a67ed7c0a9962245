import { exactTokens } from "../../check/in-order.ts";
import type { Problem } from "../../problem/problem.ts";
import { explainer } from "./explain.ts";
import { generators } from "./generate.ts";
import { mistakes } from "./mistakes.ts";
import { picture } from "./picture.ts";
import { type Bounds, type Input, inputSchema, limits, outputSchema, STICKS } from "./schema.ts";
import solution from "./solution.py";
import { countEquations } from "./solve.ts";
import { statement } from "./statement.ts";
import validator from "./validator.py";

export const matches: Problem<Input, bigint, Bounds> = {
  id: "matches",
  title: "Matchstick equations",
  summary: "Count the equations A+B=C that can be laid out with exactly n matchsticks.",
  source: "NOIP 2008, senior division, problem 2",
  statement,
  limits,
  samples: [{ sticks: 14 }, { sticks: 18 }],
  inputSchema,
  outputSchema,
  readInput: (reader) => ({ sticks: reader.integer("sticks", STICKS) }),
  writeInput: ({ sticks }) => `${sticks}\n`,
  solve: ({ sticks }) => countEquations(sticks),
  writeText: (count) => `${count}\n`,
  writeJson: (count) => `{"count":"${count}"}`,
  isContestSize: ({ sticks }) => sticks <= limits.contest.sticks.max,
  work: { unit: "matchsticks", limit: 10_000, of: ({ sticks }) => sticks },
  comparison: exactTokens,
  explainer,
  picture,
  mistakes,
  generators,
  python: { solution, validator },
};
