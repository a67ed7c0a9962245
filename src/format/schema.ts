/** zod, for request bodies and explanations. It gathers every issue, so anything large has a check that stops early. */

import * as z from "zod";
import type { FaultCode } from "../text/faults.ts";
import type { Phrase } from "../text/language.ts";
import type { JsonSchema } from "../text/types.ts";
import { tupleSchema } from "./fields/tuple.ts";

/** Records a fault at a path below the value being checked. */
export type ReportFault = (code: FaultCode, detail: Phrase, path?: PropertyKey[]) => unknown;

/** A zod check that runs only while the value has no other issue. `validate` takes its issues out of `params`. */
export function rule<T>(inspect: (value: T, report: ReportFault) => void): (payload: z.core.ParsePayload<T>) => void {
  return ({ value, issues }) => {
    if (issues.length > 0) return;
    inspect(value, (code, detail, path = []) =>
      issues.push({ code: "custom", path, input: value, params: { code, detail } }),
    );
  };
}

/** A schema for a large value: `inspect` must accept only values of type T that match `jsonSchema`. */
export function bulk<T>(
  jsonSchema: JsonSchema,
  inspect: (value: unknown, report: ReportFault) => void,
): z.ZodType<T, T> {
  const inspectIfPresent = rule((value, report) => value !== undefined && inspect(value, report));
  return z.custom<T>().check(inspectIfPresent).meta(jsonSchema);
}

/** Replies may gain fields, so their objects stay open. The bounds that zod puts on every integer are only noise. */
function relaxForOutput(jsonSchema: JsonSchema): void {
  if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
}

export function toJsonSchema(schema: z.ZodType, io: "input" | "output"): JsonSchema {
  function override({ jsonSchema }: { jsonSchema: JsonSchema }): void {
    if (io === "output") relaxForOutput(jsonSchema);
    const { prefixItems, items } = jsonSchema;
    if (!Array.isArray(prefixItems) || items) return;
    delete jsonSchema.prefixItems;
    Object.assign(jsonSchema, tupleSchema(prefixItems));
  }
  const { $schema: _, ...jsonSchema } = z.toJSONSchema(schema, { io, override, unrepresentable: "any" });
  return jsonSchema;
}
