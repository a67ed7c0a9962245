/** Building blocks for input schemas. zod gathers every issue, so anything input-sized has a check that stops early. */
import * as z from "zod";
import { counted, type FaultCode, MAX_FAULTS, quote } from "../text/faults.ts";
import type { Cell, JsonSchema } from "../text/types.ts";
import { describeRange, type GridLimits, gridSizeFault, type MatrixLimits, outOfRange, type Range } from "./limits.ts";

/**
 * Records a fault at a path below the value being checked. `character` is an index into the string at that path.
 * Says true once there are enough faults, and checking should stop.
 */
export type Report = (code: FaultCode, detail: string, path?: PropertyKey[], character?: number) => boolean;

/** A zod check that runs only while the value has no other issue. */
export function rule<T>(inspect: (value: T, report: Report) => void): (payload: z.core.ParsePayload<T>) => void {
  return ({ value, issues }) => {
    if (issues.length > 0) return;
    inspect(value, (code, message, path = [], character = undefined) => {
      issues.push({ code: "custom", message, path, input: undefined, params: { code, character } });
      return issues.length >= MAX_FAULTS;
    });
  };
}

/** A schema for a large value: `inspect` must accept only values of type T that match `jsonSchema`. */
export function bulk<T>(jsonSchema: JsonSchema, inspect: (value: unknown, report: Report) => void): z.ZodType<T, T> {
  const inspectIfPresent = rule((value, report) => value !== undefined && inspect(value, report));
  return z.custom<T>().check(inspectIfPresent).meta(jsonSchema);
}

export function describeValue(value: unknown): string {
  if (typeof value === "string") return `the string ${quote(value)}`;
  if (Array.isArray(value)) return `an array of ${counted(value.length, "item")}`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function isIntegerIn(value: unknown, { min, max }: Range): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
}

/** Says why `value` is not an integer in `limit`. */
export function integerFault(name: string, value: unknown, limit: Range): [code: FaultCode, detail: string] {
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    // Parsing has rounded it, so it can't be quoted.
    return ["out_of_range", outOfRange(name, "a number beyond 2^53 − 1 in size", limit)];
  }
  if (typeof value === "number" && Number.isInteger(value)) return ["out_of_range", outOfRange(name, value, limit)];
  const detail = `Found ${describeValue(value)}; expected an integer ${describeRange(limit)} for ${name}.`;
  return [typeof value === "number" ? "not_an_integer" : "wrong_type", detail];
}

export function integer(name: string, limit: Range): z.ZodInt {
  return dependentInteger(name, limit).min(limit.min).max(limit.max);
}

/** An integer whose range depends on other values. A later `rule` must check it, and can then state the true range. */
export function dependentInteger(name: string, widest: Range): z.ZodInt {
  return z
    .int({ error: ({ input }) => integerFault(name, input, widest)[1] })
    .meta({ description: `${name[0].toUpperCase()}${name.slice(1)}.`, ...integerJsonSchema(widest) });
}

/** Reports anything but an array. */
export function isArray(value: unknown, name: string, report: Report, path: PropertyKey[] = []): value is unknown[] {
  if (!Array.isArray(value)) report("wrong_type", `Found ${describeValue(value)}; expected ${name}.`, path);
  return Array.isArray(value);
}

export function integerJsonSchema({ min, max }: Range): JsonSchema {
  return { type: "integer", minimum: min, maximum: max };
}

export function arrayJsonSchema(items: JsonSchema, { min, max }: Range): JsonSchema {
  return { type: "array", minItems: min, maxItems: max, items };
}

interface GridOf<Row> {
  description: string;
  rowSchema: JsonSchema;
  /** A row's type, in messages. */
  rowName: string;
  isRow(row: unknown): row is Row;
  /** Says true to stop, as `report` does. */
  inspectRow(row: Row, index: number, report: Report): boolean;
}

/** A rectangular grid within `limits`, whose rows are arrays or strings. */
export function grid<Row extends { length: number }>(limits: GridLimits, kind: GridOf<Row>): z.ZodType<Row[], Row[]> {
  const description = `${kind.description} Rows have equal length, with at most ${limits.cells.max} cells in all.`;
  return bulk({ description, ...arrayJsonSchema(kind.rowSchema, limits.rows) }, (rows, report) => {
    if (!isArray(rows, "an array of rows", report)) return;
    const width = kind.isRow(rows[0]) ? rows[0].length : undefined;
    const sizeFault = gridSizeFault(rows.length, width ?? limits.cols.min, limits);
    if (sizeFault) {
      report("out_of_range", sizeFault.detail, sizeFault.limit === "cols" ? [0] : []);
      return;
    }
    // Unlike `some`, `findIndex` also visits the holes of a sparse array.
    rows.findIndex((row, index) => {
      if (!kind.isRow(row))
        return report("wrong_type", `Found ${describeValue(row)}; expected ${kind.rowName}.`, [index]);
      if (width === undefined || row.length === width) return kind.inspectRow(row, index, report);
      const detail = `Found ${counted(row.length, "cell")} in row ${index + 1}; expected ${width}, as in row 1.`;
      return report("wrong_shape", detail, [index]);
    });
  });
}

/** A grid of integers. `name` says what one of them is, in messages. */
export function matrix(description: string, name: string, limits: MatrixLimits): z.ZodType<number[][], number[][]> {
  return grid<number[]>(limits, {
    description,
    rowSchema: arrayJsonSchema(integerJsonSchema(limits.value), limits.cols),
    rowName: "a row, as an array of integers",
    isRow: Array.isArray,
    inspectRow(row, index, report): boolean {
      const limit = limits.value;
      for (let col = 0; col < row.length; col++) {
        if (!isIntegerIn(row[col], limit) && report(...integerFault(name, row[col], limit), [index, col])) return true;
      }
      return false;
    },
  });
}

/** Parts of output schemas, which describe replies and never run on them. */
export const cellSchema: z.ZodType<Cell, Cell> = z
  .tuple([z.int(), z.int()])
  .meta({ description: "[row, col], from 1." });

export const decimalSchema: z.ZodString = z.string().regex(/^(0|[1-9][0-9]*)$/);

/** Replies may gain fields, so their objects stay open. The bounds that zod puts on every integer are only noise. */
function relaxForOutput({ jsonSchema }: { jsonSchema: JsonSchema }): void {
  if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
}

export function toJsonSchema(schema: z.ZodType, io: "input" | "output"): JsonSchema {
  const override = io === "output" ? relaxForOutput : undefined;
  const { $schema: _, ...jsonSchema } = z.toJSONSchema(schema, { io, override, unrepresentable: "any" });
  return jsonSchema;
}
