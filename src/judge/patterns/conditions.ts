/** Turns features into the conditions that are weighed: each trait and its opposite, and each threshold of a measure. */

import type { Phrase } from "../../text/language.ts";
import { comparison, type Features, type Numeric, patternWords, type Subject } from "./features.ts";

export interface Condition<Case> {
  /** A threshold is no part of it, since more cases may move that. */
  id: string;
  /** For each of the cases that it was made from. */
  truths: boolean[];
  holds(given: Case): boolean;
  says(): Phrase;
  /** Where no case lies between a threshold and the next value: what holds on the other side of that gap. */
  beyondGap?(): Phrase;
  /** A long text tends to hold whatever a program trips over, so "whenever it is long" would hide the cause. */
  isSummary?: boolean;
  isEdge?: boolean;
  /** Whether it says what a case has, and not what it lacks or how large it is. */
  isTrait?: boolean;
  /** From its threshold. */
  distance?(given: Case): number;
}

/** Where a number's least value is from 0 to this, a loop may run once or never. */
const MAX_BASE_CASE = 2;

function thresholdsOf<Case>(
  { id, name, of, isSummary, isLength }: Subject<Case, Numeric>,
  cases: readonly Case[],
): Condition<Case>[] {
  const values = cases.map(of);
  const steps = [...new Set(values.filter((value) => !Number.isNaN(value)))].sort((one, other) =>
    one < other ? -1 : 1,
  );
  const says = (sign: string, value: Numeric) => (): Phrase => comparison(name, sign, `${value}`);
  const condition = (
    kind: string,
    sign: string,
    limit: Numeric,
    test: (value: Numeric) => boolean,
  ): Condition<Case> => ({
    id: `${id}:${kind}`,
    truths: values.map(test),
    holds: (given) => test(of(given)),
    says: says(sign, limit),
    isSummary: isSummary || isLength,
    distance: (given) => Math.abs(Number(of(given)) - Number(limit)),
  });
  const isWhole = steps.every((value) => typeof value === "bigint" || Number.isInteger(value));
  const startsAtEdge = isLength || (!isSummary && steps[0] >= 0 && steps[0] <= MAX_BASE_CASE);
  const bounds = steps.slice(1).flatMap((high, index) => {
    const low = steps[index];
    const hasGap = !isWhole || BigInt(high) - BigInt(low) > 1n;
    const [large, small] = [
      condition("large", "≥", high, (value) => value >= high),
      condition("small", "≤", low, (value) => value <= low),
    ];
    if (hasGap) large.beyondGap = says("≤", low);
    if (hasGap) small.beyondGap = says("≥", high);
    large.isEdge = isLength && index === steps.length - 2;
    return [large, small];
  });
  // The greatest value that was seen is more likely a threshold.
  const equalities = steps.slice(0, -1).flatMap((step, index) => {
    const isEdge = startsAtEdge && index === 0;
    if (!isEdge && values.indexOf(step) === values.lastIndexOf(step)) return [];
    return [
      { ...condition(`is-${step}`, "=", step, (value) => value === step), isEdge },
      { ...condition(`is-${step}:not`, "≠", step, (value) => value !== step), isEdge },
    ];
  });
  return [...equalities, ...bounds];
}

/** Those that are true of some cases and false of others, the plainest first. */
export function conditionsOf<Case>({ traits, measures }: Features<Case>, cases: readonly Case[]): Condition<Case>[] {
  const conditions: Condition<Case>[] = [];
  const opposites: Condition<Case>[] = [];
  for (const { id, holds, says, isEdge, isSummary, hasNoOpposite } of traits) {
    const truths = cases.map(holds);
    if (!truths.includes(true) || !truths.includes(false)) continue;
    conditions.push({ id, truths, holds, says: () => says(true), isEdge, isSummary, isTrait: true });
    if (hasNoOpposite) continue;
    opposites.push({
      id: `${id}:not`,
      truths: truths.map((truth) => !truth),
      holds: (given) => !holds(given),
      says: () => says(false),
      isEdge,
    });
  }
  return [...conditions, ...opposites, ...measures.flatMap((measure) => thresholdsOf(measure, cases))];
}

export function joined<Case>(one: Condition<Case>, other: Condition<Case>, by: "and" | "or"): Condition<Case> {
  const join = (first: boolean, second: boolean): boolean => (by === "and" ? first && second : first || second);
  return {
    id: `${one.id}:${by}:${other.id}`,
    truths: one.truths.map((truth, index) => join(truth, other.truths[index])),
    holds: (given) => join(one.holds(given), other.holds(given)),
    says: () => (by === "and" ? patternWords.bothHold : patternWords.eitherHolds)(one.says(), other.says()),
  };
}
