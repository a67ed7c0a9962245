import { say } from "../messages/index.ts";
import { Byte } from "../text/byte.ts";
import { decode, placeOf, requireText } from "../text/encoding.ts";
import { type FaultCode, InputError, nameCharacter, quote, toPointer } from "../text/faults.ts";
import type { Phrase } from "../text/language.ts";

// `JSON.parse` can take 50 times a body's size in memory. These keep it within a Worker's.
const MAX_DEPTH = 16;
const MAX_CONTAINERS = 650_000;
const MAX_VALUES = 1_500_000;
const MAX_KEYS = 10_000;

/** The keys that have followed a run of keys. Objects with the same keys in the same order share their memory. */
type KeyTree = Map<string, KeyTree>;

const strictDecoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export function startsLikeJson(utf8: Uint8Array): boolean {
  return new JsonVetter(utf8).peek() === Byte.OPEN_OBJECT;
}

/** `advise` says what to do about a document that is too large to parse. */
export function parseJson(utf8: Uint8Array, advise?: () => Phrase): unknown {
  try {
    new JsonVetter(utf8, advise).document();
    return JSON.parse(strictDecoder.decode(utf8));
  } catch (error) {
    requireText(utf8);
    throw error;
  }
}

/**
 * Walks JSON without building it, to do what `JSON.parse` does not: give the line and column of a fault, refuse a
 * repeated key, and stop before a document that would fill the memory.
 */
class JsonVetter {
  private readonly bytes: Uint8Array;
  private readonly advise: () => Phrase;
  private readonly path: (string | number)[] = [];
  private at = 0;
  private values = 0;
  private containers = 0;
  private keys = 0;
  private readonly firstKeys: KeyTree = new Map();

  constructor(bytes: Uint8Array, advise = (): Phrase => "") {
    this.bytes = bytes;
    this.advise = advise;
  }

  document(): void {
    this.value(0, "");
    if (this.peek() >= 0) this.unexpected(say.endOfBody);
  }

  /** Skips white space, and gives the next byte, or -1 at the end. */
  peek(): number {
    const byte = this.at < this.bytes.length ? this.bytes[this.at] : 0;
    return byte > Byte.SPACE ? byte : this.skipWhiteSpace();
  }

  private skipWhiteSpace(): number {
    const { bytes } = this;
    for (; this.at < bytes.length; this.at++) {
      const byte = bytes[this.at];
      if (byte > Byte.SPACE || (byte !== Byte.SPACE && byte !== Byte.LF && byte !== Byte.CR && byte !== Byte.TAB))
        return byte;
    }
    return -1;
  }

  /** `step` leads from the parent to this value. It stays small, so that the engine can write it into its callers. */
  private value(depth: number, step: string | number): void {
    const first = this.peek();
    if (++this.values > MAX_VALUES) this.tooComplex(MAX_VALUES, say.value);
    if ((first >= Byte.ZERO && first <= Byte.NINE) || first === Byte.MINUS) this.number();
    else this.nonNumber(first, depth, step);
  }

  private nonNumber(first: number, depth: number, step: string | number): void {
    this.path[depth] = step;
    if (first === Byte.QUOTE) this.string();
    else if (first !== Byte.OPEN_ARRAY && first !== Byte.OPEN_OBJECT) this.literal();
    else if (depth === MAX_DEPTH) this.tooComplex(MAX_DEPTH, say.level);
    else if (++this.containers > MAX_CONTAINERS) this.tooComplex(MAX_CONTAINERS, say.container);
    else if (first === Byte.OPEN_ARRAY) this.array(depth);
    else this.object(depth);
  }

  private array(depth: number): void {
    this.at++;
    if (this.take(Byte.CLOSE_ARRAY)) return;
    let index = 0;
    do {
      this.value(depth + 1, index++);
    } while (this.take(Byte.COMMA));
    if (!this.take(Byte.CLOSE_ARRAY)) this.unexpected(say.either(['","', '"]"']));
  }

