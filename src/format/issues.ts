import { describeValue, type FaultCode, type Issue, MAX_FAULTS, quote } from "../text/faults.ts";
import type { Phrase } from "../text/language.ts";
import { say } from "../text/say.ts";
import { type Range, within } from "./limits.ts";

/** Undefined when all is well, so that a good value allocates nothing. */
export type Issues = Issue[] | undefined;

export function issue(code: FaultCode, detail: Phrase, at: PropertyKey[] = [], character?: number): Issue[] {
  return [{ code, detail, at, character }];
}

/** Gathers the issues of a list's items. It stops early, since a million issues would fill the memory. */
export function inspectEach<T>(items: readonly T[], inspect: (item: T, index: number) => Issues): Issues {
  let all: Issues;
  for (let index = 0; index < items.length; index++) {
    const issues = inspect(items[index], index);
    if (!issues) continue;
    all = [...(all ?? []), ...under(index, issues)];
    if (all.length >= MAX_FAULTS) break;
  }
  return all;
}

export function under(step: PropertyKey, issues: Issue[] = []): Issue[] {
  return issues.map((found) => ({ ...found, at: [step, ...(found.at ?? [])] }));
}

/** One way in which an input breaks a rule. */
export interface Violation {
  detail: Phrase;
  /** The keys and indices that lead to the faulty value. */
  at?: PropertyKey[];
  /** By default, `broken_rule`. */
  code?: FaultCode;
}

/** True or an empty list where a rule holds. A phrase says what is wrong. */
export type RuleResult = boolean | Phrase | Violation[];

export function issuesOfRule(result: RuleResult, otherwise: Phrase): Issues {
  if (result === true) return undefined;
  if (result instanceof Promise) throw new TypeError("A rule's check gives a promise. Give the result itself.");
  const violations = Array.isArray(result) ? result : [{ detail: result || otherwise }];
  return violations.length > 0
    ? violations.map((violation) => ({ code: "broken_rule", at: [], ...violation }))
    : undefined;
}

export function wrongType(json: unknown, expected: Phrase): Issues {
  return issue("wrong_type", say.expected(describeValue(json), expected));
}

export function inspectRange(name: Phrase, value: number, limit: Range): Issues {
  return within(value, limit) ? undefined : issue("out_of_range", say.outOfRange(name, value, limit));
}

export function isObject(json: unknown): json is Record<string, unknown> {
  return typeof json === "object" && json !== null && !Array.isArray(json);
}

export function unknownKey(key: string, known: string[], at: PropertyKey[] = []): Issue {
  return { code: "unknown_key", detail: say.unknownKey(quote(key), known.map(quote).join(", ")), at: [...at, key] };
}
