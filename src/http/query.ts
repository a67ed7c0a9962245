import { closest } from "fastest-levenshtein";
import * as z from "zod";
import { describeRange, type Range, range } from "../format/limits.ts";
import { describeGenerators } from "../problem/generators.ts";
import type { Options, Problem } from "../problem/problem.ts";
import { eitherOf, quote } from "../text/faults.ts";
import { inLanguage } from "../text/language.ts";
import { ApiError } from "./errors.ts";

/** A schema for each option. It parses the option's text, or undefined, and its error message says what is expected. */
export type QuerySpec = Record<string, z.ZodType>;
export type Query<Spec extends QuerySpec> = { [Name in keyof Spec]: z.output<Spec[Name]> };

export function nearest(word: string, known: readonly string[]): string {
  return closest(word.slice(0, 100).toLowerCase(), known);
}

/** Not `z.enum`, which sorts values that look like numbers. */
export function choiceOption<const Value extends string>(
  description: string,
  values: readonly Value[],
): z.ZodLiteral<Value> {
  return z.literal(values, eitherOf(values)).describe(description);
}

function toInteger(text: unknown): unknown {
  return /^\d+$/.test(`${text}`) ? Number(text) : text;
}

export function integerOption(description: string, limit: Range): z.ZodType<number> {
  const expected = limit.min === limit.max ? `${limit.min}` : `an integer ${describeRange(limit)}`;
  const integer = z.int(expected).min(limit.min).max(limit.max);
  return z.preprocess(toInteger, integer).describe(description);
}

/** One of these generators' numbers. */
export function generatorOption(description: string, numbers: readonly number[]): z.ZodType<number> {
  if (numbers.at(-1) === numbers.length) return integerOption(description, range(1, numbers.length));
  return z.preprocess(toInteger, z.literal(numbers, describeGenerators(numbers))).describe(description);
}

export function flagOption(description: string): z.ZodType<boolean> {
  const flag = z.stringbool({ truthy: ["true"], falsy: ["false"], case: "sensitive", error: "true or false" });
  return flag.default(false).describe(description);
}

export const MAX_SEED_LENGTH = 64;

export function seedSchema(error: string): z.ZodString {
  const meta = { description: "Picks the random cases.", maxLength: MAX_SEED_LENGTH };
  // In characters, as JSON Schema counts. The slice spares a long text from being spread.
  const isShort = (seed: string): boolean => [...seed.slice(0, 4 * MAX_SEED_LENGTH)].length <= MAX_SEED_LENGTH;
  return z
    .string()
    .refine(isShort, { error, params: { code: "out_of_range" } })
    .meta(meta);
}

export const LIMITS_OPTION = choiceOption(
  "contest refuses what is outside the contest limits, and text that is not in the statement's own layout.",
  ["service", "contest"],
).default("service");

/** A problem's own options, which every route of that problem takes. */
export function problemQuery({ options = {} }: Problem): QuerySpec {
  return Object.fromEntries(
    Object.entries(options).map(([name, { description, values }]) => [
      name,
      choiceOption(inLanguage(description), values).default(values[0]),
    ]),
  );
}

/** Picks a problem's own options out of a query that was read with `problemQuery`. */
export function optionsIn(query: Record<string, unknown>, { options = {} }: Problem): Options {
  return Object.fromEntries(Object.keys(options).map((name) => [name, String(query[name])]));
}

export const CACHE_BUSTER = "_";

const defaults = new WeakMap<QuerySpec, Record<string, unknown>>();

/** Refuses unknown and repeated options, so that a typo can't silently change an answer. */
export function readQuery<Spec extends QuerySpec>(spec: Spec, url: string): Query<Spec> {
  const query: Record<string, unknown> = {};
  for (const pair of /\?([^#]*)/.exec(url)?.[1].split("&") ?? []) {
    const [[name, text] = [CACHE_BUSTER, ""]] = new URLSearchParams(`&${pair}`);
    if (name === CACHE_BUSTER) continue;
    if (!Object.hasOwn(spec, name)) throw unknownOption(name, Object.keys(spec));
    if (Object.hasOwn(query, name)) throw badQuery(`Found the option "${name}" twice; expected it once.`);
    if (text.split("\ufffd").length > pair.split(/%EF%BF%BD/i).length) throw notUtf8(name);
    const { data, error } = spec[name].safeParse(text);
    if (error) throw badQuery(`Found ${quote(text)} for "${name}"; expected ${error.issues[0].message}.`);
    query[name] = data;
  }
  if (!defaults.has(spec)) {
    defaults.set(
      spec,
      Object.fromEntries(Object.entries(spec).map(([name, option]) => [name, option.parse(undefined)])),
    );
  }
  return { ...defaults.get(spec), ...query } as Query<Spec>;
}

export function badQuery(detail: string): ApiError {
  return new ApiError("invalid-query", detail);
}

/** Decoding turns whatever is not UTF-8 into U+FFFD, which would make different texts the same. */
export function notUtf8(name: string): ApiError {
  return badQuery(`Found bytes that are not UTF-8 in ${quote(name)}; expected percent-encoded UTF-8, as in a%C3%B1o.`);
}

function unknownOption(name: string, known: string[]): ApiError {
  const advice =
    known.length > 0
      ? `The nearest known one is "${nearest(name, known)}"; this route takes ${eitherOf(known)}.`
      : "This route takes none.";
  return badQuery(`Found the unknown option ${quote(name)}. ${advice}`);
}
