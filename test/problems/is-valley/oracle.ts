import { cellsOf } from "../lists.ts";
import type { Input } from "./heaviest.ts";

export type ValleyOptions = { neighbours?: "8" | "4"; borders?: "include" | "exclude" };

/** Measures the distance to every cell of the matrix. */
export function isValley({ matrix, row, col }: Input, options: ValleyOptions = {}) {
  const [rows, cols] = [matrix.length, matrix[0].length];
  const isOnBorder = row === 1 || row === rows || col === 1 || col === cols;
  if (isOnBorder && options.borders === "exclude") return { valley: false };
  const squaredDistances = options.neighbours === "4" ? [1] : [1, 2];
  const neighbours = cellsOf(rows, cols).filter(([r, c]) => squaredDistances.includes((r - row) ** 2 + (c - col) ** 2));
  return { valley: neighbours.every(([r, c]) => matrix[row - 1][col - 1] < matrix[r - 1][c - 1]) };
}
