import { exactTokens } from "../../check/in-order.ts";
import type { Problem } from "../../problem/problem.ts";
import { explain, explanationSchema } from "./explain.ts";
import { generator } from "./generate.ts";
import { mistakes } from "./mistakes.ts";
import { picture } from "./picture.ts";
import { type Bounds, type Input, inputSchema, limits, NAMES, outputSchema } from "./schema.ts";
import solution from "./solution.py";
import { countReturns } from "./solve.ts";
import { statement } from "./statement.ts";
import validator from "./validator.py";

export const ball: Problem<Input, bigint, Bounds> = {
  id: "ball",
  title: "Passing the ball",
  summary: "Count the sequences of m passes between neighbours in a ring of n that bring the ball back to its start.",
  source: "NOIP 2008, junior division, problem 3",
  statement,
  limits,
  samples: [{ players: 3, passes: 3 }],
  inputSchema,
  outputSchema,
  readInput: (reader) => ({
    players: reader.integer("players", NAMES.players),
    passes: reader.integer("passes", NAMES.passes),
  }),
  writeInput: ({ players, passes }) => `${players} ${passes}\n`,
  solve: ({ players, passes }) => countReturns(players, passes),
  writeText: (ways) => `${ways}\n`,
  writeJson: (ways) => `{"ways":"${ways}"}`,
  isContestSize: ({ players, passes }) => players <= limits.contest.players.max && passes <= limits.contest.passes.max,
  work: { unit: "passes", limit: 100_000, of: ({ passes }) => passes },
  comparison: exactTokens,
  explainer: { schema: explanationSchema, explain },
  picture,
  mistakes,
  generators: [generator],
  python: { solution, validator },
};
