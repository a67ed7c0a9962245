import { LF } from "../text/encoding.ts";

/** Calls `visit` with the bounds of each line, without its LF, until it says false. Says whether it reached the end. */
export function everyLine(text: Uint8Array, visit: (start: number, end: number) => boolean): boolean {
  for (let start = 0, end = 0; end < text.length; end++) {
    if (text[end] !== LF) continue;
    if (!visit(start, end)) return false;
    start = end + 1;
  }
  return true;
}

/** A multiset of an output's lines: an open-addressing hash table of offsets into it. */
export class LineTable {
  /** For each slot, how many times its line occurs. */
  readonly counts: Int32Array;
  private readonly output: Uint8Array;
  /** For each slot, one more than the offset of its line; 0 for a free slot. */
  private readonly starts: Int32Array;
  private readonly shift: number;
  /** Random, so that no output can be built to collide. No result depends on it. */
  private readonly multiplier = crypto.getRandomValues(new Int32Array(1))[0] | 0x40000001;

  constructor(output: Uint8Array) {
    let lines = 0;
    everyLine(output, () => ++lines > 0);
    // A line takes at least four bytes, unless it is one of the 2^16 or so that are shorter.
    const distinct = Math.min(lines, output.length / 4 + 66_000);
    this.shift = Math.clz32(1.5 * distinct + 1);
    this.output = output;
    this.starts = new Int32Array(2 ** (32 - this.shift));
    this.counts = new Int32Array(this.starts.length);
    everyLine(output, (start, end) => {
      const slot = this.slotOf(output, start, end);
      this.starts[slot] ||= start + 1;
      return ++this.counts[slot] > 0;
    });
  }

  /** The slot of this line, or a free one, whose count is 0. The line must be followed by LF. */
  slotOf(text: Uint8Array, start: number, end: number): number {
    const { output, starts, multiplier } = this;
    let hash = multiplier;
    for (let at = start; at <= end; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ text[at], multiplier);
    for (let slot = hash >>> this.shift; ; slot = (slot + 1) & (starts.length - 1)) {
      if (starts[slot] === 0) return slot;
      const distance = starts[slot] - 1 - start;
      let at = start;
      while (at <= end && text[at] === output[at + distance]) at++;
      if (at > end) return slot;
    }
  }
}
