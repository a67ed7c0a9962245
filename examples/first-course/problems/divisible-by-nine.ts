import { bigint, defineProblem, yesNo } from "answerkey";

export default defineProblem({
  id: "divisible-by-nine",
  title: "Divisible by nine",
  statement: "Read a positive integer of up to 99 digits. Print `yes` if 9 divides it, and `no` if not.",
  input: [{ n: bigint(1n, 10n ** 99n - 1n) }],
  output: [{ isDivisible: yesNo("yes", "no") }],
  samples: [{ input: "4518", output: "yes" }],
  solve: ({ n }) => ({ isDivisible: n % 9n === 0n }),
});
