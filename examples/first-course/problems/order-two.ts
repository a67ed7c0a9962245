import { defineProblem, int } from "answerkey";

const number = int(-1_000_000, 1_000_000);

export default defineProblem({
  id: "order-two",
  title: "Two in order",
  statement: "Read two integers. Print the smaller on one line, and the larger on the next.",
  input: [{ n: number, m: number }],
  output: [{ smaller: int() }, { larger: int() }],
  samples: [{ input: "8 3", output: "3\n8" }],
  solve: ({ n, m }) => ({ smaller: Math.min(n, m), larger: Math.max(n, m) }),
});
