/** Judges what a function returned, as a teacher would: by its value, and not by how it is written. */
import { concat, decode } from "../text/encoding.ts";
import type { Phrase } from "../text/language.ts";
import { clipValue, type Literal, parseLiteral, type Real, toPlain, writeLiteral } from "../text/literal.ts";
import { say } from "../text/say.ts";
import { MAX_LISTED } from "./any-order.ts";
import { callSafely } from "./compare.ts";
import type { AnswerKey, Comparison, Difference } from "./comparison.ts";
import { isWithin } from "./reals.ts";

/** A real of the answer. `other` is its second rounding, where it is at a half. */
export interface RightReal extends Real {
  tolerance: number;
  other?: number;
}

export interface ReturnSpec {
  /** Whether the items of the returned list may come in any order. */
  anyOrder?: boolean;
  /** The answer as a value, whose reals are `RightReal`s. */
  literalOf(answer: unknown): Literal;
  check?(returned: unknown, input: unknown, answer: unknown): boolean | Phrase;
}

/** For a real that does not state one. */
export const DEFAULT_TOLERANCE = 1e-6;

type ValueKind = "nothing" | "boolean" | "number" | "string" | "list" | "set" | "dictionary" | "other";

function kindOf(value: Literal): ValueKind {
  if (value === null) return "nothing";
  if (typeof value !== "object") return typeof value === "bigint" ? "number" : (typeof value as ValueKind);
  if (Array.isArray(value)) return "list";
  if ("kind" in value) return value.kind === "set" ? "set" : "list";
  return "real" in value ? "number" : "entries" in value ? "dictionary" : "other";
}

const KIND_NAMES: Record<ValueKind, Phrase> = {
  nothing: say.noValue,
  boolean: say.truthValue,
  number: say.numberValue,
  string: say.stringValue,
  list: say.listValue,
  set: say.setValue,
  dictionary: say.dictionaryValue,
  other: say.otherValue,
};

function itemsOf(value: Literal): Literal[] {
  return Array.isArray(value) ? value : (value as { items: Literal[] }).items;
}

/** JavaScript's keys are all strings, so 1 and "1" are one key. */
function entriesOf(value: Literal): Map<string, Literal> {
  return new Map((value as { entries: Literal[][] }).entries.map(([key, item]) => [`${toPlain(key)}`, item]));
}

/** The same for values that are equal but for tuples, 2.0 for 2, the last digits of a real and the order of keys. */
function keyOf(value: Literal): string {
  const kind = kindOf(value);
  if (kind === "list") return `[${itemsOf(value).map(keyOf)}]`;
  if (kind === "dictionary") return `{${Array.from(entriesOf(value), (entry) => keyOf(entry)).sort()}}`;
  const real = (value as Real | null)?.real;
  return real === undefined ? writeLiteral(value) : `${Number.isInteger(real) ? real : +real.toPrecision(9)}`;
}

function isSameNumber(given: Literal, right: Literal): boolean {
  // biome-ignore lint/suspicious/noDoubleEquals: it compares a bigint with a number exactly
  if (typeof right !== "object") return toPlain(given) == right;
  const { real, other = real, tolerance = DEFAULT_TOLERANCE } = right as RightReal;
  return [real, other].some((each) => isWithin(tolerance, Number(toPlain(given)), each));
}

function wrongKind(given: Literal, right: Literal, isInside: boolean): Phrase {
  const [found, wanted] = [given, right].map((value) => KIND_NAMES[kindOf(value)]);
  if (isInside) return say.holdsWrongKind(found, wanted);
  if (given === null) return say.returnedNothing;
  // A value that can be nothing has no one kind.
  return right === null ? say.wrongValue : say.returnedWrongKind(found, wanted);
}

function firstFault<Item>(items: Iterable<Item>, faultIn: (item: Item) => Phrase | undefined): Phrase | undefined {
  for (const item of items) {
    const fault = faultIn(item);
    if (fault) return fault;
  }
  return undefined;
}

/** No message tells where a value differs, which would let an answer be found piece by piece. */
function faultOf(given: Literal, right: Literal, isInside = false): Phrase | undefined {
  const kind = kindOf(right);
  if (kindOf(given) !== kind) return wrongKind(given, right, isInside);
  if (kind === "list") {
    const [ours, theirs] = [right, given].map(itemsOf);
    const shared = ours.slice(0, theirs.length).entries();
    const fault = firstFault(shared, ([index, item]) => faultOf(theirs[index], item, true));
    if (ours.length === theirs.length || (fault && fault !== say.wrongValue)) return fault;
    return isInside ? say.wrongValue : theirs.length > ours.length ? say.tooManyItems : say.tooFewItems;
  }
  if (kind === "dictionary") {
    const [ours, theirs] = [right, given].map(entriesOf);
    if (ours.size !== theirs.size) return say.wrongValue;
    return firstFault(ours, ([key, item]) =>
      theirs.has(key) ? faultOf(theirs.get(key) as Literal, item, true) : say.wrongValue,
    );
  }
  return (kind === "number" ? isSameNumber(given, right) : given === right) ? undefined : say.wrongValue;
}

