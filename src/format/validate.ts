import type * as z from "zod";
import { describeValue, type FaultCode, InputError, MAX_FAULTS, quote, toPointer } from "../text/faults.ts";
import type { Phrase } from "../text/language.ts";
import { say } from "../text/say.ts";
import { unknownKey } from "./issues.ts";

/** Runs a zod schema, and throws an `InputError` for whatever it refuses. */
export function validate<T>(schema: z.ZodType<T>, value: unknown): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const keys = "shape" in schema ? Object.keys(schema.shape as object) : [];
  // A misspelt key explains a missing one, so it goes first.
  const found = error.issues.flatMap((each) =>
    (each.code === "unrecognized_keys" ? each.keys.slice(0, MAX_FAULTS) : []).map((key) =>
      unknownKey(key, each.path.length > 0 ? [] : keys, each.path),
    ),
  );
  let previous: string | undefined;
  for (const each of error.issues) {
    // zod can refuse one value for two reasons.
    const pointer = toPointer(each.path);
    if (each.code === "unrecognized_keys" || (each.code !== "custom" && pointer === previous)) continue;
    if (found.length >= MAX_FAULTS) break;
    previous = pointer;
    const [code, detail] = explain(each, valueAt(value, each.path));
    found.push({ code, detail, pointer });
  }
  throw new InputError(found);
}

function explain(issue: z.core.$ZodIssue, found: unknown): [FaultCode, Phrase] {
  if (issue.code === "custom") return [issue.params?.code, issue.params?.detail ?? issue.message];
  if (found === undefined && issue.path.length > 0) {
    return ["missing_value", say.missingKey(quote(String(issue.path.at(-1))))];
  }
  if (issue.code !== "invalid_type") return ["out_of_range", issue.message];
  if (issue.expected === "int") return ["not_an_integer", issue.message];
  if (issue.expected === "number") return [typeof found === "number" ? "out_of_range" : "wrong_type", issue.message];
  return ["wrong_type", say.expected(describeValue(found), say.aJsonType(issue.expected))];
}

function valueAt(root: unknown, path: PropertyKey[]): unknown {
  return path.reduce<unknown>((value, step) => (value as Record<PropertyKey, unknown> | undefined)?.[step], root);
}
