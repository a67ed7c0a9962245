import type { Cell } from "../../src/text/types.ts";

export const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export const cellsOf = (rows: number, cols: number) =>
  range(1, rows).flatMap((row) => range(1, cols).map((col): Cell => [row, col]));

/** Every way to choose `count` of the items, in lexicographic order. */
export function subsets(items: number[], count: number): number[][] {
  if (count === 0) return [[]];
  return items.flatMap((item, index) => subsets(items.slice(index + 1), count - 1).map((rest) => [item, ...rest]));
}

export const valueAt = <T>(grid: T[][], [row, col]: Cell) => grid[row - 1][col - 1];

export const sorted = (items: unknown[]) => items.map((item) => JSON.stringify(item)).sort();
