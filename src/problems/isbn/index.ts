import { defineProblem, type ValuesOf, word, yesNo } from "../../kit.ts";
import { noip } from "../shared.ts";
import { explain, explanationSchema } from "./explain.ts";
import { isbnField } from "./field.ts";
import { generators } from "./generate.ts";
import { mistakes } from "./mistakes.ts";
import { picture } from "./picture.ts";
import solution from "./solution.py";
import { checkIsbn } from "./solve.ts";
import { statement } from "./statement.ts";

const input = [{ isbn: isbnField }] as const;

export type Input = ValuesOf<typeof input>;

export const isbn = defineProblem({
  id: "isbn",
  title: "ISBN number",
  summary: "Verify the check character of an ISBN-10, and correct it if it is wrong.",
  ...noip("junior", 1),
  input,
  rules: [
    {
      text: {
        en: "The ISBN is written x-xxx-xxxxx-x.",
        es: "El ISBN se escribe x-xxx-xxxxx-x.",
        ca: "L'ISBN s'escriu x-xxx-xxxxx-x.",
        zh: "ISBN 的格式为 x-xxx-xxxxx-x。",
      },
    },
  ],
  output: [
    {
      valid: yesNo().with({ description: "Whether the check character was right." }),
      isbn: word().with({ description: "The ISBN with the right check character, in the same groups." }),
    },
  ],
  print: (answer) => `${answer.valid ? "Right" : answer.isbn}\n`,
  samples: ["0-670-82162-0", "0-670-82162-4", "6-670-82162-9"],
  solve: (given) => checkIsbn(given.isbn),
  statement,
  explain,
  explanationSchema,
  picture,
  mistakes,
  generators,
  python: { solution },
});
