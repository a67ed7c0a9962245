import { count, defineProblem, line, list, real } from "answerkey";

const sixDecimals = real().with({ decimals: 6 });

export default defineProblem({
  id: "least-and-greatest",
  title: "The least and the greatest",
  statement:
    "Read `n`, and then `n` real numbers. Print the least and the greatest with six decimals, as in the sample.",
  // Past 16, a C float would get the sixth decimal wrong.
  input: [{ n: count(1, 100), values: list(real(-15, 15), "n") }],
  output: [line("min: {min}, max: {max}", { min: sixDecimals, max: sixDecimals })],
  samples: [{ input: "3 2.25 -0.50 7.00", output: "min: -0.500000, max: 7.000000" }],
  solve: ({ values }) => ({ min: Math.min(...values), max: Math.max(...values) }),
});
