/** The conflict graph, pair by pair. It takes quadratic time, so it serves inputs of contest size only. */

/** Whether two items, given by their places in the input in either order, can't share a stack. */
export type Conflict = (one: number, other: number) => boolean;

/** An item conflicts with a later, larger one when a smaller one than both is still to come. */
export function conflictsOf(permutation: readonly number[]): Conflict {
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

export interface Colouring {
  /** 0 or 1 for each item. */
  stacks: Int8Array;
  /** The item from which the search reached each one. */
  parents: Int32Array;
  /** The first two conflicting items found with the same stack, which are equally far from where the search began. */
  clash?: [number, number];
}

/** Colours breadth first. `order` lists every item, and the first that it names of each linked group gets stack 0. */
export function colourConflicts(order: readonly number[], conflict: Conflict): Colouring {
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
