import { defineProblem, text } from "answerkey";

export default defineProblem({
  id: "echo-line",
  title: "Echo",
  statement: "Read one line, which may be empty, and print it.",
  input: [{ s: text(0, 79) }],
  output: [{ s: text() }],
  samples: [{ input: "Good morning, all!", output: "Good morning, all!" }],
  solve: ({ s }) => ({ s }),
});
