import { say } from "../messages/index.ts";
import { decode, LF } from "../text/encoding.ts";
import type { Phrase } from "../text/language.ts";
import { forEachChunk } from "../text/writer.ts";
import type { Comparison, Difference } from "./comparison.ts";
import { everyLine, LineTable } from "./line-table.ts";
import { clipLine, countInk, measuresAlike, respace } from "./output.ts";

export const MAX_LISTED = 10;

function isSameInAnyOrder(output: Uint8Array, text: Iterable<Uint8Array>): boolean {
  // Texts of different lengths are told apart without a table, and without making all of a long one.
  const chunks: Uint8Array[] = [];
  let length = 0;
  for (const chunk of text) {
    length += chunk.length;
    if (length > output.length) return false;
    chunks.push(chunk);
  }
  if (length < output.length) return false;
  const table = new LineTable(output);
  return chunks.every((chunk) => everyLine(chunk, (start, end) => table.counts[table.slotOf(chunk, start, end)]-- > 0));
}

/** O(output + text) time, and O(output) memory. */
function findSetDifference(output: Uint8Array, text: Iterable<Uint8Array>): Difference | undefined {
  const table = new LineTable(output);
  // How many of each line the answer has asked for, and then the output has still to give. -1 once it has given all.
  const wanted = new Int32Array(table.counts.length);

  const missing: string[] = [];
  let missingCount = 0;
  forEachChunk(text, (chunk) => {
    everyLine(chunk, (start, end) => {
      const slot = table.slotOf(chunk, start, end);
      if (wanted[slot] < table.counts[slot]) wanted[slot]++;
      else if (++missingCount <= MAX_LISTED) missing.push(clipLine(chunk, start));
      return true;
    });
  });

  const extra: string[] = [];
  let extraCount = 0;
  let line = 0;
  let first: { line: number; fault: Phrase } | undefined;
  everyLine(output, (start, end) => {
    line++;
    const slot = table.slotOf(output, start, end);
    if (wanted[slot] > 0) wanted[slot] = wanted[slot] - 1 || -1;
    else if (++extraCount <= MAX_LISTED) {
      extra.push(clipLine(output, start));
      first ??= { line, fault: wanted[slot] < 0 ? say.lineRepeats(line) : say.lineIsExtra(line) };
    }
    return true;
  });

  if (missingCount + extraCount === 0) return undefined;
  const totals = say.lineTotals([
    ...(missingCount > 0 ? [say.lacking(missingCount)] : []),
    ...(extraCount > 0 ? [say.exceeding(extraCount)] : []),
  ]);
  const message = say.sentences(first?.fault ?? "", totals);
  return { message, line: first?.line, actual: extra[0], missing, extra };
}

/** Lines in any order. */
export const anyOrder: Comparison = {
  isOrderFree: true,
  findDifference: (output, key) => findSetDifference(output, key.text()),
  isRightButForSpacing(output, key): boolean {
    if (!measuresAlike(output, key.text(), countInk)) return false;
    // The answer's first line tells how many tokens each should have.
    const [first] = key.text();
    const width = decode(first.subarray(0, first.indexOf(LF))).split(" ").length;
    return isSameInAnyOrder(
      respace(output, (tokens) => (tokens % width === 0 ? "\n" : " ")),
      key.text(),
    );
  },
  isSame: isSameInAnyOrder,
};
