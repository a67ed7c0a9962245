/**
 * A quick pass over a list of integers, or of tuples of them, which spares a good one a call to each field's codec: those
 * would double the time of a request. It only ever says that all is well, and leaves every fault to the codecs.
 */
import type { Span } from "../bounds.ts";
import type { Range } from "../limits.ts";
import type { Part } from "../shrink/structure.ts";

interface Screen extends Range {
  parts: Screen[] | undefined;
}

function screenOf({ structure }: Part, rangeOf: (span: Span) => Range): Screen | undefined {
  if (structure?.kind === "number" && structure.quantity?.kind === "integer") {
    const { min, max } = rangeOf(structure.span);
    return { min, max, parts: undefined };
  }
  const parts = structure?.kind === "tuple" ? structure.parts.map((part) => screenOf(part, rangeOf)) : [undefined];
  return parts.every((part) => part !== undefined) ? { min: 0, max: 0, parts } : undefined;
}

function isWithin(value: unknown, { min, max }: Range): boolean {
  return typeof value === "number" && value >= min && value <= max && Number.isInteger(value);
}

function isTuple(value: unknown, parts: Screen[]): boolean {
  if (!Array.isArray(value) || value.length !== parts.length) return false;
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index];
    if (!(part.parts ? isTuple(value[index], part.parts) : isWithin(value[index], part))) return false;
  }
  return true;
}

export function passesScreen(items: readonly unknown[], item: Part, rangeOf: (span: Span) => Range): boolean {
  const screen = screenOf(item, rangeOf);
  if (!screen) return false;
  const { parts } = screen;
  for (let index = 0; index < items.length; index++) {
    if (!(parts ? isTuple(items[index], parts) : isWithin(items[index], screen))) return false;
  }
  return true;
}
