import { type Batches, type Body, listWriter } from "../../kit.ts";
import type { Matrix } from "../shared.ts";

export interface ValleysInput {
  matrix: number[][];
}

export interface IsValleyInput extends ValleysInput {
  row: number;
  col: number;
}

/** The query's `neighbours` and `borders`. */
export type Options = Readonly<Record<string, string>>;

export interface Definition {
  /** Whether the four diagonal cells are neighbours too. */
  diagonals: boolean;
  /** Whether a cell on the border can be a valley. */
  borders: boolean;
}

export function definitionOf({ neighbours, borders }: Options): Definition {
  return { diagonals: neighbours !== "4", borders: borders !== "exclude" };
}

/** Whether the cell, counted from 0, is a valley of the up to 3 × 3 cells around it. */
export function isValleyAt(matrix: Matrix, row: number, col: number, definition: Definition): boolean {
  const [top, left] = [Math.max(0, row - 1), Math.max(0, col - 1)];
  const found = findValleys(
    matrix.slice(top, row + 2).map((line) => line.slice(left, col + 2)),
    definition,
  );
  return found.some((down, at) => at % 2 === 0 && top + down === row + 1 && left + found[at + 1] === col + 1);
}

/**
 * Every valley as `row col`, from 1, in row-major order. O(cells). Three rows at a time are copied between walls that
 * are higher than any value, so no cell needs a bounds check, and the loop sees one kind of array whatever made them.
 */
export function findValleys(matrix: Matrix, { diagonals, borders }: Definition): Int32Array {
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

/** A cell as array indices, from 0. */
export type Position = readonly [row: number, col: number];

/** The steps to the eight cells around one, in row-major order. Released generators depend on that order. */
// biome-ignore format: a table
export const STEPS: readonly Position[] = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

const STRAIGHT_STEPS = STEPS.filter(([down, right]) => down === 0 || right === 0);

export function stepsOf(diagonals: boolean): readonly Position[] {
  return diagonals ? STEPS : STRAIGHT_STEPS;
}

/** Those inside the matrix, in row-major order. */
export function neighboursOf(matrix: Matrix, [row, col]: Position, diagonals = true): Position[] {
  return stepsOf(diagonals)
    .map(([down, right]): Position => [row + down, col + right])
    .filter(([otherRow, otherCol]) => matrix[otherRow]?.[otherCol] !== undefined);
}

export function isOnBorder(matrix: Matrix, [row, col]: Position): boolean {
  return row === 0 || col === 0 || row === matrix.length - 1 || col === matrix[0].length - 1;
}

export const writeCells: (cells: Batches) => Body = listWriter({ item: "# #\n" });
