import { printParseErrorCode, visit } from "jsonc-parser";
import { listOf } from "../format/arrays.ts";
import { Byte } from "../text/byte.ts";
import { decode, encode, placeOf, requireText } from "../text/encoding.ts";
import { type FaultCode, InputError, nameCharacter, quote, toPointer } from "../text/faults.ts";
import type { Phrase } from "../text/language.ts";
import { say } from "../text/say.ts";

/** `JSON.parse` can take 50 times a body's size in memory. These keep it within a Worker's. */
enum JsonLimit {
  DEPTH = 16,
  CONTAINERS = 650_000,
  VALUES = 1_500_000,
  KEYS = 10_000,
}

/** The keys that have followed a run of keys. Objects with the same keys in the same order share their memory. */
type KeyTree = Map<string, KeyTree>;

const strictDecoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export function startsLikeJson(utf8: Uint8Array): boolean {
  return utf8.find((byte) => byte > Byte.SPACE) === Byte.OPEN_OBJECT;
}

/** `advise` says what to do about a document that is too large to parse. */
export function parseJson(utf8: Uint8Array, advise = (): Phrase => ""): unknown {
  let text = "";
  try {
    text = strictDecoder.decode(utf8);
    requireParsable(utf8, advise);
    return JSON.parse(text);
  } catch (error) {
    requireText(utf8);
    if (error instanceof SyntaxError) throwSyntaxFault(text);
    throw error;
  }
}

function fail(bytes: Uint8Array, at: number, code: FaultCode, detail: Phrase, pointer?: string): never {
  throw new InputError([{ code, detail, ...(pointer && { pointer }), ...placeOf(bytes, at) }]);
}

function afterWhiteSpace(bytes: Uint8Array, start: number): number {
  let at = start;
  while (bytes[at] <= Byte.SPACE) at++;
  return at;
}

function closingQuote(bytes: Uint8Array, opening: number): number {
  let at = opening + 1;
  while (at < bytes.length && bytes[at] !== Byte.QUOTE) at += bytes[at] === Byte.BACKSLASH ? 2 : 1;
  return at;
}

/** Refuses a repeated key, and a document that would fill the memory. It reads only punctuation, and leaves syntax be. */
function requireParsable(bytes: Uint8Array, advise: () => Phrase): void {
  const tooComplex = (limit: number, noun: Phrase, at: number): never =>
    fail(bytes, at, "too_complex", say.sentences(say.tooComplex(limit, noun), advise()));
  const firstKeys: KeyTree = new Map();
  // For each container that is open: how many commas it has had, and for an object, its keys so far.
  const commas = new Int32Array(JsonLimit.DEPTH + 1);
  const objects: ({ keys: Set<string>; known: KeyTree } | undefined)[] = [];
  let depth = 0;
  let containers = 0;
  let values = 1;
  let keyCount = 0;

  for (let at = 0; at < bytes.length; at++) {
    let code = bytes[at];
    while (code >= Byte.ZERO && code <= Byte.NINE && at + 1 < bytes.length) code = bytes[++at];
    if (code === Byte.COMMA) {
      commas[depth]++;
      if (++values > JsonLimit.VALUES) tooComplex(JsonLimit.VALUES, say.value, at + 1);
    } else if (code === Byte.OPEN_ARRAY || code === Byte.OPEN_OBJECT) {
      if (++depth > JsonLimit.DEPTH) tooComplex(JsonLimit.DEPTH, say.level, at);
      if (++containers > JsonLimit.CONTAINERS) tooComplex(JsonLimit.CONTAINERS, say.container, at);
      const next = bytes[afterWhiteSpace(bytes, at + 1)];
      if (next !== Byte.CLOSE_ARRAY && next !== Byte.CLOSE_OBJECT) values++;
      commas[depth] = 0;
      if (code === Byte.OPEN_OBJECT) objects[depth] = { keys: new Set(), known: firstKeys };
    } else if (code === Byte.CLOSE_ARRAY || code === Byte.CLOSE_OBJECT) {
      if (code === Byte.CLOSE_OBJECT) objects[depth] = undefined;
      // `JSON.parse` stops here too.
      if (--depth <= 0) return;
    } else if (code === Byte.QUOTE) {
      const [start, object] = [at, objects[depth]];
      at = closingQuote(bytes, at);
      if (!object || bytes[afterWhiteSpace(bytes, at + 1)] !== Byte.COLON) continue;
      const key: string = JSON.parse(decode(bytes.subarray(start, at + 1)));
      if (object.keys.has(key)) {
        const path = listOf(depth - 1, (level) => [...(objects[level + 1]?.keys ?? [commas[level + 1]])].at(-1) ?? "");
        fail(bytes, start, "duplicate_key", say.repeatedKey(quote(key)), toPointer([...path, key]));
      }
      object.keys.add(key);
      // A key counts unless an earlier object had it after the same keys. Digits make an index, which is never shared.
      const next = object.known.get(key) ?? new Map();
      if ((!object.known.has(key) || /^\d/.test(key)) && ++keyCount > JsonLimit.KEYS)
        tooComplex(JsonLimit.KEYS, say.keyOrder, at);
      object.known.set(key, next);
      object.known = next;
    }
  }
}

/** A sound escape, or else, in the group, what a string can't hold. */
const IN_STRING = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})|(\\|[^ -\uffff])/g;

/** Throws at the first syntax error, with what was expected there. `JSON.parse` tells neither. */
function throwSyntaxFault(text: string): void {
  const closers: string[] = [];
  let expected: Phrase = say.aValue;
  const unexpected = (at: number, wanted: Phrase): never => {
    const before = encode(text.slice(0, at));
    const found = at < text.length ? nameCharacter(text, at) : say.endOfBody;
    return fail(before, before.length, "invalid_json", say.expected(found, wanted));
  };
  const afterValue = (): void => {
    expected = closers.length > 0 ? say.either(['","', `"${closers.at(-1)}"`]) : say.endOfBody;
  };
  const beforeItem = (closer?: string): void => {
    if (closer) closers.push(closer);
    expected = closers.at(-1) === "}" ? say.aKey : say.aValue;
  };
  const close = (at: number): void => {
    // The library also ends a container whose bracket is missing.
    if (text[at] !== closers.pop()) unexpected(at, expected);
    afterValue();
  };
  visit(
    text,
    {
      onObjectBegin: () => beforeItem("}"),
      onArrayBegin: () => beforeItem("]"),
      onObjectEnd: close,
      onArrayEnd: close,
      onLiteralValue: afterValue,
      onObjectProperty(): void {
        expected = '":"';
      },
      onSeparator(separator): void {
        if (separator === ":") expected = say.aValue;
        else beforeItem();
      },
      onError(error, at, length): never {
        const [token, name] = [text.slice(at, at + length), printParseErrorCode(error)];
        if (name === "UnexpectedEndOfNumber") unexpected(at + length, say.aDigit);
        if (!/String|Unicode|Character/.test(name)) unexpected(at, expected);
        for (const { index, 1: fault } of token.matchAll(IN_STRING)) {
          if (fault) unexpected(at + index + Number(fault === "\\"), fault === "\\" ? say.anEscape : say.restOfString);
        }
        return unexpected(at + length, say.restOfString);
      },
    },
    { disallowComments: true },
  );
}
