import { InputError, type Place } from "./faults.ts";
import { type Phrase, phraseOf } from "./language.ts";
import { say } from "./say.ts";

export const LF = 10;
export const CR = 13;
const CTRL_Z = 26;

/** A finite number, as programs print one. */
export const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?$/;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { fatal: false, ignoreBOM: true });

export function encode(text: string): Uint8Array {
  return encoder.encode(text);
}

/** Decodes UTF-8, with U+FFFD for whatever is not. */
export function decode(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

/** A saved file as plain UTF-8: UTF-16 is converted, and a byte order mark and a final Ctrl-Z are dropped. */
export function toUtf8(file: Uint8Array, { fatal } = { fatal: true }): Uint8Array {
  const bytes = fromByteOrderMark(file, fatal);
  let end = bytes.length;
  while (end > 0 && (bytes[end - 1] === LF || bytes[end - 1] === CR)) end--;
  return end > 0 && bytes[end - 1] === CTRL_Z ? bytes.subarray(0, end - 1) : bytes;
}

function fromByteOrderMark(file: Uint8Array, fatal: boolean): Uint8Array {
  if (file[0] === 0xef && file[1] === 0xbb && file[2] === 0xbf) return file.subarray(3);
  const label = file[0] === 0xff && file[1] === 0xfe ? "utf-16le" : file[0] === 0xfe && file[1] === 0xff && "utf-16be";
  if (!label) return file;
  try {
    return encode(new TextDecoder(label, { fatal, ignoreBOM: false }).decode(file));
  } catch {
    const lenient = new TextDecoder(label).decode(file);
    const before = encode(lenient.slice(0, lenient.indexOf("\ufffd")));
    throw new InputError([{ code: "invalid_encoding", detail: say.notUtf16, ...placeOf(before, before.length) }]);
  }
}

/** Throws at the first byte that is not UTF-8 text. NUL counts as such, since it marks UTF-16 or a binary file. */
export function requireText(bytes: Uint8Array): void {
  // Decoding replaces each faulty sequence, so the first byte that a round trip changes lies in the first of them.
  const roundTrip = encode(decode(bytes));
  let offset = 0;
  while (offset < bytes.length && bytes[offset] === roundTrip[offset] && bytes[offset] !== 0) offset++;
  if (offset === roundTrip.length) return;
  while (offset > 0 && isContinuation(roundTrip[offset])) offset--;
  const byte = `0x${bytes[offset].toString(16).toUpperCase().padStart(2, "0")}`;
  throw new InputError([{ code: "invalid_encoding", detail: say.notText(byte), ...placeOf(bytes, offset) }]);
}

/** What an input is told, if a file is in no encoding that we read. */
export function encodingFault(file: Uint8Array): Phrase | undefined {
  try {
    const utf8 = toUtf8(file);
    if (decode(utf8).includes("\ufffd")) requireText(utf8);
    return undefined;
  } catch (error) {
    return phraseOf((language) => (error as InputError).in(language).message);
  }
}

export function isContinuation(byte: number): boolean {
  return (byte & 0xc0) === 0x80;
}

/** The line and column of a byte offset in UTF-8 text whose lines end in LF, CRLF or CR. O(offset). */
export function placeOf(bytes: Uint8Array, offset: number): Place {
  let line = 1;
  let column = 1;
  for (let at = 0; at < offset; at++) {
    const byte = bytes[at];
    if (byte === LF || (byte === CR && bytes[at + 1] !== LF)) {
      line++;
      column = 1;
    } else if (byte !== CR && !isContinuation(byte)) {
      column++;
    }
  }
  return { line, column };
}

export function concat(chunks: readonly Uint8Array[]): Uint8Array {
  if (chunks.length === 1) return chunks[0];
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}
