import { defineProblem, word, yesNo } from "../../kit.ts";
import { noip } from "../shared.ts";
import { explain, explanationSchema } from "./explain.ts";
import { isbnField } from "./field.ts";
import { generators } from "./generate.ts";
import { mistakes } from "./mistakes.ts";
import { picture } from "./picture.ts";
import solution from "./solution.py";
import { checkIsbn } from "./solve.ts";
import { say, statement } from "./words.ts";

export const isbn = defineProblem({
  id: "isbn",
  title: statement.en.title,
  summary: "Verify the check character of an ISBN-10, and correct it if it is wrong.",
  ...noip("junior", 1),
  input: [{ isbn: isbnField }],
  rules: [{ text: say.format }],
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
