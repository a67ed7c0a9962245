import { CR, decode, encode, isContinuation, LF, placeOf } from "../text/encoding.ts";
import { InputError, nameCharacter } from "../text/faults.ts";
import type { Phrase } from "../text/language.ts";
import { say } from "../text/say.ts";

const TRAILING_BLANKS = [9, CR, 32];

/**
 * Refuses a file that differs from the statement's own layout in anything but CRLF and trailing white space, since a
 * student's `scanf` could misread it.
 */
export function requireLayout(file: Uint8Array, text: string): void {
  const layout = encode(text);
  let at = 0;
  for (let index = 0; index < layout.length || at < file.length; index++, at++) {
    const wanted = layout[index] ?? LF;
    if (wanted === LF) {
      while (TRAILING_BLANKS.includes(file[at])) at++;
      if (at >= file.length) continue;
    }
    if (file[at] === wanted) continue;
    for (; isContinuation(layout[index]); index--) at--;
    refuse(file, at, wanted === LF ? say.endOfLine : nameCharacter(decode(layout.subarray(index, index + 4)), 0));
  }
}

function refuse(file: Uint8Array, at: number, expected: Phrase): never {
  const rest = decode(file.subarray(at, at + 4));
  const found = at === 0 && file[0] >= 0xef ? say.aByteOrderMark : rest ? nameCharacter(rest, 0) : say.endOfInput;
  const detail = say.sentences(say.expected(found, expected), say.contestLayout);
  throw new InputError([{ code: "contest_layout", detail, ...placeOf(file, at) }]);
}
