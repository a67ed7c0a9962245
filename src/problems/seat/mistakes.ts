import type { Mistake } from "../../kit.ts";
import { linesOf, type Print, withHints } from "../shared.ts";
import { aisleGains, bestAisles, type Classroom } from "./solve.ts";
import { hints } from "./words.ts";

type Chooser = (gains: Int32Array, count: number) => number[];

/** A faulty tally may have fewer positions than there are aisles to place. */
const bestAvailable: Chooser = (gains, count) => bestAisles(gains, Math.min(count, gains.length - 1));

function printPlan(room: Classroom, [byRow, byCol]: Int32Array[], choose = bestAvailable): string {
  return linesOf([choose(byRow, room.rowAisles), choose(byCol, room.colAisles)]);
}

/** The gains, where `credit` picks which of a pair's two rows or columns names its aisle. */
function gainsCreditedTo(room: Classroom, credit: (first: number, second: number) => number): Int32Array[] {
  const gains = [new Int32Array(room.rows + 1), new Int32Array(room.cols + 1)];
  for (const pair of room.pairs) {
    const axis = pair[0][0] === pair[1][0] ? 1 : 0;
    gains[axis][credit(pair[0][axis], pair[1][axis])]++;
  }
  return gains;
}

function withoutRepeats(room: Classroom): Classroom {
  // Two adjacent seats are fixed by the point midway between them.
  const byMidpoint = new Map(
    room.pairs.map((pair) => [(pair[0][0] + pair[1][0]) * 2 * room.cols + pair[0][1] + pair[1][1], pair]),
  );
  return { ...room, pairs: [...byMidpoint.values()] };
}

/** The best plan, but for its useless aisles, which separate nobody. `instead` gives what is printed for them. */
function printUselessAs(instead: (useless: number[], size: number) => number[]): Print<Classroom> {
  return (room) =>
    printPlan(room, aisleGains(room), (gains, count) => {
      const best = bestAisles(gains, count);
      const [useful, useless] = [best.filter((aisle) => gains[aisle] > 0), best.filter((aisle) => gains[aisle] === 0)];
      return useless.length === 0 ? best : [...useful, ...instead(useless, gains.length)].sort((a, b) => a - b);
    });
}

export const mistakes: Mistake<Classroom>[] = withHints(hints, {
  "first-seat-taken": [
    (room) =>
      printPlan(
        room,
        gainsCreditedTo(room, (first) => first),
      ),
    // Its search ends before the last row and column, so what it credits to them is lost.

    (room) =>
      printPlan(
        room,
        gainsCreditedTo(room, (first) => first).map((gains) => gains.subarray(0, -1)),
      ),
  ],
  "aisles-unsorted": (room) =>
    printPlan(room, aisleGains(room), (gains, count) => bestAisles(gains, count).sort((a, b) => gains[b] - gains[a])),
  "aisles-off-by-one": (room) => printPlan(room, gainsCreditedTo(room, Math.max)),
  "directions-swapped": (room) => printPlan(room, aisleGains(room).reverse()),
  "last-aisle-missed": (room) =>
    printPlan(
      room,
      aisleGains(room).map((gains) => gains.fill(0, -1)),
    ),
  "repeats-ignored": (room) => printPlan(room, aisleGains(withoutRepeats(room))),
  "idle-aisles-left-out": printUselessAs(() => []),
  "idle-aisles-as-zero": printUselessAs((useless) => useless.fill(0)),
  "aisle-before-the-first": printUselessAs((useless) => [0, ...useless.slice(0, -1)]),
  "aisle-after-the-last": printUselessAs((useless, size) => [...useless.slice(1), size]),
  "empty-line-left-out": (room) => printPlan(room, aisleGains(room)).replace(/^\n/, ""),
  "lines-swapped": (room) => printPlan(room, aisleGains(room)).replace(/(.*\n)(.*\n)/, "$2$1"),
});
