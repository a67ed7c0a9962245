import { defineProblem, int, list } from "answerkey";

const number = int(-1_000_000, 1_000_000);

export default defineProblem({
  id: "order-three",
  title: "Three in order",
  statement: "Read three integers, and print them on one line from smallest to largest.",
  input: [{ a: number, b: number, c: number }],
  output: [{ ordered: list(int()) }],
  samples: [{ input: "5 -3 12", output: "-3 5 12" }],
  solve: ({ a, b, c }) => ({ ordered: [a, b, c].sort((x, y) => x - y) }),
});
