/** Outputs are compared as bytes, so that neither a student's 8 MiB nor the longest answer becomes strings. */

import { blankLength } from "../format/scanner.ts";
import { Byte } from "../text/byte.ts";
import { CR, decode, encode, isContinuation, LF, toUtf8 } from "../text/encoding.ts";
import type { Body } from "../text/types.ts";
import { SHOWN_AFTER, SHOWN_BEFORE } from "./comparison.ts";

/** The normal form: UTF-8, each line ended by LF with no trailing blank, and no empty line last. */
export function normalise(file: Uint8Array): Uint8Array {
  const bytes = toUtf8(file, { fatal: false });
  const output = new Uint8Array(bytes.length + 1);
  let length = 0;
  let lineEnd = 0;
  let textEnd = 0;
  for (let at = 0; at < bytes.length; ) {
    const byte = bytes[at];
    if (byte > Byte.SPACE && byte < Byte.DELETE) {
      output[length++] = bytes[at++];
      textEnd = lineEnd = length;
      continue;
    }
    if (byte === LF || byte === CR) {
      at += byte === CR && bytes[at + 1] === LF ? 2 : 1;
      output[lineEnd++] = LF;
      length = lineEnd;
      continue;
    }
    const blank = blankLength(bytes, at);
    for (const end = at + (blank || 1); at < end; ) output[length++] = bytes[at++];
    if (blank === 0) textEnd = lineEnd = length;
  }
  output[textEnd] = LF;
  return output.subarray(0, textEnd && textEnd + 1);
}

/** What a solver or a mistake prints, in normal form. Streamed text is written that way already. */
export function normalChunks(body: Body): Iterable<Uint8Array> {
  return typeof body === "string" ? [normalise(encode(body))] : body;
}

/**
 * Lays the tokens of an output out afresh. `gap` gives what to put before each token but the first: it is told how many
 * tokens came before, and whether a line ended since the last one.
 */
export function respace(output: Uint8Array, gap: (tokens: number, isNewLine: boolean) => "" | " " | "\n"): Uint8Array {
  const spaced = new Uint8Array(output.length);
  let length = 0;
  let tokens = 0;
  let inToken = false;
  let isNewLine = false;
  for (let at = 0; at < output.length; ) {
    const blank = output[at] === LF ? 1 : blankLength(output, at);
    if (blank > 0) {
      isNewLine ||= output[at] === LF;
      inToken = false;
      at += blank;
      continue;
    }
    if (!inToken) {
      const between = tokens > 0 && gap(tokens, isNewLine);
      if (between) spaced[length++] = between === " " ? Byte.SPACE : LF;
      tokens++;
      inToken = true;
      isNewLine = false;
    }
    spaced[length++] = output[at++];
  }
  if (length > 0) spaced[length++] = LF;
  return spaced.subarray(0, length);
}

/** The text's chunks, if it has just this many bytes. A longer text is not made to its end. */
export function chunksOfLength(text: Iterable<Uint8Array>, length: number): Uint8Array[] | undefined {
  const chunks = [];
  let left = length;
  for (const chunk of text) {
    left -= chunk.length;
    if (left < 0) break;
    chunks.push(chunk);
  }
  return left === 0 ? chunks : undefined;
}

/** Counts printable ASCII, and stops once past `most`. */
function countVisible(bytes: Uint8Array, most: number): number {
  let visible = 0;
  for (let at = 0; at < bytes.length && visible <= most; at++)
    if (bytes[at] > Byte.SPACE && bytes[at] < Byte.DELETE) visible++;
  return visible;
}

/** Compares counts of visible characters, which spacing, order and case don't affect. It stops soon after the shorter text. */
export function hasSameVisibleCount(output: Uint8Array, text: Iterable<Uint8Array>): boolean {
  let visible = 0;
  for (const chunk of text) {
    visible += countVisible(chunk, output.length);
    if (visible > output.length) return false;
  }
  return countVisible(output, visible) === visible;
}

/** Compares printable ASCII alone, ignoring case. It stops at the first difference, so most wrong outputs cost little. */
export function hasSameVisibleAscii(one: Uint8Array, other: Uint8Array): boolean {
  const isBlank = (byte: number): boolean => byte <= Byte.SPACE || byte >= 127;
  for (let at = 0, otherAt = 0; ; at++, otherAt++) {
    while (at < one.length && isBlank(one[at])) at++;
    while (otherAt < other.length && isBlank(other[otherAt])) otherAt++;
    if (at === one.length || otherAt === other.length) return at === one.length && otherAt === other.length;
    if ((one[at] | 32) !== (other[otherAt] | 32)) return false;
  }
}

export function lowerCased(bytes: Uint8Array): Uint8Array {
  const lower = new Uint8Array(bytes.length);
  for (let at = 0; at < bytes.length; at++) lower[at] = bytes[at] >= 65 && bytes[at] <= 90 ? bytes[at] + 32 : bytes[at];
  return lower;
}

/** A text in normal form, from the start of one of its lines on. */
export function fromLine(text: Uint8Array, line: number): Uint8Array {
  let start = 0;
  for (let passed = 1; passed < line && start < text.length; passed++)
    start = text.indexOf(LF, start) + 1 || text.length;
  return text.subarray(start);
}

/** The first byte of the character that holds the byte at `at`. Faulty UTF-8 may have none near. */
export function startOfCharacter(text: Uint8Array, at: number): number {
  let start = at;
  while (at - start < 3 && start > 0 && text[start - 1] !== LF && isContinuation(text[start])) start--;
  return start;
}

/** The part of a text's first line around a column. */
export function clipAtColumn(text: Uint8Array, column: number): string {
  let at = 0;
  for (let passed = 1; passed < column && at < text.length && text[at] !== LF; passed++) {
    do at++;
    while (isContinuation(text[at]));
  }
  return clipLine(text, at);
}

/** The part of a line around the byte at `at`, with an ellipsis at each end that was cut. */
export function clipLine(text: Uint8Array, at: number): string {
  let start = startOfCharacter(text, at);
  for (let shown = 0; shown < SHOWN_BEFORE && start > 0 && text[start - 1] !== LF; shown++) {
    start = startOfCharacter(text, start - 1);
  }
  let end = at;
  while (end < text.length && text[end] !== LF && end - at < SHOWN_AFTER) end++;
  for (let step = 0; step < 3 && end > at && isContinuation(text[end]); step++) end--;
  const before = start > 0 && text[start - 1] !== LF ? "…" : "";
  const after = end < text.length && text[end] !== LF ? "…" : "";
  return before + decode(text.subarray(start, end)) + after;
}
