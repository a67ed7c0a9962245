import { isValley, type ValleyOptions } from "../is-valley/oracle.ts";
import { cellsOf } from "../lists.ts";
import type { Input } from "./heaviest.ts";

export function valleys({ matrix }: Input, options: ValleyOptions = {}) {
  const cells = cellsOf(matrix.length, matrix[0].length);
  return { valleys: cells.filter(([row, col]) => isValley({ matrix, row, col }, options).valley) };
}
