/** The tests of `valleys`, and the parts that those of `is-valley` share. Released generators depend on every draw. */
import type { Random, Shape, TestGenerator } from "../../kit.ts";
import { gridOf, listOf, type Span } from "../shared.ts";
import { isOnBorder, neighboursOf, type Position, STEPS, type ValleysInput } from "./solve.ts";

const MAX_SIDE = 50;
export const MAX_VALUE = 1000;

export type Size = readonly [rows: Span, cols: Span];

export const SIDE = {
  one: [1, 1],
  small: [3, 8],
  medium: [9, 20],
  large: [21, MAX_SIDE],
  largest: [MAX_SIDE, MAX_SIDE],
} as const satisfies Record<string, Span>;

export const VALUES = {
  digits: [0, 9],
  negative: [-99, -1],
  any: [-MAX_VALUE, MAX_VALUE],
} as const satisfies Record<string, Span>;

function sidesBetween(min: number, max: number): Size {
  const side: Span = [min, max];
  return [side, side];
}

export function randomMatrix(random: Random, [rows, cols]: Size, values: Span): number[][] {
  return gridOf(random.int(...rows), random.int(...cols), () => random.int(...values));
}

/** Gives a cell this value, and its eight neighbours higher ones up to `highest`. */
export function makeValley(
  random: Random,
  matrix: number[][],
  position: Position,
  value: number,
  highest: number,
): void {
  matrix[position[0]][position[1]] = value;
  for (const [row, col] of neighboursOf(matrix, position)) matrix[row][col] = random.int(value + 1, highest);
}

/** An index that is neither the first nor the last. */
export function innerIndex(random: Random, length: number): number {
  return random.int(1, length - 2);
}

const ROOMY: Span = [6, 8];
/** Ground into which pits are sunk. Pits are positive too, so that zeros around the matrix would be lower. */
const HIGH_GROUND: Span = [5, 9];
const PIT: Span = [2, 4];

function shape(name: string, make: (random: Random) => number[][]): Shape<ValleysInput> {
  return { name, make: (random) => ({ matrix: make(random) }) };
}

type ChoosePositions = (rows: number, cols: number, random: Random) => Position[];

const ends: ChoosePositions = (rows, cols) => [
  [0, 0],
  [rows - 1, cols - 1],
];
const corners: ChoosePositions = (rows, cols, random) => [...ends(rows, cols, random), [0, cols - 1], [rows - 1, 0]];
const firstInner: ChoosePositions = () => [[1, 1]];
const lastInner: ChoosePositions = (rows, cols) => [[rows - 2, cols - 2]];
const anyInner: ChoosePositions = (rows, cols, random) => [[innerIndex(random, rows), innerIndex(random, cols)]];

/** One on each edge. Those on the right and left follow each other in memory, for programs that run off a row's end. */
const edges: ChoosePositions = (rows, cols, random) => {
  const [row, col] = [random.int(2, rows - 2), random.int(2, cols - 3)];
  return [
    [0, col],
    [row - 1, cols - 1],
    [row, 0],
    [rows - 1, col],
  ];
};

/** Random values, with a valley at each chosen position. The valleys are equal, so an index that wraps meets a tie. */
function planted(name: string, size: Size, values: Span, choosePositions: ChoosePositions): Shape<ValleysInput> {
  return shape(name, (random) => {
    const [lowest, highest] = values;
    const matrix = randomMatrix(random, size, values);
    const value = random.int(lowest, highest - 1);
    for (const position of choosePositions(matrix.length, matrix[0].length, random))
      makeValley(random, matrix, position, value, highest);
    return matrix;
  });
}

function flat(random: Random): number[][] {
  const value = random.int(...VALUES.any);
  return randomMatrix(random, [SIDE.small, SIDE.small], [value, value]);
}

/** The highest value that an inner valley can have, and the lowest, once barely and once far below its neighbours. */
function extremes(random: Random): number[][] {
  const matrix = randomMatrix(random, sidesBetween(7, 8), [MAX_VALUE, MAX_VALUE]);
  const [highest, deep, shallow] = random.shuffled(
    gridOf(2, 2, (row, col): Position => [1 + 4 * row, 1 + 4 * col]).flat(),
  );
  matrix[highest[0]][highest[1]] = MAX_VALUE - 1;
  matrix[deep[0]][deep[1]] = -MAX_VALUE;
  makeValley(random, matrix, shallow, -MAX_VALUE, 1 - MAX_VALUE);
  return matrix;
}

