import { bigint, defineProblem, digits, list, rows } from "answerkey";

export default defineProblem({
  id: "strip-zeros",
  title: "Leading zeros",
  statement: `
    Read lines of numbers until the input ends, and print the same lines without the numbers' leading zeros. Zero itself is
    printed as \`0\`. A number may be too long for any integer type.`,
  input: [{ lines: rows(list(digits(1, 50), [1, 10]), [1, 10]) }],
  output: [{ lines: rows(list(bigint())) }],
  samples: [{ input: "007 40\n000", output: "7 40\n0" }],
  solve: ({ lines }) => ({ lines: lines.map((numbers) => numbers.map(BigInt)) }),
});
