/** Binds the fields of a record, and refuses a layout that could not be read back. */

import { quote } from "../text/faults.ts";
import type { Codec, Context } from "./codec.ts";
import { bind, refuse } from "./field.ts";
import { type Line, piecesOf, pythonPattern } from "./template.ts";

export interface Member {
  key: string;
  codec: Codec;
  /** Whether later fields can depend on it. */
  isNumber: boolean;
  isCount: boolean;
  endsLine: boolean;
  /** Whether it comes first on a line with fixed words, which is never empty even if this value is. */
  opensWords: boolean;
  /** Whether it continues a line, and another line follows. */
  isInHeader: boolean;
  /** In a line with fixed words: the spaces before it. */
  gap?: string;
  /** The first character of the fixed words that end its value, where a space would not. */
  stop?: string;
  /** As `Codec.python`, with its gap and stop. */
  python: string;
}

function bindLine(fields: Line, outer: Context, isRow: boolean, keys: Set<string>): Member[] {
  const pieces = piecesOf(fields);
  const isInput = outer.tier !== "output";
  return Object.entries(fields).map(([given, field], index, { length }): Member => {
    // The keys of fixed words repeat from line to line.
    const isFixed = given.startsWith("#");
    const key = isFixed ? `#${keys.size}` : given;
    const role = length === 1 && !isRow ? "alone" : "shared";
    const subject = outer.subject ? `${outer.subject}.${key}` : key;
    const startsLine = index === 0 && (!pieces || length === 1);
    const context: Context = { ...outer, path: [...outer.path, key], subject, role, startsLine };
    if (!isFixed && (!/^\p{L}[\p{L}\d_]*$/u.test(key) || key in {} || keys.has(key))) {
      refuse(context, "Choose another key: one of letters and digits, which no earlier field has.");
    }
    keys.add(key);
    const earlierCharacters = outer.facts.characters.length;
    const codec = bind(field, context);
    if (codec.isBlock && (role !== "alone" || pieces))
      refuse(context, "It takes whole lines, so give it a { } of its own in a list of lines.");

    const next = pieces?.[index + 1];
    const stop = !isFixed && (!next?.gap || !codec.width) ? next?.words?.match(/./u)?.[0] : undefined;
    if (isInput && codec.takesRest && index < length - 1 && !stop)
      refuse(context, "It takes the rest of its line, so put it last in its { }.");
    if (isInput && !isFixed && next && !next.gap && !stop)
      refuse(context, "Put a space or a word after it, to end it.");
    const ownCharacters = outer.facts.characters.slice(earlierCharacters);
    const numerals = JSON.stringify(codec.jsonSchema).includes('"number"') ? "0123456789." : "0123456789";
    if (isInput && stop && (ownCharacters + numerals).includes(stop))
      refuse(
        context,
        `${quote(stop)} ends it, so it can't hold one. Narrow its alphabet, or write a field of your own.`,
      );

    const gap = pieces?.[index].gap;
    const ending = stop ? pythonPattern(next?.gap + stop) : next && !next.gap ? '""' : '"$"';
    const kind = outer.earlier.get(key)?.kind;
    return {
      key,
      codec,
      isNumber: Boolean(kind),
      isCount: kind === "count",
      opensWords: index === 0 && Boolean(stop),
      endsLine: index === length - 1,
      isInHeader: index > 0 && outer.isFollowed,
      gap,
      stop,
      python: pieces ? `between("${gap}", lambda: ${codec.python}, ${ending})` : codec.python,
    };
  });
}

export function membersOf(layout: readonly Line[], outer: Context, isRow: boolean): Member[] {
  const isLine = (each: Line): boolean => typeof each === "object" && !each?.with && Object.keys(each ?? {}).length > 0;
  const mayBeEmpty = outer.path.length === 0 && outer.tier !== "output";
  if (!Array.isArray(layout) || (layout.length === 0 && !mayBeEmpty) || !layout.every(isLine)) {
    refuse(outer, "Give a list of lines, each an object of fields, as in [{ n: int(1, 100) }].");
  }
  const earlier = new Map(outer.earlier);
  const keys = new Set(earlier.keys());
  const members = layout.flatMap((fields, number) =>
    bindLine(fields, { ...outer, earlier, isFollowed: outer.isFollowed || number < layout.length - 1 }, isRow, keys),
  );
  const unused = members.find(({ key, isCount }) => isCount && !earlier.get(key)?.isSize);
  if (unused) {
    const context = { ...outer, path: [...outer.path, unused.key] };
    refuse(context, "No list that is always there has this count for its length. Use int instead.");
  }
  return members;
}
