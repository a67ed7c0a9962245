import type { Cell } from "../../../src/text/types.ts";
import { cellsOf } from "../lists.ts";
import type { Input } from "./heaviest.ts";

/** Tries every pair of bishops against every third one. */
export function bishops({ board }: Input) {
  const pieces = cellsOf(board.length, board[0].length).filter(([row, col]) => board[row - 1][col - 1] === "X");
  const shareDiagonal = (a: Cell, b: Cell) => a !== b && Math.abs(a[0] - b[0]) === Math.abs(a[1] - b[1]);
  const isBetween = (middle: Cell, a: Cell, b: Cell) =>
    shareDiagonal(middle, a) && shareDiagonal(middle, b) && (middle[0] - a[0]) * (middle[0] - b[0]) < 0;
  const compassRank = (from: Cell, to: Cell) => (to[0] > from[0] ? 0 : 2) + (to[1] > from[1] ? 0 : 1);
  const threats = pieces.flatMap((from) =>
    pieces
      .filter((to) => shareDiagonal(from, to) && !pieces.some((middle) => isBetween(middle, from, to)))
      .sort((a, b) => compassRank(from, a) - compassRank(from, b))
      .map((to) => ({ from, to })),
  );
  return { threats };
}
