import { choice, defineProblem, int, list, tuple } from "answerkey";

const number = int(0, 1_000_000);

export default defineProblem({
  id: "add-and-subtract",
  title: "Adding and subtracting",
  statement:
    "Read a line of numbers with `+` or `-` between them, and a space on each side of a sign. Print the result.",
  input: [{ first: number, terms: list(tuple(choice("+", "-"), number), [0, 50]) }],
  output: [{ result: int() }],
  samples: [{ input: "40 - 7 + 12", output: "45" }],
  solve: ({ first, terms }) => ({
    result: terms.reduce((sum, [sign, term]) => (sign === "+" ? sum + term : sum - term), first),
  }),
});
