import { count, defineProblem, list, real } from "answerkey";

export default defineProblem({
  id: "average",
  title: "The average",
  statement: "Read `n`, and then `n` real numbers. Print their mean with two decimals.",
  input: [{ n: count(1, 20), values: list(real(-100, 100), "n") }],
  output: [{ mean: real().with({ decimals: 2 }) }],
  samples: [{ input: "3 1.00 2.50 4.30", output: "2.60" }],
  solve: ({ values }) => ({ mean: values.reduce((sum, value) => sum + value) / values.length }),
});
