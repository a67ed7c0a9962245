/** Strings and lists worth trying. A string is varied as the list of its characters. */
import { listOf } from "../../format/arrays.ts";
import { ascending } from "../../format/draw.ts";
import type { Random } from "../../format/random.ts";

export interface SequenceContext {
  random: Random;
  /** What the field drew by itself. */
  drawn: unknown[];
  /** Items to build with, none twice: those of a list, or the characters that all the input's strings may hold. */
  items: unknown[];
  /** A string's alphabet. */
  characters: string;
  /** An earlier string or list of the input. */
  earlier?: unknown[];
}

/** Gives sequences in order of preference. If the field takes none, the drawn one stays. */
export type SequenceVariation = (context: SequenceContext) => unknown[][];

function withOtherAt(sequence: unknown[], place: number, { items }: SequenceContext): unknown[] {
  return sequence.map((item, index) => (index === place ? (items.find((other) => other !== item) ?? item) : item));
}

function mirror({ drawn, items }: SequenceContext): unknown[] {
  return drawn.map((_, index) => items[Math.min(index, drawn.length - 1 - index) % items.length]);
}

export const mirrored: SequenceVariation = (context) => [mirror(context)];
export const mirroredButInside: SequenceVariation = (context) => [
  withOtherAt(mirror(context), (context.drawn.length >> 1) - 1, context),
];

/** A letter only changes its case, where it may. */
export const mirroredButAtAnEnd: SequenceVariation = (context) => {
  const [first, ...rest] = mirror(context);
  const cased = typeof first === "string" ? [first.toUpperCase(), first.toLowerCase()] : [];
  const others = cased.filter((other) => other !== first && context.characters.includes(other));
  return [...others.map((other) => [other, ...rest]), withOtherAt([first, ...rest], 0, context)];
};

/** As in "aabbbaa": every item is beside its like. */
export const runs: SequenceVariation = ({ drawn: { length }, items }) => {
  const isInMiddleRun = (index: number): boolean => length >= 4 && index >= 2 && (length < 6 || index < length - 2);
  return [listOf(length, (index) => items[Number(isInMiddleRun(index)) % items.length])];
};

/** The ends of the letters and digits, what lies just outside them, and what formats and quotes treat specially. */
const BOUNDARIES = 'azAZ09`{@[/:%\\"';

export const boundaryCharacters: SequenceVariation = ({ drawn, characters, random }) => {
  const ends = [characters[0], characters.at(-1) ?? "", ...BOUNDARIES];
  const wanted = [...new Set(ends)].filter((character) => character?.trim() && characters.includes(character));
  return characters ? [random.shuffled(drawn.map((character, index) => wanted[index] ?? character))] : [];
};

/** Words with one space between them, and once two. */
export const words: SequenceVariation = ({ drawn, characters, random }) => {
  const letters = characters.match(/\p{L}/gu) ?? [...characters.replace(" ", "")];
  const isSpace = (index: number): boolean => index < drawn.length - 1 && (index % 5 === 3 || index === 9);
  return characters.includes(" ") ? [drawn.map((_, index) => (isSpace(index) ? " " : random.pick(letters)))] : [];
};

/** As in "007". */
export const leadingZeros: SequenceVariation = ({ drawn, characters, random }) => {
  const zeros = random.int(1, drawn.length - 1);
  return characters ? [drawn.map((_, index) => (index < zeros ? "0" : `${random.int(1, 9)}`))] : [];
};

/** As in "0700", or "000". */
export const manyZeros: SequenceVariation = ({ drawn, characters, random }) => {
  const percent = random.pick([50, 70, 100]);
  return characters ? [drawn.map((digit) => (random.chance(percent) ? "0" : digit))] : [];
};

/** Made of pieces of these strings. A sample tends to hold what the exercise is about, such as the word to count. */
export function piecesOf(strings: readonly string[]): SequenceVariation {
  return ({ drawn, characters, random }) => {
    if (!characters || strings.length === 0) return [];
    const joined = listOf(random.int(1, 4), () => {
      const whole = random.pick(strings);
      const length = random.int(2, 8);
      const from = random.int(0, Math.max(0, whole.length - length));
      return whole.slice(from, from + length);
    }).join("");
    return [[...joined], [...joined.slice(0, drawn.length)]];
  };
}

/** A part of the earlier sequence, or else the earlier one twice running inside this one. */
export const overlapping: SequenceVariation = ({ drawn, earlier = [], random }) => {
  if (earlier.length === 0) return [];
  if (2 * earlier.length <= drawn.length) {
    const twice = [...earlier, ...earlier];
    const from = random.int(0, drawn.length - twice.length);
    return [drawn.map((item, index) => twice[index - from] ?? item)];
  }
  return [2, 1, drawn.length].map((length) => {
    const from = random.int(0, Math.max(0, earlier.length - length));
    return listOf(length, (index) => earlier[(from + index) % earlier.length]);
  });
};

export const overlappingRuns: SequenceVariation = (context) => (context.earlier ? overlapping(context) : runs(context));

export const copy: SequenceVariation = (context) => (context.earlier ? [context.earlier, ...overlapping(context)] : []);

/**
 * A copy with one item less or greater: `share` is how far along, from 0 to 1. The sequence to be copied gets a middling
 * item there, so that both exist.
 */
export function copyButAt(share: number, other: "less" | "greater"): SequenceVariation {
  return (context) => {
    const { drawn, earlier, items } = context;
    const sorted = items.toSorted(ascending);
    const item = sorted.at(!earlier ? sorted.length >> 1 : other === "less" ? 0 : -1);
    const base = earlier ?? drawn;
    return [base.with(Math.round(share * (base.length - 1)), item), ...overlapping(context)];
  };
}
