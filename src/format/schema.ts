/** Where zod meets our own checks. zod gathers every issue, so anything input-sized has a check that stops early. */

import * as z from "zod";
import { type FaultCode, MAX_FAULTS, quote } from "../text/faults.ts";
import { inLanguage, type Phrase } from "../text/language.ts";
import { say } from "../text/say.ts";
import type { Cell, JsonSchema } from "../text/types.ts";
import type { Issue, Issues } from "./field.ts";

export function toZodIssues(issues: Issues = []): z.core.$ZodRawIssue[] {
  return issues.slice(0, MAX_FAULTS).map(({ code, detail, at, character }) => ({
    code: "custom",
    message: inLanguage(detail),
    path: at,
    input: undefined,
    params: { code, detail, character },
  }));
}

/** A zod check that runs only while the value has no other issue. */
export function checkWith<T>(inspect: (value: T) => Issues): (payload: z.core.ParsePayload<T>) => void {
  return ({ value, issues }) => {
    if (issues.length === 0) issues.push(...toZodIssues(inspect(value)));
  };
}

/** Records a fault at a path below the value being checked. */
export type Report = (code: FaultCode, detail: Phrase, path?: PropertyKey[]) => unknown;

export function rule<T>(inspect: (value: T, report: Report) => void): (payload: z.core.ParsePayload<T>) => void {
  return checkWith((value) => {
    const issues: Issue[] = [];
    inspect(value, (code, detail, at = []) => issues.push({ code, detail, at }));
    return issues;
  });
}

/** A schema for a large value: `inspect` must accept only values of type T that match `jsonSchema`. */
export function bulk<T>(jsonSchema: JsonSchema, inspect: (value: unknown, report: Report) => void): z.ZodType<T, T> {
  const inspectIfPresent = rule((value, report) => value !== undefined && inspect(value, report));
  return z.custom<T>().check(inspectIfPresent).meta(jsonSchema);
}

export function describeValue(value: unknown): Phrase {
  if (typeof value === "string") return say.aString(quote(value));
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return say.aSizedArray(value.length, say.item);
  return typeof value === "object" && value !== null ? say.anObject : String(value);
}

export const cellSchema: z.ZodType<Cell, Cell> = z
  .tuple([z.int(), z.int()])
  .meta({ description: "[row, col], from 1." });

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
