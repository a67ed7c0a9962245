import fc from "fast-check";
import { expect, test } from "vitest";
import { solve } from "../../../src/index.ts";
import { builtIn } from "../../../src/problems/index.ts";
import { answer, type Bounds, limit, testHeaviest, testLimits } from "../limits.ts";
import { range } from "../lists.ts";
import { between, expectAgreement } from "../random.ts";
import { table, testSamples } from "../samples.ts";
import { testStatement } from "../statements.ts";
import { heaviest } from "./heaviest.ts";
import { knight } from "./oracle.ts";

const coordinates = fc.oneof({ weight: 9, arbitrary: between(-1, 10) }, { weight: 1, arbitrary: fc.maxSafeInteger() });

const SAFE_INTEGERS: Bounds = [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER];

testSamples("knight", [
  {
    name: "an edge",
    text: ["2 8", "1 6 / 3 6 / 4 7"],
    json: [
      { row: 2, col: 8 },
      { valid: true, moves: table("1 6 / 3 6 / 4 7") },
    ],
  },
  {
    name: "all eight moves",
    text: ["3 4", "1 3 / 1 5 / 2 2 / 2 6 / 4 2 / 4 6 / 5 3 / 5 5"],
    json: [
      { row: 3, col: 4 },
      { valid: true, moves: table("1 3 / 1 5 / 2 2 / 2 6 / 4 2 / 4 6 / 5 3 / 5 5") },
    ],
  },
  {
    name: "a corner",
    text: ["1 1", "2 3 / 3 2"],
    json: [
      { row: 1, col: 1 },
      { valid: true, moves: table("2 3 / 3 2") },
    ],
  },
  {
    name: "off the board is an answer",
    text: ["1 9", "Invalid position"],
    json: [
      { row: 1, col: 9 },
      { valid: false, moves: [] },
    ],
  },
]);

testLimits("knight", heaviest, [
  limit("row", { service: SAFE_INTEGERS, contest: [-100, 100] }, (row) => ({ row, col: 4 })),
  limit("column", { service: SAFE_INTEGERS, contest: [-100, 100] }, (col) => ({ row: 4, col })),
]);

testHeaviest("knight", heaviest, (input) =>
  answer(["2 3", "2 5", "3 2", "3 6", "5 2", "5 6", "6 3", "6 5"], knight(input)),
);

testStatement(builtIn.knight, ["-100 ≤ `r, c` ≤ 100"]);

test("agrees with its brute force", () => {
  expectAgreement("knight", fc.record({ row: coordinates, col: coordinates }), knight);
});

test("is right on every square of the board, and all around it", () => {
  for (const row of range(-2, 11)) {
    for (const col of range(-2, 11)) expect(solve("knight", { row, col })).toEqual(knight({ row, col }));
  }
});
