import { bigint, defineProblem, int, type ValuesOf } from "../../kit.ts";
import { MILLION, noip } from "../shared.ts";
import { explain, explanationSchema } from "./explain.ts";
import { generators } from "./generate.ts";
import { mistakes } from "./mistakes.ts";
import { picture } from "./picture.ts";
import solution from "./solution.py";
import { countReturns } from "./solve.ts";
import { statement } from "./statement.ts";

const input = [
  {
    players: int(3, 30).with({
      symbol: "n",
      name: {
        en: "the number of players (n)",
        es: "el número de jugadores (n)",
        ca: "el nombre de jugadors (n)",
        zh: "人数（n）",
      },
      service: [3, MILLION],
    }),
    passes: int(1, 30).with({
      symbol: "m",
      name: {
        en: "the number of passes (m)",
        es: "el número de pases (m)",
        ca: "el nombre de passades (m)",
        zh: "传球次数（m）",
      },
      service: [0, 10_000],
    }),
  },
] as const;

export type Input = ValuesOf<typeof input>;

export const ball = defineProblem({
  id: "ball",
  title: "Passing the ball",
  summary: "Count the sequences of m passes between neighbours in a ring of n that bring the ball back to its start.",
  ...noip("junior", 3),
  input,
  output: [{ ways: bigint(0n).with({ description: "The number of sequences, as a decimal string." }) }],
  samples: ["3 3"],
  solve: ({ players, passes }) => ({ ways: countReturns(players, passes) }),
  work: {
    unit: {
      en: "passes",
      es: "pases",
      ca: "passades",
      zh: "传球",
    },
    limit: 100_000,
    of: ({ passes }) => passes,
  },
  statement,
  explain,
  explanationSchema,
  picture,
  mistakes,
  generators,
  python: { solution },
});
