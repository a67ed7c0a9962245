import type { Shape, TestGenerator } from "../../kit.ts";
import { listOf } from "../shared.ts";
import type { Input } from "./solve.ts";

/** A coordinate: either fixed, or drawn from a span. */
type Coordinate = number | readonly [min: number, max: number];

const ANY_LINE: Coordinate = [1, 8];
/** From these lines no jump crosses a parallel edge, so only the other coordinate decides. */
const MIDDLE: Coordinate = [3, 6];

function square(name: string, ...places: [row: Coordinate, col: Coordinate]): Shape<Input> {
  return {
    name,
    make(random): Input {
      const [row, col] = places.map((place) => (typeof place === "number" ? place : random.int(...place)));
      return { row, col };
    },
  };
}

const randomSquare = square("random", ANY_LINE, ANY_LINE);

/** One coordinate is off the board, by a little or a lot. It has the same name, which would otherwise give the answer. */
const randomOffBoard: Shape<Input> = {
  name: randomSquare.name,
  make(random): Input {
    const overshoot = random.int(0, random.pick([1, 91]));
    const outside = random.chance(50) ? 9 + overshoot : 0 - overshoot;
    const [row, col] = random.shuffled([outside, random.chance(70) ? random.int(1, 8) : random.int(-100, 100)]);
    return { row, col };
  },
};

const version1: TestGenerator<Input> = {
  // With the samples, each of the eight jumps lands just inside and just outside each edge that it can cross.
  opening: [
    square("last-corner", 8, 8),
    square("first-row", 1, MIDDLE),
    square("last-row", 8, MIDDLE),
    square("first-column", MIDDLE, 1),
    square("last-column", MIDDLE, 8),
    square("row-zero", 0, ANY_LINE),
    square("row-nine", 9, ANY_LINE),
    square("column-zero", ANY_LINE, 0),
    square("second-row-third-column", 2, 3),
    square("seventh-row", 7, MIDDLE),
    square("second-column", MIDDLE, 2),
    square("seventh-column", MIDDLE, 7),
    square("sixth-row-and-column", 6, 6),
    // Valid as negative indices, or once the signs are lost.
    square("small-negatives", [-7, -1], [-7, -1]),
    square("lowest-row", -100, ANY_LINE),
    // Valid to a program that reads one digit.
    square("highest-column", ANY_LINE, 100),
  ],
  filler: [...listOf(5, () => randomSquare), randomOffBoard],
};

/** Released versions never change. The second has the same shapes, and draws other numbers. */
export const generators = [version1, version1];
