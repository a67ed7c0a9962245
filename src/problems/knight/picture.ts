import { type Cell, type Language, svg } from "../../kit.ts";
import { cellName, chessboard, cross } from "../figures.ts";
import { explain } from "./explain.ts";
import { BOARD_SIDE, type Input, type Moves } from "./solve.ts";
import { pictureWords } from "./words.ts";

const SQUARE = 44;
/** As far off the board as a jump can land. A knight that is further off is drawn there. */
const REACH = 2;
const KNIGHT_SHAPE = "M-9 15q0-8 8-14q-4 0-7 3q-5 1-5-4l8-11v-5l4 4q14 1 13 27zM-5-6a1.4 1.4 0 1 0 0-.1z";

function knightAt(centre: svg.Point, scale = 1): string {
  return svg.placed(centre, svg.path([KNIGHT_SHAPE], { "fill-rule": "evenodd" }), scale);
}

function drawnPosition(position: number): number {
  return Math.max(1 - REACH, Math.min(BOARD_SIDE + REACH, position));
}

/** The board, and as much around it as these positions need. */
function axisOver(positions: readonly number[]): svg.Axis {
  const first = Math.min(1, ...positions);
  const count = Math.max(BOARD_SIDE, ...positions) - first + 1;
  return { first, count, pitch: SQUARE, isNumbered: (position) => position >= 1 && position <= BOARD_SIDE };
}

export function picture(input: Input, { valid, moves }: Moves, _options: unknown, language: Language): string {
  const words = pictureWords[language];
  const { offBoard } = explain(input);
  const square: Cell = [drawnPosition(input.row), drawnPosition(input.col)];
  const cells = [square, ...offBoard];
  const grid: svg.Grid = { rows: axisOver(cells.map(([row]) => row)), cols: axisOver(cells.map(([, col]) => col)) };
  const knight = svg.centreOf(grid, square);
  const landings = moves.map((move): svg.Label => [svg.centreOf(grid, move), move.join(",")]);
  const misses = offBoard.map((cell) => svg.centreOf(grid, cell));
  const missPen = svg.pen(svg.COLOURS.red, 2.5);
  const name = cellName([input.row, input.col]);
  const isToScale = square[0] === input.row && square[1] === input.col;
  return svg.render({
    language,
    title: valid ? words.title(moves.length, name) : words.invalid,
    caption: valid ? words.caption(moves.map(cellName)) : words.whyInvalid(name, BOARD_SIDE),
    figure: svg.gridFigure(grid, [
      chessboard(grid, BOARD_SIDE, BOARD_SIDE),
      svg.path(
        misses.map((miss) => svg.line(svg.towards(knight, miss, 22), svg.towards(miss, knight, 14))),
        { ...svg.pen(svg.COLOURS.muted, 1), ...svg.DASHED },
      ),
      svg.path(
        misses.map((miss) => cross(miss, 7)),
        missPen,
      ),
      svg.path(
        landings.map(([centre]) => svg.roundedBox(centre, 34, 34)),
        svg.TONES.green,
      ),
      svg.path(
        landings.map(([centre]) => svg.arrow(knight, centre, 22)),
        svg.pen(svg.COLOURS.green, 2),
      ),
      svg.labels(landings, 13),
      svg.path([svg.roundedBox(knight, 40, 40)], valid ? svg.TONES.blue : { ...svg.TONES.red, ...svg.DASHED }),
      knightAt(knight),
    ]),
    legend: [
      [knightAt(svg.ORIGIN, 0.6), words.knight],
      valid && [svg.boxSwatch(svg.TONES.green), words.move],
      misses.length > 0 && [svg.path([cross(svg.ORIGIN, 5)], missPen), words.miss],
    ],
    notes: [!isToScale && words.notToScale],
  });
}
