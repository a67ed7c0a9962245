/**
 * Values as source code writes them. Judge text for a function is in Python's notation, which tells a tuple from a list
 * and 2.0 from 2. JavaScript's is read too.
 */

export type Literal = null | boolean | number | bigint | string | Literal[] | Real | Collection | Dictionary | Opaque;

/** A plain `number` is always an integer. */
export interface Real {
  real: number;
}

export interface Collection {
  kind: "tuple" | "set";
  items: Literal[];
}

export interface Dictionary {
  entries: [key: Literal, value: Literal][];
}

/** What has no notation, such as a generator, is written as its type between angle brackets. */
export interface Opaque {
  type: string;
}

export class LiteralError extends Error {
  /** Where the text stops making sense. */
  readonly index: number;

  constructor(index: number) {
    super();
    this.index = index;
  }
}

/** They bound the stack and the memory that a request can take. */
const MAX_DEPTH = 60;
const MAX_VALUES = 2_000_000;
/** Converting digits takes more than linear time. */
const MAX_DIGITS = 100_000;

const NUMBER = /[+-]?(?:\d+(\.\d*)?|(\.\d+))(e[+-]?\d+)?n?/iy;
const NAME = /-?[\p{L}_$][\p{L}\d_$]*/uy;
const OPAQUE = /<[^<>\n]{1,80}>/y;
const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U(00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|(.))/gs;
const ESCAPES: Record<string, string | undefined> = { n: "\n", t: "\t", r: "\r", b: "\b", f: "\f" };
const CONSTANTS = new Map<string, Literal>([
  ...["True", "true"].map((name) => [name, true] as const),
  ...["False", "false"].map((name) => [name, false] as const),
  ...["None", "null", "undefined"].map((name) => [name, null] as const),
  ...["nan", "NaN"].map((name) => [name, { real: Number.NaN }] as const),
  ...["inf", "Infinity"].flatMap((name) => [
    [name, { real: Number.POSITIVE_INFINITY }] as const,
    [`-${name}`, { real: Number.NEGATIVE_INFINITY }] as const,
  ]),
]);

function unescaped(text: string): string {
  return text.replace(ESCAPE, (_, ...[x, u, wide, character]: string[]) =>
    character ? (ESCAPES[character] ?? character) : String.fromCodePoint(Number.parseInt(x ?? u ?? wide, 16)),
  );
}

/** A cursor. Each method throws a `LiteralError` at what it can't read. */
export class LiteralReader {
  index = 0;
  readonly #text: string;
  #values = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** A call of any function, as its arguments. */
  call(): Literal[] {
    if (!this.#match(NAME) || !this.#take("(")) this.#fail();
    return this.#until(")", () => this.value());
  }

  value(depth = 0): Literal {
    if (depth > MAX_DEPTH || ++this.#values > MAX_VALUES) this.#fail();
    const item = (): Literal => this.value(depth + 1);
    const first = this.#next();
    if (first === "'" || first === '"') return this.#string(first);
    if (this.#take("[")) return this.#until("]", item);
    if (this.#take("(")) return this.#parenthesised(item);
    if (this.#take("{")) return this.#braced(item);
    const start = this.index;
    const [number, ...fraction] = this.#match(NUMBER) ?? [];
    if (number && number.length <= MAX_DIGITS) {
      const digits = number.replace(/n$/i, "");
      if (fraction.some(Boolean)) return { real: Number(digits) };
      return Number.isSafeInteger(Number(digits)) ? Number(digits) + 0 : BigInt(digits);
    }
    const [name = ""] = this.#match(NAME) ?? this.#match(OPAQUE) ?? [];
    if (name === "set" && this.#take("(") && this.#take(")")) return { kind: "set", items: [] };
    if (CONSTANTS.has(name)) return CONSTANTS.get(name) as Literal;
    this.index = name.startsWith("<") ? this.index : start;
    return name.startsWith("<") ? { type: name.slice(1, -1) } : this.#fail();
  }

  /** Refuses whatever is left. */
  end(): void {
    if (this.#next() !== undefined) this.#fail();
  }

  #fail(): never {
    throw new LiteralError(this.index);
  }

  #next(): string | undefined {
    while (this.#text.charCodeAt(this.index) <= 32) this.index++;
    return this.#text[this.index];
  }

  #take(mark: string): boolean {
    const isThere = this.#next() === mark;
    if (isThere) this.index++;
    return isThere;
  }

  #match(pattern: RegExp): RegExpExecArray | null {
    this.#next();
    pattern.lastIndex = this.index;
    const found = pattern.exec(this.#text);
    if (found) this.index = pattern.lastIndex;
    return found;
  }

  #until<Item>(close: string, read: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.#take(close)) {
      items.push(read());
      if (!this.#take(",") && this.#next() !== close) this.#fail();
    }
    // An array that has grown holds spare room, several times what a short one needs.
    return items.slice();
  }

  #string(mark: string): string {
    const text = this.#text;
    let end = this.index + 1;
    while (end < text.length && text[end] !== mark) end += text[end] === "\\" ? 2 : 1;
    if (end >= text.length) this.#fail();
    const inside = text.slice(this.index + 1, end);
    this.index = end + 1;
    return unescaped(inside);
  }

  #parenthesised(item: () => Literal): Literal {
    let hasComma = false;
    const items = this.#until(")", () => {
      const value = item();
      hasComma ||= this.#next() === ",";
      return value;
    });
    return items.length === 1 && !hasComma ? items[0] : { kind: "tuple", items };
  }

