import type { Random, Shape, TestGenerator } from "../../kit.ts";
import { gridOf, listOf, type Span } from "../shared.ts";
import type { Input } from "./solve.ts";

type Grid = number[][];
/** How many rows the upper and the lower route descend in one step. */
type Move = readonly [upper: number, lower: number];

const BOTH_RIGHT: Move = [0, 0];
const BOTH_DOWN: Move = [1, 1];
const APART: Move = [0, 1];
const TOGETHER: Move = [1, 0];

const SHORTEST: Span = [2, 2];
const SMALL: Span = [3, 6];
const MIDDLE: Span = [10, 18];
const LONGEST: Span = [50, 50];

type Fill = (random: Random, rows: number, cols: number) => Grid;

function shape(name: string, rows: Span, cols: Span, fill: Fill): Shape<Input> {
  return {
    name,
    make(random): Input {
      const grid = fill(random, random.int(...rows), random.int(...cols));
      grid[0][0] = 0;
      grid[grid.length - 1][grid[0].length - 1] = 0;
      return { grid };
    },
  };
}

function uniform(least: number, most: number): Fill {
  return (random, rows, cols) => gridOf(rows, cols, () => random.int(least, most));
}

const anyValues = uniform(0, 100);

function sparse(random: Random, rows: number, cols: number): Grid {
  return gridOf(rows, cols, () => (random.chance(35) ? random.int(1, 100) : 0));
}

/** Every pair of routes opens and closes with zeros, so a sum of 0 can't stand for a state that was never reached. */
function sparseWithBareCorners(random: Random, rows: number, cols: number): Grid {
  const isNearCorner = (step: number): boolean => Math.min(step, rows + cols - 2 - step) <= 2;
  const grid = sparse(random, rows, cols);
  grid[rows >> 1][cols >> 1] = random.int(1, 100);
  return gridOf(rows, cols, (row, col) => (isNearCorner(row + col) ? 0 : grid[row][col]));
}

/** Rich cells along two separate routes and poor ones elsewhere, so that no other pair is as good. */
function planted(movesOf: (random: Random, downs: number, rights: number) => Move[]): Fill {
  return (random, rows, cols) => {
    const grid = uniform(0, 9)(random, rows, cols);
    let [upper, lower] = [0, 0];
    [APART, ...movesOf(random, rows - 2, cols - 2)].forEach((move, index) => {
      upper += move[0];
      lower += move[1];
      for (const row of [upper, lower]) grid[row][index + 1 - row] = random.int(60, 100);
    });
    return grid;
  };
}

function repeated(move: Move, times: number): Move[] {
  return listOf(times, () => move);
}

const alongTopAndRight = planted((_, downs, rights) => [
  ...repeated(BOTH_RIGHT, rights),
  ...repeated(BOTH_DOWN, downs),
]);
const alongLeftAndBottom = planted((_, downs, rights) => [
  ...repeated(BOTH_DOWN, downs),
  ...repeated(BOTH_RIGHT, rights),
]);

/** Needs each of the four pairs of moves. Both sides must be at least 4. */
const winding = planted((random, downs, rights) => {
  const spread = random.int(1, Math.min(downs, rights) >> 1);
  const moves = [...repeated(BOTH_DOWN, downs - spread), ...repeated(BOTH_RIGHT, rights - spread)];
  // The routes draw apart before they draw together, so they never meet.
  let turns = 0;
  return random
    .shuffled([...moves, ...repeated(APART, 2 * spread)])
    .map((move) => (move === APART && ++turns > spread ? TOGETHER : move));
});

/** Needs the first and last row and column in full. With one side of 3, it is spoilt by reading the sides swapped. */
function richBorder(random: Random, rows: number, cols: number): Grid {
  return gridOf(rows, cols, (row, col) =>
    row % (rows - 1) === 0 || col % (cols - 1) === 0 ? random.int(60, 100) : random.int(0, 9),
  );
}

/** The one best route runs down the middle column, and leaves no good route on either side. */
function richMiddleColumn(random: Random, rows: number, cols: number): Grid {
  return gridOf(rows, cols, (_, col) => (col === 1 ? random.int(81, 100) : random.int(1, 40)));
}

/** Both routes want the same cell, and only one can have it. */
function onePeak(random: Random, rows: number, cols: number): Grid {
  const grid = uniform(1, 5)(random, rows, cols);
  grid[random.int(1, rows - 2)][random.int(1, cols - 2)] = 100;
  return grid;
}

/** The two prizes lie behind zeros, away from a band of better first steps. */
function prizesBehindZeros(random: Random, rows: number, cols: number): Grid {
  const grid = gridOf(rows, cols, (row, col) => (Math.abs(row - col) <= 1 ? random.int(1, 4) : 0));
  grid[0][cols - 1] = random.int(90, 100);
  grid[rows - 1][0] = random.int(90, 100);
  return grid;
}

const version1: TestGenerator<Input> = {
  opening: [
    shape("smallest", SHORTEST, SHORTEST, uniform(1, 100)),
    shape("two-rows", SHORTEST, LONGEST, uniform(1, 100)),
    shape("two-columns", LONGEST, SHORTEST, uniform(1, 100)),
    shape("rich-middle-column", [3, 3], [3, 3], richMiddleColumn),
    shape("one-peak", [4, 6], [4, 6], onePeak),
    shape("prizes-behind-zeros", [5, 6], [5, 6], prizesBehindZeros),
    shape("wide-rich-border", [3, 3], [5, 6], richBorder),
    shape("tall-rich-border", [5, 6], [3, 3], richBorder),
    shape("rich-top-and-right", [4, 6], [4, 6], alongTopAndRight),
    shape("rich-left-and-bottom", [4, 6], [4, 6], alongLeftAndBottom),
    shape("small-winding", [5, 6], [5, 6], winding),
    shape("middle-sparse-bare-corners", MIDDLE, MIDDLE, sparseWithBareCorners),
    shape("wide-random", MIDDLE, LONGEST, anyValues),
    shape("tall-random", LONGEST, MIDDLE, anyValues),
    // A memo that takes 0 for "not worked out yet" never finishes this one.
    shape("largest-flat", LONGEST, LONGEST, uniform(0, 0)),
    shape("largest-flat", LONGEST, LONGEST, uniform(100, 100)),
    shape("largest-rich-border", LONGEST, LONGEST, richBorder),
    shape("largest-winding", LONGEST, LONGEST, winding),
    shape("largest-random", LONGEST, LONGEST, anyValues),
  ],
  filler: [
    shape("small-random", SMALL, SMALL, anyValues),
    shape("middle-random", [7, 20], [7, 20], anyValues),
    shape("small-sparse", [4, 6], [4, 6], sparse),
    shape("middle-winding", MIDDLE, MIDDLE, winding),
    shape("small-close-values", SMALL, SMALL, uniform(90, 100)),
    shape("large-random", [21, 50], [21, 50], anyValues),
  ],
};

/** Released versions never change. The second has the same shapes, and draws other numbers. */
export const generators = [version1, version1];