/** Sinks a cell, and one neighbour `drop` lower still, so that this neighbour alone decides. */
function sinkPair(random: Random, matrix: number[][], [row, col]: Position, neighbour: Position, drop: number): void {
  matrix[row][col] = random.int(...PIT);
  matrix[neighbour[0]][neighbour[1]] = matrix[row][col] - drop;
}

/** A pair for each direction, around a lone pit. Each points out to the border, to show a bound that is one too tight. */
function innerPairs(name: string, drop: number): Shape<ValleysInput> {
  return shape(name, (random) => {
    const matrix = randomMatrix(random, sidesBetween(9, 9), HIGH_GROUND);
    matrix[4][4] = random.int(...PIT);
    for (const [down, right] of STEPS) {
      sinkPair(random, matrix, [4 + 3 * down, 4 + 3 * right], [4 + 4 * down, 4 + 4 * right], drop);
    }
    return matrix;
  });
}

/**
 * For programs with a branch for each edge and corner. Each edge has a tie with each of its five neighbours, and over
 * three turns each corner has one with each of its three.
 */
function borderPairs(turn: number): Shape<ValleysInput> {
  return shape("border-pairs", (random) => {
    const matrix = randomMatrix(random, sidesBetween(25, 25), HIGH_GROUND);
    matrix[innerIndex(random, 19) + 3][innerIndex(random, 19) + 3] = random.int(...PIT);
    for (const position of gridOf(7, 7, (row, col): Position => [4 * row, 4 * col]).flat()) {
      if (!isOnBorder(matrix, position)) continue;
      const neighbours = neighboursOf(matrix, position);
      sinkPair(random, matrix, position, neighbours[(turn + (position[0] + position[1]) / 4) % neighbours.length], 0);
    }
    return matrix;
  });
}

/** Nearly as many valleys as eight neighbours allow, out to the last row and column. */
function lattice(random: Random): number[][] {
  const matrix = gridOf(MAX_SIDE, MAX_SIDE, (row, col) =>
    random.int(...(row % 2 === 1 && col % 2 === 1 ? PIT : HIGH_GROUND)),
  );
  // Two pits move next to those on the edge, so that the last row and column matter even when borders are excluded.
  const [line, last] = [2 * random.int(1, 20) + 1, MAX_SIDE - 1];
  matrix[last - 2][line] = random.int(...HIGH_GROUND);
  matrix[line][last - 2] = random.int(...HIGH_GROUND);
  sinkPair(random, matrix, [last - 1, line], [last, line], 1);
  sinkPair(random, matrix, [line, last - 1], [line, last], 1);
  return matrix;
}

const version1: TestGenerator<ValleysInput> = {
  opening: [
    // No value inside the limits can stand for a missing neighbour.
    shape("one-cell", () => [[MAX_VALUE]]),
    planted("one-row", [SIDE.one, SIDE.largest], VALUES.digits, ends),
    planted("one-column", [SIDE.largest, SIDE.one], VALUES.digits, ends),
    shape("all-equal", flat),
    planted("corners", [ROOMY, ROOMY], [1, 99], corners),
    planted("edges", [ROOMY, ROOMY], [1, 99], edges),
    shape("extreme-values", extremes),
    innerPairs("equal-pairs", 0),
    innerPairs("unequal-pairs", 1),
    ...listOf(3, borderPairs),
    planted("small-negative", [[3, 5], ROOMY], VALUES.negative, firstInner),
    planted("small-few-values", [ROOMY, [3, 5]], [-1, 2], lastInner),
    planted("wide-random", [[3, 6], SIDE.largest], VALUES.any, lastInner),
    planted("tall-random", [SIDE.largest, [3, 6]], VALUES.any, lastInner),
    shape("largest-lattice", lattice),
    planted("largest-random", [SIDE.largest, SIDE.largest], VALUES.any, lastInner),
  ],
  filler: [
    planted("small-digits", sidesBetween(5, 8), VALUES.digits, anyInner),
    planted("medium-random", [SIDE.medium, SIDE.medium], VALUES.any, anyInner),
    planted("small-random", sidesBetween(5, 8), VALUES.any, anyInner),
    planted("wide-random", [SIDE.small, SIDE.large], VALUES.any, anyInner),
    planted("small-negative", sidesBetween(5, 8), VALUES.negative, anyInner),
    planted("tall-random", [SIDE.large, SIDE.small], VALUES.digits, anyInner),
    planted("large-random", [SIDE.large, SIDE.large], VALUES.any, anyInner),
  ],
};

/** Released versions never change. The second has the same shapes, and draws other numbers. */
export const valleysGenerators = [version1, version1];
