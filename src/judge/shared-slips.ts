/** Compares a program's wrong outputs with their answers, and finds the most telling slip that they share. */

import { concat, decode } from "../text/encoding.ts";
import { say } from "../text/say.ts";
import type { Judgeable } from "./judgeable.ts";
import {
  areEqual,
  differsInSpacing,
  ITEM_RELATIONS,
  isDrawing,
  LINE_COUNTS,
  LOOSE_RELATIONS,
  NUMBER_RELATIONS,
  type Relation,
  SPACING,
} from "./relations.ts";
import { MAX_COMPARED, type Slip, type SlipName, slipOf, tokensOf } from "./slips.ts";
import { sourceOfNumbers, type WrongOutput } from "./strays.ts";
import type { Judgement } from "./verdict.ts";

type WrongCase = WrongOutput & { judgement: Judgement };
/** A slip, and the failures that show it. */
type Finding = [Slip, WrongCase[]];

/** How many values the failures' answers must hold, or how many failures there must be, to rule out chance. */
export const MIN_EVIDENCE = 3;
const MIN_LOOSE_EVIDENCE = 8;
/** A second fault may spoil some outputs. This many must still show a slip, and the vaguer it is, the greater a share. */
const MIN_AGREEING = 12;
const SHARE = { most: 0.6, nearlyAll: 0.9 };

/** The smallest come first, since they rule out most relations at little cost. */
function comparable(problem: Judgeable, failed: Judgement[]): WrongCase[] {
  return failed
    .filter(({ output, key }) => output.length <= MAX_COMPARED && key.isShort)
    .map((judgement) => ({ judgement, answer: concat([...judgement.key.text()]) }))
    .filter(({ answer }) => answer.length <= MAX_COMPARED)
    .sort((one, other) => one.answer.length - other.answer.length)
    .map(({ judgement, answer }) => {
      let written: string | undefined;
      function input(): string {
        written ??= problem.writeInput(judgement.key.input);
        return written.length <= MAX_COMPARED ? written : "";
      }
      return { judgement, input, output: decode(judgement.output).trimEnd(), answer: decode(answer).trimEnd() };
    });
}

const answersIn = (failures: WrongCase[]): string[] => [...new Set(failures.map(({ answer }) => answer))];

/** The failures that meet a test, or none if they are less than a share. It stops as soon as that is known. */
function meeting(failures: WrongCase[], test: (failure: WrongCase) => boolean, share: number): WrongCase[] {
  const allowed = failures.length - Math.max(MIN_AGREEING, share * failures.length);
  const others = new Set<WrongCase>();
  const areEnough = failures.every((each) => test(each) || others.add(each).size <= allowed);
  return areEnough ? failures.filter((each) => !others.has(each)) : [];
}

function firstHolding(relations: [SlipName, Relation][], failures: WrongCase[], share = 1): Finding[] {
  for (const [name, relation] of relations) {
    const shown = meeting(failures, ({ output, answer }) => relation(output, answer), share);
    const longest = shown.at(-1);
    if (!longest) continue;
    const { id, hint } = slipOf(name);
    const isWhole = relation(longest.output, longest.answer, true);
    return [[{ id, hint: isWhole ? hint : say.sentences(say.lineByLine, hint) }, shown]];
  }
  return [];
}

/** Drawings often look alike by chance, so all of those must agree. */
function shareOf(failures: WrongCase[], share: number): number {
  return failures.every(({ answer }) => isDrawing(answer)) ? 1 : share;
}

function inSpacing(failures: WrongCase[]): Finding[] {
  const share = shareOf(failures, SHARE.most);
  const shown = meeting(failures, ({ output, answer }) => differsInSpacing(output, answer), share);
  return SPACING.flatMap((relation) => firstHolding([relation], shown, SHARE.nearlyAll));
}

/** This is shown where answers are not, so it must not depend on them. */
function repeatingInput(failures: WrongCase[]): Finding[] {
  const repeats = ({ output, input }: WrongCase): boolean => areEqual(tokensOf(output), tokensOf(input()));
  const shown = failures.length < MIN_EVIDENCE ? [] : meeting(failures, repeats, SHARE.nearlyAll);
  return shown.length > 0 ? [[slipOf("input-unchanged"), shown]] : [];
}

