import { defineProblem, int } from "answerkey";

export default defineProblem({
  id: "digits",
  title: "Digits",
  statement: "Read a positive integer. Print how many digits it has, and on the next line their sum.",
  input: [{ n: int(1, 1_000_000_000) }],
  output: [{ length: int() }, { sum: int() }],
  samples: [{ input: "4072", output: "4\n13" }],
  solve: ({ n }) => ({ length: `${n}`.length, sum: [...`${n}`].reduce((sum, digit) => sum + Number(digit), 0) }),
});
