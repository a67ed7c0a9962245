import type { Mistake } from "../../kit.ts";
import { linesOf } from "../../text/writer.ts";
import { aisleGains, bestAisles, type Classroom } from "./solve.ts";

type Chooser = (gains: Int32Array, count: number) => number[];

/** A faulty tally may have fewer positions than there are aisles to place. */
const bestAvailable: Chooser = (gains, count) => bestAisles(gains, Math.min(count, gains.length - 1));

function printPlan(room: Classroom, [byRow, byCol]: Int32Array[], choose = bestAvailable): string {
  return linesOf([choose(byRow, room.rowAisles), choose(byCol, room.colAisles)]);
}

/** The gains, where `credit` picks which of a pair's two rows or columns names its aisle. */
function gainsCreditedTo(room: Classroom, credit: (first: number, second: number) => number): Int32Array[] {
  const gains = [new Int32Array(room.rows + 1), new Int32Array(room.cols + 1)];
  for (const [first, second] of room.pairs) {
    const axis = first[0] === second[0] ? 1 : 0;
    gains[axis][credit(first[axis], second[axis])]++;
  }
  return gains;
}

function withoutRepeats(room: Classroom): Classroom {
  // Two adjacent seats are fixed by the point midway between them.
  const byMidpoint = new Map(room.pairs.map((pair) => [`${pair[0][0] + pair[1][0]} ${pair[0][1] + pair[1][1]}`, pair]));
  return { ...room, pairs: [...byMidpoint.values()] };
}

export const mistakes: readonly Mistake<Classroom>[] = [
  {
    id: "first-seat-taken",
    hint: "You may be assuming that a pair's first seat is the upper or left one. Try a pair written the other way round.",
    print: (room) =>
      printPlan(
        room,
        gainsCreditedTo(room, (first) => first),
      ),
  },
  {
    id: "aisles-unsorted",
    hint: "You may be printing the aisles in the order you chose them. Read again which order the output asks for.",
    print: (room) =>
      printPlan(room, aisleGains(room), (gains, count) => bestAisles(gains, count).sort((a, b) => gains[b] - gains[a])),
  },
  {
    id: "aisles-off-by-one",
    hint: "Your aisles may be numbered one too high. Which number does the aisle between rows 1 and 2 have?",
    print: (room) => printPlan(room, gainsCreditedTo(room, Math.max)),
  },
  {
    id: "directions-swapped",
    hint: "You may have rows and columns mixed up. Sketch two students in one row: which kind of aisle parts them?",
    print: (room) => printPlan(room, aisleGains(room).reverse()),
  },
  {
    id: "last-aisle-missed",
    hint: "A loop may stop one short. Can your program choose the aisle just before the last row, or the last column?",
    print: (room) =>
      printPlan(
        room,
        aisleGains(room).map((gains) => gains.fill(0, -1)),
      ),
  },
  {
    id: "repeats-ignored",
    hint: "You may be keeping the pairs in a set, or marking them on a grid. What happens when one is listed twice?",
    print: (room) => printPlan(room, aisleGains(withoutRepeats(room))),
  },
];
