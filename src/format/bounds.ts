/** Ranges and lengths, which may depend on an earlier number. They are text, so that Python and statements get them. */

import { quote } from "../text/faults.ts";
import type { Phrase } from "../text/language.ts";
import { say } from "../text/say.ts";
import type { Context, Limit, Size, Span, Term } from "./codec.ts";
import { type FieldOptions, refuse, symbolOf } from "./field.ts";
import { type Issues, inspectRange, issue } from "./issues.ts";
import { type Range, range, within } from "./limits.ts";

/** A number, or an earlier key as in "n", "n-1" or "2*n". */
export type Bound = number | string;

/** A list's length, or else its range, where the list just goes on to the end of its line, of the input, or a sentinel. */
export type Length = Bound | readonly [min: Bound, max: Bound];

export interface RangeOptions extends FieldOptions {
  /** What the statement's limits call it: by default its key, and "" leaves it out. */
  symbol?: string;
  /** Its key among the API's `limits`. Fields of one range may share one. */
  limit?: string;
  /** A wider range, which `solve` takes unless it is asked for the contest limits. */
  service?: readonly [min: Bound, max: Bound];
  /** Whether a value past the contest's range still gets hints, an explanation and a picture. */
  anySize?: boolean;
}

export const RANGE_OPTIONS = ["symbol", "limit", "service", "anySize"] as const;

function termOf(bound: Bound, context: Context): Term {
  if (typeof bound === "number") {
    const [widest, label] = [range(bound, bound), `${bound}`];
    return { key: "", factor: 0, offset: bound, widest, label, python: label, of: () => bound };
  }
  const [, times = "", key, plus = ""] =
    /^([1-9]\d*\*)?([^*+-]+)([+-]\d+)?$/.exec(`${bound}`.replaceAll(" ", "")) ?? [];
  const quantity = context.earlier.get(key);
  if (!quantity) {
    const known = [...context.earlier.keys()].join(", ") || "none";
    const expected = 'a number, or an earlier number\'s key as in "n", "n-1" or "2*n"';
    refuse(context, `Found ${quote(`${bound}`)}; expected ${expected}. The earlier keys are: ${known}.`);
  }
  quantity.isNamed = true;
  const [factor, offset] = [Number.parseInt(times || "1", 10), Number(plus)];
  const { min, max } = quantity.span.widest;
  return {
    key,
    quantity,
    factor,
    offset,
    widest: range(factor * min + offset, factor * max + offset),
    label: `\`${times}${quantity.symbol || key}${plus}\``,
    python: `${times}v["${key}"]${plus}`,
    of: (scope) => factor * scope[key] + offset,
  };
}

/** The range in force. An input's field must have one, and it joins the format's limits. */
export function spanOf(context: Context, ends: (Bound | undefined)[], options: RangeOptions, open: Range): Span {
  const { tier, path } = context;
  if (tier !== "output" && ends.includes(undefined)) refuse(context, "An input needs both limits, as in int(1, 100).");
  const [min = open.min, max = open.max] = ends;
  const { service = [min, max], anySize } = options;
  const chosen = tier === "contest" ? [min, max] : tier === "size" && !anySize ? [service[0], max] : service;
  const [low, high] = chosen.map((bound) => termOf(bound, context));
  const widest = range(low.widest.min, high.widest.max);
  if (!(widest.min <= widest.max))
    refuse(context, `No value is from ${min} to ${max}. Give the least, then the greatest.`);
  const isDependent = Boolean(low.quantity ?? high.quantity);
  const { limit: key = path.join("."), symbol = symbolOf(context) } = options;
  const isPlain = !isDependent && Number.isSafeInteger(widest.min) && Number.isSafeInteger(widest.max);
  const limit: Limit = {
    key,
    symbol,
    ends: [low.label, high.label],
    range: isPlain ? widest : undefined,
    endsIn: (scope) => [low.of(scope), high.of(scope)],
  };
  context.facts.limits.push(limit);
  const python = `${low.python}, ${high.python}`;
  return { low, high, widest, isDependent, limit, python, in: (scope) => range(low.of(scope), high.of(scope)) };
}

/** For fields that an input may lack, whose lengths therefore can't tell an earlier count. */
export function optional(context: Context): Context {
  const earlier = [...context.earlier].map(([key, each]) => [key, each.kind === "count" ? { ...each } : each] as const);
  return { ...context, earlier: new Map(earlier) };
}

/** `noun` is what it counts. An output's list may have any length. */
export function sizeOf(context: Context, bound: Bound | undefined, noun: Phrase): Size {
  const isFree = bound === undefined;
  if (isFree && context.tier !== "output")
    refuse(
      context,
      'An input needs a length: a number, an earlier key like "n", or for a list or rows a range like [1, 100].',
    );
  const term = termOf(bound ?? 0, context);
  const { quantity, factor, offset } = term;
  if (quantity?.kind === "real") refuse(context, `${term.key} is a real, so it can't be a length. Make it an int.`);
  if (quantity && !quantity.isSize) context.facts.sizes++;
  if (quantity) quantity.isSize = true;
  const widest = range(Math.max(0, term.widest.min), isFree ? Number.POSITIVE_INFINITY : term.widest.max);
  const name = quantity?.kind === "count" && bound === term.key ? quantity.name : say.numberOf(noun);
  const fit = (length: number, limit: Range): Issues => inspectRange(name, length, limit);
  return {
    ...term,
    widest,
    inner: widest.min > 0 ? context : optional(context),
    read(scanner, scope): number {
      const [value, start] = [scope[term.key], scanner.starts[term.key]];
      if (quantity && !(within(value, quantity.span.widest) && term.of(scope) >= 0)) {
        const { min, max } = quantity.span.widest;
        const allowed = range(Math.max(min, Math.ceil(-offset / factor) || 0), max);
        scanner.fail("out_of_range", say.outOfRange(quantity.name, value, allowed), start);
      }
      return term.of(scope);
    },
    inspect: (length) => fit(length, widest),
    relate(length, scope): Issues {
      if (isFree) return undefined;
      if (length !== term.of(scope)) {
        return issue("wrong_shape", say.wrongLength(length, noun, term.of(scope), term.key, scope[term.key]));
      }
      if (quantity?.kind !== "count") return undefined;
      const { min, max } = quantity.span.in(scope);
      return fit(length, range(factor * min + offset, factor * max + offset));
    },
    measure: (length, key) => (key === term.key ? Math.floor((length - offset) / factor) : undefined),
  };
}

export function listSizeOf(context: Context, length: Length | undefined, noun: Phrase): Size {
  if (!Array.isArray(length)) return sizeOf(context, length as Bound | undefined, noun);
  const span = spanOf(context, [length[0], length[1]], { symbol: "", limit: `${context.subject}.length` }, range(0, 0));
  const { widest } = span;
  if (length.length !== 2 || widest.min < 0 || ![widest.min, widest.max].every(Number.isSafeInteger))
    refuse(context, "Give the least and the greatest length, as in [1, 100].");
  context.facts.sizes++;
  const fit = (found: number, limit: Range): Issues => inspectRange(say.numberOf(noun), found, limit);
  return {
    ...termOf(0, context),
    span,
    widest,
    inner: widest.min > 0 ? context : optional(context),
    read: () => widest.max,
    inspect: (found) => fit(found, widest),
    relate: (found, scope) => fit(found, span.in(scope)),
    measure: () => undefined,
  };
}
