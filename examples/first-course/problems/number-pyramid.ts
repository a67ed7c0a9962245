import { defineProblem, int } from "answerkey";

export default defineProblem({
  id: "number-pyramid",
  title: "A pyramid of numbers",
  statement: `
    Read \`n\`, and print a pyramid of \`n\` lines. Line \`i\` counts from 1 up to \`i\` and down again, with single spaces
    between the numbers. It starts with \`2 × (n − i)\` spaces.`,
  input: [{ n: int(2, 9) }],
  output: "text",
  samples: [{ input: "2", output: "  1\n1 2 1" }],
  solve: ({ n }) => {
    const level = (top: number): number[] =>
      Array.from({ length: 2 * top - 1 }, (_, at) => top - Math.abs(top - 1 - at));
    return Array.from({ length: n }, (_, row) => "  ".repeat(n - 1 - row) + level(row + 1).join(" ")).join("\n");
  },
});
