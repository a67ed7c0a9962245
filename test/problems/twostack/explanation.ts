import fc from "fast-check";
import { expect, test } from "vitest";
import { call } from "../../support.ts";
import { range } from "../lists.ts";
import { explained, RUNS } from "../random.ts";

/** The smaller is still waiting, for a value yet to come, when the larger would cover it. */
function cannotShare(permutation: number[], one: number, other: number) {
  const smaller = Math.min(one, other);
  const covered = permutation.indexOf(Math.max(one, other));
  return permutation.indexOf(smaller) < covered && permutation.slice(covered).some((value) => value < smaller);
}

function sortsWith(permutation: number[], choices: number[]) {
  const stacks: number[][] = [[], []];
  let wanted = 1;
  const due = () => stacks.find((stack) => stack.at(-1) === wanted);
  for (const [item, value] of permutation.entries()) {
    stacks[choices[item] - 1].push(value);
    while (due()?.pop()) wanted++;
  }
  return wanted > permutation.length;
}

/** Gives the length of the cycle, or 0 when there is none. */
async function verify(permutation: number[]): Promise<number> {
  const { sortable, operations, explanation } = await explained("twostack", { permutation });
  expect(Object.keys(explanation)).toEqual([sortable ? "stacks" : "conflict"]);
  if (sortable) {
    expect(sortsWith(permutation, explanation.stacks)).toBe(true);
    expect(explanation.stacks.map((stack: number) => " ac"[stack]).join("")).toBe(operations.replace(/[bd]/g, ""));
    return 0;
  }
  const cycle: number[] = explanation.conflict;
  expect(cycle.length % 2).toBe(1);
  expect(new Set(cycle).size).toBe(cycle.length);
  expect(permutation).toEqual(expect.arrayContaining(cycle));
  for (const [index, value] of cycle.entries()) {
    const neighbours = [cycle.at(index - 1), cycle[(index + 1) % cycle.length]];
    expect(new Set(cycle.filter((other) => cannotShare(permutation, value, other)))).toEqual(new Set(neighbours));
  }
  return cycle.length;
}

test.each([9, 40])("up to %i items, the stacks sort or the cycle is odd, real and has no shortcut", async (max) => {
  const permutations = fc
    .integer({ min: 1, max })
    .chain((length) => fc.shuffledSubarray(range(1, length), { minLength: length }));
  const lengths: number[] = [];
  const property = fc.asyncProperty(permutations, async (items) => void lengths.push(await verify(items)));
  await fc.assert(property, RUNS);
  expect(lengths).toEqual(expect.arrayContaining([0, 3]));
});

test("so it is for a generated suite, with its near misses and long cycles", async () => {
  const { tests } = await (await call("/v1/problems/twostack/tests?count=30")).json<any>();
  const lengths: number[] = [];
  for (const { input } of tests) lengths.push(await verify(input.trim().split(/\s+/).slice(1).map(Number)));
  expect(Math.max(...lengths)).toBeGreaterThan(300);
});
