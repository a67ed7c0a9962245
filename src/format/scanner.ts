import { Byte } from "../text/byte.ts";
import { decode, encode, placeOf, requireText } from "../text/encoding.ts";
import { type FaultCode, InputError, nameCharacter, quote } from "../text/faults.ts";
import type { Phrase } from "../text/language.ts";
import { say } from "../text/say.ts";

/** The length in bytes of the blank at `at`: a space, a tab, a no-break space or an ideographic space. Else 0. */
export function blankLength(bytes: Uint8Array, at: number): number {
  const byte = bytes[at];
  if (byte === Byte.SPACE || byte === Byte.TAB) return 1;
  if (byte < 0xc2) return 0;
  if (byte === 0xc2) return bytes[at + 1] === 0xa0 ? 2 : 0;
  const sequence = (byte << 16) | (bytes[at + 1] << 8) | bytes[at + 2];
  return sequence === 0xe280af || sequence === 0xe28087 || sequence === 0xe38080 ? 3 : 0;
}

/** A cursor over judge text that knows what separates values, and what an integer looks like. */
export class Scanner {
  readonly bytes: Uint8Array;
  position: number;
  /** Where each number with a key began, so that a size can be blamed once it is used. */
  readonly starts: Record<string, number> = {};
  /** Set when a line lacked `needed` values and we read on, so that the error can name that line. */
  shortLine?: { name: Phrase; lineEnd: number; start: number; needed: number };
  /** Whether commas and semicolons separate values. They don't where a format has them as content. */
  private readonly hasCells: boolean;
  /** The comma or semicolon that this text uses, once one has been seen. */
  private separator = 0;
  /** Set once the first line is taken. If it is empty, the position does not show that. */
  private hasBegun = false;

  constructor(bytes: Uint8Array, hasCells: boolean, position = 0) {
    this.bytes = bytes;
    this.hasCells = hasCells;
    this.position = position;
  }

  /** A copy, or a fresh one at `position`. */
  fork(position?: number): Scanner {
    const copy = new Scanner(this.bytes, this.hasCells, position ?? this.position);
    copy.hasBegun = position === undefined && this.hasBegun;
    return copy;
  }

  /** A copy whose text ends where `stop` next comes on this line, or else with the line. */
  upTo(stop: string): Scanner {
    const { bytes, position } = this;
    const wanted = encode(stop);
    // A minus sign here is the value's own.
    let end = bytes[position] === Byte.MINUS ? position + 1 : position;
    while (!this.endsLine(end) && !this.holds(wanted, end)) end++;
    return new Scanner(bytes.subarray(0, end), this.hasCells, position);
  }

  /** Moves past `text`, if it is at the cursor. */
  take(text: string): boolean {
    const wanted = encode(text);
    const isThere = this.holds(wanted, this.position);
    if (isThere) this.position += wanted.length;
    return isThere;
  }

  private holds(wanted: Uint8Array, at: number): boolean {
    return wanted.every((byte, index) => this.bytes[at + index] === byte);
  }

  private endsLine(at: number): boolean {
    return at === this.bytes.length || this.bytes[at] === Byte.LF || this.bytes[at] === Byte.CR;
  }

  /** Moves to the start of the next line, even an empty one, unless this line has more values. */
  startLine(): void {
    const isAtStart = this.position === 0 && !this.hasBegun;
    this.hasBegun = true;
    if (isAtStart || this.seekOnLine()) return;
    this.take("\r");
    this.take("\n");
  }

  /** What `startLine` would lead to. */
  nextLine(): "values" | "empty" | "none" {
    const ahead = this.fork();
    ahead.startLine();
    return ahead.seekOnLine() ? "values" : ahead.position < this.bytes.length ? "empty" : "none";
  }

  /** For a line with no values, which people may leave out. */
  skipEmptyLine(): void {
    if (this.nextLine() === "empty") this.startLine();
  }

  fail(code: FaultCode, detail: Phrase, offset = this.position): never {
    throw new InputError([{ code, detail, ...placeOf(this.bytes, offset) }]);
  }

  /** Moves to the next value on this line and says true, or to the end of the line and says false. */
  seekOnLine(): boolean {
    const { bytes, position } = this;
    // The usual gaps are none, one space before a digit, and the end of the line.
    if (position + 1 < bytes.length) {
      const byte = bytes[position];
      if (byte === Byte.LF) return false;
      if (byte >= Byte.MINUS && byte < Byte.DELETE && byte !== Byte.SEMICOLON) return true;
      if (byte === Byte.SPACE && bytes[position + 1] >= Byte.MINUS && bytes[position + 1] <= Byte.NINE) {
        this.position = position + 1;
        return true;
      }
    }
    return this.skipGap();
  }

  /** Moves to the next value on any line; false at the end of the text. */
  seek(): boolean {
    while (!this.seekOnLine()) {
      if (this.position === this.bytes.length) return false;
      this.position++;
    }
    return true;
  }

  /** Moves to the next value, and says whether that is on a later line. */
  requireValue(name: Phrase): boolean {
    const end = this.position;
    if (this.seekOnLine()) return false;
    return this.seek() || this.fail("missing_value", end === 0 ? say.inputIsEmpty(name) : say.inputEnds(name), end);
  }

  private isSeparator(byte: number): boolean {
    return this.hasCells && (byte === Byte.COMMA || byte === Byte.SEMICOLON);
  }

