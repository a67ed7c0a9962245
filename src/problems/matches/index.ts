import { bigint, defineProblem, int } from "../../kit.ts";
import { noip } from "../shared.ts";
import { explain, explanationSchema } from "./explain.ts";
import { generators } from "./generate.ts";
import { mistakes } from "./mistakes.ts";
import { picture } from "./picture.ts";
import solution from "./solution.py";
import { countEquations } from "./solve.ts";
import { say, statement } from "./words.ts";

export const matches = defineProblem({
  id: "matches",
  title: statement.en.title,
  summary: "Count the equations A+B=C that can be laid out with exactly n matchsticks.",
  ...noip("senior", 2),
  input: [{ sticks: int(0, 24).with({ symbol: "n", name: say.sticks, service: [0, 1000] }) }],
  output: [{ count: bigint(0n).with({ description: "The number of equations, as a decimal string." }) }],
  samples: ["14", "18"],
  solve: ({ sticks }) => ({ count: countEquations(sticks) }),
  work: { unit: say.workUnit, limit: 10_000, of: ({ sticks }) => sticks },
  statement,
  explain,
  explanationSchema,
  picture,
  mistakes,
  generators,
  python: { solution },
});
