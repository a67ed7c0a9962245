/** Differences that a student can't see, however long they look at the two lines. */

import { CR, decode, encodingFault, LF } from "../text/encoding.ts";
import { codePointName, nameCharacter } from "../text/faults.ts";
import type { Phrase } from "../text/language.ts";
import { say } from "../text/say.ts";
import { fromLine } from "./output.ts";

const INVISIBLE = /(?![\t\n ])[\p{Cc}\p{Cf}\p{Z}]/u;
/** Full-width forms, the ideographic comma and full stop, and dashes. */
const LOOK_ALIKE = /[\uff01-\uff5e\u3001\u3002\u2010-\u2015\u2212]/;
const CONFUSING = new RegExp(`${INVISIBLE.source}|${LOOK_ALIKE.source}`, "gu");
/** What Unicode may write in two ways, as ñ and as n with a combining tilde. Each costs a search of the answer. */
const ACCENTED = /\P{M}\p{M}{1,4}|(?![\p{ASCII}\p{Script=Han}])\p{L}/gu;
const MAX_LETTERS = 50;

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
  const lineAt = (index: number): number => line ?? text.slice(0, index).replace(/[^\n]+/g, "").length + 1;
  for (const { 0: character, index } of text.matchAll(pattern)) {
    if (inAnswer.has(character) || holds(answerText(), character)) {
      inAnswer.add(character);
      continue;
    }
    const place = lineAt(index);
    if (character === "\ufeff") return say.strayMark(place);
    return INVISIBLE.test(character)
      ? say.invisible(place, codePointName(character))
      : say.lookAlike(place, nameCharacter(character, 0));
  }
  const tried = new Set<string>();
  for (const { 0: letter, index } of text.matchAll(ACCENTED)) {
    if (tried.has(letter)) continue;
    if (tried.add(letter).size > MAX_LETTERS) break;
    const composed = letter.normalize("NFC");
    const other = letter === composed ? letter.normalize("NFD") : composed;
    if (other === letter || !holds(answerText(), other) || holds(answerText(), letter)) continue;
    return (letter === composed ? say.composed : say.decomposed)(lineAt(index), composed);
  }
  return undefined;
}

function holds(text: Iterable<Uint8Array>, character: string): boolean {
  for (const chunk of text) if (decode(chunk).includes(character)) return true;
  return false;
}
