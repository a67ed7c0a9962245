import { closest } from "fastest-levenshtein";
import { describeRange, type Range, type Tier, within } from "../format/limits.ts";
import { integerJsonSchema } from "../format/schema.ts";
import type { Options, Problem } from "../problem/problem.ts";
import { quote } from "../text/faults.ts";
import type { JsonSchema } from "../text/types.ts";
import { ApiError } from "./errors.ts";

export interface QueryOption<T> {
  description: string;
  schema: JsonSchema;
  /** The value when the option is absent. */
  fallback: T;
  /** What is allowed, for messages. */
  expected: string;
  /** Undefined for text that is not allowed. */
  parse(text: string): T | undefined;
}

export type QuerySpec = Record<string, QueryOption<unknown>>;
export type Query<Spec extends QuerySpec> = { [Name in keyof Spec]: Spec[Name]["fallback"] };

export function eitherOf(words: readonly string[]): string {
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} or ${words.at(-1)}` : words.join("");
}

export function nearest(word: string, known: readonly string[]): string {
  return closest(word.slice(0, 100).toLowerCase(), known);
}

export function choice<const Value extends string, const Fallback extends Value | undefined>(
  description: string,
  values: readonly Value[],
  fallback: Fallback,
): QueryOption<Value | Fallback> {
  return {
    description,
    schema: { type: "string", enum: values, default: fallback },
    fallback,
    expected: eitherOf(values),
    parse: (text) => values.find((value) => value === text),
  };
}

export function integerOption(description: string, limit: Range, fallback: number): QueryOption<number> {
  return {
    description,
    schema: { ...integerJsonSchema(limit), default: fallback },
    fallback,
    expected: limit.min === limit.max ? `${limit.min}` : `an integer ${describeRange(limit)}`,
    parse: (text) => (/^\d+$/.test(text) && within(Number(text), limit) ? Number(text) : undefined),
  };
}

export function textOption(description: string, maxLength: number, fallback: string): QueryOption<string> {
  return {
    description,
    schema: { type: "string", maxLength, default: fallback },
    fallback,
    expected: `at most ${maxLength} characters`,
    parse: (text) => ([...text].length <= maxLength ? text : undefined),
  };
}

export function flagOption(description: string): QueryOption<boolean> {
  return {
    description,
    schema: { type: "boolean", default: false },
    fallback: false,
    expected: "true or false",
    parse: (text) => (text === "true" || text === "false" ? text === "true" : undefined),
  };
}

export const LIMITS_OPTION: QueryOption<Tier> = choice(
  "contest refuses what is outside the contest limits, and text that is not in the statement's own layout.",
  ["service", "contest"],
  "service",
);

/** A problem's own options, which every route of that problem takes. */
export function problemQuery({ options = {} }: Problem): QuerySpec {
  const entries = Object.entries(options);
  return Object.fromEntries(
    entries.map(([name, { description, values }]) => [name, choice(description, values, values[0])]),
  );
}

/** Picks a problem's own options out of a query that was read with `problemQuery`. */
export function optionsIn(query: Record<string, unknown>, problem: Problem): Options {
  const options: Record<string, string> = {};
  for (const name in problem.options) options[name] = String(query[name]);
  return options;
}

const CACHE_BUSTER = "_";

/** Makes a reader for URLs. It refuses unknown and repeated options, so a typo can't silently change an answer. */
export function queryReader<Spec extends QuerySpec>(spec: Spec): (url: string) => Query<Spec> {
  const names = Object.keys(spec);
  const fallbacks = Object.fromEntries(names.map((name) => [name, spec[name].fallback])) as Query<Spec>;

  return (url) => {
    const start = url.indexOf("?");
    if (start < 0) return fallbacks;
    const given: Record<string, unknown> = {};
    for (const [name, text] of new URLSearchParams(url.slice(start))) {
      if (name === CACHE_BUSTER) continue;
      if (!names.includes(name)) throw unknownOption(name, names);
      if (name in given) throw new ApiError("invalid-query", `Found the option "${name}" twice; expected it once.`);
      given[name] = spec[name].parse(text);
      if (given[name] === undefined) {
        throw new ApiError("invalid-query", `Found ${quote(text)} for "${name}"; expected ${spec[name].expected}.`);
      }
    }
    return { ...fallbacks, ...given };
  };
}

function unknownOption(name: string, known: string[]): ApiError {
  const advice =
    known.length > 0
      ? `The nearest known one is "${nearest(name, known)}"; this route takes ${eitherOf(known)}.`
      : "This route takes none.";
  return new ApiError("invalid-query", `Found the unknown option ${quote(name)}. ${advice}`);
}
