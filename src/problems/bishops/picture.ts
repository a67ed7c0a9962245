import { type Cell, type Language, svg } from "../../kit.ts";
import { chessboard, dot, SWATCH_ENDS, twoWayArrow } from "../figures.ts";
import { bishopsOn, explain } from "./explain.ts";
import type { Input } from "./solve.ts";
import { pictureWords } from "./words.ts";

/** From the centre of a square of side 40: a knob, a mitre with its slit, and a foot. */
const BISHOP_SHAPE = "m0-11a2 2 0 1 1 .1 0zq3 2 4 4l-4 5 1 1 4-4q4 6-1 10l1 3q5 0 5 4h-20q0-4 5-4l1-3q-7-7 4-16z";
const SHAPE_SQUARE = 40;
const LEAST_SQUARE_FOR_SHAPES = 32;

/** How the pieces and their threats look. */
interface Style {
  pieces(centres: readonly svg.Point[], fill: string): string;
  threats(diagonal: readonly svg.Point[]): string;
}

function shapesAndArrows(square: number): Style {
  const scale = square / SHAPE_SQUARE;
  return {
    pieces(centres, fill): string {
      const shapes = centres.map(([x, y]) => svg.moveTo([x / scale, y / scale]) + BISHOP_SHAPE);
      return svg.placed(svg.ORIGIN, svg.path(shapes, { fill, stroke: svg.COLOURS.ink, "stroke-width": 1.3 }), scale);
    },
    threats: ([first, ...rest]) =>
      rest.map((next, index) => twoWayArrow(rest[index - 1] ?? first, next, 0.42 * square)).join(""),
  };
}

const DOTS_AND_LINES: Style = {
  pieces(centres, fill): string {
    const dots = centres.map(dot);
    return (
      svg.path(dots, svg.pen(svg.COLOURS.ink, 11)) + (fill === svg.COLOURS.ink ? "" : svg.path(dots, svg.pen(fill, 7)))
    );
  },
  threats: (diagonal) => svg.line(diagonal[0], diagonal[diagonal.length - 1]),
};

export function picture(input: Input, _answer: unknown, _options: unknown, language: Language): string {
  const words = pictureWords[language];
  const [rows, cols] = [input.board.length, input.board[0].length];
  const grid = svg.squareGrid(rows, cols);
  const hasShapes = grid.rows.pitch >= LEAST_SQUARE_FOR_SHAPES;
  const style = hasShapes ? shapesAndArrows(grid.rows.pitch) : DOTS_AND_LINES;
  const centresOf = (cells: readonly Cell[]): svg.Point[] => cells.map((cell) => svg.centreOf(grid, cell));
  const indexOf = ([row, col]: Cell): number => row * cols + col;

  const bishops = bishopsOn(input.board);
  const { diagonals } = explain(input);
  const pairs = diagonals.reduce((sum, { length }) => sum + length - 1, 0);
  const threatened = new Set(diagonals.flatMap((diagonal) => diagonal.map(indexOf)));
  const isThreatened = (bishop: Cell): boolean => threatened.has(indexOf(bishop));
  const threatPen = svg.pen(svg.COLOURS.orange, hasShapes ? 2 : 1.5);
  const keyStyle = hasShapes ? shapesAndArrows(28) : DOTS_AND_LINES;
  return svg.render({
    language,
    title: words.title(2 * pairs),
    caption: words.caption(`${rows}×${cols}`, bishops.length, pairs),
    figure: svg.gridFigure(grid, [
      chessboard(grid, rows, cols),
      svg.path(
        diagonals.map((diagonal) => style.threats(centresOf(diagonal))),
        threatPen,
      ),
      style.pieces(centresOf(bishops.filter(isThreatened)), svg.COLOURS.ink),
      style.pieces(centresOf(bishops.filter((bishop) => !isThreatened(bishop))), svg.COLOURS.paper),
    ]),
    legend: [
      [keyStyle.pieces([svg.ORIGIN], svg.COLOURS.ink), words.threatened],
      [keyStyle.pieces([svg.ORIGIN], svg.COLOURS.paper), words.safe],
      [svg.path([hasShapes ? twoWayArrow(...SWATCH_ENDS) : svg.line(...SWATCH_ENDS)], threatPen), words.threat],
    ],
  });
}
