/** Both ends are allowed. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

export type Limits = Readonly<Record<string, Range>>;

/** `contest` is the exercise as students get it; `service` is all that the solver accepts. */
export type Tier = "contest" | "service";

export type GridLimits = { readonly rows: Range; readonly cols: Range; readonly cells: Range };
export type MatrixLimits = GridLimits & { readonly value: Range };

export function range(min: number, max: number): Range {
  return { min, max };
}

export function within(value: number, { min, max }: Range): boolean {
  return value >= min && value <= max;
}

/** Limits for a grid whose two sides share a range, with no tighter limit on its area. */
export function sides(min: number, max: number): GridLimits {
  return { rows: range(min, max), cols: range(min, max), cells: range(min * min, max * max) };
}

export const MILLION_CELLS: GridLimits = { ...sides(1, 100_000), cells: range(1, 1_000_000) };

export function describeRange({ min, max }: Range): string {
  return min === max ? `${min}` : `from ${min} to ${max}`;
}

export function outOfRange(name: string, value: number | string, limit: Range): string {
  return `Found ${value} for ${name}, which must be ${describeRange(limit)}.`;
}

/** Says which limit a grid of this size breaks, if any. */
export function gridSizeFault(
  rows: number,
  cols: number,
  limits: GridLimits,
): { limit: keyof GridLimits; detail: string } | undefined {
  if (!within(rows, limits.rows)) return { limit: "rows", detail: outOfRange("the number of rows", rows, limits.rows) };
  if (!within(cols, limits.cols)) {
    return { limit: "cols", detail: outOfRange("the number of columns", cols, limits.cols) };
  }
  if (!within(rows * cols, limits.cells)) {
    return { limit: "cells", detail: outOfRange(`the number of cells (${rows} × ${cols})`, rows * cols, limits.cells) };
  }
  return undefined;
}

type Grid = readonly { readonly length: number }[];

export function cellsIn(grid: Grid): number {
  return grid.length * grid[0].length;
}

export function fitsSides(grid: Grid, { rows, cols }: GridLimits): boolean {
  return grid.length <= rows.max && grid[0].length <= cols.max;
}
