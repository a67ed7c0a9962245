import { count, defineProblem, int, list } from "answerkey";

export default defineProblem({
  id: "bars-up",
  title: "Bars that stand up",
  statement:
    "Read `n`, and then `n` positive integers. Draw each as a column of that many asterisks, standing on the last line.",
  input: [{ n: count(1, 99), bars: list(int(1, 30), "n") }],
  output: "text",
  samples: [{ input: "3 2 3 1", output: " *\n**\n***" }],
  solve: ({ bars }) => {
    const top = Math.max(...bars);
    const level = (height: number): string => bars.map((length) => (length >= height ? "*" : " ")).join("");
    return Array.from({ length: top }, (_, row) => level(top - row)).join("\n");
  },
});
