import type { Random, Shape, TestGenerator } from "../../kit.ts";
import { listOf, revised } from "../shared.ts";
import type { Input } from "./solve.ts";

type Permutation = readonly number[];
type Build = (random: Random, length: number) => Permutation;

const LARGEST = 1000;

// Short sortable patterns, each of which forces one decision.
/** Two `a` come before two pending `d`. */
const PUSHES_BEFORE_POPS = [2, 4, 3, 1, 6, 5];
/** So does one `a` onto a stack that is not empty. */
const PUSH_ON_TOP_BEFORE_POP = [5, 2, 3, 1, 4];
/** Here the `a` must wait for the `d`. */
const PUSH_THAT_WAITS = [4, 2, 3, 1, 5];
/** A `b` comes before a possible `c`. */
const POP_BEFORE_PUSH = [3, 1, 4, 2];
/** The 2 fits on stack 1, but only later items show that it belongs on stack 2. */
const LATE_CONSTRAINT = [5, 7, 2, 4, 1, 6, 3];
const PATTERNS = [PUSHES_BEFORE_POPS, PUSH_ON_TOP_BEFORE_POP, PUSH_THAT_WAITS, POP_BEFORE_PUSH, LATE_CONSTRAINT];

function descending(length: number): Permutation {
  return listOf(length, (index) => length - index);
}

/** Puts a block of consecutive values, ordered like `blocks[i]`, in the place of each item i. */
function substituted(outline: Permutation, blocks: readonly Permutation[]): Permutation {
  const valuesBelow = new Array<number>(outline.length);
  let used = 0;
  for (const item of [...outline.keys()].sort((one, other) => outline[one] - outline[other])) {
    valuesBelow[item] = used;
    used += blocks[item].length;
  }
  const result: number[] = [];
  for (const [item, block] of blocks.entries()) for (const value of block) result.push(valuesBelow[item] + value);
  return result;
}

/** Each block is wholly output before the next, so the result is sortable just when they all are. */
function inARow(blocks: readonly Permutation[]): Permutation {
  return substituted(descending(blocks.length).toReversed(), blocks);
}

/** Grows items into descending runs. A run has just the conflicts of its item, so the pattern's trap survives. */
function stretched(pattern: Permutation): Build {
  return (random, length) => {
    const runs = pattern.map(() => 1);
    for (let extra = pattern.length; extra < length; extra++) runs[random.int(0, runs.length - 1)]++;
    return substituted(pattern, runs.map(descending));
  };
}

/**
 * 2, 2k−1, 4, 1, 6, 3, …, 2k, 2k−3 with k = `links` − 1. Each even value conflicts with the next, and 2k−1 joins the two
 * ends. That cycle of `links` items is the only one, so the result is sortable just when `links` is even.
 */
function ring(links: number): Build {
  const rest = listOf(links - 2, (index) => [2 * index + 4, 2 * index + 1]);
  return stretched([2, 2 * links - 3, ...rest.flat()]);
}

/** A ring through most of the items, with an even (0) or odd (1) number of links. */
function longRing(parity: number): Build {
  return (random, length) => {
    const mostPairs = (length + 2 - 2 * parity) >> 2;
    return ring(2 * random.int(mostPairs - (mostPairs >> 2), mostPairs) + parity)(random, length);
  };
}

/** Runs random operations, and numbers the items in the order that they come out. */
function sortable(random: Random, length: number): Permutation {
  const permutation = new Array<number>(length);
  const stacks: number[][] = [[], []];
  const pushChance = random.int(50, length <= 10 ? 80 : 60);
  for (let item = 0, wanted = 1; wanted <= length; ) {
    const stack = random.pick(stacks);
    if (item < length && random.chance(pushChance)) {
      stack.push(item++);
    } else {
      const top = stack.pop();
      if (top !== undefined) permutation[top] = wanted++;
    }
  }
  return permutation;
}

