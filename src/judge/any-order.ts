import { Byte } from "../text/byte.ts";
import { decode } from "../text/encoding.ts";
import { say } from "../text/say.ts";
import { forEachChunk } from "../text/writer.ts";
import type { AnswerKey, Comparison, Difference } from "./comparison.ts";
import { everyLine, lineTableOf, mix, randomMultiplier, slotOf } from "./line-table.ts";
import { chunksOfLength, clipLine, hasSameVisibleCount, respace } from "./output.ts";

export const MAX_LISTED = 10;

/** The lines that one text has more of than another. */
interface Surplus {
  count: number;
  listed: string[];
  /** The first of them, and whether the other text has it at all. */
  first?: { line: number; isRepeat: boolean };
}

function list(surplus: Surplus, text: Uint8Array, start: number, line: number, isRepeat: boolean): void {
  surplus.listed.push(clipLine(text, start));
  surplus.first ??= { line, isRepeat };
}

/** O(held + streamed) time, and O(held) memory. */
function surplusesOf(held: Uint8Array, streamed: Iterable<Uint8Array>): [held: Surplus, streamed: Surplus] {
  const table = lineTableOf(held);
  const ofHeld: Surplus = { count: table.lines, listed: [] };
  const ofStreamed: Surplus = { count: 0, listed: [] };
  // How many of each line the two texts share, and then how many the held one has still to pass. -1 once it has passed all.
  const shared = new Int32Array(table.counts.length);
  let line = 0;
  forEachChunk(streamed, (chunk) => {
    everyLine(chunk, (start, end) => {
      line++;
      const slot = slotOf(table, chunk, start, end);
      if (shared[slot] < table.counts[slot]) shared[slot]++;
      else if (++ofStreamed.count <= MAX_LISTED) list(ofStreamed, chunk, start, line, shared[slot] > 0);
      return true;
    });
  });
  ofHeld.count -= line - ofStreamed.count;
  line = 0;
  everyLine(held, (start, end) => {
    if (ofHeld.listed.length === Math.min(MAX_LISTED, ofHeld.count)) return false;
    line++;
    const slot = slotOf(table, held, start, end);
    if (shared[slot] > 0) shared[slot] = shared[slot] - 1 || -1;
    else list(ofHeld, held, start, line, shared[slot] < 0);
    return true;
  });
  return [ofHeld, ofStreamed];
}

/** The shorter text goes in the table, where the answer is one chunk. A longer answer is never held whole. */
function findSetDifference(output: Uint8Array, key: AnswerKey): Difference | undefined {
  const [answer, more] = key.text();
  const isShorter = answer && !more && answer.length < output.length;
  const [extra, missing] = isShorter ? surplusesOf(answer, [output]).reverse() : surplusesOf(output, key.text());
  if (missing.count + extra.count === 0) return undefined;
  const totals = say.lineTotals([
    ...(missing.count > 0 ? [say.lacking(missing.count)] : []),
    ...(extra.count > 0 ? [say.exceeding(extra.count)] : []),
  ]);
  const { line, isRepeat } = extra.first ?? {};
  const message = say.sentences(line ? (isRepeat ? say.lineRepeats : say.lineIsExtra)(line) : "", totals);
  return { message, line, actual: extra.listed[0], missing: missing.listed, extra: extra.listed };
}

/** The sum of the lines' hashes, which no order changes, under each of two multipliers. */
function sumsOfLines(text: Uint8Array[], one: number, other: number): string {
  const sums = new Int32Array(2);
  for (const chunk of text) addLines(sums, chunk, one, other);
  return `${sums}`;
}

function addLines(sums: Int32Array, text: Uint8Array, one: number, other: number): void {
  for (let at = 0, hash = one | 0, otherHash = other | 0; at < text.length; at++) {
    const byte = text[at];
    hash = mix(hash, byte, one);
    otherHash = mix(otherHash, byte, other);
    if (byte !== Byte.LF) continue;
    sums[0] += mix(hash, 0, other);
    sums[1] += mix(otherHash, 0, one);
    hash = one | 0;
    otherHash = other | 0;
  }
}

/** By such sums, which cost much less than the table. It serves hints and messages, and never accepts an output. */
function isSameInAnyOrder(output: Uint8Array, text: Iterable<Uint8Array>): boolean {
  const chunks = chunksOfLength(text, output.length);
  const [one, other] = [randomMultiplier(), randomMultiplier()];
  return !!chunks && sumsOfLines(chunks, one, other) === sumsOfLines([output], one, other);
}

/** Lines in any order. */
export const anyOrder: Comparison = {
  isOrderFree: true,
  findDifference: findSetDifference,
  isRightButForSpacing(output, key): boolean {
    if (!hasSameVisibleCount(output, key.text())) return false;
    // The answer's first line tells how many tokens each should have.
    const [first] = key.text();
    const width = decode(first.subarray(0, first.indexOf(Byte.LF))).split(" ").length;
    return isSameInAnyOrder(
      respace(output, (tokens) => (tokens % width === 0 ? "\n" : " ")),
      key.text(),
    );
  },
  isSame: isSameInAnyOrder,
};
