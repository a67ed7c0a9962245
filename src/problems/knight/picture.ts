import type { Cell, Language } from "../../kit.ts";
import type { Options } from "../../problem/problem.ts";
import {
  type Axis,
  arrow,
  COLOURS,
  cellName,
  centreOf,
  chessboard,
  cross,
  DASHED,
  type Grid,
  gridFigure,
  type Label,
  labels,
  line,
  ORIGIN,
  type Point,
  path,
  pen,
  placed,
  svgDocument,
  TONES,
  tile,
  tileSwatch,
  towards,
} from "../../svg/index.ts";
import { explain } from "./explain.ts";
import type { Input } from "./index.ts";
import { WORDS } from "./picture-words.ts";
import { BOARD_SIDE, type Moves } from "./solve.ts";

const SQUARE = 44;
/** As far off the board as a jump can land. A knight that is further off is drawn there. */
const REACH = 2;
const KNIGHT_SHAPE = "M-9 15q0-8 8-14q-4 0-7 3q-5 1-5-4l8-11v-5l4 4q14 1 13 27zM-5-6a1.4 1.4 0 1 0 0-.1z";

function knightAt(centre: Point, scale = 1): string {
  return placed(centre, path([KNIGHT_SHAPE], { "fill-rule": "evenodd" }), scale);
}

function drawnPosition(position: number): number {
  return Math.max(1 - REACH, Math.min(BOARD_SIDE + REACH, position));
}

/** The board, and as much around it as these positions need. */
function axisOver(positions: readonly number[]): Axis {
  const first = Math.min(1, ...positions);
  const count = Math.max(BOARD_SIDE, ...positions) - first + 1;
  return { first, count, pitch: SQUARE, isNumbered: (position) => position >= 1 && position <= BOARD_SIDE };
}

export function picture(input: Input, { valid, moves }: Moves, _options: Options, language: Language): string {
  const words = WORDS[language];
  const { offBoard } = explain(input);
  const square: Cell = [drawnPosition(input.row), drawnPosition(input.col)];
  const cells = [square, ...offBoard];
  const grid: Grid = { rows: axisOver(cells.map(([row]) => row)), cols: axisOver(cells.map(([, col]) => col)) };
  const knight = centreOf(grid, square);
  const landings = moves.map((move): Label => [centreOf(grid, move), move.join(",")]);
  const misses = offBoard.map((cell) => centreOf(grid, cell));
  const missPen = pen(COLOURS.red, 2.5);
  const name = cellName([input.row, input.col]);
  const isToScale = square[0] === input.row && square[1] === input.col;
  return svgDocument({
    language,
    title: valid ? words.title(moves.length, name) : words.invalid,
    caption: valid ? words.caption(moves.map(cellName)) : words.whyInvalid(name, BOARD_SIDE),
    figure: gridFigure(grid, [
      chessboard(grid, BOARD_SIDE, BOARD_SIDE),
      path(
        misses.map((miss) => line(towards(knight, miss, 22), towards(miss, knight, 14))),
        { ...pen(COLOURS.muted, 1), ...DASHED },
      ),
      path(
        misses.map((miss) => cross(miss, 7)),
        missPen,
      ),
      path(
        landings.map(([centre]) => tile(centre, 34, 34)),
        TONES.green,
      ),
      path(
        landings.map(([centre]) => arrow(knight, centre, 22)),
        pen(COLOURS.green, 2),
      ),
      labels(landings, 13),
      path([tile(knight, 40, 40)], valid ? TONES.blue : { ...TONES.red, ...DASHED }),
      knightAt(knight),
    ]),
    legend: [
      [knightAt(ORIGIN, 0.6), words.knight],
      valid && [tileSwatch(TONES.green), words.move],
      misses.length > 0 && [path([cross(ORIGIN, 5)], missPen), words.miss],
    ],
    notes: [!isToScale && words.notToScale],
  });
}