/** Sortable but for one item, which is replaced with a short odd ring. */
function nearMiss(random: Random, length: number): Permutation {
  const links = length >= 10 && random.chance(50) ? 5 : 3;
  const oddRing = ring(links)(random, 2 * links - 2);
  const outline = sortable(random, length - oddRing.length + 1);
  const place = random.int(0, outline.length - 1);
  return substituted(
    outline,
    outline.map((_, item) => (item === place ? oddRing : [1])),
  );
}

/** A search that backtracks has made hundreds of free choices by the time it meets the odd ring. */
function oddRingAtTheEnd(random: Random, length: number): Permutation {
  return inARow([sortable(random, length - 10), ring(5)(random, 10)]);
}

function everyPattern(random: Random, length: number): Permutation {
  const blocks = random.shuffled(PATTERNS);
  return inARow([...blocks, sortable(random, length - blocks.flat().length)]);
}

/** Each item of the first run conflicts with each of the second: about as many conflicts as two stacks allow. */
function twoLongRuns(random: Random, length: number): Permutation {
  const first = (length >> 1) + random.int(-20, 20);
  return substituted([2, 3, 1], [first, length - first - 1, 1].map(descending));
}

function anyPattern(random: Random, length: number): Permutation {
  return stretched(random.pick(PATTERNS))(random, length);
}

/** Every unsortable input has the same answer, so they are kept to one in four. */
function mostly(usual: Build, unsortable: Build): Build {
  return (random, length) => (random.chance(25) ? unsortable : usual)(random, length);
}

function shape(name: string, least: number, most: number, build: Build): Shape<Input> {
  return { name, make: (random) => ({ permutation: [...build(random, random.int(least, most))] }) };
}

// Sortable and unsortable cases share their names, which must not tell them apart.
const version1: TestGenerator<Input> = {
  opening: [
    shape("one-item", 1, 1, sortable),
    shape("two-items", 2, 2, sortable),
    shape("small-pattern", 6, 10, stretched(PUSHES_BEFORE_POPS)),
    shape("small-pattern", 5, 10, stretched(POP_BEFORE_PUSH)),
    shape("small-pattern", 7, 10, stretched(LATE_CONSTRAINT)),
    shape("small-ring", 8, 10, ring(5)),
    shape("small-ring", 7, 10, ring(4)),
    shape("middle-patterns", 35, 50, everyPattern),
    shape("middle-ring", 30, 50, longRing(1)),
    shape("middle-random", 30, 50, sortable),
    shape("middle-random", 30, 50, nearMiss),
    shape("largest-descending", LARGEST, LARGEST, (_, length) => descending(length)),
    shape("largest-two-runs", LARGEST, LARGEST, twoLongRuns),
    shape("largest-ring", LARGEST, LARGEST, longRing(0)),
    shape("largest-ring", LARGEST, LARGEST, longRing(1)),
    shape("largest-random", LARGEST, LARGEST, oddRingAtTheEnd),
    shape("largest-random", LARGEST, LARGEST, sortable),
  ],
  filler: [
    shape("small-random", 7, 10, mostly(sortable, nearMiss)),
    shape("middle-random", 11, 50, mostly(sortable, nearMiss)),
    shape("small-pattern", 8, 10, mostly(anyPattern, ring(5))),
    shape("middle-ring", 12, 100, mostly(longRing(0), longRing(1))),
    shape(
      "small-random",
      7,
      10,
      mostly(sortable, (random, length) => random.shuffled(descending(length))),
    ),
    shape("large-random", 100, LARGEST, mostly(sortable, nearMiss)),
  ],
};

/** 2, 3 and 5 all conflict, but the first item is on no odd cycle, so a search from it meets the clash only deeper down. */
const CLASH_AWAY_FROM_THE_START = [4, 2, 3, 5, 1];

const version2 = revised(version1, {
  // The shortest input on which popping early is wrong, and the shortest with that clash.
  "two-items": [[2, 3, 1, 4], CLASH_AWAY_FROM_THE_START].map((pattern) => shape("small-pattern", 0, 0, () => pattern)),
  "middle-patterns": [shape("middle-patterns", 35, 50, everyPattern), shape("middle-random", 30, 50, nearMiss)],
  "middle-random": [],
});

/** Released versions never change. */
export const generators = [version1, version2];
