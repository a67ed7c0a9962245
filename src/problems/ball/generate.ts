import type { Random, Shape, TestGenerator } from "../../kit.ts";
import type { Input } from "./solve.ts";

/** One of `least`, `least + 2` and so on up to `most`, since parity decides whether the ball can come back at all. */
function everyOther(random: Random, least: number, most: number): number {
  return least + 2 * random.int(0, (most - least) >> 1);
}

function shape(
  name: string,
  playersOf: (random: Random) => number,
  passesOf: (random: Random, players: number) => number,
): Shape<Input> {
  return {
    name,
    make(random): Input {
      const players = playersOf(random);
      return { players, passes: passesOf(random, players) };
    },
  };
}

const exactly = (value: number) => (): number => value;
const between =
  (least: number, most: number) =>
  (random: Random): number =>
    random.int(least, most);
const inTwos =
  (least: number, most: number) =>
  (random: Random): number =>
    everyOther(random, least, most);

/** Enough passes for a lap, and of a parity that lets the ball come back. */
const withLaps =
  (least: number, most: number) =>
  (random: Random, players: number): number =>
    players % 2 === 1 ? random.int(Math.max(least, players), most) : everyOther(random, Math.max(least, players), most);

/** The ranges of the opening never overlap, so every seed gives each of its shapes. */
const version1: TestGenerator<Input> = {
  opening: [
    shape("smallest", exactly(3), exactly(1)),
    shape("two-passes", between(3, 30), exactly(2)),
    shape("three-players", exactly(3), inTwos(9, 15)),
    shape("four-players", exactly(4), inTwos(8, 16)),
    shape("odd-ring-one-lap", inTwos(5, 15), (_, players) => players),
    shape("even-ring-one-lap", inTwos(6, 16), (_, players) => players),
    shape("odd-ring-short-of-a-lap", inTwos(7, 17), (_, players) => players - 2),
    shape("even-ring-short-of-a-lap", inTwos(8, 18), (_, players) => players - 2),
    shape("even-ring-odd-passes", inTwos(4, 14), (random, players) => everyOther(random, players + 1, 29)),
    shape("odd-ring-odd-passes", inTwos(5, 11), (random, players) => everyOther(random, players + 2, 15)),
    shape("two-laps", between(5, 8), (_, players) => 2 * players),
    shape("largest-ring-few-passes", exactly(30), inTwos(4, 16)),
    // From here on, trying all 2^m sequences grows too slow.
    shape("many-laps", inTwos(5, 7), inTwos(25, 29)),
    shape("random-large", between(9, 22), inTwos(24, 28)),
    shape("most-passes", between(5, 28), exactly(30)),
    shape("smallest-ring-most-passes", exactly(3), exactly(30)),
    // The greatest count within the limits.
    shape("four-players-most-passes", exactly(4), exactly(30)),
    shape("large-odd-ring", inTwos(21, 27), exactly(29)),
    shape("largest", exactly(30), exactly(30)),
  ],
  // Over a third of all inputs have the answer 0, so only one shape draws from them all.
  filler: [
    shape("small-ring", between(3, 12), withLaps(4, 16)),
    shape("many-passes", between(3, 20), withLaps(18, 30)),
    shape("few-passes", between(3, 30), inTwos(4, 16)),
    shape("random", between(3, 30), between(1, 30)),
  ],
};

/** Released versions never change. The second has the same shapes, and draws other numbers. */
export const generators = [version1, version1];
