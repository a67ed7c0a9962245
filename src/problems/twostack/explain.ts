/** Tries every pair of items for a conflict, which is quick enough since only contest sizes are explained. */

import * as z from "zod";
import { type Input, type Operations, PUSH_FIRST, PUSH_SECOND } from "./solve.ts";

export const explanationSchema = z.union([
  z.object({
    stacks: z.array(z.literal([1, 2])).describe("When sortable: the stack that each item goes on, in input order."),
  }),
  z.object({
    conflict: z
      .array(z.int())
      .describe(
        "When unsortable: an odd cycle of values, in which no two neighbours (the last and the first included) can " +
          "share a stack, because the smaller arrives first and a value below both arrives after both.",
      ),
  }),
]);

/** Whether two items, given by their places in the input in either order, can't share a stack. */
type Conflict = (one: number, other: number) => boolean;

/** An item conflicts with a later, larger one when a smaller one than both is still to come. */
function conflictsOf(permutation: readonly number[]): Conflict {
  const leastAfter = new Int32Array(permutation.length).fill(permutation.length);
  for (let item = permutation.length - 2; item >= 0; item--) {
    leastAfter[item] = Math.min(leastAfter[item + 1], permutation[item + 1]);
  }
  const values = Int32Array.from(permutation);
  return (one, other) => {
    const later = Math.max(one, other);
    const earlierValue = values[Math.min(one, other)];
    return leastAfter[later] < earlierValue && earlierValue < values[later];
  };
}

interface Colouring {
  /** 0 or 1 for each item. */
  stacks: Int8Array;
  /** The item from which the search reached each one. */
  parents: Int32Array;
  /** The first two conflicting items found with the same stack, which are equally far from where the search began. */
  clash?: [number, number];
}

/** Colours breadth first. `order` lists every item, and the first that it names of each linked group gets stack 0. */
function colourConflicts(order: readonly number[], conflict: Conflict): Colouring {
  const stacks = new Int8Array(order.length).fill(-1);
  const parents = new Int32Array(order.length);
  let clash: Colouring["clash"];
  for (const root of order) {
    if (stacks[root] >= 0) continue;
    stacks[root] = 0;
    const queue = [root];
    for (const item of queue) {
      for (let other = 0; other < order.length; other++) {
        const isCandidate = stacks[other] < 0 || (!clash && stacks[other] === stacks[item] && other > item);
        if (!isCandidate || !conflict(item, other)) continue;
        if (stacks[other] >= 0) {
          clash = [item, other];
        } else {
          stacks[other] = 1 - stacks[item];
          parents[other] = item;
          queue.push(other);
        }
      }
    }
  }
  return { stacks, parents, clash };
}

/** Shortens an odd cycle until only neighbours conflict, so that none of its items can be spared. */
function withoutChords(cycle: readonly number[], conflict: Conflict): number[] {
  const path: number[] = [];
  for (const item of cycle) {
    for (let place = path.length - 2; place >= 0; place--) {
      if (!conflict(path[place], item)) continue;
      if ((path.length - place) % 2 === 0) return [...path.slice(place), item];
      // This chord skips an even number of items, so what is left is still odd.
      path.length = place + 1;
    }
    path.push(item);
  }
  return path;
}

/** Climbs from the two items that clash until their lines of parents meet. */
function oddCycle(permutation: readonly number[]): number[] {
  const conflict = conflictsOf(permutation);
  const { parents, clash } = colourConflicts([...permutation.keys()], conflict);
  if (!clash) throw new Error("An unsortable permutation has no odd cycle of conflicts.");
  const oneSide: number[] = [];
  const otherSide: number[] = [];
  let [one, other] = clash;
  for (; one !== other; one = parents[one], other = parents[other]) {
    oneSide.push(one);
    otherSide.push(other);
  }
  return withoutChords([one, ...oneSide.reverse(), ...otherSide], conflict);
}

export function explain({ permutation }: Input, operations: Operations): z.infer<typeof explanationSchema> {
  if (operations.length === 0) return { conflict: oddCycle(permutation).map((item) => permutation[item]) };
  const pushes = [...operations].filter((operation) => operation === PUSH_FIRST || operation === PUSH_SECOND);
  return { stacks: pushes.map((push) => (push === PUSH_FIRST ? 1 : 2)) };
}
