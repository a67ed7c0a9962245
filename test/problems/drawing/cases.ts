import fc from "fast-check";
import { test } from "vitest";
import { builtIn } from "../../../src/problems/index.ts";
import { gridOf } from "../../../src/problems/shared.ts";
import { answer, limit, testHeaviest, testLimits } from "../limits.ts";
import { between, expectAgreement, grids, shapes } from "../random.ts";
import { type Sample, table, testSamples } from "../samples.ts";
import { testStatement } from "../statements.ts";
import { heaviest } from "./heaviest.ts";
import { drawing } from "./oracle.ts";

const drawingSample = (name: string, size: string, heights: string, lines: string[]): Sample => ({
  name,
  text: [`${size} / ${heights}`, lines],
  json: [{ heights: table(heights) }, { lines }],
});

testSamples("drawing", [
  drawingSample("the published sample", "3 4", "2 2 1 2 / 2 2 1 1 / 3 2 1 2", [
    "......+---+---+...+---+",
    "..+---+  /   /|../   /|",
    "./   /|-+---+ |.+---+ |",
    "+---+ |/   /| +-|   | +",
    "|   | +---+ |/+---+ |/|",
    "|   |/   /| +/   /|-+ |",
    "+---+---+ |/+---+ |/| +",
    "|   |   | +-|   | + |/.",
    "|   |   |/  |   |/| +..",
    "+---+---+---+---+ |/...",
    "|   |   |   |   | +....",
    "|   |   |   |   |/.....",
    "+---+---+---+---+......",
  ]),
  drawingSample("one cube", "1 1", "1", ["..+---+", "./   /|", "+---+ |", "|   | +", "|   |/.", "+---+.."]),
]);

testLimits("drawing", heaviest, [
  limit("rows", { service: [1, 500], contest: [1, 50] }, (rows) => ({ heights: gridOf(rows, 2, () => 2) })),
  limit("columns", { service: [1, 500], contest: [1, 50] }, (cols) => ({
    heights: gridOf(2, cols, () => 2),
  })),
  limit("height", { service: [1, 1000], contest: [1, 100] }, (height) => ({ heights: [[2, height]] })),
]);

testHeaviest("drawing", heaviest, ({ heights }) => {
  // A solid block shows only its front, its right side and its top.
  const last = heights.length - 1;
  const { lines } = drawing({ heights }, (row, col) => (row === last || col === last ? 0 : heights[row][col] - 1));
  return answer(lines, { lines });
});

testStatement(builtIn.drawing, ["1 ≤ `m` ≤ 50", "1 ≤ `n` ≤ 50", "1 ≤ `h` ≤ 100"]);

test("agrees with its brute force", () => {
  expectAgreement(
    "drawing",
    fc.record({ heights: grids(shapes(7), between(1, 2), between(1, 6), fc.constantFrom(1, 1, 1, 2, 15)) }),
    (input) => drawing(input),
  );
});
