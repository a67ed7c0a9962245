import type { Cell, Random, Shape, TestGenerator } from "../../kit.ts";
import { listOf, revised } from "../shared.ts";
import type { Classroom } from "./solve.ts";

type Pair = [Cell, Cell];

/** One direction of a room: how many aisles to place, and the pairs across each position, from position 1. */
interface Axis {
  aisles: number;
  gains: number[];
}

/**
 * Spreads the pairs at random, and gives each of the best positions one more, so that no other ties with them. The
 * positions in `favoured` get the most pairs, in that order.
 */
function scattered(random: Random, size: number, aisles: number, pairs: number, favoured: number[] = []): Axis {
  const counts = new Int32Array(size - 1);
  for (let pair = aisles; pair < pairs; pair++) counts[random.int(0, size - 2)]++;
  counts.sort().reverse();
  const others = listOf(size - 1, (index) => index + 1).filter((position) => !favoured.includes(position));
  const gains = listOf(size - 1, () => 0);
  const ranked = favoured.concat(random.shuffled(others));
  for (let rank = 0; rank < ranked.length; rank++) gains[ranked[rank] - 1] = counts[rank] + (rank < aisles ? 1 : 0);
  return { aisles, gains };
}

/** From 4 to 8 rows or columns, unless `size` is given. It always leaves a position out. */
function smallAxis(random: Random, size = random.int(4, 8)): Axis {
  const aisles = random.int(1, size - 2);
  return scattered(random, size, aisles, aisles + random.int(2, size));
}

/** Up to `most` rows or columns, with a tenth to a half of the positions chosen. */
function randomAxis(random: Random, least: number, most: number, pairs: number): Axis {
  const size = random.int(least, most);
  return scattered(random, size, random.int(Math.ceil(size / 10), size >> 1), random.int(size >> 1, pairs));
}

/** The most rows or columns, with the outermost positions among the best. */
function longestAxis(random: Random, aisles: number, pairs: number): Axis {
  return scattered(random, 1000, aisles, pairs, [999, 1]);
}

/** The given gains in order, at random positions but never the outermost. The others gain nothing. */
function spread(random: Random, aisles: number, gains: number[]): Axis {
  const padded = [...gains];
  for (let extra = random.int(0, 5 - gains.length); extra > 0; extra--)
    padded.splice(random.int(0, padded.length), 0, 0);
  return { aisles, gains: [0, ...padded, 0] };
}

/** Every position is chosen, so those that part nobody must be printed too. */
function everyAisle(random: Random, size: number, pairs: number): Axis {
  return { ...scattered(random, size, 0, pairs), aisles: size - 1 };
}

/** Pairs across an axis, lower seat first. None repeats until a position has more pairs than the room is wide. */
function pairsAcross(
  random: Random,
  { gains }: Axis,
  width: number,
  seat: (across: number, along: number) => Cell,
): Pair[] {
  const pairs: Pair[] = [];
  for (let index = 0; index < gains.length; index++) {
    const start = gains[index] > 0 ? random.int(0, width - 1) : 0;
    for (let step = 0; step < gains[index]; step++) {
      const along = ((start + step) % width) + 1;
      pairs.push([seat(index + 1, along), seat(index + 2, along)]);
    }
  }
  return pairs;
}

/** `percentReversed` of the pairs name their lower or right-hand seat first. */
function roomOf(random: Random, byRow: Axis, byCol: Axis, percentReversed = 50): Classroom {
  const [rows, cols] = [byRow.gains.length + 1, byCol.gains.length + 1];
  const frontAndBack = pairsAcross(random, byRow, cols, (row, col) => [row, col]);
  const sideBySide = pairsAcross(random, byCol, rows, (col, row) => [row, col]);
  const pairs = random.shuffled(frontAndBack.concat(sideBySide));
  for (const pair of pairs) if (random.chance(percentReversed)) pair.reverse();
  return { rows, cols, rowAisles: byRow.aisles, colAisles: byCol.aisles, pairs };
}

type AxisMaker = (random: Random) => Axis;

function shape(name: string, byRow: AxisMaker, byCol = byRow, percentReversed = 50): Shape<Classroom> {
  return { name, make: (random) => roomOf(random, byRow(random), byCol(random), percentReversed) };
}

