/** Differences that a student can't see, however long they look at the two lines. */

import { CR, decode, encode, encodingFault, LF } from "../text/encoding.ts";
import { codePointName, nameCharacter } from "../text/faults.ts";
import type { Phrase } from "../text/language.ts";
import { say } from "../text/say.ts";
import { fromLine } from "./output.ts";

const INVISIBLE = /(?![\t\n ])[\p{Cc}\p{Cf}\p{Z}]/u;
/** Full-width forms, the ideographic comma and full stop, and dashes. */
const LOOK_ALIKE = /[\uff01-\uff5e\u3001\u3002\u2010-\u2015\u2212]/;
const CONFUSING = new RegExp(`${INVISIBLE.source}|${LOOK_ALIKE.source}`, "gu");

function isPlain(bytes: Uint8Array): boolean {
  for (let at = 0; at < bytes.length; at++) if (bytes[at] > 126 || (bytes[at] < 32 && bytes[at] !== LF)) return false;
  return true;
}

function hasDoubledReturn(file: Uint8Array): boolean {
  for (let at = file.indexOf(CR); at >= 0; at = file.indexOf(CR, at + 1)) {
    if (file[at + 1] === CR && file[at + 2] === LF) return true;
  }
  return false;
}

/**
 * Looks at the faulty line of a wrong output, or at all of it if no line is known. It never looks at where in the line
 * the answer differs, since that would let the answer be found a character at a time.
 */
export function describeInvisible(
  { file, output }: { file: Uint8Array; output: Uint8Array },
  line: number | undefined,
  answerText: () => Iterable<Uint8Array>,
): Phrase | undefined {
  const rest = fromLine(output, line ?? 1);
  if (line && rest[0] === LF && hasDoubledReturn(file)) return say.doubledReturn;
  if (isPlain(output)) return undefined;
  const fault = encodingFault(file);
  if (fault) return fault;

  const text = decode(line ? rest.subarray(0, rest.indexOf(LF) + 1) : rest);
  // Among Chinese words, as in a prompt, full-width punctuation is meant.
  const pattern = /\p{Script=Han}/u.test(text) ? new RegExp(INVISIBLE, "gu") : CONFUSING;
  const inAnswer = new Set<string>();
  for (const { 0: character, index } of text.matchAll(pattern)) {
    if (inAnswer.has(character) || holds(answerText(), character)) {
      inAnswer.add(character);
      continue;
    }
    const place = line ?? encode(text.slice(0, index)).reduce((count, byte) => count + Number(byte === LF), 1);
    if (character === "\ufeff") return say.strayMark(place);
    return INVISIBLE.test(character)
      ? say.invisible(place, codePointName(character))
      : say.lookAlike(place, nameCharacter(character, 0));
  }
  return undefined;
}

function holds(text: Iterable<Uint8Array>, character: string): boolean {
  for (const chunk of text) if (decode(chunk).includes(character)) return true;
  return false;
}
