import { defineProblem, text } from "answerkey";

export default defineProblem({
  id: "upper-case",
  title: "Upper case",
  statement: "Read one line, which may be empty, and print it with its small letters turned into capitals.",
  input: [{ s: text(0, 79) }],
  output: [{ s: text() }],
  samples: [{ input: "Room 4b, please", output: "ROOM 4B, PLEASE" }],
  solve: ({ s }) => ({ s: s.toUpperCase() }),
});
