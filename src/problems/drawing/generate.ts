import type { Random, Shape, TestGenerator } from "../../kit.ts";
import { gridOf, type Span } from "../shared.ts";
import type { Input } from "./solve.ts";

/** A stack's place, from 0, in a grid of `rows` by `cols`. */
interface StackPosition {
  row: number;
  col: number;
  rows: number;
  cols: number;
}

type ChooseHeight = (random: Random, place: StackPosition) => number;

function shape(name: string, rowSpan: Span, colSpan: Span, chooseHeight: ChooseHeight): Shape<Input> {
  return {
    name,
    make(random): Input {
      const [rows, cols] = [random.int(...rowSpan), random.int(...colSpan)];
      return { heights: gridOf(rows, cols, (row, col) => chooseHeight(random, { row, col, rows, cols })) };
    },
  };
}

function between(least: number, most: number): ChooseHeight {
  return (random) => random.int(least, most);
}

/** Stacks from `tower` where `isTower` holds, and from `ground` elsewhere. */
function towers(isTower: (place: StackPosition) => boolean, tower: Span, ground: Span): ChooseHeight {
  return (random, place) => random.int(...(isTower(place) ? tower : ground));
}

const isBackLeft = ({ row, col }: StackPosition): boolean => row === 0 && col === 0;
const isFrontRight = ({ row, col, rows, cols }: StackPosition): boolean => row === rows - 1 && col === cols - 1;
const isCentre = ({ row, col, rows, cols }: StackPosition): boolean => row === rows >> 1 && col === cols >> 1;
const isDarkSquare = ({ row, col }: StackPosition): boolean => (row + col) % 2 === 0;

const small = shape("random-small", [2, 8], [2, 8], between(1, 6));

const version1: TestGenerator<Input> = {
  opening: [
    shape("one-stack", [1, 1], [1, 1], between(2, 9)),
    shape("one-stack-of-greatest-height", [1, 1], [1, 1], between(100, 100)),
    shape("one-row", [1, 1], [4, 8], towers(isDarkSquare, [1, 2], [3, 5])),
    shape("one-column", [4, 8], [1, 1], towers(isDarkSquare, [1, 2], [3, 5])),
    shape("flat", [2, 4], [5, 8], between(1, 1)),
    // Every stack shows on the first stairs, and the front row hides most of the second.
    shape("stairs-down-to-the-front", [5, 7], [2, 4], (_, { row, col, rows, cols }) => rows - row + cols - col - 1),
    shape("stairs-up-to-the-front", [3, 5], [6, 8], (_, { row, col }) => 2 * row + col + 1),
    shape("tower-in-front", [3, 6], [3, 6], towers(isFrontRight, [9, 14], [1, 3])),
    shape("tower-in-the-middle", [3, 7], [3, 7], towers(isCentre, [8, 12], [1, 3])),
    // Here the tallest stack does not reach the top line.
    shape("low-tower-in-front", [5, 8], [2, 4], towers(isFrontRight, [4, 4], [2, 3])),
    shape("chequered", [4, 8], [4, 8], towers(isDarkSquare, [3, 5], [1, 2])),
    small,
    shape("longest-row", [1, 1], [50, 50], between(1, 12)),
    shape("longest-column", [50, 50], [1, 1], between(1, 12)),
    shape("wide", [3, 8], [40, 50], between(1, 20)),
    shape("deep", [40, 50], [3, 8], between(1, 20)),
    // Both need the greatest canvas. The second has the most cubes too.
    shape("largest-random", [50, 50], [50, 50], towers(isBackLeft, [100, 100], [1, 100])),
    shape("largest-full", [50, 50], [50, 50], between(100, 100)),
  ],
  filler: [
    small,
    shape("random-medium", [9, 20], [9, 20], between(1, 15)),
    shape("random-towers", [2, 6], [2, 6], (random) => random.int(1, random.chance(25) ? 30 : 3)),
    small,
    shape("random-large", [21, 50], [21, 50], between(1, 100)),
  ],
};

/** Released versions never change. The second has the same shapes, and draws other numbers. */
export const generators = [version1, version1];
