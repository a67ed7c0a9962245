import { defineProblem, int } from "answerkey";

const number = int(-1_000_000, 1_000_000);

export default defineProblem({
  id: "largest-of-three",
  title: "The largest of three",
  statement: "Read three integers, and print the largest.",
  input: [{ a: number, b: number, c: number }],
  output: [{ largest: int() }],
  samples: [{ input: "4 9 -2", output: "9" }],
  solve: ({ a, b, c }) => ({ largest: Math.max(a, b, c) }),
});
