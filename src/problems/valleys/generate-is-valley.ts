import type { Random, Shape, TestGenerator } from "../../kit.ts";
import { revised, type Span } from "../shared.ts";
import { innerIndex, MAX_VALUE, makeValley, randomMatrix, SIDE, type Size, VALUES } from "./generate.ts";
import { type IsValleyInput, neighboursOf, type Position, STEPS } from "./solve.ts";

/** Chooses the row or the column to ask about, from 0. */
type ChooseIndex = (random: Random, length: number) => number;

const first: ChooseIndex = () => 0;
const second: ChooseIndex = () => 1;
const lastButOne: ChooseIndex = (_, length) => length - 2;
const last: ChooseIndex = (_, length) => length - 1;
const outer: ChooseIndex = (random, length) => random.pick([0, length - 1]);

function asking(matrix: number[][], [row, col]: Position): IsValleyInput {
  return { matrix, row: row + 1, col: col + 1 };
}

interface LowCell {
  size: Size;
  at: readonly [row: ChooseIndex, col: ChooseIndex];
  /** The cell's own value. Positive by default, so that zeros around the matrix would be lower. */
  values?: Span;
  /** Changes to neighbours: the step to each, and how far it is above the cell. */
  changes?: readonly (readonly [step: Position, height: number])[];
}

/** Only the cell's neighbours are higher than it, so a program that looks at any other cell goes wrong. */
function lowCell(name: string, { size, at, values = [10, 89], changes = [] }: LowCell): Shape<IsValleyInput> {
  return {
    name,
    make(random): IsValleyInput {
      const value = random.int(...values);
      const matrix = randomMatrix(random, size, [Math.max(value - 9, -MAX_VALUE), Math.max(value - 1, -MAX_VALUE)]);
      const [row, col] = [at[0](random, matrix.length), at[1](random, matrix[0].length)];
      makeValley(random, matrix, [row, col], value, Math.min(value + 9, MAX_VALUE));
      for (const [[down, right], height] of changes) matrix[row + down][col + right] = value + height;
      return asking(matrix, [row, col]);
    },
  };
}

const STEP_NAMES = ["above-left", "above", "above-right", "left", "right", "below-left", "below", "below-right"];

/**
 * One neighbour alone decides. It ties, which shows both a forgotten direction and a lenient comparison in it. It lies on
 * the border, which shows a bound that is one too tight: straight down and right, on that of the largest matrix.
 */
function decidedByNeighbour(step: Position, index: number): Shape<IsValleyInput> {
  const [down, right] = step;
  const lines = [second, innerIndex, lastButOne];
  return lowCell(`neighbour-${STEP_NAMES[index]}`, {
    size: [
      down === 1 && right === 0 ? SIDE.largest : SIDE.small,
      down === 0 && right === 1 ? SIDE.largest : SIDE.small,
    ],
    at: [lines[down + 1], lines[right + 1]],
    values: [-90, 90],
    changes: [[step, 0]],
  });
}

/**
 * Half are valleys, and the rest miss by one neighbour. Most cells are inner ones and most misses are not diagonal, so
 * the answers stay near even under every option.
 */
function halfValleys(name: string, size: Size, values: Span): Shape<IsValleyInput> {
  return {
    name,
    make(random): IsValleyInput {
      const [lowest, highest] = values;
      const matrix = randomMatrix(random, size, values);
      const line = (length: number): number => (random.chance(88) ? innerIndex : outer)(random, length);
      const position: Position = [line(matrix.length), line(matrix[0].length)];
      const value = random.int(lowest, highest - 1);
      makeValley(random, matrix, position, value, highest);
      if (random.chance(50)) {
        const [row, col] = random.pick(neighboursOf(matrix, position, random.chance(50)));
        matrix[row][col] = random.chance(30) ? value : random.int(lowest, value);
      }
      return asking(matrix, position);
    },
  };
}

const version1: TestGenerator<IsValleyInput> = {
  opening: [
    // No value inside the limits can stand for a missing neighbour.
    { name: "one-cell", make: () => asking([[MAX_VALUE]], [0, 0]) },
    lowCell("one-row", { size: [SIDE.one, SIDE.largest], at: [first, last], changes: [[[0, -1], -1]] }),
    lowCell("one-column", { size: [SIDE.largest, SIDE.one], at: [first, first] }),
    lowCell("top-edge", { size: [SIDE.small, SIDE.small], at: [first, innerIndex] }),
    lowCell("left-edge", { size: [SIDE.small, SIDE.small], at: [innerIndex, first] }),
    lowCell("lowest-value", {
      size: [SIDE.small, SIDE.small],
      at: [second, second],
      values: [-MAX_VALUE, -MAX_VALUE],
      changes: [
        [[0, -1], 1],
        [[1, 0], 2 * MAX_VALUE],
      ],
    }),
    ...STEPS.map(decidedByNeighbour),
    lowCell("tall-bottom-edge", { size: [SIDE.largest, SIDE.small], at: [last, innerIndex] }),
    lowCell("wide-right-edge", { size: [SIDE.small, SIDE.largest], at: [innerIndex, last] }),
    lowCell("wide-negative", { size: [SIDE.small, SIDE.large], at: [innerIndex, lastButOne], values: [-89, -11] }),
    lowCell("largest-highest-values", {
      size: [SIDE.largest, SIDE.largest],
      at: [lastButOne, lastButOne],
      values: [MAX_VALUE - 1, MAX_VALUE - 1],
    }),
  ],
  filler: [
    halfValleys("small-digits", [SIDE.small, SIDE.small], VALUES.digits),
    halfValleys("medium-random", [SIDE.medium, SIDE.medium], VALUES.any),
    halfValleys("small-random", [SIDE.small, SIDE.small], VALUES.any),
    halfValleys("wide-random", [SIDE.small, SIDE.large], VALUES.any),
    halfValleys("small-negative", [SIDE.small, SIDE.small], VALUES.negative),
    halfValleys("tall-random", [SIDE.large, SIDE.small], VALUES.any),
    halfValleys("large-random", [SIDE.large, SIDE.large], VALUES.any),
  ],
};

// Zeros around the matrix don't spoil a negative valley on the border, which tells them from a border left out.
const version2 = revised(version1, {
  "left-edge": [lowCell("left-edge", { size: [SIDE.small, SIDE.small], at: [innerIndex, first], values: [-89, -11] })],
});

/** Released versions never change. */
export const isValleyGenerators = [version1, version2];
