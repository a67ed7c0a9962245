/** What can be said of one value of an input: a number, a text, or a list of either. */

import { PATTERN_WORDS } from "../../locales/index.ts";
import { LF } from "../../text/encoding.ts";
import { inLanguage, type Phrase, phraseOf, phrases } from "../../text/language.ts";

export const patternWords = phrases(PATTERN_WORDS);

/** A part of each case, under the name that the problem gives it. */
export interface Subject<Case, Value> {
  id: string;
  name: Phrase;
  of(given: Case): Value;
  /** Whether it only sums up a text or a list, as a length does. */
  isSummary?: boolean;
  /** Its least and greatest values are edge cases. */
  isLength?: boolean;
}

/** True or false of each case. Few are ever worded, so that waits. */
export interface Trait<Case> {
  id: string;
  holds(given: Case): boolean;
  says(isTrue: boolean): Phrase;
  /** Whether it is one of the few edge cases that programs are known to miss. */
  isEdge?: boolean;
  isSummary?: boolean;
  hasNoOpposite?: boolean;
}

export interface Features<Case> {
  /** The plainest first, since it is the one that is named where two fit alike. */
  traits: Trait<Case>[];
  /** To be compared with a threshold. NaN where a case has none. */
  measures: Subject<Case, number | bigint>[];
}

type ConditionText = (name: Phrase, isTrue: boolean) => Phrase;
type Test<Value> = [id: string, holds: (value: Value) => boolean, says: ConditionText];
type Clause = (name: Phrase) => Phrase;

const either =
  (yes: Clause, no: Clause): ConditionText =>
  (name, isTrue) =>
    (isTrue ? yes : no)(name);
const is =
  (what: Phrase): ConditionText =>
  (name, isTrue) =>
    (isTrue ? patternWords.is : patternWords.isNot)(name, what);
const has =
  (what: Phrase): ConditionText =>
  (name, isTrue) =>
    (isTrue ? patternWords.has : patternWords.lacks)(name, what);
const starts =
  (what: Phrase): ConditionText =>
  (name, isTrue) =>
    (isTrue ? patternWords.startsWith : patternWords.startsOtherwise)(name, what);
const ends =
  (what: Phrase): ConditionText =>
  (name, isTrue) =>
    (isTrue ? patternWords.endsWith : patternWords.endsOtherwise)(name, what);
const all = (yes: Clause, otherwise: Phrase): ConditionText => either(yes, (name) => patternWords.has(name, otherwise));

export function comparison(left: Phrase, sign: string, right: Phrase): Phrase {
  return phraseOf((language) => `${inLanguage(left, language)} ${sign} ${inLanguage(right, language)}`);
}

const compared =
  (yes: string, no: string, right: Phrase): ConditionText =>
  (name, isTrue) =>
    comparison(name, isTrue ? yes : no, right);

const EDGE_TESTS = ["empty", "equal", "all-equal", "greatest-repeats", "least-repeats", "all-negative", "has-twice"];
/** Most inputs that are not trivial meet these. */
const SUMMARY_TESTS = ["symbol", "doubled", "positive", "all-positive"];

function traitsOf<Case, Value>({ id, name, of }: Subject<Case, Value>, tests: Test<Value>[]): Trait<Case>[] {
  return tests.map(([test, holds, says]) => ({
    id: `${id}:${test}`,
    holds: (given) => holds(of(given)),
    says: (isTrue) => says(name, isTrue),
    isEdge: EDGE_TESTS.includes(test),
    isSummary: SUMMARY_TESTS.includes(test),
  }));
}

/** A part of a subject, which is worked out once for each case. */
export function derived<Case, From, To>(
  from: Subject<Case, From>,
  make: (value: From) => To,
  id = from.id,
  name = from.name,
): Subject<Case, To> {
  const known = new Map<Case, To>();
  return {
    id,
    name,
    isSummary: id !== from.id,
    of(given): To {
      if (!known.has(given)) known.set(given, make(from.of(given)));
      return known.get(given) as To;
    },
  };
}

export function together<Case>(all: Features<Case>[]): Features<Case> {
  return { traits: all.flatMap(({ traits }) => traits), measures: all.flatMap(({ measures }) => measures) };
}

export type Numeric = number | bigint;

function divides(factor: number, value: Numeric): boolean {
  return typeof value === "bigint" ? value % BigInt(factor) === 0n : value % factor === 0;
}

