import { bigint, defineProblem, int } from "../../kit.ts";
import { MILLION, noip } from "../shared.ts";
import { explain, explanationSchema } from "./explain.ts";
import { generators } from "./generate.ts";
import { mistakes } from "./mistakes.ts";
import { picture } from "./picture.ts";
import solution from "./solution.py";
import { countReturns } from "./solve.ts";
import { say, statement } from "./words.ts";

export const ball = defineProblem({
  id: "ball",
  title: statement.en.title,
  summary: "Count the sequences of m passes between neighbours in a ring of n that bring the ball back to its start.",
  ...noip("junior", 3),
  input: [
    {
      players: int(3, 30).with({ symbol: "n", name: say.players, service: [3, MILLION] }),
      passes: int(1, 30).with({ symbol: "m", name: say.passes, service: [0, 10_000] }),
    },
  ],
  output: [{ ways: bigint(0n).with({ description: "The number of sequences, as a decimal string." }) }],
  samples: ["3 3"],
  solve: ({ players, passes }) => ({ ways: countReturns(players, passes) }),
  work: { unit: say.workUnit, limit: 100_000, of: ({ passes }) => passes },
  statement,
  explain,
  explanationSchema,
  picture,
  mistakes,
  generators,
  python: { solution },
});