  #braced(item: () => Literal): Literal {
    const parts = this.#until("}", () => {
      const key = item();
      return this.#take(":") ? [key, item()] : [key];
    });
    if (parts.every(({ length }) => length === 2)) return { entries: parts as Dictionary["entries"] };
    return parts.every(({ length }) => length === 1) ? { kind: "set", items: parts.map(([key]) => key) } : this.#fail();
  }
}

function parse<Read>(text: string, read: (reader: LiteralReader) => Read): Read | undefined {
  try {
    return read(new LiteralReader(text));
  } catch (error) {
    if (error instanceof LiteralError) return undefined;
    throw error;
  }
}

/** Undefined for a text that is not one value. */
export function parseLiteral(text: string): Literal | undefined {
  return parse(text, (reader) => {
    const value = reader.value();
    reader.end();
    return value;
  });
}

/** The arguments of the call that a text starts with, and where it ends. */
export function parseCall(text: string): { given: Literal[]; end: number } | undefined {
  return parse(text, (reader) => ({ given: reader.call(), end: reader.index }));
}

/** With the quotes that Python would choose. */
function writeString(text: string): string {
  const mark = text.includes("'") && !text.includes('"') ? '"' : "'";
  const escaped = text.replace(/[\\'\p{C}]|[^\S ]/gu, (character) => {
    if (character === "'") return mark === "'" ? "\\'" : character;
    if (/[\\\n\r\t]/.test(character)) return JSON.stringify(character).slice(1, -1);
    const code = (character.codePointAt(0) as number).toString(16);
    return code.length > 4 ? `\\U${code.padStart(8, "0")}` : `\\u${code.padStart(4, "0")}`;
  });
  return mark + escaped + mark;
}

export function writeLiteral(value: Literal): string {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "string") return writeString(value);
  if (typeof value !== "object") return `${value}`;
  if (Array.isArray(value)) return `[${writeItems(value)}]`;
  if ("real" in value)
    return `${value.real}`
      .replace(/^-?\d+$/, "$&.0")
      .replace("Infinity", "inf")
      .replace("NaN", "nan");
  if ("type" in value) return `<${value.type}>`;
  if ("entries" in value) return `{${value.entries.map((entry) => entry.map(writeLiteral).join(": ")).join(", ")}}`;
  const { kind, items } = value;
  if (kind === "tuple") return `(${writeItems(items)}${items.length === 1 ? "," : ""})`;
  return items.length > 0 ? `{${writeItems(items)}}` : "set()";
}

export function writeItems(items: readonly Literal[]): string {
  return items.map(writeLiteral).join(", ");
}

/** As JavaScript has it, with arrays for tuples and sets. */
export function toPlain(value: Literal): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(toPlain);
  if ("items" in value) return value.items.map(toPlain);
  if ("entries" in value) return Object.fromEntries(value.entries.map((entry) => entry.map(toPlain)));
  return "real" in value ? value.real : undefined;
}

const PYTHON_TOKEN =
  /(["'])((?:\\.|(?!\1)[^\\])*)\1|\b(?:True|False|None|inf|nan)\b|(?<=\d)\.0(?!\d)|set\(\)|,?\)|\(/gs;
const JAVASCRIPT_TOKENS: Record<string, string> = {
  True: "true",
  False: "false",
  None: "null",
  inf: "Infinity",
  nan: "NaN",
  ".0": "",
  "set()": "[]",
  "(": "[",
  ")": "]",
  ",)": "]",
};

/** Values from Python's notation to JavaScript's. It goes token by token, so that it also serves a clipped text. */
export function toJavaScript(text: string): string {
  return text.replace(PYTHON_TOKEN, (token, mark: string | undefined, inside: string) =>
    mark ? JSON.stringify(unescaped(inside)) : JAVASCRIPT_TOKENS[token],
  );
}

/** In characters: of a value in a report, and of what comes before its first difference. */
export const MAX_SHOWN = 160;
const SHOWN_BEFORE = 60;

/** With the place `at` in view. */
export function clipValue(text: string, at = 0): string {
  if (text.length <= MAX_SHOWN) return text;
  const start = at < MAX_SHOWN - SHOWN_BEFORE ? 0 : at - SHOWN_BEFORE;
  const end = start + MAX_SHOWN;
  return `${start > 0 ? "…" : ""}${text.slice(start, end).replace(/\p{Cs}/gu, "")}${end < text.length ? "…" : ""}`;
}

/** How a function is called. The API's detail of a problem has it. */
export interface Signature {
  name: string;
  parameters: string[];
  /** The parameters whose integers JavaScript gets as BigInts. */
  bigints: string[];
}

export function writeSignature({ name, parameters }: Omit<Signature, "bigints">): string {
  return `${name}(${parameters.join(", ")})`;
}
