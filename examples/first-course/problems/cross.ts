import { choice, defineProblem, int, list, rows } from "answerkey";

export default defineProblem({
  id: "cross",
  title: "A cross",
  statement:
    "Read `n`, and print `n` lines of `n` marks with spaces between them: `*` on both diagonals, and `-` elsewhere.",
  input: [{ n: int(2, 30) }],
  output: [{ marks: rows(list(choice("*", "-"))) }],
  samples: [{ input: "3", output: "* - *\n- * -\n* - *" }],
  solve: ({ n }) => {
    const places = Array.from({ length: n }, (_, place) => place);
    return { marks: places.map((row) => places.map((col) => (row === col || row + col === n - 1 ? "*" : "-"))) };
  },
});
