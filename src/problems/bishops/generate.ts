import type { Random, Shape, TestGenerator } from "../../kit.ts";
import { gridOf, type Span } from "../shared.ts";
import type { Input } from "./solve.ts";

const MAX_SIDE = 50;

const ONE: Span = [1, 1];
const SHORT: Span = [3, 5];
const SMALL: Span = [3, 8];
const LONGER: Span = [6, 8];
const MEDIUM: Span = [9, 25];
const LARGE: Span = [26, MAX_SIDE];
const LARGEST: Span = [MAX_SIDE, MAX_SIDE];

/** Given a board's size, says whether each square, counted from 0, holds a bishop. */
type Pattern = (random: Random, rows: number, cols: number) => (row: number, col: number) => boolean;

function shape(name: string, rowSpan: Span, colSpan: Span, ...patterns: Pattern[]): Shape<Input> {
  return {
    name,
    make(random): Input {
      const [rows, cols] = [random.int(...rowSpan), random.int(...colSpan)];
      const layers = patterns.map((pattern) => pattern(random, rows, cols));
      const squares = gridOf(rows, cols, (row, col) => (layers.some((holds) => holds(row, col)) ? "X" : "."));
      return { board: squares.map((line) => line.join("")) };
    },
  };
}

function scattered(percent: number): Pattern {
  return (random) => () => random.chance(percent);
}

const full: Pattern = () => () => true;

const corners: Pattern = (_, rows, cols) => (row, col) =>
  (row === 0 || row === rows - 1) && (col === 0 || col === cols - 1);

/** Every walk ends on a bishop, and one that wraps round an edge meets another. */
const frame: Pattern = (_, rows, cols) => (row, col) => row === 0 || row === rows - 1 || col === 0 || col === cols - 1;

/** A full row and a full column, along which only rooks would threaten. */
const cross: Pattern = (random, rows, cols) => {
  const [fullRow, fullCol] = [random.int(1, rows - 2), random.int(1, cols - 2)];
  return (row, col) => row === fullRow || col === fullCol;
};

/** Four bishops on one diagonal: two that touch, then one after a gap, and one at the far end. */
function diagonal(isRising: boolean): Pattern {
  return (random, rows, cols) => {
    const last = Math.min(rows, cols) - 1;
    const places = [0, 1, random.int(3, last - 1), last];
    return (row, col) => places.includes(row) && col === (isRising ? cols - 1 - row : row);
  };
}

/** Two bishops on one diagonal, so that an empty output never passes a random case. */
const pair: Pattern = (random, rows, cols) => {
  const gap = random.int(1, Math.min(rows, cols) - 1);
  const [top, left] = [random.int(0, rows - 1 - gap), random.int(0, cols - 1 - gap)];
  const [topCol, bottomCol] = random.shuffled([left, left + gap]);
  return (row, col) => (row === top && col === topCol) || (row === top + gap && col === bottomCol);
};

const version1: TestGenerator<Input> = {
  opening: [
    shape("one-square", ONE, ONE, full),
    shape("empty-board", SMALL, SMALL),
    shape("one-row", ONE, LARGEST, corners, scattered(60)),
    shape("one-column", LARGEST, ONE, corners, scattered(60)),
    shape("falling-diagonal", LONGER, LONGER, diagonal(false)),
    shape("rising-diagonal", LONGER, LONGER, diagonal(true)),
    shape("cross", LONGER, LONGER, cross),
    shape("small-wide-frame", SHORT, LONGER, frame, scattered(15)),
    shape("small-tall-frame", LONGER, SHORT, frame, scattered(15)),
    shape("small-random", LONGER, LONGER, pair, scattered(35)),
    shape("medium-random", MEDIUM, MEDIUM, pair, scattered(25)),
    shape("wide-frame", SMALL, LARGEST, frame, scattered(20)),
    shape("tall-frame", LARGEST, SMALL, frame, scattered(20)),
    // The longest walk there is, in all four directions.
    shape("largest-corners", LARGEST, LARGEST, corners),
    shape("largest-sparse", LARGEST, LARGEST, frame, scattered(8)),
    // The longest output, and the most work for a program that tries every pair and what lies between.
    shape("largest-full", LARGEST, LARGEST, full),
  ],
  filler: [
    shape("small-sparse", [4, 8], [4, 8], pair, scattered(20)),
    shape("medium-random", MEDIUM, MEDIUM, pair, scattered(25)),
    shape("small-dense", [4, 8], [4, 8], pair, scattered(60)),
    shape("wide-random", [2, 8], LARGE, pair, scattered(35)),
    shape("small-random", [4, 8], [4, 8], pair, scattered(35)),
    shape("tall-random", LARGE, [2, 8], pair, scattered(35)),
    shape("large-random", LARGE, LARGE, pair, scattered(15)),
  ],
};

/** Released versions never change. The second has the same shapes, and draws other numbers. */
export const generators = [version1, version1];
