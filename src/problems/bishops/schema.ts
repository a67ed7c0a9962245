import * as z from "zod";
import { type GridLimits, MILLION_CELLS, sides } from "../../format/limits.ts";
import { cellSchema, grid } from "../../format/schema.ts";
import { nameCharacter } from "../../text/faults.ts";

export const limits = { contest: sides(1, 50), service: MILLION_CELLS };

export interface Input {
  board: string[];
}

export function inputSchema(bounds: GridLimits): z.ZodType<Input> {
  return z.strictObject({
    board: grid<string>(bounds, {
      description: "A string for each row, top first: X (or x) is a bishop, and . an empty square.",
      rowSchema: { type: "string", minLength: bounds.cols.min, maxLength: bounds.cols.max, pattern: "^[Xx.]*$" },
      rowName: 'a row, as a string like "..X."',
      isRow: (row) => typeof row === "string",
      inspectRow(row, index, report): boolean {
        const col = row.search(/[^Xx.]/);
        if (col < 0) return false;
        const detail = `Found ${nameCharacter(row, col)} in cell ${col + 1} of row ${index + 1}; expected "X" or ".".`;
        return report("unexpected_character", detail, [index], col);
      },
    }),
  });
}

export const outputSchema = z.object({
  threats: z.array(z.object({ from: cellSchema, to: cellSchema })).describe("Every threat, in both directions."),
});
