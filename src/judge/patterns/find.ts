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

interface Context {
  getsAnswers: boolean;
  /** Whether slips that a student is shown account for most failures. */
  isExplained: boolean;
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
/** And one of the edge cases, which are few and were suspect before any verdict, so that they are weighed apart. */
const MAX_EDGE_CHANCE = 0.003;
/** At any rate of failure, just one given case of n fails with a chance below 1 / (e (n - 1)). This keeps it to 0.5%. */
const MIN_CASES_FOR_ONE = 75;
/** Of a condition that is not exact: the least share of its cases that fail, and of the failures that it covers. */
const MIN_SHARE = 0.5;
/** And the fewest cases on each side of it. A few odd inputs have many things in common besides the cause. */
const MIN_SIDE = 8;
/** A condition is narrow if it holds for at most this share of the cases, and broad if it leaves out fewer. */
const NARROW = 0.25;
/** Where a smaller share of the cases pass, they may well do so by luck. */
const MIN_PASSING = { any: 0.1, forPair: 0.2 };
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
  const { id, says, beyondGap } = condition;
  if (cases > failures) {
    const message = beyondGap ? patternWords.mayFailAndPasses(says(), beyondGap()) : patternWords.onlyWhen(says());
    return { id: `only-when:${id}`, message };
  }
  if (failures < failed) return { id: `whenever:${id}`, message: patternWords.whenever(says()) };
  const message = beyondGap ? patternWords.failsAndPasses(says(), beyondGap()) : patternWords.exactlyWhen(says());
  return { id: `exactly-when:${id}`, message };
}

/**
 * Two conditions that together hold for just the failures. Each must sort the cases that the other leaves open beyond
 * chance, since one of many conditions will always fit an exception or two.
 */
function exactPair(fits: Fit[], fails: boolean[], failed: number): Condition<Example> | undefined {
  for (const by of ["and", "or"] as const) {
    const leavesEnough = ({ cases }: Fit): boolean => {
      const [exceptions, open] = by === "and" ? [cases - failed, cases] : [failed - cases, fails.length - cases];
      return chanceWithin(exceptions, exceptions, open) * fits.length <= MAX_CHANCE;
    };
    const parts = fits
      .filter((fit) => fit.failures === (by === "and" ? failed : fit.cases) && leavesEnough(fit))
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

/** Whether a condition is likely to be the cause, and not only to go with it. */
function isPlausible({ condition, cases, failures, failed }: Fit, total: number): boolean {
  const { isEdge, isSummary, isTrait } = condition;
  if (failures !== Math.min(cases, failed)) return false;
  const [isNarrow, isBroad] = [cases <= NARROW * total, total - cases < NARROW * total];
  // A few cases that pass by luck have something in common, which all the others lack.
  if (cases === failed) return isEdge || !(isBroad && condition.id.endsWith(":not"));
  const most = Math.max(cases, failed);
  if (failures < MIN_SHARE * most) return false;
  if (isEdge && isNarrow) return true;
  // A broken program fails for every input that is not trivial. But an answer that it never gives is worth naming.
  const isMissedAnswer = condition.id.startsWith("answer:is-") && failed - cases <= NARROW * failed;
  if (cases < failed && (isSummary || !isTrait || !(isNarrow || isMissedAnswer))) return false;
  if ((isSummary && !isNarrow) || (!isTrait && isBroad)) return false;
  return Math.min(failures, total - most) >= MIN_SIDE;
}

/** The chance that one of these would fit as well. Those that hold for the same cases are one. */
function riskAmong(fits: Fit[], best: Fit): number {
  const rivals = fits.filter(({ chance }) => chance <= best.chance);
  const chances = new Map(rivals.map(({ condition, chance }) => [`${condition.truths.map(Number)}`, chance]));
  return [...chances.values()].reduce((sum, chance) => sum + chance, 0);
}

function bestFit(
  problem: Judgeable,
  all: readonly Judgement[],
  { getsAnswers, isExplained }: Context,
): Fit | undefined {
  const wrong = all.filter(hasFailed).length;
  const isAlone = wrong === 1 && all.length >= MIN_CASES_FOR_ONE;
  if (!isAlone && chanceWithin(wrong, wrong, all.length) > MAX_EDGE_CHANCE) return undefined;
  const judgements = distinct(all);
  const examples = judgements.map(({ key }) => ({ input: key.input, key: () => key }));
  const fails = judgements.map(hasFailed);
  const [total, failed] = [fails.length, fails.filter(Boolean).length];
  if (total - failed < MIN_PASSING.any * total) return undefined;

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

  const edges = fits.filter(({ condition }) => condition.isEdge);
  if (failed === 1) {
    // Only one condition can be afforded, and the inputs alone choose it.
    const edge = total >= MIN_CASES_FOR_ONE ? edges.find(({ cases }) => cases === 1) : undefined;
    return edge?.failures ? edge : undefined;
  }
  // Of two that fit alike, an edge case is named.
  const [best] = [...edges, ...fits].filter((fit) => isPlausible(fit, total)).sort((a, b) => a.chance - b.chance);
  const pairable = fits.filter(({ condition }) => !condition.beyondGap);
  const hasExact = fits.some(({ cases, failures }) => cases === failed && failures === failed);
  // Some pair will leave out any few cases that pass, and a slip's cases may be those that a second fault spares.
  const mayPair = !hasExact && !isExplained && total - failed >= MIN_PASSING.forPair * total;
  if (mayPair && chances[failed] * pairable.length ** 2 <= MAX_CHANCE) {
    const condition = exactPair(pairable, fails, failed);
    if (condition) return { condition, cases: failed, failures: failed, failed, chance: chances[failed] };
  }
  // A rough account of when a known slip shows would only suggest a second fault.
  if (!best || (isExplained && best.cases !== failed)) return undefined;
  // If a condition that can't be named holds the failures more tightly, this one only goes with it.
  const isTighter = ({ cases, failures }: Fit): boolean => failures === failed && cases < best.cases;
  if (!best.condition.isEdge && fits.some(isTighter)) return undefined;
  const isEdgeCase = best.condition.isEdge && riskAmong(edges, best) <= MAX_EDGE_CHANCE;
  return isEdgeCase || riskAmong(fits, best) <= MAX_CHANCE ? best : undefined;
}

export function findPattern(
  problem: Judgeable,
  judgements: readonly Judgement[],
  options: Options,
  context: Context,
): Pattern | undefined {
  const fit = bestFit(problem, judgements, context);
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
