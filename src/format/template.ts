/** Lines with fixed words. Each run of words becomes a field that has no value, so a record reads them as any other. */

import { quote } from "../text/faults.ts";
import { say } from "../text/say.ts";
import type { Codec } from "./codec.ts";
import { DefinitionError, defineField, type Field } from "./field.ts";

/** The fields of one line, in order. A field of several lines, such as a matrix, stands alone. */
export type Line = Readonly<Record<string, Field>>;

/** A field's place among fixed words: the spaces before it, and its words if it is fixed. */
export interface Piece {
  gap: string;
  words?: string;
}

type Placed = Field & { piece?: Piece };

/** One for each field, if `line` made the line. */
export function piecesOf(fields: Line): Piece[] | undefined {
  const all = Object.values<Placed>(fields);
  return all.some((each) => each?.piece) ? all.map((each) => each?.piece ?? { gap: " " }) : undefined;
}

/** As a Python string that holds a regular expression. */
export function pythonPattern(text: string): string {
  return JSON.stringify(text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
}

export function fixedWords(text: string): Field {
  return defineField([], (context): Codec => {
    context.facts.characters += text;
    const name = quote(text);
    return {
      name,
      jsonSchema: {},
      isTextOnly: true,
      python: text ? `token(${pythonPattern(text)}, ${JSON.stringify(name)})` : "None",
      read(scanner): true {
        if (text) scanner.requireValue(name);
        else scanner.skipEmptyLine();
        for (const word of text.match(/\S+/g) ?? []) {
          if (!scanner.seekOnLine()) scanner.fail("missing_value", say.lineEnds(quote(word)));
          if (!scanner.take(word))
            scanner.fail("unexpected_character", say.expected(scanner.quoteValue(), quote(word)));
        }
        return true;
      },
      inspect: () => undefined,
      write: () => text,
      draw: () => undefined,
    };
  });
}

/**
 * A line with fixed words around its values. Each `{key}` stands for one of the fields.
 * @example line("TOTAL = R$ {total}", { total: real().with({ decimals: 2 }) }) // TOTAL = R$ 684.54
 */
export function line<const Fields extends Line = Record<never, never>>(text: string, fields = {} as Fields): Fields {
  // Words and keys alternate.
  const parts = `${text}`.trimEnd().split(/\{(\p{L}[\p{L}\d_]*)\}/u);
  const keys = parts.filter((_, index) => index % 2 === 1);
  if (typeof text !== "string" || /[\r\n]/.test(text) || `${keys.toSorted()}` !== `${Object.keys(fields).sort()}`) {
    throw new DefinitionError(
      `line(${quote(`${text}`)}): Give one line of text that names each field once, as in line("x = {x}", { x: int() }).`,
    );
  }
  const all: Record<string, Placed> = {};
  for (let index = 0; index < parts.length; index += 2) {
    const [, before, words, after] = /^( *)(.*?)( *)$/.exec(parts[index]) as string[];
    if (words || parts.length === 1) all[`#${index}`] = { ...fixedWords(words), piece: { gap: before, words } };
    const key = parts[index + 1];
    if (key) all[key] = { ...fields[key], piece: { gap: words ? after : before } };
  }
  return all as unknown as Fields;
}
