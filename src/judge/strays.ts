/** A number that the wrong outputs hold and their answers don't. */

import { say } from "../text/say.ts";
import { numeralsOf } from "./relations.ts";
import { type Slip, slipOf, withoutLastZeros, withoutPadding } from "./slips.ts";

/** No text ends in a line break. */
export interface WrongOutput {
  output: string;
  answer: string;
  /** Empty if it is long. */
  input(): string;
}

/** A variable may start with one of these, so an input that holds it too is no proof of where it came from. */
const FIRST_VALUES = ["0", "1", "-1"];
/** A hint may quote one. */
const MAX_NUMERAL_LENGTH = 100;
/** To count the numbers of a longer text costs several times what judging it does. */
const MAX_COUNTED_LENGTH = 2000;

/** As text, since a double can't tell long numbers apart. */
function valuesOf(text: string): string[] {
  return numeralsOf(text).map((numeral) => withoutPadding(numeral.includes(".") ? withoutLastZeros(numeral) : numeral));
}

/** The values that the output has more often than the answer does. */
function straysOf({ output, answer }: WrongOutput): string[] {
  const surplus = new Map<string, number>();
  for (const value of valuesOf(output)) surplus.set(value, (surplus.get(value) ?? 0) + 1);
  for (const value of valuesOf(answer)) surplus.set(value, (surplus.get(value) ?? 0) - 1);
  return [...surplus].filter(([, times]) => times > 0).map(([value]) => value);
}

/** Whether the task is to choose among the input's numbers, so that a wrong number which is one of them is no accident. */
function isChoice({ input, answer }: WrongOutput): boolean {
  const given = new Set(valuesOf(input()));
  return given.size > 1 && valuesOf(answer).every((value) => given.has(value));
}

/** Where the one wrong number of each output comes from, if that is always the same. */
export function sourceOfNumbers(failures: WrongOutput[], hasSeveralAnswers: boolean): Slip[] {
  if (failures.some(({ output, answer }) => Math.max(output.length, answer.length) > MAX_COUNTED_LENGTH)) return [];
  const strays: string[] = [];
  for (const failure of failures) {
    const [stray, another] = straysOf(failure);
    if (!stray || another || stray.length > MAX_NUMERAL_LENGTH) return [];
    strays.push(stray);
  }
  if (hasSeveralAnswers && new Set(strays).size === 1) return [slipOf("same-number", say.sameNumber(strays[0]))];
  const isFrom = (place: number): boolean =>
    failures.every(({ input }, at) => valuesOf(input()).at(place) === strays[at]);
  const isTelling = (failure: WrongOutput, at: number): boolean =>
    !FIRST_VALUES.includes(strays[at]) &&
    valuesOf(failure.input()).filter((value) => value === strays[at]).length === 1 &&
    (hasSeveralAnswers || isChoice(failure));
  const name = isFrom(0) ? "input-first" : isFrom(-1) ? "input-last" : undefined;
  return name && failures.some(isTelling) ? [slipOf(name)] : [];
}
