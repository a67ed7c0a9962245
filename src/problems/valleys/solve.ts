import type { Matrix } from "../../text/types.ts";

export interface Rules {
  /** Whether the four diagonal cells are neighbours too. */
  diagonals: boolean;
  /** Whether a cell on the border can be a valley. */
  borders: boolean;
}

/** Whether the cell, counted from 0, is strictly below each of its neighbours. */
export function isValleyAt(matrix: Matrix, row: number, col: number, { diagonals, borders }: Rules): boolean {
  const lastRow = matrix.length - 1;
  const lastCol = matrix[0].length - 1;
  if (!borders && (row === 0 || col === 0 || row === lastRow || col === lastCol)) return false;
  const line = matrix[row];
  const value = line[col];
  if ((col > 0 && line[col - 1] <= value) || (col < lastCol && line[col + 1] <= value)) return false;
  const left = diagonals && col > 0 ? col - 1 : col;
  const right = diagonals && col < lastCol ? col + 1 : col;
  for (let other = left; other <= right; other++) {
    if (row > 0 && matrix[row - 1][other] <= value) return false;
    if (row < lastRow && matrix[row + 1][other] <= value) return false;
  }
  return true;
}

/**
 * Every valley as `row col`, from 1, in row-major order. O(cells). Three rows at a time are copied between walls that
 * are higher than any value, so no cell needs a bounds check, and the loop sees one kind of array whatever made them.
 */
export function findValleys(matrix: Matrix, { diagonals, borders }: Rules): Int32Array {
  const cols = matrix[0].length;
  const margin = borders ? 0 : 1;
  let [above, line, below] = [0, 1, 2].map(() => new Float64Array(cols + 2).fill(Number.POSITIVE_INFINITY));
  below.set(matrix[0], 1);
  // Side-by-side cells can't both be valleys, so a row holds at most ⌈cols / 2⌉.
  const found = new Int32Array(matrix.length * (cols + 1));
  let length = 0;
  for (let row = 1; row <= matrix.length - margin; row++) {
    [above, line, below] = [line, below, above];
    if (row < matrix.length) below.set(matrix[row], 1);
    else below.fill(Number.POSITIVE_INFINITY);
    if (row <= margin) continue;
    for (let col = 1 + margin; col <= cols - margin; col++) {
      const value = line[col];
      if (line[col - 1] <= value || line[col + 1] <= value || above[col] <= value || below[col] <= value) continue;
      if (diagonals && Math.min(above[col - 1], above[col + 1], below[col - 1], below[col + 1]) <= value) continue;
      found[length++] = row;
      found[length++] = col;
    }
  }
  return found.subarray(0, length);
}
