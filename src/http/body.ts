import { eitherOf, quote } from "../text/faults.ts";
import { requireMatch } from "./cache.ts";
import { ApiError } from "./errors.ts";
import { readUpTo } from "./stream.ts";

export const MAX_BODY_BYTES = 8 * 1024 * 1024;

export const MULTIPART_TYPE = "multipart/form-data";
/** What curl declares unless told otherwise. */
export const FORM_TYPE = "application/x-www-form-urlencoded";

export function bodyTooLarge(): ApiError {
  return new ApiError("body-too-large", `The body is over the limit of 8 MiB (${MAX_BODY_BYTES} bytes).`);
}

export function unsupportedType(type: string, offered: readonly string[]): ApiError {
  const found = type ? `Content-Type ${quote(type)}` : "no Content-Type";
  return new ApiError("unsupported-media-type", `Found ${found}; expected ${eitherOf(offered)}.`);
}

/** The request's media type, without parameters; empty if it declares none. Any other is a 415 that names `offered`. */
export function mediaTypeOf({ headers }: Request, supported: readonly string[], offered = supported): string {
  const coding = headers.get("Content-Encoding");
  if (coding && coding.toLowerCase() !== "identity") {
    const detail = `Found Content-Encoding ${quote(coding)}; expected a plain body.`;
    throw new ApiError("unsupported-media-type", detail, { headers: { "Accept-Encoding": "identity" } });
  }
  const type = (headers.get("Content-Type") ?? "").split(";", 1)[0].trim().toLowerCase();
  if (type && !supported.includes(type)) throw unsupportedType(type, offered);
  return type;
}

export async function readBody(request: Request): Promise<Uint8Array> {
  const declared = Number.parseInt(request.headers.get("Content-Length") ?? "", 10);
  if (declared > MAX_BODY_BYTES) throw bodyTooLarge();
  // RFC 9110 puts this after every other check of the headers, and before anything is done with the body.
  requireMatch(request, null);
  let bytes: Uint8Array | undefined;
  try {
    // An HTTP server delivers no more than the declared length, so then the body can be taken in one native call.
    bytes = declared >= 0 ? new Uint8Array(await request.arrayBuffer()) : await readUpTo(request.body, MAX_BODY_BYTES);
  } catch {
    throw new ApiError("incomplete-body", "The connection ended before the whole body had arrived.");
  }
  if (!bytes || bytes.length > MAX_BODY_BYTES) throw bodyTooLarge();
  return bytes;
}
