import { defineProblem, digits } from "answerkey";

export default defineProblem({
  id: "larger-number",
  title: "The larger number",
  statement: "Read two numbers of up to 99 digits, which may start with zeros. Print the larger, as it was written.",
  input: [{ a: digits(1, 99), b: digits(1, 99) }],
  rules: [
    {
      text: "The two have equally many digits.",
      check: ({ a, b }) => a.length === b.length,
      mend: ({ a, b }) => ({ a, b: b.slice(0, a.length).padStart(a.length, a) }),
    },
  ],
  python: { rules: 'def check_rules(v): return None if len(v["a"]) == len(v["b"]) else "The lengths differ."' },
  output: [{ larger: digits() }],
  samples: [{ input: "0815 4711", output: "4711" }],
  solve: ({ a, b }) => ({ larger: BigInt(a) > BigInt(b) ? a : b }),
});
