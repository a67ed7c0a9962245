/**
 * A quick pass over a list of integers, of tuples of them, or of tuples of those. It spares a good list a call to each
 * field's codec, which would double the time of a request. It only ever passes a list, and leaves every fault to the codecs.
 */
import type { Part, Scope, Span } from "../codec.ts";
import type { Range } from "../limits.ts";

/** The extremes of one integer field, over the list. */
interface Tally {
  span: Span;
  least: number;
  most: number;
}

export interface Screen {
  /** Whether every item has its shape, and its widest ranges. */
  passes(items: readonly unknown[]): boolean;
  /** Whether a list that has just passed also keeps the ranges that depend on earlier values. */
  passesIn(items: readonly unknown[], scope: Scope): boolean;
}

function tallyOf({ structure }: Part): Tally | undefined {
  const isInteger = structure?.kind === "number" && structure.quantity?.kind === "integer";
  return isInteger ? { span: structure.span, least: 0, most: 0 } : undefined;
}

function partsOf<T>({ structure }: Part, of: (part: Part) => T | undefined): T[] | undefined {
  const parts = structure?.kind === "tuple" ? structure.parts.map(of) : [undefined];
  return parts.every((part) => part !== undefined) ? parts : undefined;
}

function takeInteger(value: unknown, tally: Tally): boolean {
  if (typeof value !== "number" || !Number.isInteger(value)) return false;
  if (value < tally.least) tally.least = value;
  if (value > tally.most) tally.most = value;
  return true;
}

// Each depth has a loop of its own: where one loop meets both kinds of array, the engine rewrites those of integers.
function takeTuple(value: unknown, tuple: Tally[]): boolean {
  if (!Array.isArray(value) || value.length !== tuple.length) return false;
  for (let index = 0; index < tuple.length; index++) if (!takeInteger(value[index], tuple[index])) return false;
  return true;
}

function takeTuples(value: unknown, tuples: Tally[][]): boolean {
  if (!Array.isArray(value) || value.length !== tuples.length) return false;
  for (let index = 0; index < tuples.length; index++) if (!takeTuple(value[index], tuples[index])) return false;
  return true;
}

function isInside({ least, most }: Tally, { min, max }: Range): boolean {
  return least >= min && most <= max;
}

export function screenOf(item: Part): Screen | undefined {
  const [single, tuple] = [tallyOf(item), partsOf(item, tallyOf)];
  const tuples = partsOf(item, (part) => partsOf(part, tallyOf));
  const tallies = single ? [single] : (tuple ?? tuples?.flat());
  if (!tallies) return undefined;
  const isDependent = tallies.some(({ span }) => span.isDependent);
  const passed = new WeakMap<object, Tally[] | undefined>();
  return {
    passes(items): boolean {
      for (const tally of tallies) {
        tally.least = Number.POSITIVE_INFINITY;
        tally.most = Number.NEGATIVE_INFINITY;
      }
      let index = 0;
      if (single) while (index < items.length && takeInteger(items[index], single)) index++;
      if (tuple) while (index < items.length && takeTuple(items[index], tuple)) index++;
      if (tuples) while (index < items.length && takeTuples(items[index], tuples)) index++;
      const isGood = index === items.length && tallies.every((tally) => isInside(tally, tally.span.widest));
      if (isDependent) passed.set(items, isGood ? tallies.map((tally) => ({ ...tally })) : undefined);
      return isGood;
    },
    passesIn: (items, scope) => passed.get(items)?.every((tally) => isInside(tally, tally.span.in(scope))) ?? false,
  };
}
