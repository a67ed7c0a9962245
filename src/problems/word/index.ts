import { defineProblem, int, word as letters, yesNo } from "../../kit.ts";
import { MILLION, noip } from "../shared.ts";
import { explain, explanationSchema } from "./explain.ts";
import { generators } from "./generate.ts";
import { mistakes } from "./mistakes.ts";
import { picture } from "./picture.ts";
import solution from "./solution.py";
import { checkLuck, writeText } from "./solve.ts";
import { say, statement } from "./words.ts";

export const word = defineProblem({
  id: "word",
  title: statement.en.title,
  summary: "Say whether the count of a word's most frequent letter minus that of its least frequent one is prime.",
  ...noip("senior", 1),
  input: [
    {
      word: letters(1, 99).with({
        description: "The word. Upper case is read as lower case.",
        symbol: "n",
        limit: "letters",
        service: [1, MILLION],
        ignoreCase: "service",
      }),
    },
  ],
  rules: [{ text: say.lowerCase }],
  output: [
    {
      lucky: yesNo().with({ description: "Whether the difference is prime." }),
      difference: int().with({
        description: "The highest letter count minus the lowest, even when the word is not lucky.",
      }),
    },
  ],
  print: writeText,
  samples: ["error", "olympic", "aaaaab"],
  solve: (given) => checkLuck(given.word),
  work: { unit: say.workUnit, limit: MILLION, of: (given) => given.word.length },
  statement,
  explain,
  explanationSchema,
  picture,
  mistakes,
  generators,
  python: { solution },
});
