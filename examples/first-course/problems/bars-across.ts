import { count, defineProblem, int, list } from "answerkey";

export default defineProblem({
  id: "bars-across",
  title: "Bars across",
  statement: "Read `n`, and then `n` positive integers. For each, print a line of that many asterisks.",
  input: [{ n: count(1, 99), bars: list(int(1, 30), "n") }],
  output: "text",
  samples: [{ input: "3 2 4 1", output: "**\n****\n*" }],
  solve: ({ bars }) => bars.map((length) => "*".repeat(length)).join("\n"),
});
