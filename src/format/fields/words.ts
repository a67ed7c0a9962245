import { encode } from "../../text/encoding.ts";
import { nameCharacter } from "../../text/faults.ts";
import type { Phrase } from "../../text/language.ts";
import { say } from "../../text/say.ts";
import { type Bound, RANGE_OPTIONS, type RangeOptions, spanOf } from "../bounds.ts";
import type { Codec } from "../codec.ts";
import { pickSize } from "../draw.ts";
import { defineField, type Field, symbolOf } from "../field.ts";
import { type Issues, inspectRange, issue, wrongType } from "../issues.ts";
import { type Range, range } from "../limits.ts";
import type { Scanner } from "../scanner.ts";
import { alphabetOf, type CaseOptions } from "./alphabet.ts";

export interface WordOptions extends RangeOptions, CaseOptions {
  /** Characters and ranges, as in "a-z0-9_". */
  alphabet?: string;
}

/** How a string is read and placed: as the rest of its line, or else as one value. */
export function stringReader(
  name: Phrase,
  takesLine: boolean,
  start: (scanner: Scanner) => unknown = (scanner) => scanner.requireValue(name),
): Pick<Codec, "name" | "width" | "takesRest" | "read" | "locate"> {
  const take = (scanner: Scanner): string | undefined => (takesLine ? scanner.line() : scanner.token());
  return {
    name,
    width: takesLine ? undefined : 1,
    takesRest: takesLine,
    read(scanner): string | undefined {
      if (takesLine) start(scanner);
      return take(scanner);
    },
    locate(scanner, [character = 0]): void {
      start(scanner);
      scanner.seekOnLine();
      scanner.position += encode(take(scanner.fork())?.slice(0, character as number) ?? "").length;
    },
  };
}

function string(ends: (Bound | undefined)[], usual: string): Field<string, string, WordOptions> {
  return defineField([...RANGE_OPTIONS, "alphabet", "ignoreCase"], (context, options): Codec<string> => {
    const isOutput = context.tier === "output";
    const alphabet = alphabetOf(context, options.alphabet ?? usual, options);
    const isFree = isOutput && !options.alphabet;
    const hasSpaces = alphabet.characters.includes(" ");
    const unit = /^\p{L}+$/u.test(alphabet.characters) ? say.letter : say.character;
    const symbol = `|${symbolOf(context)}|`;
    const span = spanOf(context, ends, { symbol, ...options }, range(0, Number.MAX_SAFE_INTEGER));
    const { min, max } = span.widest;
    // A parameter that is as long as a count tells that count, as a list does.
    const { quantity, key, label, factor, offset } = span.high;
    const isCounted = context.isLiteral && quantity?.kind === "count" && span.low.label === label;
    if (isCounted) quantity.isSize = true;
    const mayBeEmpty = !isOutput && min < 1;
    const mayBeBlank = mayBeEmpty && context.startsLine;
    const start = mayBeEmpty ? (scanner: Scanner): unknown => mayBeBlank && scanner.startLine() : undefined;
    context.facts.sizes++;
    const fit = ({ length }: string, limit: Range): Issues => inspectRange(say.numberOf(unit), length, limit);
    return {
      ...stringReader(
        say.aWord(hasSpaces, span.widest, unit),
        hasSpaces || mayBeEmpty || context.role === "alone",
        start,
      ),
      mayBeBlank,
      limit: span.limit,
      jsonSchema: {
        type: "string",
        ...(!isOutput && { minLength: min, maxLength: max }),
        ...(!isFree && { pattern: `^[${alphabet.readable}]*$` }),
      },
      structure: { kind: "string", simplest: alphabet.simplest, span },
      python: `word(${JSON.stringify(`[${alphabet.written}]+`)}, ${span.python})`,
      inspect(json): Issues {
        if (typeof json !== "string") return wrongType(json, say.aJsonType("string"));
        if (isFree && context.isLiteral) return fit(json, span.widest);
        const index = json.search(isFree ? /[\r\n]/ : alphabet.foreign);
        const refuseAt = (at: number, expected: Phrase): Issues =>
          issue(
            "unexpected_character",
            say.expected(say.nthCharacter(nameCharacter(json, at), at + 1), expected),
            [],
            at,
          );
        if (index >= 0) return refuseAt(index, isFree ? say.oneLine : alphabet.expected);
        const edge = isOutput || context.isLiteral ? -1 : json.search(/^ | $/);
        return edge >= 0 ? refuseAt(edge, say.noEdgeSpace) : fit(json, span.widest);
      },
      fromJson: alphabet.clean,
      relate: span.isDependent ? (value, scope) => fit(value, span.in(scope)) : undefined,
      measure: ({ length }, count) => (isCounted && count === key ? Math.floor((length - offset) / factor) : undefined),
      write: (value) => value,
      draw: (draw, scope) =>
        alphabet
          .draw(draw, pickSize(draw, span.in(scope)))
          .replace(/^ | $/g, () => (context.isLiteral ? " " : draw.random.pick(alphabet.characters.replace(" ", "")))),
    };
  });
}

/**
 * A string with no spaces, whose length is within these limits. By default, of the letters a to z.
 * @example word(1, 20).with({ alphabet: "ACGT" }) // GATTACA
 */
export function word(min?: Bound, max?: Bound): Field<string, string, WordOptions> {
  return string([min, max], "a-z");
}

/**
 * The rest of a line, whose length is within these limits. By default, of any printable ASCII.
 * @example text(1, 80) // Hello, world!
 */
export function text(min?: Bound, max?: Bound): Field<string, string, WordOptions> {
  return string([min, max], " -~");
}

/**
 * A string of digits, which keeps its leading zeros. The limits are on its length.
 * @example digits(1, 100) // 007
 */
export function digits(min?: Bound, max?: Bound): Field<string, string, WordOptions> {
  return word(min, max).with({ alphabet: "0-9" });
}
