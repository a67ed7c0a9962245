import { CR, decode, LF, placeOf } from "../text/encoding.ts";
import { type FaultCode, InputError, nameCharacter, quote } from "../text/faults.ts";

const TAB = 9;
const SPACE = 32;
const PLUS = 43;
const COMMA = 44;
const MINUS = 45;
const ZERO = 48;
const NINE = 57;
const SEMICOLON = 59;
const DELETE = 127;

/** The length in bytes of the blank at `at`: a space, a tab, a no-break space or an ideographic space. Else 0. */
export function blankLength(bytes: Uint8Array, at: number): number {
  const byte = bytes[at];
  if (byte === SPACE || byte === TAB) return 1;
  if (byte < 0xc2) return 0;
  if (byte === 0xc2) return bytes[at + 1] === 0xa0 ? 2 : 0;
  const sequence = (byte << 16) | (bytes[at + 1] << 8) | bytes[at + 2];
  return sequence === 0xe280af || sequence === 0xe28087 || sequence === 0xe38080 ? 3 : 0;
}

/** A cursor over judge text that knows what separates values, and what an integer looks like. */
export class Scanner {
  readonly bytes: Uint8Array;
  position: number;
  /** The comma or semicolon that this text uses, once one has been seen. */
  private separator = 0;

  constructor(bytes: Uint8Array, position = 0) {
    this.bytes = bytes;
    this.position = position;
  }

  fail(code: FaultCode, detail: string, offset = this.position): never {
    throw new InputError([{ code, detail, ...placeOf(this.bytes, offset) }]);
  }

  /** Moves to the next value on this line and says true, or to the end of the line and says false. */
  seekOnLine(): boolean {
    const { bytes, position } = this;
    // The usual gaps are none, one space before a digit, and the end of the line.
    if (position + 1 < bytes.length) {
      const byte = bytes[position];
      if (byte === LF) return false;
      if (byte >= MINUS && byte < DELETE && byte !== SEMICOLON) return true;
      if (byte === SPACE && bytes[position + 1] >= MINUS && bytes[position + 1] <= NINE) {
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

  private skipGap(): boolean {
    const { bytes } = this;
    let at = this.position;
    let cellIsOpen = at === 0 || bytes[at - 1] === LF || bytes[at - 1] === CR;
    let emptyCell = -1;
    while (at < bytes.length) {
      const byte = bytes[at];
      if (byte === COMMA || byte === SEMICOLON) {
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
    if (at === bytes.length || bytes[at] === LF || bytes[at] === CR) return false;
    if (emptyCell >= 0)
      this.fail("empty_cell", "Found an empty cell before a filled one; expected a value.", emptyCell);
    return true;
  }

  private useSeparator(byte: number, at: number): void {
    this.separator ||= byte;
    if (byte !== this.separator) {
      const detail = "Found commas mixed with semicolons; expected one kind, since a comma could be a decimal comma.";
      this.fail("mixed_separators", detail, at);
    }
  }

  private endsValue(at: number): boolean {
    if (at === this.bytes.length) return true;
    const byte = this.bytes[at];
    if (byte === SPACE || byte === LF || byte === CR || byte === COMMA || byte === SEMICOLON) return true;
    return blankLength(this.bytes, at) > 0;
  }

  /** Fills `values` from this line, starting at index `from`. Says how far it got before the line ended. */
  integers(values: number[], from: number, name: string): number {
    let index = from;
    for (;;) {
      index = this.plainIntegers(values, index);
      if (index === values.length || !this.seekOnLine()) return index;
      values[index++] = this.integer(name);
    }
  }

  /** The hot loop: integers of up to nine digits between single spaces. It stops before anything else. */
  private plainIntegers(values: number[], from: number): number {
    const { bytes } = this;
    const safeEnd = bytes.length - 12;
    let { position } = this;
    let index = from;
    while (index < values.length && position < safeEnd) {
      let at = position;
      let byte = bytes[at];
      if (byte === SPACE) byte = bytes[++at];
      else if (at > 0 && bytes[at - 1] === COMMA) break;
      const negative = byte === MINUS;
      if (negative) byte = bytes[++at];
      const firstDigit = at;
      let value = 0;
      for (; byte >= 48 && byte <= 57 && at - firstDigit < 9; byte = bytes[++at]) value = (value * 10 + byte - 48) | 0;
      if (at === firstDigit || (byte !== SPACE && byte !== LF && byte !== CR)) break;
      values[index++] = negative ? 0 - value : value;
      position = at;
    }
    this.position = position;
    return index;
  }

  /** Reads the integer at the cursor. `name` says what it stands for, in messages. */
  integer(name: string): number {
    const { bytes, position: start } = this;
    const negative = bytes[start] === MINUS;
    const firstDigit = negative || bytes[start] === PLUS ? start + 1 : start;
    let value = 0;
    let at = firstDigit;
    for (; at < bytes.length; at++) {
      const digit = bytes[at] - ZERO;
      if (digit < 0 || digit > 9) break;
      value = value * 10 + digit;
    }
    const digits = at - firstDigit;
    if (digits === 0 || !this.endsValue(at)) {
      this.refuseInteger(name, at);
    }
    if (digits > 15 || (digits > 1 && bytes[start] === ZERO)) this.vetInteger(name, value);
    this.position = at;
    return negative ? 0 - value : value;
  }

  private refuseInteger(name: string, at: number): never {
    // A character outside ASCII can look just like a minus sign or a digit.
    const isForeign = this.bytes[at] >= DELETE && !this.endsValue(at);
    const holding = isForeign ? `, which holds ${nameCharacter(decode(this.bytes.subarray(at, at + 4)), 0)}` : "";
    this.fail("not_an_integer", `Found ${this.quoteValue()}${holding}; expected an integer for ${name}.`);
  }

  private vetInteger(name: string, magnitude: number): void {
    if (magnitude > Number.MAX_SAFE_INTEGER) {
      const limit = `no integer may be below -${Number.MAX_SAFE_INTEGER} or above ${Number.MAX_SAFE_INTEGER}`;
      this.fail("out_of_range", `Found ${this.quoteValue()} for ${name}, but ${limit}.`);
    }
    if (this.bytes[this.position] === ZERO && this.bytes[this.position - 1] === COMMA) {
      const advice = "Expected integers with no thousands separator and no decimals.";
      this.fail("ambiguous_number", `Found ${this.quoteValue()} straight after a comma, as in 5,000. ${advice}`);
    }
  }

  /** Reads the board cell at the cursor: one printable ASCII character. */
  cell(): number {
    const byte = this.bytes[this.position];
    if (byte <= SPACE || byte >= DELETE) {
      this.fail("unexpected_character", `Found ${nameCharacter(this.peek(4), 0)}; expected a cell of the board.`);
    }
    this.position++;
    return byte;
  }

  /** Moves past the value at the cursor, whatever it holds. */
  skipValue(): void {
    while (!this.endsValue(this.position)) this.position++;
  }

  /** Moves past blanks, commas and semicolons, with no rule about their order. */
  skipPadding(): void {
    const { bytes } = this;
    while (this.position < bytes.length) {
      const byte = bytes[this.position];
      const length = byte === COMMA || byte === SEMICOLON ? 1 : blankLength(bytes, this.position);
      if (length === 0) return;
      this.position += length;
    }
  }

  /** The value at the cursor, for a message. */
  quoteValue(): string {
    let length = 1;
    while (length < 200 && !this.endsValue(this.position + length)) length++;
    return quote(this.peek(length));
  }

  private peek(length: number): string {
    return decode(this.bytes.subarray(this.position, this.position + length));
  }
}
