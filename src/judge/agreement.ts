/** The slips that one output may show by chance, and that are named only when every failure agrees. */

import { concat, decode } from "../text/encoding.ts";
import type { Judgeable, Options } from "./judgeable.ts";
import { havePrompts, sampleAnswers } from "./prompts.ts";
import { MAX_COMPARED, NUMERAL, type Slip, type SlipName, slipOf, tokensOf } from "./slips.ts";
import type { Judgement } from "./verdict.ts";

/** Neither text ends in a line break. */
type Relation = (output: string, answer: string) => boolean;
type Split = (text: string) => string[];

interface WrongCase {
  output: string;
  answer: string;
  judgement: Judgement;
}

/** How many values the failures' answers must hold, or how many failures there must be, to rule out chance. */
const MIN_EVIDENCE = 3;
const MIN_CONSTANT_CASES = 5;
/** The least share of the failures that show a slip, where it is a habit. Some habits show only on some values. */
const MIN_SHARES: [SlipName[], number][] = [
  [["extra-text", "collection", "words", "separators", "endless"], 0.5],
  [["padding", "decimals", "decimal-point", "case-or-spacing"], 0.1],
];
/** A backspace or an escape is printed on purpose. */
const GARBAGE = /(?![\t\n\b]|.\[\d)[\p{Cc}\ufffd]/u;
/** Enough of an output to hold a prompt. */
const START_BYTES = 600;

const linesOf: Split = (text) => (text ? text.split("\n") : []);
const filledLinesOf: Split = (text) => linesOf(text).filter(Boolean);
const numeralsOf: Split = (text) => text.match(NUMERAL) ?? [];
/** The digits of a number are not items of an answer. */
const charactersOf: Split = (text) => (/^[-\d.\s]*$/.test(text) ? [text] : [...text]);

function areEqual(one: string[], other: string[]): boolean {
  return one.length === other.length && one.every((item, index) => item === other[index]);
}

function swapped(relation: Relation): Relation {
  return (output, answer) => relation(answer, output);
}

/** Holds if it does for the texts' lines, values or characters, or else within each line. */
function ofItems(relation: (given: string[], wanted: string[]) => boolean, splits: Split[]): Relation {
  const ofParts = (parts: Split[], output: string, answer: string): boolean =>
    parts.some((split) => relation(split(output), split(answer)));
  const inLine = splits.filter((split) => split !== linesOf);
  return (output, answer) => {
    const [given, wanted] = [output, answer].map(linesOf);
    const isInEachLine = (): boolean =>
      given.length === wanted.length && given.every((line, at) => ofParts(inLine, line, wanted[at]));
    return ofParts(splits, output, answer) || (given.length > 1 && isInEachLine());
  };
}

/** Holds if the texts differ only in numbers, and it does for each of those. */
function ofNumbers(relation: (given: string, wanted: string, index: number, count: number) => boolean): Relation {
  return (output, answer) => {
    const [given, wanted] = [output, answer].map(numeralsOf);
    return (
      given.length === wanted.length &&
      given.every((numeral, at) => numeral === wanted[at] || relation(numeral, wanted[at], at, given.length)) &&
      output.replace(NUMERAL, "0") === answer.replace(NUMERAL, "0")
    );
  };
}

function isOneMore(given: string, wanted: string): boolean {
  const [[whole, fraction], [wantedWhole, wantedFraction]] = [given.split("."), wanted.split(".")];
  return fraction === wantedFraction && BigInt(whole) === BigInt(wantedWhole) + 1n;
}

function isRounded(given: string, wanted: string): boolean {
  const decimals = given.split(".")[1]?.length ?? 0;
  return decimals > 0 && given.length < wanted.length && Math.abs(+given - +wanted) <= 0.500001 / 10 ** decimals;
}

function isSubsequence(part: string, whole: string): boolean {
  let at = 0;
  for (let index = 0; index < whole.length; index++) if (whole[index] === part[at]) at++;
  return at === part.length;
}

/** Its visible characters, with all letters as one, and all digits as another. */
function kindsIn(text: string): string[] {
  return [
    ...new Set(
      text
        .replace(/\p{L}+/gu, "a")
        .replace(/\d+/g, "0")
        .replace(/\s/g, ""),
    ),
  ];
}

function sharesNothing(output: string, answer: string): boolean {
  const kinds = new Set(kindsIn(answer));
  return !kindsIn(output).some((kind) => kinds.has(kind));
}

const ITEMS = [linesOf, tokensOf, charactersOf];
const lacksFirst = ofItems((given, wanted) => areEqual(given, wanted.slice(1)), ITEMS);
const lacksLast = ofItems((given, wanted) => areEqual(given, wanted.slice(0, -1)), ITEMS);
const lacksStart = ofItems(
  (given, wanted) => areEqual(given, wanted.slice(Math.max(0, wanted.length - given.length))),
  ITEMS,
);
const lacksEnd = ofItems((given, wanted) => areEqual(given, wanted.slice(0, given.length)), ITEMS);

/** The first that holds for every failure is named, so the more exact come first. */
const RELATIONS: [SlipName, Relation][] = [
  ["reversed", ofItems((given, wanted) => areEqual(given, wanted.toReversed()), ITEMS)],
  [
    "reordered",
    (output, answer) => output.length === answer.length && areEqual(tokensOf(output).sort(), tokensOf(answer).sort()),
  ],
  ["last-missing", lacksLast],
  ["first-missing", lacksFirst],
  ["last-extra", swapped(lacksLast)],
  ["first-extra", swapped(lacksFirst)],
  ["one-too-high", ofNumbers(isOneMore)],
  ["one-too-low", swapped(ofNumbers(isOneMore))],
  ["sign", ofNumbers((given, wanted) => given === `-${wanted}` || wanted === `-${given}`)],
  ["few-decimals", ofNumbers(isRounded)],
  [
    "fraction-lost",
    ofNumbers((given, wanted) => wanted.includes(".") && Number.isInteger(+given) && Math.abs(+given - +wanted) < 1),
  ],
  ["end-missing", lacksEnd],
  ["start-missing", lacksStart],
  ["end-extra", swapped(lacksEnd)],
  ["start-extra", swapped(lacksStart)],
];

/** These hold by chance far more often, so they need more failures. */
const LOOSE_RELATIONS: [SlipName, Relation][] = [
  ["last-wrong", ofNumbers((_given, _wanted, index, count) => count > 1 && index === count - 1)],
  ["first-wrong", ofNumbers((_given, _wanted, index, count) => count > 1 && index === 0)],
  ["characters-missing", isSubsequence],
  ["unlike-answer", sharesNothing],
];
const MIN_LOOSE_EVIDENCE = 8;

function someLineDiffers(partOf: (line: string) => string): Relation {
  return (output, answer) => {
    const [given, wanted] = [output, answer].map((text) => filledLinesOf(text).map(partOf));
    return given.length === wanted.length && !areEqual(given, wanted);
  };
}

/** For texts that differ only in white space. Each that holds for every failure is named. */
const SPACING: [SlipName, Relation][] = [
  ["empty-lines", (output, answer) => output.split(/^\n/m).length !== answer.split(/^\n/m).length],
  ["line-breaks", (output, answer) => filledLinesOf(output).length !== filledLinesOf(answer).length],
  ["indentation", someLineDiffers((line) => line.replace(/\S.*/, "").replaceAll("\t", " "))],
  ["tabs", (output, answer) => output.includes("\t") !== answer.includes("\t")],
  ["spaces", someLineDiffers((line) => line.trimStart().replaceAll("\t", " "))],
];

/** "11 2" is not "1 12" with other spaces, but "112" may be. */
function differsInSpacing({ output, answer }: WrongCase): boolean {
  const [given, wanted] = [output, answer].map(tokensOf);
  return given.length === wanted.length ? areEqual(given, wanted) : given.join("") === wanted.join("");
}

function isConstant(printed: Judgement[]): boolean {
  const [{ output: first }] = printed;
  return printed.every(
    ({ output }) => output.length === first.length && output.every((byte, at) => byte === first[at]),
  );
}

function repeatsInput(problem: Judgeable, { output, judgement }: WrongCase): boolean {
  return areEqual(tokensOf(output), tokensOf(problem.writeInput(judgement.key.input)));
}

/** The smallest come first, since they rule out most relations at little cost. */
function comparable(failed: Judgement[]): WrongCase[] {
  return failed
    .filter(({ output, key }) => output.length <= MAX_COMPARED && key.isShort)
    .map((judgement) => ({ judgement, answer: concat([...judgement.key.text()]) }))
    .filter(({ answer }) => answer.length <= MAX_COMPARED)
    .sort((one, other) => one.answer.length - other.answer.length)
    .map(({ judgement, answer }) => ({
      judgement,
      output: decode(judgement.output).trimEnd(),
      answer: decode(answer).trimEnd(),
    }));
}

function namesHolding(relations: [SlipName, Relation][], failures: WrongCase[]): SlipName[] {
  return relations
    .filter(([, relation]) => failures.every(({ output, answer }) => relation(output, answer)))
    .map(([name]) => name);
}

function relationShared(failures: WrongCase[]): SlipName[] {
  const answers = [...new Set(failures.map(({ answer }) => answer))];
  const hasEvidence = answers.length >= MIN_EVIDENCE || tokensOf(answers.join(" ")).length >= MIN_EVIDENCE;
  const names = hasEvidence ? namesHolding(RELATIONS, failures) : [];
  // Three values have so few orders that a wrong one is often the reverse.
  const mayBeChance = answers.length < MIN_EVIDENCE && new Set(tokensOf(answers.join(" "))).size <= MIN_EVIDENCE;
  return mayBeChance && names.includes("reordered") ? ["reordered"] : names.slice(0, 1);
}

/** A function prints nothing, so only the values inside what it returned are compared. */
function slipsOfReturned(failures: WrongCase[]): SlipName[] {
  const bare = (text: string): string => tokensOf(text.replace(/[[\](){},'"]/g, " ")).join(" ");
  const values = failures.map((each) => ({ ...each, output: bare(each.output), answer: bare(each.answer) }));
  return values.some(({ output, answer }) => output === answer) ? [] : relationShared(values);
}

function slipsOfPrinted(problem: Judgeable, failures: WrongCase[]): SlipName[] {
  if (failures.every(differsInSpacing)) return namesHolding(SPACING, failures);
  // This is shown where answers are not, so it must not depend on them.
  if (failures.length >= MIN_EVIDENCE && failures.every((each) => repeatsInput(problem, each)))
    return ["input-unchanged"];
  const exact = relationShared(failures);
  const answers = new Set(failures.map(({ answer }) => answer)).size;
  if (exact.length > 0 || answers < MIN_EVIDENCE) return exact;
  if (failures.every(({ output }) => output === failures[0].output)) return ["same-when-wrong"];
  return answers < MIN_LOOSE_EVIDENCE ? [] : namesHolding(LOOSE_RELATIONS, failures).slice(0, 1);
}

/** Where only a few of many failures show a slip, a wrong value happened to have that form. */
function dropChanceSlips(slips: Map<Judgement, Slip[]>, failed: Judgement[]): void {
  for (const [names, share] of MIN_SHARES) {
    for (const { id } of names.map((name) => slipOf(name))) {
      const shown = failed.filter((judgement) => slips.get(judgement)?.some((slip) => slip.id === id));
      if (shown.length < failed.length * share) for (const judgement of shown) slips.set(judgement, []);
    }
  }
}

/** `slips` has every case of one program, with those that it shows by itself. An empty output counts neither way. */
export function addAgreedSlips(problem: Judgeable, slips: Map<Judgement, Slip[]>, options: Options): void {
  const printed = [...slips.keys()].filter(({ output }) => output.length > 0);
  const failed = printed.filter(({ verdict }) => verdict !== "accepted");
  if (failed.length === 0) return;
  function add(name: SlipName, judgements: Judgement[]): void {
    const slip = slipOf(name);
    for (const judgement of judgements) {
      const own = slips.get(judgement) ?? [];
      if (!own.some(({ id }) => id === slip.id)) slips.set(judgement, [slip, ...own]);
    }
  }

  function addShared(find: (failures: WrongCase[]) => SlipName[]): void {
    const failures = problem.isYesOrNo ? [] : comparable(failed);
    const judgements = failures.map(({ judgement }) => judgement);
    for (const name of failures.length > 0 ? find(failures).reverse() : []) add(name, judgements);
  }

  if (problem.signature) {
    addShared(slipsOfReturned);
    return;
  }
  if (!problem.isYesOrNo) dropChanceSlips(slips, failed);
  // What else is true of an endless output only follows from that.
  if (failed.every((judgement) => slips.get(judgement)?.[0]?.id === slipOf("endless").id)) return;
  const unexplained = failed.filter((judgement) => slips.get(judgement)?.length === 0);
  // Where there are only two answers, any other output has a slip already.
  if (unexplained.length === 0 && !problem.isYesOrNo) return;
  const starts = failed.map(({ output, key }) => ({
    start: decode(output.subarray(0, START_BYTES)),
    input: key.input,
  }));
  const hasPrompts = failed.length === printed.length && havePrompts(problem, starts, options);
  if (hasPrompts) add("extra-text", failed);

  const garbled = failed.filter((_, index) => GARBAGE.test(starts[index].start));
  // A prompt's or an answer's accent in another encoding looks the same, and has its own message.
  const mayBeAccents = (): boolean => hasPrompts || /\P{ASCII}/u.test(sampleAnswers(problem, options));
  // One input may have been sent many times.
  const failedInputs = (): number => new Set(failed.map(({ key }) => problem.writeInput(key.input))).size;
  if (garbled.length >= Math.max(MIN_EVIDENCE, failed.length / 2) && !mayBeAccents()) {
    add("garbage", garbled);
  } else if (printed.length >= MIN_CONSTANT_CASES && isConstant(printed) && failedInputs() >= MIN_EVIDENCE) {
    add("constant", failed);
  } else {
    addShared((failures) => slipsOfPrinted(problem, failures));
  }
}
