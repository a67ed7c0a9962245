import * as z from "zod";
import { type MatrixLimits, range, sides } from "../../format/limits.ts";
import { matrix } from "../../format/schema.ts";

export const limits = {
  contest: { ...sides(1, 50), value: range(1, 100) },
  service: { ...sides(1, 500), value: range(1, 1000) },
};

export interface Input {
  heights: number[][];
}

export function inputSchema(bounds: MatrixLimits): z.ZodType<Input> {
  return z.strictObject({ heights: matrix("The cubes in each stack. The last row is the front.", "a height", bounds) });
}

export const outputSchema = z.object({ lines: z.array(z.string()).describe("The picture, top line first.") });
