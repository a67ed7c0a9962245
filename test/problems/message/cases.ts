import fc from "fast-check";
import { test } from "vitest";
import { builtIn } from "../../../src/problems/index.ts";
import { answer, gridLimits, limit, testHeaviest, testLimits } from "../limits.ts";
import { between, expectAgreement, grids, shapes, sides } from "../random.ts";
import { table, testSamples } from "../samples.ts";
import { testStatement } from "../statements.ts";
import { heaviest } from "./heaviest.ts";
import { message, messageByCubicDp } from "./oracle.ts";

const kindnesses = [between(0, 1), between(0, 9), between(0, 10_000), fc.constantFrom(0, 0, 0, 0, 10_000)];

testSamples("message", [
  {
    name: "the published sample",
    text: ["3 3 / 0 3 9 / 2 8 5 / 5 7 0", "34"],
    json: [{ grid: table("0 3 9 / 2 8 5 / 5 7 0") }, { total: 34, separateRoutes: true }],
  },
  {
    name: "each corner counts once",
    text: ["2 2 / 1 20 / 300 4000", "4321"],
    json: [{ grid: table("1 20 / 300 4000") }, { total: 4321, separateRoutes: true }],
  },
  {
    name: "one row is summed",
    text: ["1 3 / 1 2 4", "7"],
    json: [{ grid: [[1, 2, 4]] }, { total: 7, separateRoutes: false }],
  },
  {
    name: "one column is summed",
    text: ["3 1 / 1 / 2 / 4", "7"],
    json: [{ grid: [[1], [2], [4]] }, { total: 7, separateRoutes: false }],
  },
  {
    name: "a lone cell counts once",
    text: ["1 1 / 5", "5"],
    json: [{ grid: [[5]] }, { total: 5, separateRoutes: false }],
  },
]);

testLimits("message", heaviest, [
  ...gridLimits([2, 50], (grid) => ({ grid })),
  limit("value", { service: [0, 10_000], contest: [0, 100] }, (value) => ({
    grid: [
      [0, value],
      [5, 0],
    ],
  })),
]);

testHeaviest("message", heaviest, (input) => {
  const json = messageByCubicDp(input);
  return answer([json.total], json);
});

testStatement(builtIn.message, ["2 ≤ `m` ≤ 50", "2 ≤ `n` ≤ 50", "0 ≤ `v` ≤ 100"]);

test("agrees with its brute force", () => {
  expectAgreement("message", fc.record({ grid: grids(shapes(5), ...kindnesses) }), message);
});

test("agrees with the cubic DP on mid-size grids", () => {
  expectAgreement("message", fc.record({ grid: grids(sides(2, 30), ...kindnesses) }), messageByCubicDp);
});
