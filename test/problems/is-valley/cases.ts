import fc from "fast-check";
import { test } from "vitest";
import { builtIn } from "../../../src/problems/index.ts";
import { gridOf } from "../../../src/problems/shared.ts";
import { answer, gridLimits, INT32, limit, testHeaviest, testLimits } from "../limits.ts";
import { between, expectAgreement } from "../random.ts";
import { table, testRefusals, testSamples } from "../samples.ts";
import { testStatement } from "../statements.ts";
import { BOWL, matrices } from "../valleys/matrices.ts";
import { heaviest } from "./heaviest.ts";
import { isValley, type ValleyOptions } from "./oracle.ts";

const flatMatrix = gridOf(7, 9, () => 5);

testSamples("is-valley", [
  {
    name: "a valley",
    text: [`3 3 / ${BOWL} / 2 2`, "YES"],
    json: [{ matrix: table(BOWL), row: 2, col: 2 }, { valley: true }],
  },
  {
    name: "a peak",
    text: [`3 3 / ${BOWL} / 1 1`, "NO"],
    json: [{ matrix: table(BOWL), row: 1, col: 1 }, { valley: false }],
  },
  {
    name: "a lone cell is a valley",
    text: ["1 1 / 7 / 1 1", "YES"],
    json: [{ matrix: [[7]], row: 1, col: 1 }, { valley: true }],
  },
  {
    name: "a lone cell is on the border",
    query: "?borders=exclude",
    text: ["1 1 / 7 / 1 1", "NO"],
    json: [{ matrix: [[7]], row: 1, col: 1 }, { valley: false }],
  },
  {
    name: "a lower diagonal counts by default",
    text: ["2 2 / 1 5 / 5 0 / 1 1", "NO"],
    json: [{ matrix: table("1 5 / 5 0"), row: 1, col: 1 }, { valley: false }],
  },
  {
    name: "four neighbours leave out the diagonals",
    query: "?neighbours=4",
    text: ["2 2 / 1 5 / 5 0 / 1 1", "YES"],
    json: [{ matrix: table("1 5 / 5 0"), row: 1, col: 1 }, { valley: true }],
  },
]);

testRefusals("is-valley", [
  ["a cell outside the matrix", "1 2 / 1 2 / 1 3", { matrix: [[1, 2]], row: 1, col: 3 }, /\b3\b/],
]);

testLimits("is-valley", heaviest, [
  ...gridLimits([1, 50], (matrix) => ({ matrix, row: 1, col: 1 })),
  limit("value", { service: INT32, contest: [-1000, 1000] }, (value) => ({
    matrix: [[5, value]],
    row: 1,
    col: 1,
  })),
  limit("row asked about", { service: [1, 7] }, (row) => ({ matrix: flatMatrix, row, col: 4 })),
  limit("column asked about", { service: [1, 9] }, (col) => ({ matrix: flatMatrix, row: 4, col })),
]);

testHeaviest("is-valley", heaviest, () => answer(["YES"], { valley: true }));

testStatement(builtIn.isValley, ["1 ≤ `R` ≤ 50", "1 ≤ `C` ≤ 50", "-1000 ≤ `v` ≤ 1000", "1 ≤ `r` ≤ `R`"]);

const smallInputs = matrices.chain((matrix) =>
  fc.record({ matrix: fc.constant(matrix), row: between(1, matrix.length), col: between(1, matrix[0].length) }),
);

test("agrees with its brute force", () => {
  expectAgreement("is-valley", smallInputs, isValley);
});

test.each<ValleyOptions>([
  { neighbours: "8", borders: "include" },
  { neighbours: "8", borders: "exclude" },
  { neighbours: "4", borders: "include" },
  { neighbours: "4", borders: "exclude" },
])("agrees with its brute force under %j", (options) => {
  expectAgreement("is-valley", smallInputs, isValley, options);
});
