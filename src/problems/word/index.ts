import { defineProblem, int, word as letters, type ValuesOf, yesNo } from "../../kit.ts";
import { MILLION, noip } from "../shared.ts";
import { explain, explanationSchema } from "./explain.ts";
import { generators } from "./generate.ts";
import { mistakes } from "./mistakes.ts";
import { picture } from "./picture.ts";
import solution from "./solution.py";
import { judgeWord } from "./solve.ts";
import { statement } from "./statement.ts";
import { writeText } from "./text.ts";

const input = [
  {
    word: letters(1, 99).with({
      description: "The word. Upper case is read as lower case.",
      symbol: "n",
      limit: "letters",
      service: [1, MILLION],
      ignoreCase: "service",
    }),
  },
] as const;

export type Input = ValuesOf<typeof input>;

export const word = defineProblem({
  id: "word",
  title: "Lucky word",
  summary: "Say whether the count of a word's most frequent letter minus that of its least frequent one is prime.",
  ...noip("senior", 1),
  input,
  rules: [
    {
      text: {
        en: "The letters are lower case.",
        es: "Las letras son minúsculas.",
        ca: "Les lletres són minúscules.",
        zh: "字母均为小写。",
      },
    },
  ],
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
  solve: (given) => judgeWord(given.word),
  work: {
    unit: {
      en: "letters",
      es: "letras",
      ca: "lletres",
      zh: "字母",
    },
    limit: MILLION,
    of: (given) => given.word.length,
  },
  statement,
  explain,
  explanationSchema,
  picture,
  mistakes,
  generators,
  python: { solution },
});