  private skipGap(): boolean {
    const { bytes } = this;
    let at = this.position;
    let cellIsOpen = at === 0 || bytes[at - 1] === Byte.LF || bytes[at - 1] === Byte.CR;
    let emptyCell = -1;
    while (at < bytes.length) {
      const byte = bytes[at];
      if (this.isSeparator(byte)) {
        this.useSeparator(byte, at);
        if (cellIsOpen && emptyCell < 0) emptyCell = at;
        cellIsOpen = true;
        at++;
      } else {
        const blank = blankLength(bytes, at);
        if (blank === 0) break;
        at += blank;
      }
    }
    this.position = at;
    if (this.endsLine(at)) return false;
    if (emptyCell >= 0) this.fail("empty_cell", say.emptyCell, emptyCell);
    return true;
  }

  private useSeparator(byte: number, at: number): void {
    this.separator ||= byte;
    if (byte !== this.separator) {
      this.fail("mixed_separators", say.mixedSeparators, at);
    }
  }

  private endsValue(at: number): boolean {
    if (at === this.bytes.length) return true;
    const byte = this.bytes[at];
    if (byte === Byte.SPACE || byte === Byte.LF || byte === Byte.CR || this.isSeparator(byte)) return true;
    return blankLength(this.bytes, at) > 0;
  }

  /** The next integer on this line, if there is one. `name` says what it stands for, in messages. */
  integer(name: Phrase): number | undefined {
    // Nearly all are up to nine digits between single spaces. Only after a comma could a leading zero mean more.
    const { bytes, position } = this;
    const end = position + 9;
    if (end < bytes.length) {
      const start = bytes[position] === Byte.SPACE ? position + 1 : position;
      let at = start;
      let byte = bytes[at];
      let value = 0;
      for (; byte >= Byte.ZERO && byte <= Byte.NINE && at < end; byte = bytes[++at]) {
        value = (value * 10 + byte - Byte.ZERO) | 0;
      }
      if (at > start && (byte === Byte.SPACE || byte === Byte.LF) && this.separator === 0) {
        this.position = at;
        return value;
      }
    }
    return this.seekOnLine() ? this.anyInteger(name) : undefined;
  }

  private anyInteger(name: Phrase): number {
    const { bytes, position: start } = this;
    const negative = bytes[start] === Byte.MINUS;
    const firstDigit = negative || bytes[start] === Byte.PLUS ? start + 1 : start;
    let value = 0;
    let at = firstDigit;
    for (; at < bytes.length; at++) {
      const digit = bytes[at] - Byte.ZERO;
      if (digit < 0 || digit > 9) break;
      value = value * 10 + digit;
    }
    const digits = at - firstDigit;
    if (digits === 0 || !this.endsValue(at)) {
      this.refuseValue("not_an_integer", say.anInteger, name, at);
    }
    if (digits > 15 || (digits > 1 && bytes[start] === Byte.ZERO)) this.checkInteger(name, value);
    this.position = at;
    return negative ? 0 - value : value;
  }

  /** Refuses the value at the cursor, which goes wrong at the offset `at`. */
  refuseValue(code: FaultCode, wanted: Phrase, name: Phrase, at: number): never {
    // A character outside ASCII can look just like a minus sign, a digit or a separator.
    const isForeign = this.bytes[at] >= Byte.DELETE && !this.endsValue(at);
    const value = this.quoteValue();
    const found = isForeign ? say.holding(value, nameCharacter(this.fork(at).peek(4), 0)) : value;
    this.fail(code, say.expectedFor(found, wanted, name), isForeign ? at : this.position);
  }

  private checkInteger(name: Phrase, magnitude: number): void {
    if (magnitude > Number.MAX_SAFE_INTEGER) {
      this.fail("out_of_range", say.unsafeInteger(name, this.quoteValue(), Number.MAX_SAFE_INTEGER));
    }
    if (this.bytes[this.position] === Byte.ZERO && this.bytes[this.position - 1] === Byte.COMMA) {
      this.fail("ambiguous_number", say.afterComma(this.quoteValue()));
    }
  }

  /** Reads the board cell at the cursor: one printable ASCII character. */
  cell(): number {
    const byte = this.bytes[this.position];
    if (byte <= Byte.SPACE || byte >= Byte.DELETE) {
      this.fail("unexpected_character", say.expected(nameCharacter(this.peek(4), 0), say.aBoardCell));
    }
    this.position++;
    return byte;
  }

  /** Moves past the value at the cursor, whatever it holds. */
  skipValue(): void {
    while (!this.endsValue(this.position)) this.position++;
  }

  /** The next value on this line, if there is one. */
  token(): string | undefined {
    if (!this.seekOnLine()) return undefined;
    const start = this.position;
    this.skipValue();
    return this.textOf(start, this.position);
  }

  /** From the next value to the end of its line, without the blanks and the spreadsheet padding after it. */
  line(): string {
    this.seekOnLine();
    const { bytes, position: start } = this;
    let end = start;
    while (!this.endsLine(this.position)) {
      const padding = this.isSeparator(bytes[this.position]) ? 1 : blankLength(bytes, this.position);
      this.position += padding || 1;
      if (padding === 0) end = this.position;
    }
    return this.textOf(start, end);
  }

  /** All that is left, as it is. */
  rest(): string {
    const start = this.position;
    this.position = this.bytes.length;
    return this.textOf(start, this.position);
  }

  private textOf(start: number, end: number): string {
    const text = decode(this.bytes.subarray(start, end));
    if (text.includes("\ufffd")) requireText(this.bytes);
    return text;
  }

  /** The value at the cursor, for a message. */
  quoteValue(): string {
    let length = 1;
    while (length < 200 && !this.endsValue(this.position + length)) length++;
    return quote(this.peek(length));
  }

  peek(length: number): string {
    return decode(this.bytes.subarray(this.position, this.position + length));
  }
}
