/** The parts from which both problems' tests are made. Released generators depend on every number they draw. */

import type { Random } from "../../kit.ts";
import { gridOf } from "../shared.ts";
import { neighboursOf, type Spot } from "./neighbours.ts";

export const MAX_SIDE = 50;
export const MAX_VALUE = 1000;

export type Span = readonly [min: number, max: number];
export type Size = readonly [rows: Span, cols: Span];

export const SIDE = {
  one: [1, 1],
  small: [3, 8],
  medium: [9, 20],
  large: [21, MAX_SIDE],
  largest: [MAX_SIDE, MAX_SIDE],
} as const satisfies Record<string, Span>;

export const VALUES = {
  digits: [0, 9],
  negative: [-99, -1],
  any: [-MAX_VALUE, MAX_VALUE],
} as const satisfies Record<string, Span>;

export function randomMatrix(random: Random, [rows, cols]: Size, values: Span): number[][] {
  return gridOf(random.int(...rows), random.int(...cols), () => random.int(...values));
}

/** Gives a cell this value, and its eight neighbours higher ones up to `rim`. */
export function dig(random: Random, matrix: number[][], spot: Spot, value: number, rim: number): void {
  matrix[spot[0]][spot[1]] = value;
  for (const [row, col] of neighboursOf(matrix, spot)) matrix[row][col] = random.int(value + 1, rim);
}

/** An index that is neither the first nor the last. */
export function innerIndex(random: Random, length: number): number {
  return random.int(1, length - 2);
}
