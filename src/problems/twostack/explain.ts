import * as z from "zod";
import { type Conflict, colourConflicts, conflictsOf } from "./conflicts.ts";
import type { Input } from "./index.ts";
import { type Operations, PUSH_FIRST, PUSH_SECOND } from "./solve.ts";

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

export type Explanation = z.infer<typeof explanationSchema>;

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

export function explain({ permutation }: Input, operations: Operations): Explanation {
  if (operations.length === 0) return { conflict: oddCycle(permutation).map((item) => permutation[item]) };
  const pushes = [...operations].filter((operation) => operation === PUSH_FIRST || operation === PUSH_SECOND);
  return { stacks: pushes.map((push) => (push === PUSH_FIRST ? 1 : 2)) };
}
