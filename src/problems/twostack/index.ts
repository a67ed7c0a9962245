import { count, defineProblem, permutation, word, yesNo } from "../../kit.ts";
import { MILLION, noip } from "../shared.ts";
import { diagnose, respace } from "./compare.ts";
import { explain, explanationSchema } from "./explain.ts";
import { generators } from "./generate.ts";
import { mistakes } from "./mistakes.ts";
import { picture } from "./picture.ts";
import solution from "./solution.py";
import { sortWithTwoStacks, writeJson, writeText } from "./solve.ts";
import { say, statement } from "./words.ts";

export const twostack = defineProblem({
  id: "twostack",
  title: statement.en.title,
  summary: "Find the lexicographically smallest sequence of pushes and pops that sorts a permutation with two stacks.",
  ...noip("senior", 4),
  input: [
    { items: count(1, 1000).with({ symbol: "n", name: say.items, service: [1, MILLION] }) },
    { permutation: permutation("items").with({ description: "Each of 1 to n once, in the order of arrival." }) },
  ],
  output: {
    layout: [
      {
        sortable: yesNo().with({ description: "Whether two stacks can sort the permutation." }),
        operations: word().with({
          description: "The smallest sequence that sorts it, or an empty string.",
          alphabet: "abcd",
        }),
      },
    ],
    text: writeText,
    json: writeJson,
  },
  diagnose,
  respace,
  samples: ["4\n1 3 2 4", "4\n2 3 4 1", "3\n2 3 1"],
  solve: (given) => sortWithTwoStacks(given.permutation),
  work: { unit: say.workUnit, limit: MILLION, of: (given) => given.permutation.length },
  statement,
  explain,
  explanationSchema,
  picture,
  mistakes,
  generators,
  python: { solution },
});
