import fc from "fast-check";
import { test } from "vitest";
import { builtIn } from "../../../src/problems/index.ts";
import type { Cell } from "../../../src/text/types.ts";
import { answer, limit, SIDES, testHeaviest, testLimits } from "../limits.ts";
import { range } from "../lists.ts";
import { between, expectAgreement, sides, upTo } from "../random.ts";
import { table, testRefusals, testSamples } from "../samples.ts";
import { testStatement } from "../statements.ts";
import { heaviest, type Input } from "./heaviest.ts";
import { seat } from "./oracle.ts";

const pairs = (lines: string) => table(lines).map((ends) => [ends.slice(0, 2), ends.slice(2)]);

const rooms = sides(1, 6).chain(([rows, cols]) => {
  const seats = range(1, rows).flatMap((row) => range(1, cols).map((col): Cell => [row, col]));
  const neighbours = seats.flatMap((a) =>
    seats.filter((b) => Math.hypot(a[0] - b[0], a[1] - b[1]) === 1).map((b): [Cell, Cell] => [a, b]),
  );
  return fc.record({
    rows: fc.constant(rows),
    cols: fc.constant(cols),
    rowAisles: between(0, rows - 1),
    colAisles: between(0, cols - 1),
    pairs: neighbours.length === 0 ? fc.constant([]) : upTo(25, fc.constantFrom(...neighbours), 0),
  });
});

const room = (changes: Partial<Input>) => ({
  rows: 7,
  cols: 9,
  rowAisles: 0,
  colAisles: 0,
  pairs: [],
  ...changes,
});

const pairOf = (first: Cell, second: Cell): [Cell, Cell] => [first, second];

testSamples("seat", [
  {
    name: "the published sample",
    text: ["4 5 1 2 3 / 4 2 4 3 / 2 3 3 3 / 2 5 2 4", "2 / 2 4"],
    json: [
      { rows: 4, cols: 5, rowAisles: 1, colAisles: 2, pairs: pairs("4 2 4 3 / 2 3 3 3 / 2 5 2 4") },
      { afterRows: [2], afterCols: [2, 4], separated: 3 },
    ],
  },
  {
    name: "a repeated pair counts each time",
    text: ["3 2 1 1 3 / 1 1 2 1 / 2 1 3 1 / 2 1 3 1", "2 / 1"],
    json: [
      { rows: 3, cols: 2, rowAisles: 1, colAisles: 1, pairs: pairs("1 1 2 1 / 2 1 3 1 / 2 1 3 1") },
      { afterRows: [2], afterCols: [1], separated: 2 },
    ],
  },
  {
    name: "ties go to the lower position",
    text: ["4 4 1 2 2 / 3 1 4 1 / 2 1 3 1", "2 / 1 2"],
    json: [
      { rows: 4, cols: 4, rowAisles: 1, colAisles: 2, pairs: pairs("3 1 4 1 / 2 1 3 1") },
      { afterRows: [2], afterCols: [1, 2], separated: 1 },
    ],
  },
  {
    name: "no row aisles leave the first line empty",
    text: ["2 2 0 1 0", " / 1"],
    json: [
      { rows: 2, cols: 2, rowAisles: 0, colAisles: 1, pairs: [] },
      { afterRows: [], afterCols: [1], separated: 0 },
    ],
  },
  {
    name: "no aisles leave two empty lines",
    text: ["1 1 0 0 0", " / "],
    json: [
      { rows: 1, cols: 1, rowAisles: 0, colAisles: 0, pairs: [] },
      { afterRows: [], afterCols: [], separated: 0 },
    ],
  },
]);

testRefusals("seat", [
  ...(
    [
      ["a diagonal pair", "1 1 2 2", /adjacent|neighbour/],
      ["a pair in one seat", "2 2 2 2", /adjacent|neighbour/],
      ["a pair with a seat between", "1 1 1 3", /adjacent|neighbour/],
      ["a pair outside the room", "3 3 4 3", /\b4\b/],
    ] as const
  ).map(([name, pair, detail]): [string, string, object, RegExp] => [
    name,
    `3 3 1 1 1 / ${pair}`,
    { rows: 3, cols: 3, rowAisles: 1, colAisles: 1, pairs: pairs(pair) },
    detail,
  ]),
]);

testLimits("seat", heaviest, [
  limit("rows", { service: SIDES, contest: [2, 1000] }, (rows) => room({ rows })),
  limit("columns", { service: SIDES, contest: [2, 1000] }, (cols) => room({ cols })),
  limit("row aisles", { service: [0, 6] }, (rowAisles) => room({ rowAisles })),
  limit("column aisles", { service: [0, 8] }, (colAisles) => room({ colAisles })),
  limit("pairs", { service: [null, 200_000], contest: [null, 2000] }, (count) =>
    room({ pairs: new Array(count).fill(pairOf([1, 1], [1, 2])) }),
  ),
  limit("row of a pair", { service: [1, 7] }, (row) => room({ pairs: [pairOf([row, 3], [row, 4])] })),
  limit("column of a pair", { service: [1, 9] }, (col) => room({ pairs: [pairOf([3, col], [4, col])] })),
]);

testHeaviest("seat", heaviest, () => {
  const aisles = range(0, 24_999).map((index) => 4 * index + 1);
  return answer([aisles.join(" "), aisles.join(" ")], { afterRows: aisles, afterCols: aisles, separated: 150_000 });
});

testStatement(builtIn.seat, ["2 ≤ `M` ≤ 1000", "2 ≤ `N` ≤ 1000", "0 ≤ `D` ≤ 2000", "0 ≤ `K` \\< `M`"]);

test("agrees with its brute force", () => {
  expectAgreement("seat", rooms, seat);
});
