/** Rows and columns, with their numbers along the top and the left. */
import { listOf } from "../format/arrays.ts";
import type { Cell } from "../text/types.ts";
import { type Point, placed } from "./element.ts";
import { type Figure, figureOf } from "./figure.ts";
import { COLOURS } from "./palette.ts";
import { box } from "./shapes.ts";
import { ALIGN_RIGHT, type Label, labels, textWidth } from "./text.ts";

export interface Axis {
  /** The number of its first row or column. */
  readonly first: number;
  readonly count: number;
  /** The size of a cell along it. */
  readonly pitch: number;
  /** Left out where all are. */
  isNumbered?(position: number): boolean;
}

export interface Grid {
  readonly rows: Axis;
  readonly cols: Axis;
}

const AXIS_FONT_SIZE = 11;
const AXIS_HEIGHT = 20;

/** Cells shrink as a grid grows, until a number would no longer fit in one. */
export function cellSizeFor(rows: number, cols: number): number {
  return Math.max(20, Math.min(56, 2 * Math.floor(320 / Math.max(rows, cols))));
}

/**
 * A grid of square cells, numbered from 1. By default they shrink as it grows.
 * @example svg.squareGrid(8, 8)
 */
export function squareGrid(rows: number, cols: number, pitch = cellSizeFor(rows, cols)): Grid {
  return { rows: { first: 1, count: rows, pitch }, cols: { first: 1, count: cols, pitch } };
}

/**
 * The height of all the rows, or the width of all the columns.
 * @example svg.lengthOf(svg.squareGrid(2, 3, 40).cols) // 120
 */
export function lengthOf({ count, pitch }: Axis): number {
  return count * pitch;
}

/**
 * Where the middle of a row or column lies. Its edges are at `position ± 0.5`.
 * @example svg.offsetOf(svg.squareGrid(2, 3, 40).cols, 2) // 60
 */
export function offsetOf({ first, pitch }: Axis, position: number): number {
  return (position - first + 0.5) * pitch;
}

/**
 * The point in the middle of a cell.
 * @example svg.centreOf(svg.squareGrid(2, 3, 40), [1, 2]) // [60, 20]
 */
export function centreOf({ rows, cols }: Grid, [row, col]: Cell): Point {
  return [offsetOf(cols, col), offsetOf(rows, row)];
}

/**
 * The shape of a cell, or of a block of cells that starts there.
 * @example svg.path([svg.cellBox(grid, [1, 2])], svg.TONES.green)
 */
export function cellBox(grid: Grid, [row, col]: Cell, rows = 1, cols = 1): string {
  return box(centreOf(grid, [row - 0.5, col - 0.5]), cols * grid.cols.pitch, rows * grid.rows.pitch);
}

/**
 * The positions to number: all, or the multiples of the least round step that leaves `room` for each.
 * @example svg.ticksOf({ first: 1, count: 12, pitch: 4 }, 18) // [5, 10]
 */
export function ticksOf({ first, count, pitch, isNumbered }: Axis, room: number): number[] {
  const step = [1, 2, 5, 10, 20, 50, 100].find((candidate) => candidate * pitch >= room) ?? 200;
  const positions = listOf(count, (index) => first + index);
  return positions.filter((position) => position % step === 0 && (isNumbered?.(position) ?? true));
}

function widestNumber({ first, count }: Axis): number {
  return Math.ceil(textWidth(`${first + count - 1}`, AXIS_FONT_SIZE));
}

/**
 * Numbers a grid's rows and columns. `layers` start at its top left, and may reach `overhang` past its far edges.
 * @example svg.gridFigure(grid, [svg.path([svg.cellBox(grid, [1, 2])], svg.TONES.green)])
 */
export function gridFigure({ rows, cols }: Grid, layers: readonly string[], overhang = 0): Figure {
  const left = widestNumber(rows) + 8;
  const rowNumbers = ticksOf(rows, 18).map((row): Label => [[-7, offsetOf(rows, row)], row]);
  const colNumbers = ticksOf(cols, widestNumber(cols) + 5).map((col): Label => [[offsetOf(cols, col), -11], col]);
  const axes = [
    labels(rowNumbers, AXIS_FONT_SIZE, { fill: COLOURS.muted, ...ALIGN_RIGHT }),
    labels(colNumbers, AXIS_FONT_SIZE, { fill: COLOURS.muted }),
  ];
  const markup = placed([left, AXIS_HEIGHT], [...axes, ...layers].join(""));
  return figureOf(left + lengthOf(cols) + overhang, AXIS_HEIGHT + lengthOf(rows) + overhang, [markup]);
}