/** In each direction one pair, listed three times the same way round, beats two different pairs. */
function repeatedPairs(random: Random): Classroom {
  const [byRow, byCol] = listOf(2, () => spread(random, 1, random.shuffled([1, 2])));
  const room = roomOf(random, byRow, byCol, 0);
  const lone = room.pairs.filter(([[row, col], [otherRow]]) =>
    row === otherRow ? byCol.gains[col - 1] === 1 : byRow.gains[row - 1] === 1,
  );
  return { ...room, pairs: random.shuffled([...room.pairs, ...lone, ...lone]) };
}

function outermostAxis(random: Random): Axis {
  const size = random.int(5, 8);
  return scattered(random, size, 2, size + 2, random.shuffled([1, size - 1]));
}

/** The winner has just too many pairs for a byte to count. */
function crowdedAxis(random: Random): Axis {
  const axis = scattered(random, random.int(280, 300), 0, 0);
  const winner = random.int(0, 99);
  axis.gains[winner] = random.int(256, 270);
  axis.gains[winner + random.int(1, 99)] = random.int(30, 40);
  return { ...axis, aisles: 1 };
}

const twoLines: AxisMaker = (random) => everyAisle(random, 2, random.int(1, 3));
const fewLines: AxisMaker = (random) => scattered(random, random.int(4, 8), 2, 30);
const manyLines: AxisMaker = (random) => longestAxis(random, random.int(20, 60), 250);
const largeAxis: AxisMaker = (random) => randomAxis(random, 100, 1000, 1000);

const small = shape("random-small", smallAxis);
const medium = shape("random-medium", (random) => randomAxis(random, 20, 90, 150));

const version1: TestGenerator<Classroom> = {
  opening: [
    shape("smallest-with-no-pairs", (random) => everyAisle(random, 2, 0)),
    // Each pair decides a line, so neither the first nor the last may be skipped.
    shape("one-pair-each-way", (random) => spread(random, 1, [1])),
    shape("two-rows", twoLines, smallAxis),
    shape("two-columns", smallAxis, twoLines),
    shape("more-aisles-than-pairs", (random) => everyAisle(random, random.int(5, 8), 2)),
    shape("pairs-by-the-walls", outermostAxis),
    shape("pairs-written-forwards", smallAxis, smallAxis, 0),
    shape("pairs-written-backwards", smallAxis, smallAxis, 100),
    // Neither rising nor falling gain is the order of position.
    shape("uneven-gains", (random) =>
      spread(
        random,
        3,
        random.pick([
          [2, 4, 1, 3],
          [3, 1, 4, 2],
          [1, 3, 4, 2],
        ]),
      ),
    ),
    // The losers between rows gain more than the winners between columns, so one ranking of both goes wrong.
    shape(
      "mostly-front-and-back",
      (random) => spread(random, 1, random.shuffled([5, 4, 3])),
      (random) => spread(random, 2, random.shuffled([2, 2, 1])),
    ),
    { name: "repeated-pairs", make: repeatedPairs },
    // Sorted as text, 10 comes before 9.
    shape("two-digit-sides", (random) => scattered(random, random.int(12, 20), random.int(3, 6), 30, [10, 9])),
    shape("crowded-lines", crowdedAxis),
    medium,
    shape("wide", fewLines, manyLines),
    shape("tall", manyLines, fewLines),
    shape("largest-with-few-pairs", (random) => everyAisle(random, 1000, 5)),
    // The most work for a repeated search, and nearly every pair decides an aisle.
    shape("largest-with-many-aisles", (random) => longestAxis(random, random.int(990, 998), 1000)),
    shape("largest-random", (random) => longestAxis(random, random.int(100, 400), 1000)),
  ],
  filler: [small, medium, small, shape("random-large", largeAxis)],
};

const noAisles: AxisMaker = (random) => ({ ...smallAxis(random), aisles: 0 });

const version2 = revised(version1, {
  "smallest-with-no-pairs": [shape("smallest-with-no-aisles", () => ({ aisles: 0, gains: [0] })), version1.opening[0]],
  "pairs-written-forwards": [shape("no-row-aisles-pairs-forwards", noAisles, smallAxis, 0)],
  "pairs-written-backwards": [shape("no-column-aisles-pairs-backwards", smallAxis, noAisles, 100)],
  "random-medium": [],
});

/** Released versions never change. */
export const generators = [version1, version2];