const PARITY: Test<Numeric> = [
  "even",
  (value) => divides(2, value),
  (name, isTrue) => patternWords.is(name, isTrue ? patternWords.evenNumber : patternWords.oddNumber),
];
const SIGNS: Test<Numeric>[] = [
  ["zero", (value) => Number(value) === 0, compared("=", "≠", "0")],
  ["negative", (value) => value < 0, compared("<", "≥", "0")],
  ["positive", (value) => value > 0, compared(">", "≤", "0")],
];
const OF_INTEGERS: Test<Numeric>[] = [
  ...SIGNS,
  PARITY,
  ["square", (value) => value <= 2 ** 50 && Number.isInteger(Math.sqrt(Number(value))), is(patternWords.aSquare)],
  ...[3, 4, 5, 10, 100].map(
    (factor): Test<Numeric> => [
      `multiple-of-${factor}`,
      (value) => divides(factor, value),
      is(patternWords.multipleOf(`${factor}`)),
    ],
  ),
  ["digit-0", (value) => `${value}`.includes("0"), has(patternWords.aZero)],
];
const OF_REALS: Test<Numeric>[] = [...SIGNS, ["whole", Number.isInteger, is(patternWords.aWholeNumber)]];

export function ofNumber<Case>(subject: Subject<Case, Numeric>, cases: readonly Case[]): Features<Case> {
  const isWhole = cases.every((given) => divides(1, subject.of(given)));
  return { traits: traitsOf(subject, isWhole ? OF_INTEGERS : OF_REALS), measures: [subject] };
}

export function ofLength<Case>(subject: Subject<Case, number>): Features<Case> {
  const [zero, parity] = traitsOf(subject, [SIGNS[0], PARITY]);
  return { traits: [{ ...zero, isEdge: true }, parity], measures: [{ ...subject, isLength: true }] };
}

export function lengthSubject<Case>(subject: Subject<Case, { length: number }>): Subject<Case, number> {
  return derived(subject, ({ length }) => length, `${subject.id}:length`, patternWords.lengthOf(subject.name));
}

function pairOf<Case, Value>(one: Subject<Case, Value>, other: Subject<Case, Value>): Subject<Case, Value[]> {
  return { id: `${one.id},${other.id}`, name: one.name, of: (given) => [one.of(given), other.of(given)] };
}

export function betweenNumbers<Case>(one: Subject<Case, Numeric>, other: Subject<Case, Numeric>): Trait<Case>[] {
  const isMultiple = ([value, factor]: Numeric[]): boolean =>
    typeof factor === "number" && Number.isInteger(factor) && factor !== 0 && divides(factor, value);
  return [
    ...traitsOf(pairOf(one, other), [
      ["equal", ([first, second]) => first >= second && first <= second, compared("=", "≠", other.name)],
      ["less", ([first, second]) => first < second, compared("<", "≥", other.name)],
      ["greater", ([first, second]) => first > second, compared(">", "≤", other.name)],
      ["multiple", isMultiple, is(patternWords.multipleOf(other.name))],
    ]),
    ...traitsOf(pairOf(other, one), [["multiple", isMultiple, is(patternWords.multipleOf(one.name))]]),
  ];
}

export function betweenTexts<Case>(one: Subject<Case, string>, other: Subject<Case, string>): Trait<Case>[] {
  const within = (whole: typeof one, part: typeof one): Trait<Case>[] =>
    traitsOf(pairOf(whole, part), [
      ["has", ([text, sought]) => text.includes(sought), has(part.name)],
      ["has-twice", ([text, sought]) => text.includes(sought + sought), has(patternWords.twiceRunning(part.name))],
      ["starts", ([text, sought]) => text.startsWith(sought), starts(part.name)],
      ["ends", ([text, sought]) => text.endsWith(sought), ends(part.name)],
    ]);
  return [
    ...traitsOf(pairOf(one, other), [["equal", ([first, second]) => first === second, compared("=", "≠", other.name)]]),
    ...within(one, other),
    ...within(other, one),
    ...betweenNumbers(lengthSubject(one), lengthSubject(other)).slice(0, 3),
  ];
}

interface Summary {
  values: number[];
  least: number;
  greatest: number;
  sum: number;
}

function summaryOf(values: number[]): Summary {
  let [least, greatest, sum] = [values[0] ?? Number.NaN, values[0] ?? Number.NaN, 0];
  for (const value of values) {
    if (value < least) least = value;
    if (value > greatest) greatest = value;
    sum += value;
  }
  return { values, least, greatest, sum };
}

