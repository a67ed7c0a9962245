import type { Cell, Language } from "../../kit.ts";
import type { Options } from "../../problem/problem.ts";
import {
  COLOURS,
  centreOf,
  chessboard,
  dot,
  gridFigure,
  line,
  moveTo,
  ORIGIN,
  type Point,
  path,
  pen,
  placed,
  SWATCH_ENDS,
  squareGrid,
  svgDocument,
  twoWayArrow,
} from "../../svg/index.ts";
import { bishopsOn, explain } from "./explain.ts";
import type { Input } from "./index.ts";
import { WORDS } from "./picture-words.ts";

/** From the centre of a square of side 40: a knob, a mitre with its slit, and a foot. */
const BISHOP_SHAPE = "m0-11a2 2 0 1 1 .1 0zq3 2 4 4l-4 5 1 1 4-4q4 6-1 10l1 3q5 0 5 4h-20q0-4 5-4l1-3q-7-7 4-16z";
const SHAPE_SQUARE = 40;
const LEAST_SQUARE_FOR_SHAPES = 32;

/** How the pieces and their threats look. */
interface Style {
  pieces(centres: readonly Point[], fill: string): string;
  threats(diagonal: readonly Point[]): string;
}

function shapesAndArrows(square: number): Style {
  const scale = square / SHAPE_SQUARE;
  return {
    pieces(centres, fill): string {
      const shapes = centres.map(([x, y]) => moveTo([x / scale, y / scale]) + BISHOP_SHAPE);
      return placed(ORIGIN, path(shapes, { fill, stroke: COLOURS.ink, "stroke-width": 1.3 }), scale);
    },
    threats: ([first, ...rest]) =>
      rest.map((next, index) => twoWayArrow(rest[index - 1] ?? first, next, 0.42 * square)).join(""),
  };
}

const DOTS_AND_LINES: Style = {
  pieces(centres, fill): string {
    const dots = centres.map(dot);
    return path(dots, pen(COLOURS.ink, 11)) + (fill === COLOURS.ink ? "" : path(dots, pen(fill, 7)));
  },
  threats: (diagonal) => line(diagonal[0], diagonal[diagonal.length - 1]),
};

export function picture(input: Input, _answer: unknown, _options: Options, language: Language): string {
  const words = WORDS[language];
  const [rows, cols] = [input.board.length, input.board[0].length];
  const grid = squareGrid(rows, cols);
  const hasShapes = grid.rows.pitch >= LEAST_SQUARE_FOR_SHAPES;
  const style = hasShapes ? shapesAndArrows(grid.rows.pitch) : DOTS_AND_LINES;
  const centresOf = (cells: readonly Cell[]): Point[] => cells.map((cell) => centreOf(grid, cell));
  const indexOf = ([row, col]: Cell): number => row * cols + col;

  const bishops = bishopsOn(input.board);
  const { diagonals } = explain(input);
  const pairs = diagonals.reduce((sum, { length }) => sum + length - 1, 0);
  const threatened = new Set(diagonals.flatMap((diagonal) => diagonal.map(indexOf)));
  const isThreatened = (bishop: Cell): boolean => threatened.has(indexOf(bishop));
  const threatPen = pen(COLOURS.orange, hasShapes ? 2 : 1.5);
  const keyStyle = hasShapes ? shapesAndArrows(28) : DOTS_AND_LINES;
  return svgDocument({
    language,
    title: words.title(2 * pairs),
    caption: words.caption(`${rows}×${cols}`, bishops.length, pairs),
    figure: gridFigure(grid, [
      chessboard(grid, rows, cols),
      path(
        diagonals.map((diagonal) => style.threats(centresOf(diagonal))),
        threatPen,
      ),
      style.pieces(centresOf(bishops.filter(isThreatened)), COLOURS.ink),
      style.pieces(centresOf(bishops.filter((bishop) => !isThreatened(bishop))), COLOURS.paper),
    ]),
    legend: [
      [keyStyle.pieces([ORIGIN], COLOURS.ink), words.threatened],
      [keyStyle.pieces([ORIGIN], COLOURS.paper), words.safe],
      [path([hasShapes ? twoWayArrow(...SWATCH_ENDS) : line(...SWATCH_ENDS)], threatPen), words.threat],
    ],
  });
}
