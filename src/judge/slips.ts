/**
 * What beginners get wrong in any problem, and the slips that one output shows by itself: undoing them gives an answer,
 * so they are no guess. The others need every failure to agree: see agreement.ts.
 */

import { concat, decode, encode } from "../text/encoding.ts";
import type { Phrase } from "../text/language.ts";
import { say } from "../text/say.ts";
import type { AnswerKey } from "./comparison.ts";
import type { Judgeable, Options } from "./judgeable.ts";
import { hasSameVisibleAscii, normalise } from "./output.ts";
import { sampleAnswers, withoutPrompt, wordsIn } from "./prompts.ts";
import { roundedLike } from "./reals.ts";
import type { REVEALING_SLIPS } from "./revealing.ts";

export interface Slip {
  id: string;
  hint: Phrase;
}

/** No mistake's id may start with it. */
export const SLIP_PREFIX = "slip-";

/** In bytes. Longer texts are not taken apart, which would cost many times what judging them does. */
export const MAX_COMPARED = 10_000;

/** A minus after a digit separates, as in a date. */
export const NUMERAL = /(?:(?<!\d)-)?\d+(?:\.\d+)?/g;
/** A backspace or an escape is printed on purpose. */
export const GARBAGE = /(?![\t\n\b]|.\[\d)[\p{Cc}\ufffd]/u;
const BRACKETS = [", ", ..."[](){}'\","];

const HINTS = {
  "extra-text": say.extraText,
  "decimal-point": say.decimalPoint,
  decimals: say.decimals,
  collection: say.collection,
  "case-or-spacing": say.caseOrSpacing,
  "wrapped-32": say.wrapped(32),
  "wrapped-64": say.wrapped(64),
  "not-an-answer": say.neitherAnswer,
  "slash-n": say.slashN,
  "decimal-comma": say.commaForPoint,
  padding: say.padding,
  separators: say.separators,
  words: say.otherWords,
  endless: say.endless,
  "empty-lines": say.emptyLines,
  "line-breaks": say.lineBreaks,
  indentation: say.indentation,
  tabs: say.tabs,
  spaces: say.spaces,
  garbage: say.garbage,
  constant: say.constant,
  "input-unchanged": say.inputUnchanged,
  "letter-case": say.onlyCase,
  "no-output": say.someAreEmpty,
  opposite: say.opposite,
};

const REVEALING_HINTS: Record<(typeof REVEALING_SLIPS)[number], Phrase> = {
  reversed: say.reversed,
  reordered: say.reordered,
  "first-missing": say.firstMissing,
  "last-missing": say.lastMissing,
  "first-extra": say.firstExtra,
  "last-extra": say.lastExtra,
  "start-missing": say.startMissing,
  "end-missing": say.endMissing,
  "start-extra": say.startExtra,
  "end-extra": say.endExtra,
  "one-too-high": say.oneTooHigh,
  "one-too-low": say.oneTooLow,
  sign: say.wrongSign,
  "fraction-lost": say.fractionLost,
  "few-decimals": say.fewDecimals,
  "characters-missing": say.charactersMissing,
  "first-wrong": say.firstWrong,
  "last-wrong": say.lastWrong,
  "unlike-answer": say.unlikeAnswer,
  "same-when-wrong": say.sameWhenWrong,
  repeated: say.printedAgain,
  "middle-wrong": say.middleWrong,
  "characters-extra": say.charactersExtra,
  "same-number": say.sameNumber("…"),
  "input-first": say.inputFirst,
  "input-last": say.inputLast,
  "more-lines": say.moreLines,
  "fewer-lines": say.fewerLines,
};

const ALL_HINTS = { ...HINTS, ...REVEALING_HINTS };
export type SlipName = keyof typeof ALL_HINTS;

export function slipOf(name: SlipName, hint: Phrase = ALL_HINTS[name]): Slip {
  return { id: SLIP_PREFIX + name, hint };
}

export const SLIPS: readonly Slip[] = (Object.keys(ALL_HINTS) as SlipName[]).map((name) => slipOf(name));

export function tokensOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** The width of the integers that would turn the answer into this output. */
function wrappedAt(output: string, answer: string): 32 | 64 | undefined {
  if (!/\d{10}/.test(answer)) return undefined;
  const [given, wanted] = [output, answer].map(tokensOf);
  const wraps = (bits: number, token: string, exact: string): boolean =>
    /^-?\d{10,}$/.test(exact) &&
    [BigInt.asIntN, BigInt.asUintN].some((wrap) => `${wrap(bits, BigInt(exact))}` === token);
  if (given.length !== wanted.length || given.every((token, index) => token === wanted[index])) return undefined;
  return ([32, 64] as const).find((bits) =>
    given.every((token, at) => token === wanted[at] || wraps(bits, token, wanted[at])),
  );
}

/** Leaves the gaps between numbers, since "11 2" is not "1 12". */
function withoutCaseOrSpacing(text: string): string {
  return tokensOf(text.toLowerCase())
    .join(" ")
    .replace(/(?<=\p{L}) (?=\p{L})/gu, "");
}

export function withoutPadding(numeral: string): string {
  return numeral.replace(/^(-?)0+(?=\d)/, "$1");
}

export function withoutLastZeros(numeral: string): string {
  return numeral.replace(/\.(\d*[1-9])?0*$/, (_, kept = "") => kept && `.${kept}`);
}

function marksIn(text: string): string {
  return text.replace(NUMERAL, "").replace(/[^\p{P}\p{S}]/gu, "");
}

/** Words that the samples lack may be the answer itself, and not its form. So may marks. */
function hasFixedWords(problem: Judgeable, answer: string, options: Options): boolean {
  const known = new Set(wordsIn(sampleAnswers(problem, options)));
  return wordsIn(answer).every((word) => known.has(word));
}

/** For the right numbers, written otherwise or with other things between them. */
function slipsAroundNumbers(
  problem: Judgeable,
  output: string,
  answer: string,
  key: AnswerKey,
  options: Options,
): Slip[] {
  const [given, wanted] = [output, answer].map((text): string[] => text.match(NUMERAL) ?? []);
  if (given.length !== wanted.length || given.length === 0) return [];
  const slips = new Set<SlipName>();
  const respelt = given.map((numeral, index) => {
    const [one, other] = [numeral, wanted[index]];
    if (one === other || withoutLastZeros(withoutPadding(one)) !== withoutLastZeros(withoutPadding(other))) return one;
    if (withoutLastZeros(one) !== withoutLastZeros(other)) slips.add("padding");
    if (withoutPadding(one) !== withoutPadding(other) && !problem.comparison.reals?.tolerance)
      slips.add(other.includes(".") ? "decimals" : "decimal-point");
    return other;
  });
  // Only a tolerance lets a number pass that is not the answer's.
  if (respelt.some((numeral, index) => numeral !== wanted[index])) {
    const next = respelt.values();
    const mended = (): Uint8Array => encode(answer.replace(NUMERAL, () => next.next().value ?? ""));
    if (!problem.comparison.reals?.tolerance || problem.comparison.findDifference(mended(), key)) return [];
  }

  const samples = sampleAnswers(problem, options);
  const known = new Set(wordsIn(samples));
  const [words, wantedWords] = [output, answer].map(wordsIn);
  if (!hasFixedWords(problem, answer, options)) return [];
  if (![...marksIn(answer)].every((mark) => samples.includes(mark))) return [];
  if (`${words}` !== `${wantedWords}`) {
    if (words.length > 0 && words.every((word) => known.has(word))) return [];
    slips.add("words");
  } else if (marksIn(output) !== marksIn(answer) && !GARBAGE.test(output)) slips.add("separators");
  return [...slips].map((name) => slipOf(name));
}

/** The slips that stand between a wrong output and this key's answer. Both must be short enough to be strings. */
export function slipsIn(problem: Judgeable, printed: Uint8Array, key: AnswerKey, options: Options): Slip[] {
  const { comparison } = problem;
  const written = concat([...key.text()]);
  const [output, answer] = [printed, written].map(decode);
  const bits = wrappedAt(output, answer);
  if (bits) return [slipOf(`wrapped-${bits}`)];

  const menders: [Slip, (text: string) => string][] = [
    [slipOf("slash-n"), (text) => (/[/\\]n/.test(answer) ? text : text.replace(/[/\\]n/g, "\n"))],
    [
      slipOf("decimal-comma"),
      (text) => (/\d\.\d/.test(answer) ? text.replace(/(?<![.\d])(\d+),(?=\d+(?![.\d]))/g, "$1.") : text),
    ],
    [
      slipOf("collection"),
      (text) =>
        BRACKETS.filter((mark) => text.includes(mark) && !answer.includes(mark)).reduce(
          (rest, mark) => rest.replaceAll(mark, " "),
          text,
        ),
    ],
    [slipOf("decimal-point"), (text) => (comparison.reals ? text : text.replace(/(\d)\.0+\b/g, "$1"))],
    [slipOf("decimals"), (text) => (comparison.reals?.tolerance === 0 ? roundedLike(answer, text) : text)],
  ];
  const starts = [output, ...withoutPrompt(problem, output, answer, key, options)];
  for (const start of starts) {
    const slips = start === output ? [] : [slipOf("extra-text")];
    let text = start;
    for (const [slip, mend] of menders) {
      const mended = mend(text);
      if (mended !== text) slips.push(slip);
      text = mended;
    }
    const mended = slips.length > 0 ? normalise(encode(text)) : printed;
    if (slips.length > 0 && (!comparison.findDifference(mended, key) || comparison.isRightButForSpacing(mended, key))) {
      return slips;
    }
    const isAlike = hasSameVisibleAscii(mended, written) && /[a-z]/i.test(answer);
    if (
      isAlike &&
      withoutCaseOrSpacing(text) === withoutCaseOrSpacing(answer) &&
      hasFixedWords(problem, answer, options)
    ) {
      return [...slips, slipOf("case-or-spacing")];
    }
  }
  if (Math.max(printed.length, written.length) > MAX_COMPARED) return [];
  for (const start of starts.reverse()) {
    const slips = slipsAroundNumbers(problem, start, answer, key, options);
    if (slips.length > 0) return start === output ? slips : [slipOf("extra-text"), ...slips];
  }
  return [];
}
