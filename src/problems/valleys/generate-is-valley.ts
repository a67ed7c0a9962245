import type { Random, Shape, TestGenerator } from "../../kit.ts";
import { revised } from "../shared.ts";
import { dig, innerIndex, MAX_VALUE, randomMatrix, SIDE, type Size, type Span, VALUES } from "./generate.ts";
import { type IsValleyInput, neighboursOf, type Spot, STEPS } from "./solve.ts";

/** Chooses the row or the column to ask about, from 0. */
type Line = (random: Random, length: number) => number;

const first: Line = () => 0;
const second: Line = () => 1;
const lastButOne: Line = (_, length) => length - 2;
const last: Line = (_, length) => length - 1;
const outer: Line = (random, length) => random.pick([0, length - 1]);

function asking(matrix: number[][], [row, col]: Spot): IsValleyInput {
  return { matrix, row: row + 1, col: col + 1 };
}

interface Crater {
  size: Size;
  at: readonly [row: Line, col: Line];
  /** The cell's own value. Positive by default, so that zeros around the matrix would be lower. */
  floor?: Span;
  /** Changes to neighbours: the step to each, and how far it is above the cell. */
  notches?: readonly (readonly [step: Spot, height: number])[];
}

/** Only the cell's neighbours are higher than it, so a program that looks at any other cell goes wrong. */
function crater(name: string, { size, at, floor = [10, 89], notches = [] }: Crater): Shape<IsValleyInput> {
  return {
    name,
    make(random): IsValleyInput {
      const value = random.int(...floor);
      const matrix = randomMatrix(random, size, [Math.max(value - 9, -MAX_VALUE), Math.max(value - 1, -MAX_VALUE)]);
      const [row, col] = [at[0](random, matrix.length), at[1](random, matrix[0].length)];
      dig(random, matrix, [row, col], value, Math.min(value + 9, MAX_VALUE));
      for (const [[down, right], height] of notches) matrix[row + down][col + right] = value + height;
      return asking(matrix, [row, col]);
    },
  };
}

const STEP_NAMES = ["above-left", "above", "above-right", "left", "right", "below-left", "below", "below-right"];

/**
 * One neighbour alone decides. It ties, which shows both a forgotten direction and a lenient comparison in it. It lies on
 * the border, which shows a bound that is one too tight: straight down and right, on that of the largest matrix.
 */
function decidedBy(step: Spot, index: number): Shape<IsValleyInput> {
  const [down, right] = step;
  const lines = [second, innerIndex, lastButOne];
  return crater(`neighbour-${STEP_NAMES[index]}`, {
    size: [
      down === 1 && right === 0 ? SIDE.largest : SIDE.small,
      down === 0 && right === 1 ? SIDE.largest : SIDE.small,
    ],
    at: [lines[down + 1], lines[right + 1]],
    floor: [-90, 90],
    notches: [[step, 0]],
  });
}

/**
 * Half are valleys, and the rest miss by one neighbour. Most cells are inner ones and most misses are not diagonal, so
 * the answers stay near even under every option.
 */
function evenOdds(name: string, size: Size, values: Span): Shape<IsValleyInput> {
  return {
    name,
    make(random): IsValleyInput {
      const [lowest, highest] = values;
      const matrix = randomMatrix(random, size, values);
      const line = (length: number): number => (random.chance(88) ? innerIndex : outer)(random, length);
      const spot: Spot = [line(matrix.length), line(matrix[0].length)];
      const value = random.int(lowest, highest - 1);
      dig(random, matrix, spot, value, highest);
      if (random.chance(50)) {
        const [row, col] = random.pick(neighboursOf(matrix, spot, random.chance(50)));
        matrix[row][col] = random.chance(30) ? value : random.int(lowest, value);
      }
      return asking(matrix, spot);
    },
  };
}

const version1: TestGenerator<IsValleyInput> = {
  opening: [
    // No value inside the limits can stand for a missing neighbour.
    { name: "one-cell", make: () => asking([[MAX_VALUE]], [0, 0]) },
    crater("one-row", { size: [SIDE.one, SIDE.largest], at: [first, last], notches: [[[0, -1], -1]] }),
    crater("one-column", { size: [SIDE.largest, SIDE.one], at: [first, first] }),
    crater("top-edge", { size: [SIDE.small, SIDE.small], at: [first, innerIndex] }),
    crater("left-edge", { size: [SIDE.small, SIDE.small], at: [innerIndex, first] }),
    crater("lowest-value", {
      size: [SIDE.small, SIDE.small],
      at: [second, second],
      floor: [-MAX_VALUE, -MAX_VALUE],
      notches: [
        [[0, -1], 1],
        [[1, 0], 2 * MAX_VALUE],
      ],
    }),
    ...STEPS.map(decidedBy),
    crater("tall-bottom-edge", { size: [SIDE.largest, SIDE.small], at: [last, innerIndex] }),
    crater("wide-right-edge", { size: [SIDE.small, SIDE.largest], at: [innerIndex, last] }),
    crater("wide-negative", { size: [SIDE.small, SIDE.large], at: [innerIndex, lastButOne], floor: [-89, -11] }),
    crater("largest-highest-values", {
      size: [SIDE.largest, SIDE.largest],
      at: [lastButOne, lastButOne],
      floor: [MAX_VALUE - 1, MAX_VALUE - 1],
    }),
  ],
  filler: [
    evenOdds("small-digits", [SIDE.small, SIDE.small], VALUES.digits),
    evenOdds("medium-random", [SIDE.medium, SIDE.medium], VALUES.any),
    evenOdds("small-random", [SIDE.small, SIDE.small], VALUES.any),
    evenOdds("wide-random", [SIDE.small, SIDE.large], VALUES.any),
    evenOdds("small-negative", [SIDE.small, SIDE.small], VALUES.negative),
    evenOdds("tall-random", [SIDE.large, SIDE.small], VALUES.any),
    evenOdds("large-random", [SIDE.large, SIDE.large], VALUES.any),
  ],
};

// Zeros around the matrix don't spoil a negative valley on the border, which tells them from a border left out.
const version2 = revised(version1, {
  "left-edge": [crater("left-edge", { size: [SIDE.small, SIDE.small], at: [innerIndex, first], floor: [-89, -11] })],
});

/** Frozen. */
export const isValleyGenerators = [version1, version2];
