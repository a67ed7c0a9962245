import * as z from "zod";
import { range } from "../../format/limits.ts";
import { cellSchema, integer } from "../../format/schema.ts";

export const limits = {
  contest: { coordinate: range(-100, 100) },
  service: { coordinate: range(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER) },
};

export type Bounds = typeof limits.service;

export interface Input {
  row: number;
  col: number;
}

export function inputSchema({ coordinate }: Bounds): z.ZodType<Input> {
  return z.strictObject({ row: integer("the row", coordinate), col: integer("the column", coordinate) });
}

export const outputSchema = z.object({
  valid: z.boolean().describe("Whether the knight's square is on the board."),
  moves: z.array(cellSchema).describe("The squares it reaches, in row-major order."),
});
