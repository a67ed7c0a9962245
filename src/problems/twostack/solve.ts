import { type Body, CHUNK_BYTES } from "../../kit.ts";

export interface Input {
  permutation: number[];
}

/** The operations, as the ASCII letters a to d. Empty when the permutation can't be sorted. */
export type Operations = Uint8Array;

export const [PUSH_FIRST, POP_FIRST, PUSH_SECOND, POP_SECOND] = [97, 98, 99, 100];

/** The lexicographically smallest sequence that sorts the permutation. O(n). */
export function sortWithTwoStacks(permutation: readonly number[]): Operations {
  const stacks = assignStacks(permutation);
  return stacks ? smallestOperations(permutation, stacks) : new Uint8Array(0);
}

/**
 * Always takes the first legal operation of a, b, c, d. A push is legal when the item belongs on that stack and is
 * smaller than its top. Popping as early as possible is not the same: an `a` may come before a pending `d`.
 */
function smallestOperations(permutation: readonly number[], stacks: Uint8Array): Operations {
  const count = permutation.length;
  const operations = new Uint8Array(2 * count);
  const below = new Int32Array(count + 1);
  let firstTop = count + 1;
  let secondTop = count + 1;
  let item = 0;
  let wanted = 1;
  for (let step = 0; step < operations.length; step++) {
    const value = item < count ? permutation[item] : count + 1;
    if (value < firstTop && stacks[item] === 0) {
      operations[step] = PUSH_FIRST;
      below[value] = firstTop;
      firstTop = value;
      item++;
    } else if (firstTop === wanted) {
      operations[step] = POP_FIRST;
      firstTop = below[wanted++];
    } else if (value < secondTop && stacks[item] === 1) {
      operations[step] = PUSH_SECOND;
      below[value] = secondTop;
      secondTop = value;
      item++;
    } else {
      operations[step] = POP_SECOND;
      secondTop = below[wanted++];
    }
  }
  return operations;
}

export function assignStacks(
  permutation: readonly number[],
  leader: "earliest" | "latest" = "earliest",
): Uint8Array | undefined {
  const count = permutation.length;
  const none = count + 1;
  // A side is a list of values linked by `below`. Twin t has the sides 2t and 2t + 1, and its leader is on the first.
  const below = new Int32Array(count + 2);
  const tops = new Int32Array(2 * count);
  const bottoms = new Int32Array(2 * count);
  const leaders = new Int32Array(count);
  // For the leader of an absorbed twin: the later item that absorbed it, and whether the two need different stacks.
  const parents = new Int32Array(count);
  const stacks = new Uint8Array(count);
  let twins = 0;
  let wanted = 1;

  for (let item = 0; item < count; item++) {
    const value = permutation[item];
    let ownBottom = value;
    let otherTop = none;
    let otherBottom = none;
    below[value] = none;
    parents[item] = item;

    while (twins > 0) {
      const first = 2 * (twins - 1);
      const smaller = tops[first] < tops[first + 1] ? first : first + 1;
      const larger = smaller ^ 1;
      if (tops[smaller] > value) break;
      if (tops[larger] < value) return undefined;
      if (otherTop === none) otherTop = tops[smaller];
      else below[otherBottom] = tops[smaller];
      otherBottom = bottoms[smaller];
      if (tops[larger] !== none) {
        below[ownBottom] = tops[larger];
        ownBottom = bottoms[larger];
      }
      twins--;
      parents[leaders[twins]] = item;
      stacks[leaders[twins]] = smaller === first ? 1 : 0;
    }
    tops[2 * twins] = value;
    bottoms[2 * twins] = ownBottom;
    tops[2 * twins + 1] = otherTop;
    bottoms[2 * twins + 1] = otherBottom;
    leaders[twins++] = item;

    while (twins > 0) {
      const first = 2 * (twins - 1);
      const side = tops[first] === wanted ? first : first + 1;
      if (tops[side] !== wanted) break;
      tops[side] = below[wanted++];
      if (tops[first] === none && tops[first + 1] === none) twins--;
    }
  }
  return absoluteStacks(parents, stacks, leader === "earliest");
}

/** Turns stacks that are relative to each item's parent into absolute ones, in place. */
function absoluteStacks(parents: Int32Array, stacks: Uint8Array, isEarliestFirst: boolean): Uint8Array {
  // Parents come later than their children, so a backward sweep makes each item relative to its group's root. The last
  // item of a group that it meets is the earliest.
  const flips = new Uint8Array(stacks.length);
  for (let item = stacks.length - 1; item >= 0; item--) {
    const parent = parents[item];
    stacks[item] ^= stacks[parent];
    parents[item] = parents[parent];
    if (isEarliestFirst) flips[parents[item]] = stacks[item];
  }
  for (let item = 0; item < stacks.length; item++) stacks[item] ^= flips[parents[item]];
  return stacks;
}

const [SPACE, LF] = [32, 10];

function* spaceOut(operations: Operations): Generator<Uint8Array> {
  for (let from = 0; from < operations.length; from += CHUNK_BYTES / 2) {
    const part = operations.subarray(from, from + CHUNK_BYTES / 2);
    const chunk = new Uint8Array(2 * part.length).fill(SPACE);
    for (let index = 0; index < part.length; index++) chunk[2 * index] = part[index];
    if (from + part.length === operations.length) chunk[chunk.length - 1] = LF;
    yield chunk;
  }
}

export function writeText(operations: Operations): Body {
  return operations.length > 0 ? spaceOut(operations) : "0\n";
}

export function writeJson(operations: Operations): string {
  return `{"sortable":${operations.length > 0},"operations":"${new TextDecoder().decode(operations)}"}`;
}
