import * as z from "zod";
import { type MatrixLimits, MILLION_CELLS, outOfRange, range, sides, within } from "../../format/limits.ts";
import { cellSchema, dependentInteger, matrix, rule } from "../../format/schema.ts";
import type { OptionSpec, Options } from "../../problem/problem.ts";
import type { Rules } from "./solve.ts";

export const limits = {
  contest: { ...sides(1, 50), value: range(-1000, 1000) },
  service: { ...MILLION_CELLS, value: range(-(2 ** 31), 2 ** 31 - 1) },
};

export const options = {
  neighbours: { description: "Whether a cell has eight neighbours, or four with no diagonals.", values: ["8", "4"] },
  borders: { description: "Whether a cell on the border can be a valley.", values: ["include", "exclude"] },
} as const satisfies Record<string, OptionSpec>;

export function toRules({ neighbours, borders }: Options): Rules {
  return { diagonals: neighbours !== "4", borders: borders !== "exclude" };
}

export interface ValleysInput {
  matrix: number[][];
}

export interface IsValleyInput extends ValleysInput {
  row: number;
  col: number;
}

function matrixSchema(bounds: MatrixLimits): z.ZodType<number[][]> {
  return matrix("The matrix, top row first.", "a cell", bounds);
}

export function valleysSchema(bounds: MatrixLimits): z.ZodType<ValleysInput> {
  return z.strictObject({ matrix: matrixSchema(bounds) });
}

export function isValleySchema(bounds: MatrixLimits): z.ZodType<IsValleyInput> {
  const row = dependentInteger("the cell's row", range(1, bounds.rows.max));
  const col = dependentInteger("the cell's column", range(1, bounds.cols.max));
  return z.strictObject({ matrix: matrixSchema(bounds), row, col }).check(
    rule((input, report) => {
      const outside = (key: "row" | "col", name: string, size: number): boolean =>
        !within(input[key], range(1, size)) &&
        report("out_of_range", `${outOfRange(name, input[key], range(1, size))} It is outside the matrix.`, [key]);
      outside("row", "the cell's row", input.matrix.length);
      outside("col", "the cell's column", input.matrix[0].length);
    }),
  );
}

export const isValleyOutputSchema = z.object({ valley: z.boolean().describe("Whether the cell is a valley.") });

export const valleysOutputSchema = z.object({
  valleys: z.array(cellSchema).describe("Every valley, in row-major order."),
});
