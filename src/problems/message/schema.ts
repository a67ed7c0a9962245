import * as z from "zod";
import type { Tier } from "../../format/limits.ts";
import { type MatrixLimits, MILLION_CELLS, range, sides } from "../../format/limits.ts";
import { matrix, type Report, rule } from "../../format/schema.ts";

export const limits = {
  contest: { ...sides(2, 50), value: range(0, 100) },
  service: { ...MILLION_CELLS, value: range(0, 10_000) },
};

export interface Input {
  grid: number[][];
}

function inspectCorners(grid: number[][], report: Report): void {
  for (const [row, col] of [
    [0, 0],
    [grid.length - 1, grid[0].length - 1],
  ]) {
    if (grid[row][col] === 0) continue;
    report("broken_rule", `Found ${grid[row][col]} in a corner where the routes meet; a contest input has 0.`, [
      row,
      col,
    ]);
  }
}

export function inputSchema(bounds: MatrixLimits, tier: Tier): z.ZodType<Input> {
  const grid = matrix("What each cell is worth, top row first.", "a cell", bounds);
  return z.strictObject({ grid: tier === "contest" ? grid.check(rule(inspectCorners)) : grid });
}

export const outputSchema = z.object({
  total: z.int().describe("The largest sum of the cells used. Each corner counts once."),
  separateRoutes: z.boolean().describe("False for a grid of one row or one column, whose total is its sum."),
});
