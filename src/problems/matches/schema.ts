import * as z from "zod";
import { range } from "../../format/limits.ts";
import { decimalSchema, integer } from "../../format/schema.ts";

export const limits = { contest: { sticks: range(0, 24) }, service: { sticks: range(0, 1000) } };

export type Bounds = typeof limits.service;

export const STICKS = "the number of matchsticks (n)";

export interface Input {
  sticks: number;
}

export function inputSchema({ sticks }: Bounds): z.ZodType<Input> {
  return z.strictObject({ sticks: integer(STICKS, sticks) });
}

export const outputSchema = z.object({
  count: decimalSchema.describe("The number of equations, as a decimal string."),
});
