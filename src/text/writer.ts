import { concat, decode } from "./encoding.ts";
import type { Batches, Body } from "./types.ts";

/** Larger than any answer to a contest input, so that those go out in one piece. */
export const CHUNK_BYTES = 512 * 1024;

/** How to print a list of integer tuples. Each `#` in `item` stands for one integer, which is never negative. */
export interface ListFormat {
  before?: string;
  item: string;
  between?: string;
  after?: string;
}

const INTEGERS_PER_STEP = 1024;
const MAX_BYTES_PER_INTEGER = 32;

// One buffer serves every writer: each copies out what it wrote before it yields.
const scratch = new Uint8Array(CHUNK_BYTES + 2 * INTEGERS_PER_STEP * MAX_BYTES_PER_INTEGER);
const view = new DataView(scratch.buffer);

/** Packs up to four ASCII characters, so that one little-endian store writes them all. */
function packWord(text: string): number {
  let word = 0;
  for (let index = 0; index < Math.min(4, text.length); index++) word |= text.charCodeAt(index) << (8 * index);
  return word;
}

/** Three words of text, and its length. */
function packLiteral(text: string): number[] {
  if (text.length > 12) throw new RangeError(`The text between two integers is over 12 characters: ${text}`);
  return [packWord(text), packWord(text.slice(4)), packWord(text.slice(8)), text.length];
}

/**
 * Makes a streaming writer for one list format. Its chunks end where items do. It writes bytes itself, since going
 * through strings takes twice as long.
 * @example listWriter({ item: "# #\n" })([Int32Array.of(1, 2, 3, 4)]) // the chunks of "1 2\n3 4\n"
 */
export function listWriter({ before = "", item, between = "", after = "" }: ListFormat): (list: Batches) => Body {
  const [opening, ...closings] = item.split("#");
  // The text after an item's last integer runs on into the next item. That is taken back after the last item.
  const overrun = between + opening;
  closings[closings.length - 1] += overrun;
  const packed = Int32Array.from(closings.flatMap(packLiteral));
  const step = INTEGERS_PER_STEP - (INTEGERS_PER_STEP % closings.length);

  return function* write(list): Generator<Uint8Array, void, Uint8Array | undefined> {
    let spare: Uint8Array | undefined;
    let offset = writeAscii(0, before + opening);
    let takeBack = opening.length;
    for (const batch of list) {
      for (let from = 0; from < batch.length; from += step) {
        if (offset >= CHUNK_BYTES) {
          spare = yield copyOut(offset - overrun.length, spare);
          offset = writeAscii(0, overrun);
        }
        offset = writeTuples(offset, batch, from, Math.min(from + step, batch.length), packed);
        takeBack = overrun.length;
      }
    }
    yield scratch.slice(0, writeAscii(offset - takeBack, after));
  };
}

function copyOut(length: number, spare: Uint8Array | undefined): Uint8Array {
  const chunk = new Uint8Array(spare?.buffer ?? new ArrayBuffer(scratch.length), 0, length);
  chunk.set(scratch.subarray(0, length));
  return chunk;
}

/** Visits each chunk, then hands it back to be written over, so that a long text leaves no garbage. */
export function forEachChunk(text: Iterable<Uint8Array>, visit: (chunk: Uint8Array) => void): void {
  const chunks = text[Symbol.iterator]();
  for (let next = chunks.next(); !next.done; next = chunks.next(next.value)) visit(next.value);
}

/** For each number below 1000, its digits, with their count in the top byte. */
const SHORT_NUMBERS = new Int32Array(1000).map((_, value) => packWord(`${value}`) | (`${value}`.length << 24));

/** Each store may write past the end of its text; whatever comes next overwrites that. */
function writeTuples(start: number, values: Int32Array, from: number, to: number, closings: Int32Array): number {
  // Locals, since a bundler turns module constants into variables that must be read again after every store.
  const output = view;
  const shortNumbers = SHORT_NUMBERS;
  const end = closings.length;
  let offset = start | 0;
  for (let index = from, slot = 0; index < to; index++) {
    const value = values[index];
    if (value < 1000) {
      const packed = shortNumbers[value];
      output.setInt32(offset, packed, true);
      offset = (offset + (packed >> 24)) | 0;
    } else {
      offset = writeLongInteger(offset, value) | 0;
    }
    const length = closings[slot + 3];
    output.setInt32(offset, closings[slot], true);
    if (length > 4) {
      output.setInt32(offset + 4, closings[slot + 1], true);
      output.setInt32(offset + 8, closings[slot + 2], true);
    }
    offset = (offset + length) | 0;
    slot = slot + 4 === end ? 0 : slot + 4;
  }
  return offset;
}

function writeLongInteger(offset: number, value: number): number {
  let end = offset + 4;
  for (let power = 10_000; power <= value; power *= 10) end++;
  for (let at = end - 1, rest = value; at >= offset; at--) {
    const tens = (rest / 10) | 0;
    scratch[at] = 48 + rest - 10 * tens;
    rest = tens;
  }
  return end;
}

function writeAscii(offset: number, text: string): number {
  for (let index = 0; index < text.length; index++) scratch[offset + index] = text.charCodeAt(index);
  return offset + text.length;
}

/** A whole body as one string: for answers that are known to be small, and for the library. */
export function bodyText(body: Body): string {
  return typeof body === "string" ? body : decode(concat([...body]));
}
