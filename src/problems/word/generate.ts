import type { Random, Shape, TestGenerator } from "../../kit.ts";
import { listOf } from "../shared.ts";
import type { Input } from "./solve.ts";

const LONGEST = 99;
const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];
const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97];
/** The numbers that faulty prime tests accept. */
const FALSE_PRIMES = [0, 1, 4, 9, 15, 21, 25, 27, 33, 35, 49, 51, 57, 77, 87, 91];

/**
 * Letter counts that differ by `difference`, the highest first and the lowest second. Any others lie strictly between,
 * so miscounting either of those two letters changes the difference.
 */
function countsApart(random: Random, difference: number, length: number, leastCount = 1): number[] {
  const lowest = random.int(leastCount, Math.min(leastCount + 3, (length - difference) >> 1));
  const counts = [lowest + difference, lowest];
  let room = length - 2 * lowest - difference;
  while (difference > 1 && room > lowest && counts.length < ALPHABET.length) {
    const count = random.int(lowest + 1, Math.min(lowest + difference - 1, room));
    counts.push(count);
    room -= count;
  }
  return counts;
}

function runsOf(counts: readonly number[], letters: readonly string[]): string[] {
  return counts.map((count, index) => letters[index].repeat(count));
}

function scrambled(random: Random, counts: readonly number[], letters = random.shuffled(ALPHABET)): string {
  return random.shuffled([...runsOf(counts, letters).join("")]).join("");
}

function shape(name: string, makeWord: (random: Random) => string): Shape<Input> {
  return { name, make: (random) => ({ word: makeWord(random) }) };
}

/** A word of up to `length` letters, whose counts differ by one of the `differences` that fit. */
function wordApart(random: Random, differences: readonly number[], length: number, leastCount = 1): string {
  const fitting = differences.filter((difference) => difference + 2 * leastCount <= length);
  return scrambled(random, countsApart(random, random.pick(fitting), length, leastCount));
}

function apart(name: string, differences: readonly number[], length: number, leastCount = 1): Shape<Input> {
  return shape(name, (random) => wordApart(random, differences, length, leastCount));
}

function alphabetEnds(commonest: string, rarest: string, difference: number): Shape<Input> {
  return shape(`many-${commonest}-few-${rarest}`, (random) => {
    const letters = [commonest, rarest, ...random.shuffled(ALPHABET.slice(1, -1))];
    return scrambled(random, countsApart(random, difference, 30), letters);
  });
}

/** The first and the last character both matter, and the word is as long as it can be. */
function rareLetterLast(random: Random): string {
  const [common, rare, other] = random.shuffled(ALPHABET);
  const difference = random.pick([53, 59, 61, 67, 71, 73, 79, 83, 89]);
  return common + scrambled(random, [difference, LONGEST - difference - 2], [common, other]) + rare;
}

/** The commonest letter comes last, where a count of runs is easily left unfinished. */
function sortedRuns(random: Random): string {
  const counts = countsApart(random, random.pick([11, 13, 17, 19]), 60);
  const letters = random.shuffled(ALPHABET).slice(0, counts.length).sort().reverse();
  return runsOf(counts, letters).reverse().join("");
}

function wholeAlphabet(random: Random): string {
  return scrambled(random, [2 + random.pick([5, 7, 11, 13]), ...listOf(25, (index) => (index === 0 ? 2 : 3))]);
}

function tiedCounts(random: Random): string {
  const lowest = random.int(2, 4);
  return scrambled(random, [lowest + 3, lowest + 3, lowest, lowest]);
}

/** Catches a minimum that starts too low. */
function twoCommonLetters(random: Random): string {
  const difference = random.pick([3, 5, 7]);
  return scrambled(random, [(LONGEST + difference) / 2, (LONGEST - difference) / 2]);
}

// A name must not tell the difference, so the prime test's traps are named for their length alone.
const version1: TestGenerator<Input> = {
  opening: [
    shape("one-letter", (random) => random.pick(ALPHABET)),
    shape("one-letter-repeated", (random) => random.pick(ALPHABET).repeat(random.pick(PRIMES))),
    shape("tied-counts", tiedCounts),
    alphabetEnds("a", "z", 5),
    alphabetEnds("z", "a", 7),
    apart("short", [1], 11, 2),
    apart("short", [4], 15, 2),
    shape("sorted-runs", sortedRuns),
    apart("medium", [9], 30),
    shape("whole-alphabet", wholeAlphabet),
    apart("medium", [25], 50),
    shape("two-common-letters", twoCommonLetters),
    apart("long", [49], LONGEST),
    apart("long", [23, 29, 31, 37, 41, 43, 47], LONGEST, 2),
    apart("long", [91], LONGEST),
    shape("rare-letter-last", rareLetterLast),
    apart("long", [97], LONGEST),
  ],
  // Every unlucky word has the same answer, so they are kept to about one in four.
  filler: [20, 50, LONGEST].map((length) =>
    shape(`up-to-${length}-letters`, (random) => wordApart(random, random.chance(25) ? FALSE_PRIMES : PRIMES, length)),
  ),
};

/** The shortest words that need the count of a, and in which the lowest count comes first and is never beaten. */
function rareAFirst(random: Random): string {
  return scrambled(random, [1, 1 + random.pick([2, 3])], ["a", random.pick(ALPHABET.slice(1, -1))]);
}

const kept = (...names: string[]): Shape<Input>[] => version1.opening.filter(({ name }) => names.includes(name));

// The shortest words come first. A sample has the difference 4, and 8 tells a skipped 2 from a skipped square root.
const version2: TestGenerator<Input> = {
  opening: [
    ...kept("one-letter"),
    apart("short", [1], 3),
    shape("rare-a-first", rareAFirst),
    apart("short", [8], 10),
    apart("short", [9], 11),
    ...kept("tied-counts", "many-a-few-z", "many-z-few-a"),
    apart("medium", [25], 50, 2),
    ...kept("one-letter-repeated", "sorted-runs", "whole-alphabet", "two-common-letters"),
    apart("long", [49], LONGEST),
    apart("long", [23, 29, 31, 37, 41, 43, 47], LONGEST, 2),
    ...kept("rare-letter-last"),
    apart("long", [97], LONGEST),
  ],
  filler: version1.filler,
};

/** Released versions never change. */
export const generators = [version1, version2];
