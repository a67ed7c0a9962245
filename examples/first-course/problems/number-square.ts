import { defineProblem, int, list, rows } from "answerkey";

const run = (first: number, length: number): number[] => Array.from({ length }, (_, step) => first + step);

export default defineProblem({
  id: "number-square",
  title: "A square of numbers",
  statement: "Read `n`, and print `n` lines of `n` numbers with tabs between them. Line `i` counts up from `i`.",
  input: [{ n: int(2, 30) }],
  output: [{ square: rows(list(int()).with({ separator: "\t" })) }],
  samples: [{ input: "2", output: "1\t2\n2\t3" }],
  solve: ({ n }) => ({ square: run(1, n).map((first) => run(first, n)) }),
});
