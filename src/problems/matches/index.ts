import { bigint, defineProblem, int, type ValuesOf } from "../../kit.ts";
import { noip } from "../shared.ts";
import { explain, explanationSchema } from "./explain.ts";
import { generators } from "./generate.ts";
import { mistakes } from "./mistakes.ts";
import { picture } from "./picture.ts";
import solution from "./solution.py";
import { countEquations } from "./solve.ts";
import { statement } from "./statement.ts";

const input = [
  {
    sticks: int(0, 24).with({
      symbol: "n",
      name: {
        en: "the number of matchsticks (n)",
        es: "el número de cerillas (n)",
        ca: "el nombre de llumins (n)",
        zh: "火柴棒数（n）",
      },
      service: [0, 1000],
    }),
  },
] as const;

export type Input = ValuesOf<typeof input>;

export const matches = defineProblem({
  id: "matches",
  title: "Matchstick equations",
  summary: "Count the equations A+B=C that can be laid out with exactly n matchsticks.",
  ...noip("senior", 2),
  input,
  output: [{ count: bigint(0n).with({ description: "The number of equations, as a decimal string." }) }],
  samples: ["14", "18"],
  solve: ({ sticks }) => ({ count: countEquations(sticks) }),
  work: {
    unit: {
      en: "matchsticks",
      es: "cerillas",
      ca: "llumins",
      zh: "火柴棒",
    },
    limit: 10_000,
    of: ({ sticks }) => sticks,
  },
  statement,
  explain,
  explanationSchema,
  picture,
  mistakes,
  generators,
  python: { solution },
});
