import { defineProblem, int } from "answerkey";

export default defineProblem({
  id: "count-divisors",
  title: "Counting divisors",
  statement: "Read a positive integer `n`, and print how many positive integers divide it. Both 1 and `n` count.",
  input: [{ n: int(1, 1_000_000) }],
  output: [{ divisors: int() }],
  samples: [{ input: "12", output: "6" }],
  solve: ({ n }) => {
    let divisors = 0;
    for (let d = 1; d * d <= n; d++) if (n % d === 0) divisors += d * d === n ? 1 : 2;
    return { divisors };
  },
});
