import type { Matrix } from "../shared.ts";

/** A cell as array indices, from 0. */
export type Spot = readonly [row: number, col: number];

/** The steps to the eight cells around one, in row-major order. Released generators depend on that order. */
// biome-ignore format: a table
export const STEPS: readonly Spot[] = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

const STRAIGHT_STEPS = STEPS.filter(([down, right]) => down === 0 || right === 0);

export function stepsOf(diagonals: boolean): readonly Spot[] {
  return diagonals ? STEPS : STRAIGHT_STEPS;
}

/** Those inside the matrix, in row-major order. */
export function neighboursOf(matrix: Matrix, [row, col]: Spot, diagonals = true): Spot[] {
  return stepsOf(diagonals)
    .map(([down, right]): Spot => [row + down, col + right])
    .filter(([otherRow, otherCol]) => matrix[otherRow]?.[otherCol] !== undefined);
}

export function isOnBorder(matrix: Matrix, [row, col]: Spot): boolean {
  return row === 0 || col === 0 || row === matrix.length - 1 || col === matrix[0].length - 1;
}
