import { eitherOf, quote } from "../text/faults.ts";
import { requireMatch } from "./cache.ts";
import { ApiError, discard } from "./errors.ts";
import { busy, SMALL_BODY_BYTES, Turn } from "./turns.ts";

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

/**
 * Where the stream allows, as workerd's do, every chunk is read into one buffer, and lasts until the next read. Its
 * default reader makes thousands of small ones, which add 40 MB to the peak of a few large requests.
 */
function chunkReaderOf(
  body: ReadableStream<Uint8Array>,
): Pick<ReadableStreamDefaultReader<Uint8Array>, "read" | "releaseLock"> {
  let reader: ReadableStreamBYOBReader;
  try {
    reader = body.getReader({ mode: "byob" });
  } catch {
    return body.getReader();
  }
  let buffer = new ArrayBuffer(SMALL_BODY_BYTES);
  return {
    releaseLock: () => reader.releaseLock(),
    async read(): ReturnType<ReadableStreamDefaultReader<Uint8Array>["read"]> {
      const next = await reader.read(new Uint8Array(buffer));
      if (!next.done) buffer = next.value.buffer;
      return next;
    },
  };
}

/** Reads a body that is large, or of unknown length, and waits for a turn once it is known to be large. */
async function readInTurn(request: Request, declared: number): Promise<Uint8Array> {
  const { body } = request;
  if (!body) return new Uint8Array(0);
  const reader = chunkReaderOf(body);
  // It is dropped if the turn is lost.
  let bytes: Uint8Array | undefined = new Uint8Array(declared > 0 ? 0 : SMALL_BODY_BYTES);
  let length = 0;
  let turn: Turn | undefined;
  const enlarge = async (): Promise<void> => {
    turn = await Turn.take(request);
    turn.onLost = () => (bytes = undefined);
    const start = bytes ?? [];
    bytes = new Uint8Array(declared || MAX_BODY_BYTES);
    bytes.set(start);
  };
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      const end = length + next.value.length;
      if (end > (declared || MAX_BODY_BYTES)) throw bodyTooLarge();
      if (!turn && end > (bytes?.length ?? 0)) await enlarge();
      if (!bytes) throw busy();
      bytes.set(next.value, length);
      // A trickle of bytes must not keep a turn.
      if (length >> 16 !== end >> 16) turn?.renew();
      length = end;
    }
  } catch (error) {
    bytes = undefined;
    Turn.takeOver(request)?.end();
    reader.releaseLock();
    await discard(body);
    throw error;
  }
  if (!bytes) throw busy();
  return bytes.subarray(0, length);
}

export async function readBody(request: Request): Promise<Uint8Array> {
  const declared = Number.parseInt(request.headers.get("Content-Length") ?? "", 10);
  if (declared > MAX_BODY_BYTES) throw bodyTooLarge();
  // RFC 9110 puts this after every other check of the headers, and before anything is done with the body.
  requireMatch(request, null);
  let bytes: Uint8Array;
  try {
    // An HTTP server delivers no more than the declared length, so a small body can be taken in one native call.
    bytes =
      declared <= SMALL_BODY_BYTES ? new Uint8Array(await request.arrayBuffer()) : await readInTurn(request, declared);
  } catch (error) {
    if (error instanceof ApiError) throw error;
    throw new ApiError("incomplete-body", "The connection ended before the whole body had arrived.");
  }
  if (bytes.length > MAX_BODY_BYTES) throw bodyTooLarge();
  return bytes;
}
