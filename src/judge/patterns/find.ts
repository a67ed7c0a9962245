/**
 * Finds a condition that tells when a program fails, where chance is no explanation.
 *
 * Suppose that f of n cases fail at random. A condition that holds for k of them then covers every failure with the
 * chance C(k, f) / C(n, f), or else only failures with the chance C(f, k) / C(n, k): Fisher's exact test. The best fit is
 * named only if the chances of all the conditions that could have fitted as well add up to little.
 */

import type { Phrase } from "../../text/language.ts";
import type { Judgeable, Options } from "../judgeable.ts";
import { type Judgement, keyOf } from "../verdict.ts";
import { type Condition, conditionsOf, joined } from "./conditions.ts";
import { patternWords, together } from "./features.ts";
import { type Example, featuresOfAnswers, featuresOfInputs } from "./subjects.ts";

export interface Pattern {
  id: string;
  message: Phrase;
  /** Whether its condition holds for another input, and how far that is from its threshold, if it has one. */
  placeOf(input: unknown): { holds: boolean; distance: number };
}

interface Fit {
  condition: Condition<Example>;
  chance: number;
  /** How many cases it holds for, and how many of those fail. */
  cases: number;
  failures: number;
  /** How many fail in all. */
  failed: number;
}

/** The most often that a program which fails at random gets a pattern of one condition, and again one of two. */
const MAX_CHANCE = 0.002;
/** Of a condition that is not exact: the least share of its cases that fail, and of the failures that it covers. */
const MIN_SHARE = 0.5;
/** And the fewest cases on each side of it. A few odd inputs have many things in common besides the cause. */
const MIN_SIDE = 8;
/** For a condition on a length or the like, since the few inputs that a broken program passes are all short. */
const MIN_PASSES = 5;
/** How many of the plainest conditions are tried in pairs. */
const MAX_PAIRED = 30;
const MAX_COMPARED_VALUES = 1000;

const hasFailed = ({ verdict }: Judgement): boolean => verdict !== "accepted";

/** That `part` of `total` things, drawn at random, all lie among a given `whole`. */
function chanceWithin(part: number, whole: number, total: number): number {
  let chance = 1;
  for (let drawn = 0; drawn < part; drawn++) chance *= (whole - drawn) / (total - drawn);
  return chance;
}

function worded({ condition, cases, failures, failed }: Fit): Pick<Pattern, "id" | "message"> {
  const { id, says, gap } = condition;
  if (cases > failures) return { id: `only-when:${id}`, message: patternWords.onlyWhen(gap?.widened() ?? says()) };
  if (failures < failed) return { id: `whenever:${id}`, message: patternWords.whenever(says()) };
  const message = gap ? patternWords.failsAndPasses(says(), gap.outside()) : patternWords.exactlyWhen(says());
  return { id: `exactly-when:${id}`, message };
}

/** Two conditions that together hold for just the failures. */
function exactPair(fits: Fit[], fails: boolean[], failed: number): Condition<Example> | undefined {
  for (const by of ["and", "or"] as const) {
    const parts = fits
      .filter(({ cases, failures }) => failures === (by === "and" ? failed : cases))
      .slice(0, MAX_PAIRED)
      .map(({ condition }) => condition);
    for (const [index, one] of parts.entries()) {
      const completes = ({ truths }: Condition<Example>): boolean =>
        fails.every(
          (fail, at) => fail === (by === "and" ? one.truths[at] && truths[at] : one.truths[at] || truths[at]),
        );
      const other = parts.slice(index + 1).find(completes);
      if (other) return joined(one, other, by);
    }
  }
  return undefined;
}

/** Long inputs count as different, or a hundred that differ only at their ends would each be read a hundred times. */
function isSameShortInput(first: unknown, second: unknown): boolean {
  let left = MAX_COMPARED_VALUES;
  function isSame(one: unknown, other: unknown): boolean {
    if (left-- < 0) return false;
    if (typeof one !== "object" || typeof other !== "object" || !one || !other) return one === other;
    if (!Array.isArray(one) || !Array.isArray(other)) return isSame(Object.values(one), Object.values(other));
    return one.length === other.length && one.every((item, index) => isSame(item, other[index]));
  }
  return isSame(first, second);
}

/** An input that is sent twice is no more evidence, unless it both passed and failed. */
function distinct(judgements: readonly Judgement[]): Judgement[] {
  const repeats = (one: Judgement, other: Judgement): boolean =>
    hasFailed(one) === hasFailed(other) && isSameShortInput(one.key.input, other.key.input);
  return judgements.filter(
    (one, index) => judgements.findIndex((other) => one === other || repeats(one, other)) === index,
  );
}

function bestFit(problem: Judgeable, all: readonly Judgement[], getsAnswers: boolean): Fit | undefined {
  const leastChance = (cases: readonly Judgement[]): number => {
    const failed = cases.filter(hasFailed).length;
    return chanceWithin(failed, failed, cases.length);
  };
  if (leastChance(all) > MAX_CHANCE) return undefined;
  const judgements = distinct(all);
  const examples = judgements.map(({ key }) => ({ input: key.input, key: () => key }));
  const fails = judgements.map(hasFailed);
  const [total, failed] = [fails.length, fails.filter(Boolean).length];

  const features = [featuresOfInputs(problem.format("service").codec, examples)];
  if (getsAnswers) features.push(featuresOfAnswers(examples));
  const chances = Array.from({ length: total + 1 }, (_, cases) =>
    chanceWithin(Math.min(cases, failed), Math.max(cases, failed), total),
  );
  const fits = conditionsOf(together(features), examples).map((condition): Fit => {
    let [cases, failures] = [0, 0];
    for (let at = 0; at < total; at++) {
      if (condition.truths[at]) cases++;
      if (condition.truths[at] && fails[at]) failures++;
    }
    return { condition, cases, failures, failed, chance: chances[cases] };
  });

  function isFit({ condition, cases, failures }: Fit): boolean {
    if (failures !== Math.min(cases, failed)) return false;
    if (cases === failed) return !condition.isSummary || total - failed >= MIN_PASSES;
    const [least, most] = [Math.min(failures, total - Math.max(cases, failed)), Math.max(cases, failed)];
    return least >= MIN_SIDE && failures >= MIN_SHARE * most && !(condition.isSummary && cases < failed);
  }
  const [best] = fits.filter(isFit).sort((one, other) => one.chance - other.chance);
  const pairable = fits.filter(({ condition }) => !condition.gap);
  if (best?.cases !== failed && chances[failed] * pairable.length ** 2 <= MAX_CHANCE) {
    const condition = exactPair(pairable, fails, failed);
    if (condition) return { condition, cases: failed, failures: failed, failed, chance: chances[failed] };
  }
  if (!best) return undefined;
  const risk = fits.reduce((sum, { chance }) => sum + (chance <= best.chance ? chance : 0), 0);
  return risk <= MAX_CHANCE ? best : undefined;
}

export function findPattern(
  problem: Judgeable,
  judgements: readonly Judgement[],
  options: Options,
  getsAnswers: boolean,
): Pattern | undefined {
  const fit = bestFit(problem, judgements, getsAnswers);
  return (
    fit && {
      ...worded(fit),
      placeOf(input): ReturnType<Pattern["placeOf"]> {
        const example = { input, key: () => keyOf(problem, input, problem.solve(input, options)) };
        return { holds: fit.condition.holds(example), distance: fit.condition.distance?.(example) || 0 };
      },
    }
  );
}
