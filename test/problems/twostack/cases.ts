import fc from "fast-check";
import { expect, test } from "vitest";
import { solve } from "../../../src/index.ts";
import { builtIn } from "../../../src/problems/index.ts";
import { answer, expectAccepted, limit, post, testHeaviest, testLimits } from "../limits.ts";
import { range } from "../lists.ts";
import { between, expectAgreement } from "../random.ts";
import { testRefusals, testSamples } from "../samples.ts";
import { testStatement } from "../statements.ts";
import { heaviest, sortablePermutation } from "./heaviest.ts";
import { twostack, twostackByConflictGraph } from "./oracle.ts";

/** What the two stacks put out when they follow the operations. */
function replay(permutation: number[], operations: string) {
  const [one, two, output]: (number | undefined)[][] = [[], [], []];
  let read = 0;
  for (const operation of operations) {
    const stack = operation < "c" ? one : two;
    if (operation === "a" || operation === "c") stack.push(permutation[read++]);
    else output.push(stack.pop());
  }
  return output;
}

testSamples("twostack", [
  {
    name: "one stack is enough",
    text: ["4 / 1 3 2 4", "a b a a b b a b"],
    json: [{ permutation: [1, 3, 2, 4] }, { sortable: true, operations: "abaabbab" }],
  },
  {
    name: "unsortable",
    text: ["4 / 2 3 4 1", "0"],
    json: [{ permutation: [2, 3, 4, 1] }, { sortable: false, operations: "" }],
  },
  {
    name: "both stacks",
    text: ["3 / 2 3 1", "a c a b b d"],
    json: [{ permutation: [2, 3, 1] }, { sortable: true, operations: "acabbd" }],
  },
  {
    name: "an a comes before a pending d",
    text: ["4 / 2 3 1 4", "a c a b b a d b"],
    json: [{ permutation: [2, 3, 1, 4] }, { sortable: true, operations: "acabbadb" }],
  },
]);

testRefusals("twostack", [["a repeated value", "3 / 2 1 2", { permutation: [2, 1, 2] }, /\b2\b/]]);

testLimits("twostack", heaviest, [
  limit("items", { service: [1, 1_000_000], contest: [1, 1000] }, (items) => ({
    permutation: range(1, items),
  })),
  limit("value", { service: [1, 3] }, (value) => ({ permutation: [2, value, value < 2 ? 3 : 1] })),
]);

// No oracle reaches this size, so the replay shows that the answer sorts, but not that it is the smallest.
testHeaviest("twostack", heaviest, async ({ permutation }, bodies) => {
  const response = await post("twostack", bodies, "json");
  await expectAccepted(response);
  const { operations } = (await response.json()) as { operations: string };
  const output = replay(permutation, operations);
  expect([operations.length, output.length]).toEqual([2 * permutation.length, permutation.length]);
  expect(output.findIndex((value, index) => value !== index + 1)).toBe(-1);
  return answer([[...operations].join(" ")], { sortable: true, operations });
});

testStatement(builtIn.twostack, ["1 ≤ `n` ≤ 1000"]);

test("agrees with its brute force", () => {
  expectAgreement(
    "twostack",
    between(1, 11).chain((length) =>
      fc.record({ permutation: fc.shuffledSubarray(range(1, length), { minLength: length }) }),
    ),
    twostack,
  );
});

function permutationsOf(length: number): number[][] {
  if (length === 0) return [[]];
  return permutationsOf(length - 1).flatMap((rest) => range(0, length - 1).map((at) => rest.toSpliced(at, 0, length)));
}

test.each(range(1, 7))("gives the search's answer on every permutation of %i", (length) => {
  for (const permutation of permutationsOf(length)) {
    expect(solve("twostack", { permutation }), permutation.join(" ")).toEqual(twostack({ permutation }));
  }
});

test("finds the reference number of sortable permutations of 1 to 8", () => {
  const isSortable = (permutation: number[]) => (solve("twostack", { permutation }) as { sortable: boolean }).sortable;
  const counts = range(1, 8).map((length) => permutationsOf(length).filter(isSortable).length);
  expect(counts).toEqual([1, 2, 6, 23, 103, 513, 2760, 15_741]);
});

const sortables = (least: number, most: number) =>
  fc
    .tuple(between(least, most), between(1, 2 ** 30), between(30, 80))
    .map(([length, seed, pushPercent]) => sortablePermutation(length, seed, pushPercent));

test("gives the search's answer on sortable permutations of 8 to 14", () => {
  expectAgreement("twostack", sortables(8, 14), twostack);
});

test("agrees with the conflict graph on mid-size sortable permutations", () => {
  expectAgreement("twostack", sortables(15, 250), twostackByConflictGraph);
});

test("agrees with the conflict graph when one swap may have made a permutation unsortable", () => {
  const nearlySortable = fc.tuple(sortables(15, 120), fc.nat(), between(1, 8)).map(([{ permutation }, at, gap]) => {
    const first = at % (permutation.length - gap);
    return { permutation: permutation.with(first, permutation[first + gap]).with(first + gap, permutation[first]) };
  });
  expectAgreement("twostack", nearlySortable, twostackByConflictGraph);
});
