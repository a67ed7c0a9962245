import { concat } from "../text/encoding.ts";

const CHUNKS_PER_BLOCK = 1024;
const MAX_DISCARDED_BYTES = 64 * 1024 * 1024;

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
