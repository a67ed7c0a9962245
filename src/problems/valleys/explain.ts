import * as z from "zod";
import type { Batches, Cell } from "../../kit.ts";
import { cellSchema, listOf } from "../shared.ts";
import {
  definitionOf,
  type IsValleyInput,
  isOnBorder,
  neighboursOf,
  type Options,
  type Position,
  type ValleysInput,
} from "./solve.ts";

export const isValleyExplanationSchema = z.object({
  blockers: z.array(cellSchema).describe("The neighbours that are not higher than the cell, in row-major order."),
  excludedAsBorder: z
    .boolean()
    .describe("Whether borders=exclude rules the cell out. It is a valley when this is false and it has no blockers."),
});

export const valleysExplanationSchema = z.object({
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
): z.infer<typeof isValleyExplanationSchema> {
  const { diagonals, borders } = definitionOf(options);
  const position: Position = [row - 1, col - 1];
  const blockers = neighboursOf(matrix, position, diagonals)
    .filter(([otherRow, otherCol]) => matrix[otherRow][otherCol] <= matrix[row - 1][col - 1])
    .map(([otherRow, otherCol]): Cell => [otherRow + 1, otherCol + 1]);
  return { blockers, excludedAsBorder: !borders && isOnBorder(matrix, position) };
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
): z.infer<typeof valleysExplanationSchema> {
  const { diagonals } = definitionOf(options);
  const valleys = cellsOf(found).map((at) => {
    const position: Position = [at[0] - 1, at[1] - 1];
    const [value, ...around] = [position, ...neighboursOf(matrix, position, diagonals)].map(
      ([row, col]) => matrix[row][col],
    );
    return { at, value, lowestNeighbour: around.length > 0 ? Math.min(...around) : null };
  });
  return { valleys };
}
