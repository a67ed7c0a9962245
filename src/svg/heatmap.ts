import { PICTURE_WORDS } from "../locales/index.ts";
import type { Language } from "../text/language.ts";
import type { Cell, Matrix } from "../text/types.ts";
import { type Attributes, path } from "./element.ts";
import type { Figure } from "./figure.ts";
import { cellBox, cellSizeFor, centreOf, type Grid, gridFigure } from "./grid.ts";
import type { LegendEntry } from "./legend.ts";
import { COLOURS, SHADES } from "./palette.ts";
import { box, pen, roundedBox } from "./shapes.ts";
import { type Label, labels, textWidth } from "./text.ts";

export interface Heatmap {
  readonly grid: Grid;
  /** Whether there is space between marks for arrows. */
  readonly fitsArrows: boolean;
  readonly key: LegendEntry;
  /** Says so when the numbers are left out. */
  readonly note: string | false;
  /** A box behind the number of each of these cells. */
  mark(cells: readonly Cell[], style: Attributes): string;
  /** `marks` go between the shading and the numbers. */
  draw(marks: readonly string[]): Figure;
}

export interface HeatmapLayout {
  /** Where the matrix begins, if it is a part of a larger one. */
  readonly corner?: Cell;
  readonly cellSize?: number;
  readonly maxWidth?: number;
}

const LEAST_FONT_SIZE = 8;
const LEAST_CELL_FOR_ARROWS = 32;

/**
 * Lays out a matrix, shaded by value, with its numbers where they fit.
 * @example
 * const { draw, mark } = svg.heatmapOf([[1, 5], [7, 2]], language);
 * const figure = draw([mark([[2, 1]], svg.TONES.orange)]);
 */
export function heatmapOf(matrix: Matrix, language: Language, layout: HeatmapLayout = {}): Heatmap {
  const words = PICTURE_WORDS[language];
  const [rows, cols] = [matrix.length, matrix[0].length];
  const { corner = [1, 1], cellSize = cellSizeFor(rows, cols), maxWidth = 1300 } = layout;
  const levels = [...new Set(matrix.flat())].sort((a, b) => a - b);
  const [lowest, highest] = [levels[0], levels[levels.length - 1]];

  const fitsArrows = cellSize >= LEAST_CELL_FOR_ARROWS;
  const markShare = fitsArrows ? 0.66 : 0.94;
  const ems = Math.max(textWidth(`${lowest}`, 1), textWidth(`${highest}`, 1)) + (fitsArrows ? 0.7 : 0.2);
  const fullFontSize = Math.min(16, Math.round(0.2 * cellSize + 6));
  const fullWidth = Math.max(cellSize, Math.ceil((ems * fullFontSize) / markShare));
  const fittedWidth = Math.min(fullWidth, Math.floor(maxWidth / cols));
  const fontSize = Math.min(fullFontSize, Math.round((fittedWidth * markShare) / ems));
  const hasNumbers = fontSize >= LEAST_FONT_SIZE && cellSize >= 1.5 * fontSize;
  const grid: Grid = {
    rows: { first: corner[0], count: rows, pitch: cellSize },
    cols: { first: corner[1], count: cols, pitch: hasNumbers ? fittedWidth : cellSize },
  };

  const markOf = (cell: Cell): string =>
    roundedBox(centreOf(grid, cell), Math.round(markShare * grid.cols.pitch), Math.round(markShare * cellSize));
  return {
    grid,
    fitsArrows,
    key: [shadeSwatch(), lowest === highest ? words.flat(lowest) : words.range(lowest, highest)],
    note: !hasNumbers && words.noNumbers,
    mark: (cells, style) => path(cells.map(markOf), { "stroke-width": 2, ...style }),
    draw(marks): Figure {
      // Shading by rank keeps the relief visible beside a few extreme values.
      const shadeOf = new Map(levels.map((value, rank) => [value, shadeAt(rank, levels.length)]));
      const patches = SHADES.map((): string[] => []);
      const numbers: Label[] = [];
      for (const [down, values] of matrix.entries()) {
        for (const [right, value] of values.entries()) {
          const cell: Cell = [corner[0] + down, corner[1] + right];
          patches[shadeOf.get(value) ?? 0].push(cellBox(grid, cell));
          if (hasNumbers) numbers.push([centreOf(grid, cell), value]);
        }
      }
      const shading = SHADES.map((fill, shade) => path(patches[shade], { fill, stroke: COLOURS.paper }));
      const outline = path([cellBox(grid, corner, rows, cols)], pen(COLOURS.rule, 1));
      return gridFigure(grid, [...shading, outline, ...marks, labels(numbers, fontSize)]);
    },
  };
}

function shadeAt(rank: number, ranks: number): number {
  return Math.round((rank * (SHADES.length - 1)) / Math.max(1, ranks - 1));
}

function shadeSwatch(): string {
  return [1, 3, 6].map((shade, place) => path([box([8 * place - 12, -8], 8, 16)], { fill: SHADES[shade] })).join("");
}
