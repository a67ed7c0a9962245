import { counted } from "../text/faults.ts";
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

/** The lines of `text` must be distinct. O(output + text) time, and O(output) memory. */
function findSetDifference(output: Uint8Array, text: Iterable<Uint8Array>): Difference | undefined {
  const table = new LineTable(output);
  const [WANTED, USED] = [-1, -2];
  const { counts: states } = table;

  const missing: string[] = [];
  let missingCount = 0;
  forEachChunk(text, (chunk) => {
    everyLine(chunk, (start, end) => {
      const slot = table.slotOf(chunk, start, end);
      if (states[slot] > 0) states[slot] = WANTED;
      else if (++missingCount <= MAX_LISTED) missing.push(clipLine(chunk, start));
      return true;
    });
  });

  const extra: string[] = [];
  let extraCount = 0;
  let line = 0;
  let first: { line: number; fault: string } | undefined;
  everyLine(output, (start, end) => {
    line++;
    const slot = table.slotOf(output, start, end);
    if (states[slot] === WANTED) states[slot] = USED;
    else if (++extraCount <= MAX_LISTED) {
      extra.push(clipLine(output, start));
      first ??= { line, fault: states[slot] === USED ? "repeats an earlier line" : "is not in the answer" };
    }
    return true;
  });

  if (missingCount + extraCount === 0) return undefined;
  const faults = [
    missingCount > 0 && `lacks ${counted(missingCount, "line")}`,
    extraCount > 0 && `has ${counted(extraCount, "extra line")}`,
  ];
  const totals = `The output ${faults.filter(Boolean).join(" and ")}.`;
  const message = `${first ? `Line ${first.line} ${first.fault}. ` : ""}${totals} Any order is right.`;
  return { message, line: first?.line, actual: extra[0], missing, extra };
}

/** Lines in any order, each once. `tidy` gives an output's tokens the white space that the statement asks for. */
export function anyOrder(tidy: (output: Uint8Array) => Uint8Array): Comparison {
  return {
    isOrderFree: true,
    findDifference: (output, key) => findSetDifference(output, key.text()),
    isRightButForSpacing: (output, key) =>
      measuresAlike(output, key.text(), countInk) && isSameInAnyOrder(tidy(output), key.text()),
    isSame: isSameInAnyOrder,
  };
}

/** Lines of two tokens, such as `row col`, in any order. */
export const pairsInAnyOrder: Comparison = anyOrder((output) =>
  respace(output, (tokens) => (tokens % 2 === 0 ? "\n" : " ")),
);