/** The items of one list that the other lacks, repeats counted. */
function without(items: Literal[], others: Literal[]): Literal[] {
  const counts = new Map<string, number>();
  for (const key of others.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const key = keyOf(item);
    const left = counts.get(key) ?? 0;
    counts.set(key, left - 1);
    return left <= 0;
  });
}

/** Keys tell reals apart that are within the tolerance, so what they leave over is compared by value. */
function canBePaired(given: Literal[], right: Literal[]): boolean {
  if (given.length !== right.length) return false;
  const left = [...given];
  for (const item of right) {
    const at = left.findIndex((each) => !faultOf(each, item));
    if (at < 0) return false;
    left.splice(at, 1);
  }
  return true;
}

function differenceOf(given: Literal, right: Literal, anyOrder = false): Difference | undefined {
  const areLists = kindOf(right) === "list" && (kindOf(given) === "list" || (anyOrder && kindOf(given) === "set"));
  const message = faultOf(areLists ? itemsOf(given) : given, right);
  if (!message || !areLists) return message ? { message } : undefined;
  const [ours, theirs] = [right, given].map(itemsOf);
  const [missing, extra] = [without(ours, theirs), without(theirs, ours)];
  if (canBePaired(extra, missing)) return anyOrder ? undefined : { message: say.wrongOrder };
  if (!anyOrder) return { message };
  const fault = missing.length > 0 && extra.length > 0 ? faultOf(extra[0], missing[0], true) : undefined;
  const listed = (items: Literal[]): string[] =>
    items.slice(0, MAX_LISTED).map((item) => clipValue(writeLiteral(item)));
  return {
    message: fault ?? (extra.length > 0 ? say.tooManyItems : say.tooFewItems),
    missing: listed(missing),
    extra: listed(extra),
  };
}

function quoting(given: Literal, right: Literal): Pick<Difference, "actual" | "expected"> {
  const [actual, expected] = [given, right].map(writeLiteral);
  let at = 0;
  while (at < actual.length && actual[at] === expected[at]) at++;
  return { actual: clipValue(actual, at), expected: clipValue(expected, at) };
}

/** No notation makes a value so much longer, and reading a long one takes many times its size in memory. */
function isFarLonger(output: Uint8Array, answer: Uint8Array): boolean {
  return output.length > 100_000 + 10 * answer.length;
}

/** Both roundings of each real that is at a half. */
function halvesIn(value: Literal): string[][] {
  if (kindOf(value) === "list") return itemsOf(value).flatMap(halvesIn);
  const { real, other = real } = (value ?? {}) as RightReal;
  return real === other ? [] : [[`${real}`, `${other}`]];
}

/** `tolerance` is that of the result's field, if it has reals. */
export function comparisonOfReturned(
  { anyOrder = false, literalOf, check }: ReturnSpec,
  tolerance?: number,
): Comparison {
  function checked(given: Literal, right: Literal, { input, answer }: AnswerKey): Difference | undefined {
    // `check` is spared a value of another kind, unless the answer may be nothing.
    if (given !== null && right !== null && kindOf(given) !== kindOf(right)) return differenceOf(given, right);
    const verdict = callSafely("check", () => check?.(toPlain(given), input, answer), false);
    return verdict === true ? undefined : { message: given === null ? say.returnedNothing : verdict || say.wrongValue };
  }
  return {
    isOrderFree: anyOrder,
    reals:
      tolerance === undefined
        ? undefined
        : {
            tolerance,
            exceptionsIn: (answer) => new Map(halvesIn(literalOf(answer)).entries()),
            isAmbiguous: (answer) => halvesIn(literalOf(answer)).length > 0,
          },
    ...(check && { needsChecker: true }),
    findDifference(output, key): Difference | undefined {
      const right = literalOf(key.answer);
      if (!check && isFarLonger(output, concat([...key.text()])))
        return { message: say.wrongValue, expected: clipValue(writeLiteral(right)) };
      const given = parseLiteral(decode(output));
      if (given === undefined) return { message: say.notAValue, expected: clipValue(writeLiteral(right)) };
      const difference = check ? checked(given, right, key) : differenceOf(given, right, anyOrder);
      return difference && { ...difference, ...quoting(given, right) };
    },
    isRightButForSpacing: () => false,
    isSame(output, text): boolean {
      const written = concat([...text]);
      if (isFarLonger(output, written)) return false;
      const [given, other] = [output, written].map((bytes) => parseLiteral(decode(bytes)));
      return given !== undefined && other !== undefined && !differenceOf(given, other, anyOrder);
    },
  };
}
