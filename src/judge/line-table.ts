import { Byte } from "../text/byte.ts";

/** Calls `visit` with the bounds of each line, without its LF, until it says false. Says whether it reached the end. */
export function everyLine(text: Uint8Array, visit: (start: number, end: number) => boolean): boolean {
  for (let start = 0, end = 0; end < text.length; end++) {
    if (text[end] !== Byte.LF) continue;
    if (!visit(start, end)) return false;
    start = end + 1;
  }
  return true;
}

/** Random, so that no output can be built to collide. */
export function randomMultiplier(): number {
  return (Math.random() * 2 ** 32) | 0x40000001;
}

export function mix(hash: number, byte: number, multiplier: number): number {
  return Math.imul(hash ^ (hash >>> 15) ^ byte, multiplier);
}

/** A multiset of a text's lines: an open-addressing hash table of offsets into it. It makes no strings. */
export interface LineTable {
  held: Uint8Array;
  lines: number;
  /** For each slot, how many times its line occurs. */
  counts: Int32Array;
  /** For each slot, one more than the offset of its line; 0 for a free slot. */
  starts: Int32Array;
  shift: number;
  multiplier: number;
}

export function lineTableOf(held: Uint8Array): LineTable {
  let lines = 0;
  everyLine(held, () => ++lines > 0);
  // A line takes at least four bytes, unless it is one of the 2^16 or so that are shorter.
  const distinct = Math.min(lines, held.length / 4 + 66_000);
  const shift = Math.clz32(1.5 * distinct + 1);
  const [starts, counts] = [new Int32Array(2 ** (32 - shift)), new Int32Array(2 ** (32 - shift))];
  const table = { held, lines, counts, starts, shift, multiplier: randomMultiplier() };
  everyLine(held, (start, end) => {
    const slot = slotOf(table, held, start, end);
    starts[slot] ||= start + 1;
    return ++counts[slot] > 0;
  });
  return table;
}

/** The slot of this line, or a free one, whose count is 0. The line must be followed by LF. */
export function slotOf(
  { held, starts, shift, multiplier }: LineTable,
  text: Uint8Array,
  start: number,
  end: number,
): number {
  let hash = multiplier | 0;
  for (let at = start; at <= end; at++) hash = mix(hash, text[at], multiplier);
  for (let slot = hash >>> shift; ; slot = (slot + 1) & (starts.length - 1)) {
    if (starts[slot] === 0) return slot;
    const distance = starts[slot] - 1 - start;
    let at = start;
    while (at <= end && text[at] === held[at + distance]) at++;
    if (at > end) return slot;
  }
}
