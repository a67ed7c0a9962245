import { concat } from "../text/encoding.ts";
import { quote } from "../text/faults.ts";
import { ApiError } from "./errors.ts";
import { eitherOf } from "./query.ts";

export const MAX_BODY_BYTES = 8 * 1024 * 1024;

export const MULTIPART_TYPE = "multipart/form-data";
/** What curl declares unless told otherwise. */
export const FORM_TYPE = "application/x-www-form-urlencoded";

export function bodyTooLarge(): ApiError {
  return new ApiError("body-too-large", `The body is over the limit of 8 MiB (${MAX_BODY_BYTES} bytes).`);
}

export function unsupportedType(type: string, supported: readonly string[]): ApiError {
  return new ApiError("unsupported-media-type", `Found Content-Type ${quote(type)}; expected ${eitherOf(supported)}.`);
}

/** The request's media type, without parameters; empty if it declares none. Throws a 415 if it is not supported. */
export function mediaTypeOf({ headers }: Request, supported: readonly string[]): string {
  const coding = headers.get("Content-Encoding");
  if (coding && coding.toLowerCase() !== "identity") {
    throw new ApiError("unsupported-media-type", `Found Content-Encoding ${quote(coding)}; expected a plain body.`);
  }
  const type = (headers.get("Content-Type") ?? "").split(";", 1)[0].trim().toLowerCase();
  if (type && !supported.includes(type)) throw unsupportedType(type, supported);
  return type;
}

export async function readBody(request: Request): Promise<Uint8Array> {
  const declared = Number.parseInt(request.headers.get("Content-Length") ?? "", 10);
  if (declared > MAX_BODY_BYTES) throw bodyTooLarge();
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

const CHUNKS_PER_BLOCK = 1024;
const MAX_DISCARDED_BYTES = 8 * MAX_BODY_BYTES;

/** workerd resets a connection whose upload is half read, which loses the reply, so a bounded rest is read. */
export async function discard(reader: ReadableStreamDefaultReader<Uint8Array>): Promise<void> {
  for (let length = 0; length <= MAX_DISCARDED_BYTES; ) {
    const next = await reader.read();
    if (next.done) return;
    length += next.value.length;
  }
  await reader.cancel();
}

/** A whole stream, or undefined if it passes `limit` bytes. */
export async function readUpTo(
  stream: ReadableStream<Uint8Array> | null,
  limit: number,
  dropRest: (reader: ReadableStreamDefaultReader<Uint8Array>) => Promise<void> = discard,
): Promise<Uint8Array | undefined> {
  if (!stream) return new Uint8Array(0);
  const reader = stream.getReader();
  const blocks: Uint8Array[] = [];
  const chunks: Uint8Array[] = [];
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    length += next.value.length;
    if (length > limit) {
      await dropRest(reader);
      return undefined;
    }
    // A body can come a byte at a time, and each chunk costs far more than its bytes.
    if (chunks.push(next.value) === CHUNKS_PER_BLOCK) blocks.push(concat(chunks.splice(0)));
  }
  return concat([...blocks, ...chunks]);
}