function hasRepeat(values: readonly unknown[]): boolean {
  const seen = new Set();
  return values.some((value) => seen.size === seen.add(value).size);
}

const comesTwice = (values: number[], value: number): boolean => values.includes(value, values.indexOf(value) + 1);

const OF_NUMBERS: Test<Summary>[] = [
  ["all-negative", ({ greatest }) => greatest < 0, all(patternWords.allNegative, patternWords.zeroOrMore)],
  ["negative", ({ least }) => least < 0, has(patternWords.aNegative)],
  ["all-positive", ({ least }) => least > 0, all(patternWords.allPositive, patternWords.zeroOrLess)],
  ["positive", ({ greatest }) => greatest > 0, has(patternWords.aPositive)],
  ["zero", ({ values }) => values.includes(0), has(patternWords.aZero)],
  ["all-equal", ({ least, greatest }) => least === greatest, all(patternWords.allEqual, patternWords.differentValues)],
  [
    "greatest-repeats",
    ({ values, greatest }) => comesTwice(values, greatest),
    either(patternWords.greatestRepeats, patternWords.greatestIsAlone),
  ],
  [
    "least-repeats",
    ({ values, least }) => comesTwice(values, least),
    either(patternWords.leastRepeats, patternWords.leastIsAlone),
  ],
  ["repeats", ({ values }) => hasRepeat(values), has(patternWords.aRepeatedValue)],
  ["fraction", ({ values }) => !values.every(Number.isInteger), has(patternWords.aFraction)],
  ["odd", ({ values }) => values.some((value) => Math.abs(value % 2) === 1), has(patternWords.anOddNumber)],
  ["even", ({ values }) => values.some((value) => value % 2 === 0), has(patternWords.anEvenNumber)],
];
const OF_ORDER: Test<Summary>[] = [
  [
    "ascending",
    ({ values }) => !values.some((value, at) => value > values[at + 1]),
    either(patternWords.ascends, patternWords.ascendsNot),
  ],
  [
    "descending",
    ({ values }) => !values.some((value, at) => value < values[at + 1]),
    either(patternWords.descends, patternWords.descendsNot),
  ],
  [
    "equal-neighbours",
    ({ values }) => values.some((value, at) => value === values[at + 1]),
    has(patternWords.equalNeighbours),
  ],
  ["greatest-first", ({ values, greatest }) => values[0] === greatest, starts(patternWords.itsGreatest)],
  ["greatest-last", ({ values, greatest }) => values.at(-1) === greatest, ends(patternWords.itsGreatest)],
  ["least-first", ({ values, least }) => values[0] === least, starts(patternWords.itsLeast)],
  ["least-last", ({ values, least }) => values.at(-1) === least, ends(patternWords.itsLeast)],
];

/** The cells of a table have no one order. */
export function ofNumbers<Case>(subject: Subject<Case, number[]>, isOrdered: boolean): Features<Case> {
  const { id, name } = subject;
  const summary = derived(subject, summaryOf);
  const sum = derived(summary, ({ sum }) => Number(sum.toPrecision(15)), `${id}:sum`, patternWords.sumOf(name));
  return {
    traits: [...traitsOf(summary, isOrdered ? [...OF_NUMBERS, ...OF_ORDER] : OF_NUMBERS), ...traitsOf(sum, SIGNS)],
    measures: [
      derived(summary, ({ greatest }) => greatest, `${id}:greatest`, patternWords.greatestOf(name)),
      derived(summary, ({ least }) => least, `${id}:least`, patternWords.leastOf(name)),
      sum,
    ],
  };
}

const matching = (id: string, pattern: RegExp, says: ConditionText): Test<string> => [
  id,
  (text) => pattern.test(text),
  says,
];

function isPalindrome(text: string): boolean {
  for (let at = 0; at < text.length / 2; at++) if (text[at] !== text[text.length - 1 - at]) return false;
  return true;
}

