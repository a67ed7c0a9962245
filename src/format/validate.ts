import type * as z from "zod";
import { type Fault, type FaultCode, InputError, MAX_FAULTS, quote, toPointer } from "../text/faults.ts";
import type { Phrase } from "../text/language.ts";
import { say } from "../text/say.ts";
import type { Issue, Issues } from "./field.ts";
import { describeValue } from "./schema.ts";

export type Locate = (issue: Issue) => Omit<Fault, "code" | "detail">;

const byPointer: Locate = ({ at }) => ({ pointer: toPointer(at) });

/** Runs a schema, and throws an `InputError` for whatever it refuses. */
export function validate<T>(schema: z.ZodType<T>, value: unknown, locate = byPointer): T {
  const result = schema.safeParse(value);
  const issues = issuesOf(schema, result, value)?.slice(0, MAX_FAULTS);
  if (issues)
    throw new InputError(issues.map((issue) => ({ code: issue.code, detail: issue.detail, ...locate(issue) })));
  return result.data as T;
}

/** zod's issues, in our codes and words. */
export function issuesOf(schema: z.ZodType, { error }: z.ZodSafeParseResult<unknown>, value: unknown): Issues {
  if (!error) return undefined;
  // A misspelt key explains a missing one, so it goes first.
  const found: Issue[] = error.issues.flatMap((issue) =>
    (issue.code === "unrecognized_keys" ? issue.keys.slice(0, MAX_FAULTS) : []).map((key) => ({
      code: "unknown_key",
      detail: say.unknownKey(quote(key), knownKeys(schema, issue.path)),
      at: [...issue.path, key],
    })),
  );
  let previous: string | undefined;
  for (const issue of error.issues) {
    // zod can refuse one value for two reasons.
    const pointer = toPointer(issue.path);
    if (issue.code === "unrecognized_keys" || (issue.code !== "custom" && pointer === previous)) continue;
    if (found.length >= MAX_FAULTS) break;
    previous = pointer;
    const [code, detail] = explain(issue, valueAt(value, issue.path));
    found.push({
      code,
      detail,
      at: issue.path,
      character: issue.code === "custom" ? issue.params?.character : undefined,
    });
  }
  return found;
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

function knownKeys(schema: z.ZodType, path: PropertyKey[]): string {
  if (path.length > 0 || !("shape" in schema)) return "";
  return Object.keys(schema.shape as object)
    .map(quote)
    .join(", ");
}