  private object(depth: number): void {
    this.at++;
    if (this.take(Byte.CLOSE_OBJECT)) return;
    const keys = new Set<string>();
    let known = this.firstKeys;
    do {
      if (this.peek() !== Byte.QUOTE) this.unexpected(say.aKey);
      const start = this.at;
      this.string();
      const key: string = JSON.parse(decode(this.bytes.subarray(start, this.at)));
      if (keys.has(key)) {
        const pointer = toPointer([...this.path.slice(1, depth + 1), key]);
        const detail = say.repeatedKey(quote(key));
        throw new InputError([{ code: "duplicate_key", detail, pointer, ...placeOf(this.bytes, start) }]);
      }
      keys.add(key);
      known = this.follow(known, key);
      if (!this.take(Byte.COLON)) this.unexpected('":"');
      this.value(depth + 1, key);
    } while (this.take(Byte.COMMA));
    if (!this.take(Byte.CLOSE_OBJECT)) this.unexpected(say.either(['","', '"}"']));
  }

  private string(): void {
    const { bytes } = this;
    let at = this.at + 1;
    for (; at < bytes.length && bytes[at] !== Byte.QUOTE && bytes[at] >= Byte.SPACE; at++) {
      if (bytes[at] === Byte.BACKSLASH) at = this.escape(at + 1);
    }
    this.at = at;
    if (bytes[at] !== Byte.QUOTE) this.unexpected(say.restOfString);
    this.at++;
  }

  /** Gives the offset of the escape's last byte. */
  private escape(at: number): number {
    const letter = String.fromCharCode(this.bytes[at]);
    if ('n"\\/bfrt'.includes(letter)) return at;
    if (letter === "u" && /^[\da-f]{4}$/i.test(String.fromCharCode(...this.bytes.subarray(at + 1, at + 5))))
      return at + 4;
    this.at = at;
    return this.unexpected(say.anEscape);
  }

  private number(): void {
    const { bytes } = this;
    if (bytes[this.at] === Byte.MINUS) this.at++;
    if (bytes[this.at] === Byte.ZERO) this.at++;
    else this.digits();
    const next = bytes[this.at];
    if (next !== Byte.COMMA && next !== Byte.CLOSE_ARRAY) this.fractionAndExponent();
  }

  private fractionAndExponent(): void {
    if (this.takeOneOf(".")) this.digits();
    if (this.takeOneOf("eE")) {
      this.takeOneOf("+-");
      this.digits();
    }
  }

  private digits(): void {
    const { bytes, at: start } = this;
    let at = start;
    while (at < bytes.length && bytes[at] >= Byte.ZERO && bytes[at] <= Byte.NINE) at++;
    this.at = at;
    if (at === start) this.unexpected(say.aDigit);
  }

  private literal(): void {
    const word = ["true", "false", "null"].find((name) => name.charCodeAt(0) === this.bytes[this.at]);
    if (!word) this.unexpected(say.aValue);
    for (const letter of word) if (!this.takeOneOf(letter)) this.unexpected(word);
  }

  private take(byte: number): boolean {
    if (this.peek() !== byte) return false;
    this.at++;
    return true;
  }

  /** Unlike `take`, this skips no white space. */
  private takeOneOf(characters: string): boolean {
    if (!characters.includes(String.fromCharCode(this.bytes[this.at]))) return false;
    this.at++;
    return true;
  }

  /** Counts a key unless an earlier object had it after the same keys. Digits make an index, which is never shared. */
  private follow(known: KeyTree, key: string): KeyTree {
    const next = known.get(key) ?? new Map();
    if (!known.has(key) || /^\d/.test(key)) {
      if (++this.keys > MAX_KEYS) this.tooComplex(MAX_KEYS, say.keyOrder);
      known.set(key, next);
    }
    return next;
  }

  private tooComplex(most: number, noun: Phrase): never {
    this.fail("too_complex", say.sentences(say.tooComplex(most, noun), this.advise()));
  }

  private unexpected(expected: Phrase): never {
    const rest = decode(this.bytes.subarray(this.at, this.at + 4));
    this.fail("invalid_json", say.expected(rest ? nameCharacter(rest, 0) : say.endOfBody, expected));
  }

  private fail(code: FaultCode, detail: Phrase): never {
    throw new InputError([{ code, detail, ...placeOf(this.bytes, this.at) }]);
  }
}