function inCase(failures: WrongCase[]): Finding[] {
  const differs: Relation = (output, answer) => output !== answer && output.toLowerCase() === answer.toLowerCase();
  return firstHolding([["letter-case", differs]], failures, SHARE.most);
}

function exactly(failures: WrongCase[]): Finding[] {
  const answers = answersIn(failures);
  const isVaried = answers.length >= MIN_EVIDENCE;
  // One wrong number may happen to be next to its answer.
  const ofNumbers = isVaried ? firstHolding(NUMBER_RELATIONS, failures) : [];
  // A variable that keeps its first value of 0 looks like any answer below 1 with its fraction lost.
  const isZero =
    ofNumbers[0]?.[0].id === slipOf("fraction-lost").id &&
    sourceOfNumbers(failures, true)[0]?.id === slipOf("same-number").id;
  if (ofNumbers.length > 0 && !isZero) return ofNumbers;
  if (isVaried) return firstHolding(ITEM_RELATIONS, failures);
  const values = tokensOf(answers.join(" "));
  // Three values have so few orders that a wrong one is often the reverse.
  const relations = ITEM_RELATIONS.filter(([name]) => name !== "reversed" || new Set(values).size > MIN_EVIDENCE);
  return values.length >= MIN_EVIDENCE ? firstHolding(relations, failures) : [];
}

function loosely(failures: WrongCase[]): Finding[] {
  const answers = answersIn(failures).length;
  const isSame = failures.every(({ output }) => output === failures[0].output);
  if (answers >= MIN_EVIDENCE && isSame) return [[slipOf("same-when-wrong"), failures]];
  const source = sourceOfNumbers(failures, answers >= MIN_EVIDENCE).map((slip): Finding => [slip, failures]);
  return answers < MIN_LOOSE_EVIDENCE ? source : [...firstHolding(LOOSE_RELATIONS, failures), ...source];
}

/** Nearly all must agree: where an answer is one of a few values, most wrong outputs may hold it by chance. */
function mostly(failures: WrongCase[]): Finding[] {
  const answers = answersIn(failures);
  if (answers.length < MIN_LOOSE_EVIDENCE) return [];
  // Words among numbers, or numbers among words, would count as lines.
  const isForeign = (kind: RegExp): boolean =>
    !answers.some((answer) => kind.test(answer)) && failures.some(({ output }) => kind.test(output));
  const counts = [/\p{L}/u, /\d/].some(isForeign) ? [] : LINE_COUNTS;
  const relations = [...ITEM_RELATIONS, ...NUMBER_RELATIONS, ...LOOSE_RELATIONS, ...counts];
  return firstHolding(relations, failures, shareOf(failures, SHARE.nearlyAll));
}

/** A function prints nothing, so only the values inside what it returned are compared. */
function inReturned(failures: WrongCase[]): Finding[] {
  const bare = (text: string): string => tokensOf(text.replace(/[[\](){},'"]/g, " ")).join(" ");
  const values = failures.map((each) => ({ ...each, output: bare(each.output), answer: bare(each.answer) }));
  return values.some(({ output, answer }) => output === answer) ? [] : exactly(values);
}

/** The slips that reveal nothing come first, so that their absence does not tell of one that does. */
const OF_PRINTED = [inSpacing, repeatingInput, inCase, exactly, loosely, mostly];

export function sharedSlips(problem: Judgeable, failed: Judgement[]): [Slip, Judgement[]][] {
  const failures = problem.isYesOrNo ? [] : comparable(problem, failed);
  if (failures.length === 0) return [];
  for (const find of problem.signature ? [inReturned] : OF_PRINTED) {
    const findings = find(failures);
    if (findings.length === 0) continue;
    return findings.map(([{ id, hint }, shown]) => [
      { id, hint: shown.length < failures.length ? say.sentences(say.inMostCases, hint) : hint },
      shown.map(({ judgement }) => judgement),
    ]);
  }
  return [];
}
