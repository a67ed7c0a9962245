import fc from "fast-check";
import { expect, test } from "vitest";
import { solve } from "../../../src/index.ts";
import { builtIn } from "../../../src/problems/index.ts";
import { answer, limit, testHeaviest, testLimits } from "../limits.ts";
import { range } from "../lists.ts";
import { between, expectAgreement } from "../random.ts";
import { testSamples } from "../samples.ts";
import { testStatement } from "../statements.ts";
import { heaviest, type Input } from "./heaviest.ts";
import { matches, matchesFromTheLeft } from "./oracle.ts";

testSamples("matches", [
  { name: "14 sticks", text: ["14", "2"], json: [{ sticks: 14 }, { count: "2" }] },
  { name: "18 sticks", text: ["18", "9"], json: [{ sticks: 18 }, { count: "9" }] },
  { name: "100 sticks", text: ["100", "31717725459730"], json: [{ sticks: 100 }, { count: "31717725459730" }] },
]);

testLimits("matches", heaviest, [limit("sticks", { service: [0, 1000], contest: [0, 24] }, (sticks) => ({ sticks }))]);

testHeaviest("matches", heaviest, (input) => {
  const json = matchesFromTheLeft(input);
  return answer([json.count], json);
});

testStatement(builtIn.matches, ["0 ≤ `n` ≤ 24"]);

test("agrees with its brute force", () => {
  expectAgreement("matches", fc.record({ sticks: between(0, 20) }), matches);
});

const published = [...range(0, 12).map(() => 0), 1, 2, 8, 9, 6, 9, 29, 39, 38, 65, 88, 128, 194, 323];

test.each([
  ["the solver", (input: Input) => solve("matches", input)],
  ["the enumeration", matches],
  ["the count from the left", matchesFromTheLeft],
])("%s gives the reference counts for 0 to 26 sticks", (_, count) => {
  expect(range(0, 26).map((sticks) => count({ sticks }))).toEqual(published.map((value) => ({ count: `${value}` })));
});

test("gives the reference count for 100 sticks", () => {
  expect(solve("matches", { sticks: 100 })).toEqual({ count: "31717725459730" });
  expect(matchesFromTheLeft({ sticks: 100 })).toEqual({ count: "31717725459730" });
});

test.each([27, 28, 29])("agrees with the enumeration for %i sticks", (sticks) => {
  expect(solve("matches", { sticks })).toEqual(matches({ sticks }));
});

test.each([30, 51, 119, 120, 257])("agrees with the count from the left for %i sticks", (sticks) => {
  expect(solve("matches", { sticks })).toEqual(matchesFromTheLeft({ sticks }));
});
