import { getMultipartBoundary, parseMultipart } from "@remix-run/multipart-parser";
import { concat } from "../text/encoding.ts";
import { type Fault, InputError, quote, toPointer } from "../text/faults.ts";
import { MAX_BODY_BYTES } from "./body.ts";
import { ApiError } from "./errors.ts";

const MAX_PARTS = 100;

/** The parts as bytes. `Request.formData` would decode some as UTF-8, and so spoil a UTF-16 file. */
function split(request: Request, body: Uint8Array): { name: string; bytes: Uint8Array }[] {
  try {
    const boundary = getMultipartBoundary(request.headers.get("Content-Type") ?? "");
    if (!boundary) throw new Error("Content-Type names no boundary");
    const parts = parseMultipart(body, { boundary, maxFileSize: MAX_BODY_BYTES, maxParts: MAX_PARTS });
    return Array.from(parts, ({ name = "", content }) => ({ name, bytes: concat(content) }));
  } catch (error) {
    const cause = error instanceof Error ? error.message : "it can't be read";
    throw new ApiError("invalid-multipart", `Expected a multipart/form-data body, but found a fault: ${cause}.`);
  }
}

/** Reads a multipart body that must have each of these parts once, and no other. */
export function readParts<Name extends string>(
  request: Request,
  body: Uint8Array,
  names: readonly Name[],
): Record<Name, Uint8Array> {
  const parts = new Map<string, Uint8Array>();
  const faults: Fault[] = [];
  const report = (code: Fault["code"], name: string, detail: string): number =>
    faults.push({ code, detail, pointer: toPointer([name]) });

  for (const { name, bytes } of split(request, body)) {
    if (!names.includes(name as Name)) {
      report(
        "unknown_key",
        name,
        `Found the unknown part ${quote(name)}; expected only ${names.map(quote).join(", ")}.`,
      );
    } else if (parts.has(name)) {
      report("duplicate_key", name, `Found the part "${name}" twice; expected it once.`);
    }
    parts.set(name, bytes);
  }
  for (const name of names) {
    if (!parts.has(name)) report("missing_value", name, `The part "${name}" is missing. Send it as -F ${name}=@file.`);
  }
  if (faults.length > 0) throw new InputError(faults);
  return Object.fromEntries(parts) as Record<Name, Uint8Array>;
}
