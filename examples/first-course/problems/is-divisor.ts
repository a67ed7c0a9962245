import { defineProblem, int, yesNo } from "answerkey";

export default defineProblem({
  id: "is-divisor",
  title: "Is it a divisor?",
  statement: "Read two positive integers, `n` and `m`. Print `yes` if `m` divides `n`, and `no` if not.",
  input: [{ n: int(1, 1_000_000), m: int(1, 1_000_000) }],
  output: [{ divides: yesNo("yes", "no") }],
  samples: [{ input: "12 4", output: "yes" }],
  solve: ({ n, m }) => ({ divides: n % m === 0 }),
});
