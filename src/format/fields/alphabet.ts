import { quote } from "../../text/faults.ts";
import type { Phrase } from "../../text/language.ts";
import { say } from "../../text/say.ts";
import { listOf } from "../arrays.ts";
import type { Context } from "../codec.ts";
import { type Draw, drawItems, pick } from "../draw.ts";
import { addConstraint, refuse } from "../field.ts";
import { range } from "../limits.ts";

export interface CaseOptions {
  /** Reads a letter of the other case as the alphabet's own. With "service", the contest limits still refuse it. */
  ignoreCase?: boolean | "service";
}

export interface Alphabet {
  characters: string;
  /** The one that sorts first, but for a space. */
  simplest: string;
  /** For messages. */
  expected: Phrase;
  /** The inside of a character class: of all that is read, and of what a contest input has. */
  readable: string;
  written: string;
  foreign: RegExp;
  clean?(text: string): string;
  draw(draw: Draw, length: number): string;
}

/** `spec` lists characters and ranges, as in "a-z0-9_". A dash that comes first or last stands for itself. */
export function alphabetOf(context: Context, spec: string, { ignoreCase }: CaseOptions): Alphabet {
  const pieces = `${spec}`.match(/.-.|./gs) ?? [];
  const expand = (piece: string): string[] => {
    const first = piece.charCodeAt(0);
    return listOf(piece.charCodeAt(piece.length - 1) - first + 1, (step) => String.fromCharCode(first + step));
  };
  const characters = pieces.flatMap(expand).join("");
  if (
    typeof spec !== "string" ||
    !spec ||
    pieces.some((piece) => !expand(piece)[0]) ||
    /\p{C}|[^\0-\uffff]/u.test(characters)
  ) {
    refuse(context, 'Give an alphabet of visible characters and rising ranges, as in "a-z0-9", with any "-" last.');
  }
  context.facts.characters += characters;
  const toClass = (parts: string[]): string => parts.map((part) => part.replace(/[\\\][^]|^-|-$/g, "\\$&")).join("");
  const isLenient = ignoreCase === true || (ignoreCase === "service" && context.tier !== "contest");
  if (ignoreCase && /\p{Ll}/u.test(characters) && /\p{Lu}/u.test(characters))
    refuse(context, 'With ignoreCase, give an alphabet in one case, such as "a-z".');
  const cased = (piece: string): string[] => [...new Set([piece.toUpperCase(), piece.toLowerCase()])];
  const readable = toClass(isLenient ? pieces.flatMap(cased) : pieces);
  const describe = (show: (character: string) => string): Phrase =>
    say.either(
      pieces.map((piece) =>
        piece.length === 1 ? show(piece) : say.aLetterIn(/^\p{L}/u.test(piece), piece[0], piece[2]),
      ),
    );
  const toCase = /\p{Ll}/u.test(characters) ? "toLowerCase" : "toUpperCase";
  const places = range(0, characters.length - 1);
  addConstraint(context, say.eachCharacter(describe((character) => `"${character}"`)));
  return {
    characters,
    simplest: [...characters.replace(" ", "")].sort()[0],
    expected: describe(quote),
    readable,
    written: toClass(pieces),
    foreign: new RegExp(`[^${readable}]`),
    clean: isLenient ? (text) => text[toCase]() : undefined,
    draw: (draw, length) => drawItems(draw, length, () => characters[pick(draw.random, places, draw.values)]).join(""),
  };
}
