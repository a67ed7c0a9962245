/** The ways in which one wrong output can differ from its answer. Any may hold by chance: see shared-slips.ts. */

import { NUMERAL, type SlipName, tokensOf } from "./slips.ts";

/** Neither text ends in a line break. With `asWhole`, it is not enough that it holds within each line. */
export type Relation = (output: string, answer: string, asWhole?: boolean) => boolean;
type Split = (text: string) => string[];

const linesOf: Split = (text) => (text ? text.split("\n") : []);
const filledLinesOf: Split = (text) => linesOf(text).filter(Boolean);
export const numeralsOf: Split = (text) => text.match(NUMERAL) ?? [];
/** The digits of a number are not items of an answer. */
const charactersOf: Split = (text) => (/^[-\d.\s]*$/.test(text) ? [text] : [...text]);

export function areEqual(one: string[], other: string[]): boolean {
  return one.length === other.length && one.every((item, index) => item === other[index]);
}

function swapped(relation: Relation): Relation {
  return (output, answer, asWhole) => relation(answer, output, asWhole);
}

/** Holds if it does for the texts' lines, values or characters, or else within each line. */
function ofItems(relation: (given: string[], wanted: string[]) => boolean, splits: Split[]): Relation {
  const ofParts = (parts: Split[], output: string, answer: string): boolean =>
    parts.some((split) => relation(split(output), split(answer)));
  const inLine = splits.filter((split) => split !== linesOf);
  return (output, answer, asWhole) => {
    const [given, wanted] = [output, answer].map(linesOf);
    const isInEachLine = (): boolean =>
      given.length === wanted.length && given.every((line, at) => ofParts(inLine, line, wanted[at]));
    const holds = ofParts(splits, output, answer) || (!asWhole && given.length > 1 && isInEachLine());
    // A list is its own start and its own end.
    return holds && !areEqual(tokensOf(output), tokensOf(answer));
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

/** A wrong number may have some of the right one's digits, and any short text lies scattered in a long one. */
const lacksCharacters: Relation = (output, answer) =>
  !/^-?[\d.]{1,20}$/.test(answer) && answer.length <= 3 * output.length + 9 && isSubsequence(output, answer);

/** One that is made of a single character, as a bar chart is. Any two look like parts of each other. */
export function isDrawing(text: string): boolean {
  return /^\s*([^\s\p{L}\d])(?:\1|\s)*$/u.test(text);
}

/** Its visible characters, with all letters as one, and all integers as another. */
function kindsIn(text: string): string[] {
  const kinds = text.replace(/\p{L}+/gu, "a").replace(/-?\d+/g, "0");
  return [...new Set(kinds.replace(/\s/g, ""))];
}

function sharesNothing(output: string, answer: string): boolean {
  const kinds = new Set(kindsIn(answer));
  return !kindsIn(output).some((kind) => kinds.has(kind));
}

/** Any two bars of asterisks may look so, and so the answer must have a letter or a digit. */
function isRepeated(output: string, answer: string): boolean {
  if (output.length < 2 * answer.length || !/[\p{L}\d]/u.test(answer)) return false;
  const [given, wanted] = [output, answer].map((text) => tokensOf(text).join(""));
  return given !== wanted && given.replaceAll(wanted, "") === "";
}

function isReordered(output: string, answer: string): boolean {
  if (output.length !== answer.length) return false;
  const [given, wanted] = [output, answer].map(tokensOf);
  return !areEqual(given, wanted) && areEqual(given.sort(), wanted.sort());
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
export const ITEM_RELATIONS: [SlipName, Relation][] = [
  ["repeated", isRepeated],
  ["reversed", ofItems((given, wanted) => areEqual(given, wanted.toReversed()), ITEMS)],
  ["reordered", isReordered],
  ["last-missing", lacksLast],
  ["first-missing", lacksFirst],
  ["last-extra", swapped(lacksLast)],
  ["first-extra", swapped(lacksFirst)],
  ["end-missing", lacksEnd],
  ["start-missing", lacksStart],
  ["end-extra", swapped(lacksEnd)],
  ["start-extra", swapped(lacksStart)],
];

export const NUMBER_RELATIONS: [SlipName, Relation][] = [
  ["one-too-high", ofNumbers(isOneMore)],
  ["one-too-low", swapped(ofNumbers(isOneMore))],
  ["sign", ofNumbers((given, wanted) => given === `-${wanted}` || wanted === `-${given}`)],
  ["few-decimals", ofNumbers(isRounded)],
  [
    "fraction-lost",
    ofNumbers((given, wanted) => wanted.includes(".") && Number.isInteger(+given) && Math.abs(+given - +wanted) < 1),
  ],
];

/** These hold by chance far more often, so they need more failures. */
export const LOOSE_RELATIONS: [SlipName, Relation][] = [
  ["last-wrong", ofNumbers((_given, _wanted, index, count) => count > 1 && index === count - 1)],
  ["first-wrong", ofNumbers((_given, _wanted, index, count) => count > 1 && index === 0)],
  ["middle-wrong", ofNumbers((_given, _wanted, index, count) => count === 3 && index === 1)],
  ["characters-missing", lacksCharacters],
  ["characters-extra", swapped(lacksCharacters)],
  ["unlike-answer", sharesNothing],
];

const hasMoreLines: Relation = (output, answer) => filledLinesOf(output).length > filledLinesOf(answer).length;

/** These say least, so they come last. */
export const LINE_COUNTS: [SlipName, Relation][] = [
  ["more-lines", hasMoreLines],
  ["fewer-lines", swapped(hasMoreLines)],
];

function someLineDiffers(partOf: (line: string) => string): Relation {
  return (output, answer) => {
    const [given, wanted] = [output, answer].map((text) => filledLinesOf(text).map(partOf));
    return given.length === wanted.length && !areEqual(given, wanted);
  };
}

/** For texts that differ only in white space. Several may be named. */
export const SPACING: [SlipName, Relation][] = [
  ["empty-lines", (output, answer) => output.split(/^\n/m).length !== answer.split(/^\n/m).length],
  ["line-breaks", (output, answer) => filledLinesOf(output).length !== filledLinesOf(answer).length],
  ["indentation", someLineDiffers((line) => line.replace(/\S.*/, "").replaceAll("\t", " "))],
  ["tabs", someLineDiffers((line) => `${line.includes("\t")}`)],
  ["spaces", someLineDiffers((line) => line.trimStart().replaceAll("\t", " "))],
];

/** "11 2" is not "1 12" with other spaces, but "112" may be. */
export function differsInSpacing(output: string, answer: string): boolean {
  const [given, wanted] = [output, answer].map(tokensOf);
  if (given.length === wanted.length) return areEqual(given, wanted);
  // A drawing that is turned on its side has as many marks too, so there space may only be added, or only left out.
  const keepsShape = !isDrawing(answer) || isSubsequence(output, answer) || isSubsequence(answer, output);
  return keepsShape && given.join("") === wanted.join("");
}
