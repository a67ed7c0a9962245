/**
 * Gives each item a stack, 0 or 1, so that no two conflicting items share one and the earliest item of each group of
 * linked conflicts gets stack 0, or else its latest. Undefined if that can't be done.
 *
 * An arriving item conflicts with each smaller one that is still waiting for the output. Rosenstiehl and Tarjan's pile
 * of twin stacks (1984) keeps those that wait. A twin is one linked group, split in two sides that need different
 * stacks; values grow down each side and down the pile, so an arrival only meets twins at the top. O(n).
 */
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
