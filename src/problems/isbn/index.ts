import { exactTokens } from "../../check/in-order.ts";
import type { Problem } from "../../problem/problem.ts";
import { explain, explanationSchema } from "./explain.ts";
import { generator } from "./generate.ts";
import { mistakes } from "./mistakes.ts";
import { picture } from "./picture.ts";
import { type Bounds, type Input, inputSchema, limits, outputSchema } from "./schema.ts";
import solution from "./solution.py";
import { type Checked, checkIsbn } from "./solve.ts";
import { statement } from "./statement.ts";
import validator from "./validator.py";

export const isbn: Problem<Input, Checked, Bounds> = {
  id: "isbn",
  title: "ISBN number",
  summary: "Verify the check character of an ISBN-10, and correct it if it is wrong.",
  source: "NOIP 2008, junior division, problem 1",
  statement,
  limits,
  contestRules: ["The ISBN is written x-xxx-xxxxx-x."],
  samples: [{ isbn: "0-670-82162-0" }, { isbn: "0-670-82162-4" }, { isbn: "6-670-82162-9" }],
  inputSchema,
  outputSchema,
  readInput: (reader) => ({ isbn: reader.onlyLine("isbn", "an ISBN") }),
  writeInput: (input) => `${input.isbn}\n`,
  solve: (input) => checkIsbn(input.isbn),
  writeText: (answer) => `${answer.valid ? "Right" : answer.isbn}\n`,
  writeJson: (answer) => JSON.stringify(answer),
  isContestSize: () => true,
  comparison: exactTokens,
  explainer: { schema: explanationSchema, explain },
  picture,
  mistakes,
  generators: [generator],
  python: { solution, validator },
};
