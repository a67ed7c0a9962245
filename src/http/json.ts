import { listOf } from "../format/arrays.ts";
import { Byte } from "../text/byte.ts";
import { decode, placeOf, requireText } from "../text/encoding.ts";
import { type FaultCode, InputError, nameCharacter, quote, toPointer } from "../text/faults.ts";
import type { Phrase } from "../text/language.ts";
import { say } from "../text/say.ts";

/** `JSON.parse` can take 50 times a body's size in memory. These keep it within a Worker's. */
enum Most {
  DEPTH = 16,
  CONTAINERS = 650_000,
  VALUES = 1_500_000,
  KEYS = 10_000,
}

/** The keys that have followed a run of keys. Objects with the same keys in the same order share their memory. */
type KeyTree = Map<string, KeyTree>;

const strictDecoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

function isDigit(byte: number): boolean {
  return byte >= Byte.ZERO && byte <= Byte.NINE;
}

function isWhiteSpace(byte: number): boolean {
  return byte === Byte.SPACE || byte === Byte.LF || byte === Byte.CR || byte === Byte.TAB;
}

function afterWhiteSpace(bytes: Uint8Array, start: number): number {
  let at = start;
  while (at < bytes.length && isWhiteSpace(bytes[at])) at++;
  return at;
}

export function startsLikeJson(utf8: Uint8Array): boolean {
  return utf8[afterWhiteSpace(utf8, 0)] === Byte.OPEN_OBJECT;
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
  /** See `Scanner.idle`. */
  static readonly idle = new JsonVetter(new Uint8Array(0));
  private readonly bytes: Uint8Array;
  private readonly advise: () => Phrase;
  /** The way to the value at hand. At each depth it is a key, or else an index. */
  private readonly pathKeys: (string | undefined)[] = [];
  private readonly indices = new Int32Array(Most.DEPTH);
  private at = 0;
  private valuesLeft = Most.VALUES;
  private containersLeft = Most.CONTAINERS;
  private keys = 0;
  private readonly firstKeys: KeyTree = new Map();

  constructor(bytes: Uint8Array, advise = (): Phrase => "") {
    this.bytes = bytes;
    this.advise = advise;
  }

  document(): void {
    this.value(0);
    if (this.peek() !== undefined) this.unexpected(say.endOfBody);
  }

  /** Skips white space, and gives the next byte. */
  private peek(): number | undefined {
    this.at = afterWhiteSpace(this.bytes, this.at);
    return this.bytes[this.at];
  }

  /** Arrays of integers are the bulk of large inputs, so one loop walks them at any depth, and calls out for all else. */
  private value(outerDepth: number): void {
    const { bytes, indices } = this;
    let { at } = this;
    let depth = outerDepth;
    for (;;) {
      let byte = bytes[at];
      if (byte <= Byte.SPACE) {
        at = afterWhiteSpace(bytes, at);
        byte = bytes[at];
      }
      if (--this.valuesLeft < 0) this.tooComplex(Most.VALUES, say.value, at);
      if (byte === Byte.OPEN_ARRAY) {
        this.enter(depth, at++);
        indices[depth++] = 0;
        byte = bytes[at];
        if (byte <= Byte.SPACE) {
          at = afterWhiteSpace(bytes, at);
          byte = bytes[at];
        }
        if (byte !== Byte.CLOSE_ARRAY) continue;
      } else {
        const start = at;
        if (byte !== Byte.ZERO) while (byte >= Byte.ZERO && byte <= Byte.NINE) byte = bytes[++at];
        if (at === start || (byte !== Byte.COMMA && byte !== Byte.CLOSE_ARRAY)) {
          at = this.other(start, depth);
          byte = bytes[at];
        }
      }
      for (; depth > outerDepth && byte !== Byte.COMMA; byte = bytes[++at]) {
        if (byte === Byte.CLOSE_ARRAY) depth--;
        else if (!isWhiteSpace(byte)) this.unexpected(say.either(['","', '"]"']), at);
      }
      if (depth === outerDepth) break;
      indices[depth - 1]++;
      at++;
    }
    this.at = at;
  }

  private enter(depth: number, at: number): void {
    if (depth === Most.DEPTH) this.tooComplex(Most.DEPTH, say.level, at);
    if (--this.containersLeft < 0) this.tooComplex(Most.CONTAINERS, say.container, at);
  }

  /** Any value but an array. Gives the offset after it. */
  private other(start: number, depth: number): number {
    this.at = start;
    const first = this.bytes[start];
    if (isDigit(first) || first === Byte.MINUS) this.number();
    else if (first === Byte.QUOTE) this.string();
    else if (first === Byte.OPEN_OBJECT) this.object(depth);
    else this.literal();
    return this.at;
  }

  private object(depth: number): void {
    this.enter(depth, this.at);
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
        const pointer = toPointer([...listOf(depth, (level) => this.pathKeys[level] ?? this.indices[level]), key]);
        const detail = say.repeatedKey(quote(key));
        throw new InputError([{ code: "duplicate_key", detail, pointer, ...placeOf(this.bytes, start) }]);
      }
      keys.add(key);
      known = this.follow(known, key);
      if (!this.take(Byte.COLON)) this.unexpected('":"');
      this.pathKeys[depth] = key;
      this.value(depth + 1);
    } while (this.take(Byte.COMMA));
    if (!this.take(Byte.CLOSE_OBJECT)) this.unexpected(say.either(['","', '"}"']));
    this.pathKeys[depth] = undefined;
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
    return this.unexpected(say.anEscape, at);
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
    while (isDigit(bytes[at])) at++;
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
      if (++this.keys > Most.KEYS) this.tooComplex(Most.KEYS, say.keyOrder);
      known.set(key, next);
    }
    return next;
  }

  private tooComplex(most: number, noun: Phrase, at = this.at): never {
    this.fail("too_complex", say.sentences(say.tooComplex(most, noun), this.advise()), at);
  }

  private unexpected(expected: Phrase, at = this.at): never {
    const rest = decode(this.bytes.subarray(at, at + 4));
    this.fail("invalid_json", say.expected(rest ? nameCharacter(rest, 0) : say.endOfBody, expected), at);
  }

  private fail(code: FaultCode, detail: Phrase, at: number): never {
    throw new InputError([{ code, detail, ...placeOf(this.bytes, at) }]);
  }
}
