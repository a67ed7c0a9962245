import type { Shape, TestGenerator } from "../../kit.ts";
import { listOf } from "../shared.ts";
import type { Input } from "./solve.ts";

function exactly(sticks: number): Shape<Input> {
  return { name: `${sticks}-sticks`, make: () => ({ sticks }) };
}

function between(least: number, most: number): Shape<Input> {
  return { name: `${least}-to-${most}-sticks`, make: (random) => ({ sticks: random.int(least, most) }) };
}

const enoughForAnEquation = between(13, 24);

// There are only 25 inputs. With the samples, the opening has every one that allows an equation.
const version1: TestGenerator<Input> = {
  opening: [
    ...[0, 4, 12, 13, 24, 15, 16, 17].map(exactly),
    between(1, 3),
    between(5, 6),
    between(7, 8),
    between(9, 10),
    ...[11, 19, 20, 21, 22, 23].map(exactly),
  ],
  // Each input that the opening can miss gets a turn, so a long suite has all 25. Their answers are all 0, so they are rare.
  filler: [1, 2, 3, 5, 6, 7, 8, 9, 10].flatMap((sticks) => [...listOf(7, () => enoughForAnEquation), exactly(sticks)]),
};

/** Released versions never change. The second has the same shapes, and draws other numbers. */
export const generators = [version1, version1];
