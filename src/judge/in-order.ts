import { concat, placeOf } from "../text/encoding.ts";
import { say } from "../text/say.ts";
import { type Comparison, type Difference, SHOWN_AFTER, SHOWN_BEFORE } from "./comparison.ts";
import { clipLine, hasSameVisibleCount, respace, startOfCharacter } from "./output.ts";

/** Where the output first leaves the text, or `end` if that is sooner, and how the text goes on. It reads no further. */
function firstMismatch(
  output: Uint8Array,
  text: Iterable<Uint8Array>,
  end = output.length,
): { at: number; rest: Uint8Array } | undefined {
  let at = 0;
  let rest: Uint8Array | undefined;
  for (const chunk of text) {
    let index = 0;
    if (!rest) for (; index < chunk.length && at < end && chunk[index] === output[at]; at++) index++;
    if (index === chunk.length) continue;
    const part = chunk.subarray(index, index + SHOWN_AFTER + 1);
    rest = rest ? concat([rest, part]) : part;
    if (rest.length > SHOWN_AFTER) break;
  }
  return rest || at < output.length ? { at, rest: rest ?? new Uint8Array(0) } : undefined;
}

function isSameInOrder(output: Uint8Array, text: Iterable<Uint8Array>): boolean {
  return !firstMismatch(output, text);
}

export function findLineDifference(
  output: Uint8Array,
  text: Iterable<Uint8Array>,
  end?: number,
): Difference | undefined {
  const mismatch = firstMismatch(output, text, end);
  if (!mismatch) return undefined;
  const { at, rest } = mismatch;
  const { line, column } = placeOf(output, startOfCharacter(output, at));
  const shared = output.subarray(Math.max(0, at - 4 * (SHOWN_BEFORE + 2)), at);
  const expected = clipLine(concat([shared, rest]), shared.length);
  if (at === output.length) {
    return { message: say.outputEnds(line - 1), line, column, expected };
  }
  const actual = clipLine(output, at);
  if (rest.length === 0) return { message: say.shouldEnd(line), line, column, actual };
  return { message: say.lineDiffers(line), line, column, expected, actual };
}

/** One right output. */
export const inOrder: Comparison = {
  isOrderFree: false,
  findDifference: (output, key) => findLineDifference(output, key.text()),
  isRightButForSpacing(output, key): boolean {
    if (!hasSameVisibleCount(output, key.text())) return false;
    const [given, wanted] = [output, concat([...key.text()])].map((text) => respace(text, () => " "));
    return isSameInOrder(given, [wanted]);
  },
  isSame: isSameInOrder,
};
