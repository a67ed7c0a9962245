import { clip } from "./clip.ts";
import { inLanguage, type Language, type Phrase } from "./language.ts";
import { say } from "./say.ts";

/** Every way in which an input can be wrong. Clients switch on these codes, so they never change. */
export const FAULT_CODES = {
  missing_value: "A value, key or part is absent.",
  extra_value: "Something is left over after a complete input.",
  not_an_integer: "An integer was expected.",
  out_of_range: "A value or a size is outside its limits.",
  wrong_type: "A JSON value has the wrong type.",
  wrong_shape: "A row has the wrong number of values.",
  unknown_key: "A JSON key or a multipart part is not known.",
  duplicate_key: "A JSON key or a multipart part is repeated.",
  empty_cell: "An empty spreadsheet cell comes before a filled one.",
  mixed_separators: "Commas are mixed with semicolons.",
  ambiguous_number: "A comma could be a thousands separator or a decimal comma.",
  unexpected_character: "A character is not allowed here.",
  broken_rule: "The values break a rule of the problem.",
  contest_layout: "With ?limits=contest: the text is not in the statement's own layout.",
  not_contest_size: "The input is too large for what was asked of it.",
  no_answer: "The problem has answers only for the inputs that its author stored, and this is none of them.",
  too_much_work: "The cases of one grade call are too large in all.",
  too_complex: "The JSON is too large or too deep to be parsed.",
  invalid_json: "The JSON syntax is wrong.",
  invalid_encoding: "The bytes are not UTF-8, nor UTF-16 with a byte order mark.",
} as const;

export type FaultCode = keyof typeof FAULT_CODES;

/** Where in a text something is. Both count from 1, and columns count characters. */
export interface Place {
  line: number;
  column: number;
}

/** One thing that is wrong with an input, and where: a JSON pointer, a place in text, or both. */
export interface Fault extends Partial<Place> {
  code: FaultCode;
  detail: string;
  pointer?: string;
}

export const MAX_FAULTS = 20;

/** A fault from where it is found until `InputError` words it. */
export interface Issue extends Omit<Fault, "detail"> {
  detail: Phrase;
  /** The keys and indices that lead to the value. It gives the pointer, unless the issue has a line. */
  at?: PropertyKey[];
  /** An index into the string at that path. */
  character?: number;
}

/** Thrown for input that is refused. `faults` is never empty, and the message describes the first. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly faults: Fault[];
  readonly #issues: Issue[];

  constructor(issues: Issue[], language?: Language) {
    const kept = issues
      .slice(0, MAX_FAULTS)
      .map(({ at, character: _, ...issue }) => (at && !issue.line ? { ...issue, pointer: toPointer(at) } : issue));
    const [{ pointer, line, column = 1, detail }] = kept;
    const places = [...(pointer ? [pointer] : []), ...(line ? [say.place(line, column)] : [])];
    const first = places.length > 0 ? say.at(places, detail) : detail;
    super(inLanguage(kept.length > 1 ? say.sentences(first, say.moreListed(kept.length - 1)) : first, language));
    this.faults = kept.map((issue) => ({ ...issue, detail: inLanguage(issue.detail, language) }));
    this.#issues = kept;
  }

  /** @internal */
  in(language: Language | undefined): InputError {
    return new InputError(this.#issues, language);
  }

  /** @internal For a text that sits inside a larger body. */
  at(pointer: string): InputError {
    return new InputError(this.#issues.map((issue) => ({ ...issue, pointer })));
  }
}

/** An RFC 6901 pointer. */
export function toPointer(path: readonly PropertyKey[]): string {
  return path.map((step) => `/${clip(String(step), 200).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
}

/**
 * A user's text, made short and visible enough for a message.
 * @example quote("a\tb") // "a\tb", with its quotation marks
 */
export function quote(text: string): string {
  return JSON.stringify(clip(text, 40)).replace(/[^\S ]|\p{Cf}/gu, (hidden) => `<${codePointName(hidden)}>`);
}

export function describeValue(value: unknown): Phrase {
  if (typeof value === "string") return say.aString(quote(value));
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return say.aSizedArray(value.length, say.item);
  return typeof value === "object" && value !== null ? say.anObject : String(value);
}

/**
 * Names the character at `index`, with its code point, since look-alikes are a common cause of errors.
 * @example nameCharacter("5−3", 1) // "−" (U+2212)
 */
export function nameCharacter(text: string, index: number): Phrase {
  const character = String.fromCodePoint(text.codePointAt(index) ?? 0);
  const [quoted, code] = [quote(character), codePointName(character)];
  if (/[\uff01-\uff5e]/.test(character)) return say.aFullWidth(quoted, code, quote(character.normalize("NFKC")));
  return character === " " ? say.aSpace : `${quoted} (${code})`;
}

export function codePointName(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}

/** "a, b or c". */
export function eitherOf(words: readonly string[]): string {
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} or ${words.at(-1)}` : words.join("");
}
