import { cellsOf } from "../lists.ts";
import type { Input } from "./heaviest.ts";

/** Keeps the squares at distance √5. */
export function knight({ row, col }: Input) {
  const squares = cellsOf(8, 8);
  const valid = squares.some(([r, c]) => r === row && c === col);
  return { valid, moves: squares.filter(([r, c]) => valid && (r - row) ** 2 + (c - col) ** 2 === 5) };
}
