import type { Format } from "../format.ts";
import { Random } from "../random.ts";
import type { Values } from "../record.ts";
import { editsOf } from "./edits.ts";
import { rewrite } from "./rewrite.ts";

export const MAX_CANDIDATES = 100;
/** In characters: of the reply, and of the input times the edits that are tried on it. */
const MAX_TOTAL_LENGTH = 6_000_000;
const MAX_WORK = 2_000_000;
const TRIES = { least: 12, most: 400 };

/** Shorter, or as long and earlier in the alphabet. So shrinking always ends. */
function compareTexts(one: string, other: string): number {
  return one.length - other.length || Number(one > other) - Number(one < other);
}

/** Smaller inputs that the format accepts, as text, smallest first. The same input always gives the same list. */
export function smallerInputs(format: Format, input: Values): string[] {
  const { codec } = format;
  const text = codec.write(input);
  const random = new Random(`${text.length} ${text.slice(0, 200)}`);
  const seen = new Set<string>();
  const found: string[] = [];
  let tries = Math.max(TRIES.least, Math.min(TRIES.most, MAX_WORK / text.length));
  let room = MAX_TOTAL_LENGTH;

  /** Gives the new inputs that one edit makes of `start`, and keeps those that are valid and smaller. */
  function tryEdits(start: Values): Values[] {
    const made: Values[] = [];
    const goesOn = (): boolean => found.length < MAX_CANDIDATES && tries > 0;
    for (const edit of goesOn() ? editsOf(codec, start, random) : []) {
      if (!goesOn()) break;
      tries--;
      const edited = rewrite(codec, start, edit());
      // A rule's mend may assume that its input breaks nothing but rules.
      if (codec.inspect(format.toJson(edited)) ?? codec.relate(edited, {})) continue;
      const candidate = format.mend(edited);
      const written = codec.write(candidate);
      if (seen.size === seen.add(written).size || compareTexts(written, text) >= 0) continue;
      if (written.length < text.length) made.push(candidate);
      if (written.length > room || !format.isValid(candidate)) continue;
      found.push(written);
      room -= written.length;
    }
    return made;
  }

  // A small input has few edits, so pairs of them follow: two bishops come closer only by a row and a column together.
  for (const once of tryEdits(input).reverse()) tryEdits(once);
  return found.sort(compareTexts);
}
