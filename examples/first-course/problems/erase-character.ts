import { defineProblem, text, word } from "answerkey";

export default defineProblem({
  id: "erase-character",
  title: "Erasing a character",
  statement: "Read a line, and on the next line a character `c`. Print the first line with every `c` taken out.",
  input: [{ s: text(1, 79).with({ alphabet: "a-z " }) }, { c: word(1, 1) }],
  output: [{ rest: text() }],
  samples: [{ input: "banana bread\na", output: "bnn bred" }],
  solve: ({ s, c }) => ({ rest: s.replaceAll(c, "") }),
});
