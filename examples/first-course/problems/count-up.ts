import { defineProblem, int, rows } from "answerkey";

export default defineProblem({
  id: "count-up",
  title: "Counting up",
  statement: "Read a positive integer `n`, and print the numbers from 1 to `n`, each on its own line.",
  input: [{ n: int(1, 1000) }],
  output: [{ numbers: rows(int()) }],
  samples: [{ input: "5", output: "1\n2\n3\n4\n5" }],
  solve: ({ n }) => ({ numbers: Array.from({ length: n }, (_, index) => index + 1) }),
});
