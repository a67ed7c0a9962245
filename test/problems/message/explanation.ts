import fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "../lists.ts";
import { explained, RUNS } from "../random.ts";
import { messageByCubicDp } from "./oracle.ts";

function expectRoute(route: number[][], rows: number, cols: number) {
  expect([route[0], route.at(-1)].map(String)).toEqual(["1,1", `${rows},${cols}`]);
  const steps = route.slice(1).map(([row, col], index) => `${row - route[index][0]},${col - route[index][1]}`);
  expect(steps.filter((step) => step !== "0,1" && step !== "1,0")).toEqual([]);
}

test.each([
  { rows: [2, 7], cols: [2, 7], numRuns: 50 },
  { rows: [1, 1], cols: [1, 50], numRuns: 8 },
  { rows: [1, 50], cols: [1, 1], numRuns: 8 },
  { rows: [2, 50], cols: [2, 50], numRuns: 8 },
  { rows: [50, 50], cols: [50, 50], numRuns: 3 },
])("the routes over $rows rows and $cols columns keep apart and add up to the total", async (sizes) => {
  const [heights, widths] = [sizes.rows, sizes.cols].map(([min, max]) => fc.integer({ min, max }));
  const grids = fc.tuple(heights, widths, fc.constantFrom(0, 1, 100, 10_000)).chain(([rows, cols, most]) => {
    const row = fc.array(fc.nat(most), { minLength: cols, maxLength: cols });
    return fc.array(row, { minLength: rows, maxLength: rows });
  });
  const property = fc.asyncProperty(grids, async (grid) => {
    const [rows, cols] = [grid.length, grid[0].length];
    const { total, explanation } = await explained("message", { grid });
    const { there, back } = explanation;
    expectRoute(there, rows, cols);
    expectRoute([...back].reverse(), rows, cols);
    const used = new Map([...there, ...back].map(([row, col]) => [`${row},${col}`, grid[row - 1][col - 1]]));
    expect(sum([...used.values()])).toBe(total);
    if (rows === 1 || cols === 1) return;
    expect(used.size).toBe(there.length + back.length - 2);
    expect(total).toBe(messageByCubicDp({ grid }).total);
  });
  await fc.assert(property, { ...RUNS, numRuns: sizes.numRuns });
});
