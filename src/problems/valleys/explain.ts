import * as z from "zod";
import type { Batches, Cell } from "../../kit.ts";
import { cellSchema, listOf } from "../shared.ts";
import {
  type IsValleyInput,
  isOnBorder,
  neighboursOf,
  type Options,
  type Spot,
  toRules,
  type ValleysInput,
} from "./solve.ts";

export const isValleyEvidence = z.object({
  blockers: z.array(cellSchema).describe("The neighbours that are not higher than the cell, in row-major order."),
  excludedAsBorder: z
    .boolean()
    .describe("Whether borders=exclude rules the cell out. It is a valley when this is false and it has no blockers."),
});

export const valleysEvidence = z.object({
  valleys: z
    .array(
      z.object({
        at: cellSchema,
        value: z.int().describe("The valley's own value."),
        lowestNeighbour: z.int().nullable().describe("The lowest value among its neighbours; null in a 1×1 matrix."),
      }),
    )
    .describe("Every valley, in row-major order."),
});

export function explainIsValley(
  { matrix, row, col }: IsValleyInput,
  options: Options,
): z.infer<typeof isValleyEvidence> {
  const { diagonals, borders } = toRules(options);
  const spot: Spot = [row - 1, col - 1];
  const blockers = neighboursOf(matrix, spot, diagonals)
    .filter(([otherRow, otherCol]) => matrix[otherRow][otherCol] <= matrix[row - 1][col - 1])
    .map(([otherRow, otherCol]): Cell => [otherRow + 1, otherCol + 1]);
  return { blockers, excludedAsBorder: !borders && isOnBorder(matrix, spot) };
}

export function cellsOf(found: Batches): Cell[] {
  return Array.from(found, (batch) =>
    listOf(batch.length / 2, (index): Cell => [batch[2 * index], batch[2 * index + 1]]),
  ).flat();
}

export function explainValleys(
  { matrix }: ValleysInput,
  found: Batches,
  options: Options,
): z.infer<typeof valleysEvidence> {
  const { diagonals } = toRules(options);
  const valleys = cellsOf(found).map((at) => {
    const spot: Spot = [at[0] - 1, at[1] - 1];
    const [value, ...around] = [spot, ...neighboursOf(matrix, spot, diagonals)].map(([row, col]) => matrix[row][col]);
    return { at, value, lowestNeighbour: around.length > 0 ? Math.min(...around) : null };
  });
  return { valleys };
}
