import { count, defineProblem, int, list } from "answerkey";

export default defineProblem({
  id: "bars-down",
  title: "Bars that hang down",
  statement:
    "Read `n`, and then `n` positive integers. Draw each as a column of that many asterisks, hanging from the first line.",
  input: [{ n: count(1, 99), bars: list(int(1, 30), "n") }],
  output: "text",
  samples: [{ input: "3 2 3 1", output: "***\n**\n *" }],
  solve: ({ bars }) => {
    const level = (depth: number): string => bars.map((length) => (length > depth ? "*" : " ")).join("");
    return Array.from({ length: Math.max(...bars) }, (_, depth) => level(depth)).join("\n");
  },
});
