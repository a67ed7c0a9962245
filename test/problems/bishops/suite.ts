import type { SuiteFacts } from "../../judge/suite-facts.ts";
import { lines, range, sidesUpTo } from "../../judge/unseen-mistakes.ts";

export const isSmall: SuiteFacts["isSmall"] = ({ board }) => sidesUpTo(8, board);
export const budget = 500_000;

export const hinted: SuiteFacts["hinted"] = [
  ["2 2\nX.\n.X", "(1,1)<->(2,2)", "first-line-unseen"],
  ["2 2\nX.\n.X", "(2,2)<->(1,1)", "last-line-unseen"],
  ["2 2\nX.\n.X", "(1,1)<->(2,2)\n(2,2)<->(1,1)\n(1,1)<->(2,2)\n(2,2)<->(1,1)\n", "threats-twice"],
];

/** `sees` is asked about each true threat, from its upper bishop. */
function bishops(
  sees: (threat: { rows: number; cols: number; row: number; col: number; side: number; distance: number }) => boolean,
) {
  return (input: string) => {
    const board = input.trim().split("\n").slice(1);
    const [rows, cols] = [board.length, board[0].length];
    const threats: string[] = [];
    for (const row of range(rows)) {
      for (const col of range(cols)) {
        if (board[row][col] !== "X") continue;
        for (const side of [1, -1]) {
          let distance = 1;
          while (board[row + distance]?.[col + side * distance] === ".") distance++;
          const [toRow, toCol] = [row + distance, col + side * distance];
          if (!board[toRow]?.[toCol] || !sees({ rows, cols, row, col, side, distance })) continue;
          const [from, to] = [`(${row + 1},${col + 1})`, `(${toRow + 1},${toCol + 1})`];
          threats.push(`${from}<->${to}`, `${to}<->${from}`);
        }
      }
    }
    return lines(threats);
  };
}

export const unseen: SuiteFacts["unseen"] = [
  {
    id: "ray-one-short-of-the-longer-side",
    witness: "3 3\nX..\n...\n..X\n",
    run: bishops(({ rows, cols, distance }) => distance < Math.max(rows, cols) - 1),
  },
  {
    id: "right-edge-swept-for-cols-rows",
    witness: "4 2\n..\n..\n.X\nX.\n",
    run: bishops(({ cols, row, col, side }) => side === 1 || row + col - (cols - 1) < cols),
  },
];