const OF_CHARACTERS: Test<string>[] = [
  matching("space", / /, has(patternWords.aSpace)),
  matching("capital", /\p{Lu}/u, has(patternWords.aCapital)),
  matching("small-letter", /\p{Ll}/u, has(patternWords.aSmallLetter)),
  matching("digit", /\d/, has(patternWords.aNumeral)),
  matching("two-spaces", / {2}/, has(patternWords.twoSpaces)),
  matching("leading-zero", /(?<![\d.])0\d/, has(patternWords.aLeadingZero)),
  matching("only-zeros", /(?<!\S)0+(?!\S)/, has(patternWords.onlyZeros)),
];
const OF_TEXTS: Test<string>[] = [
  ["empty", (text) => text === "", is(patternWords.anEmptyText)],
  ["palindrome", isPalindrome, is(patternWords.aPalindrome)],
  matching("space-first", /^ /, starts(patternWords.aSpace)),
  matching("capital-first", /^\p{Lu}/u, starts(patternWords.aCapital)),
  ["space-last", (text) => text.endsWith(" "), ends(patternWords.aSpace)],
  matching("lines", /\n./, has(patternWords.severalLines)),
];
/** Where one character would do as well, it is the plainer. */
const OF_ANY_CHARACTER: Test<string>[] = [
  // In ASCII these lie next to the letters, so a test for a letter with a wrong bound lets them in.
  matching("after-z", /[{-~]/, has(patternWords.oneOf("{ | } ~"))),
  matching("between-letters", /[[-`]/, has(patternWords.oneOf("[ \\ ] ^ _ `"))),
  matching("symbol", /[\p{P}\p{S}]/u, has(patternWords.aSymbol)),
  matching("doubled", /(.)\1/, has(patternWords.aDoubledCharacter)),
];

/** Of each text's start. */
const SCANNED_CHARACTERS = 100;
const MAX_CHARACTERS = 100;

function ofCharacters<Case>(subject: Subject<Case, string>, cases: readonly Case[]): Trait<Case>[] {
  const seen = new Set(cases.map((given) => subject.of(given).slice(0, SCANNED_CHARACTERS)).join(""));
  const visible = [...seen].filter((character) => /[\p{L}\p{N}\p{P}\p{S}]/u.test(character));
  const each = visible
    .sort()
    .slice(0, MAX_CHARACTERS)
    .map(
      (character): Test<string> => [
        `has-${encodeURIComponent(character)}`,
        (text) => text.includes(character),
        (name, isTrue) => has(patternWords.quoted(character))(name, isTrue),
      ],
    );
  return traitsOf(subject, [...OF_CHARACTERS, ...each, ...OF_ANY_CHARACTER]);
}

export function ofText<Case>(subject: Subject<Case, string>, cases: readonly Case[]): Features<Case> {
  const { traits, measures } = ofLength(lengthSubject(subject));
  return { traits: [...traitsOf(subject, OF_TEXTS), ...ofCharacters(subject, cases), ...traits], measures };
}

export function ofTexts<Case>(subject: Subject<Case, string[]>, cases: readonly Case[]): Features<Case> {
  const longest = (texts: string[]): number => texts.reduce((most, { length }) => Math.max(most, length), 0);
  return {
    traits: [
      ...ofCharacters(
        derived(subject, (texts) => texts.join("\n")),
        cases,
      ),
      ...traitsOf(subject, [["repeats", hasRepeat, has(patternWords.aRepeatedValue)]]),
    ],
    measures: [derived(subject, longest, `${subject.id}:longest`, patternWords.longestOf(subject.name))],
  };
}

export function ofLines<Case>(subject: Subject<Case, Uint8Array>): Trait<Case>[] {
  return traitsOf(subject, [["lines", (bytes) => bytes.includes(LF), has(patternWords.severalLines)]]);
}

const MAX_QUOTED_LENGTH = 30;

/** For each short text that several cases have. */
export function ofChoice<Case>(subject: Subject<Case, string>, cases: readonly Case[]): Trait<Case>[] {
  const texts = cases.map(subject.of).filter((text) => text.length <= MAX_QUOTED_LENGTH && !text.includes("\n"));
  const repeated = new Set(texts.filter((text, index) => texts.indexOf(text) < index));
  const tests = [...repeated]
    .sort()
    .map(
      (text): Test<string> => [
        `is-${encodeURIComponent(text)}`,
        (given) => given === text,
        (name, isTrue) => is(text ? patternWords.quoted(text) : patternWords.anEmptyText)(name, isTrue),
      ],
    );
  return traitsOf(subject, tests);
}

/** That some item of a list has a trait. */
export function ofSomeItem<Case, Item>(list: Subject<Case, Item[]>, traits: Trait<Item>[]): Trait<Case>[] {
  return traitsOf(
    list,
    traits.map(({ id, holds, says }) => [
      `some:${id}`,
      (items) => items.some(holds),
      (name, isTrue) => has(patternWords.anItemWhere(says(true)))(name, isTrue),
    ]),
  );
}
