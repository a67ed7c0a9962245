/** Walks a format, to find the parts of its inputs that a condition can speak of. */

import type { Codec, Part, Structure } from "../../format/codec.ts";
import type { Values } from "../../format/record.ts";
import { concat, decode } from "../../text/encoding.ts";
import { inLanguage, type Phrase, phraseOf } from "../../text/language.ts";
import type { AnswerKey } from "../comparison.ts";
import { NUMERAL } from "../slips.ts";
import {
  betweenNumbers,
  betweenTexts,
  derived,
  type Features,
  lengthSubject,
  ofChoice,
  ofLength,
  ofLines,
  ofNumber,
  ofNumbers,
  ofSomeItem,
  ofText,
  ofTexts,
  patternWords,
  type Subject,
  type Trait,
  together,
} from "./features.ts";
import { ordersOfThree } from "./orders.ts";

export interface Example {
  input: unknown;
  /** Only a condition on the answer asks for it. */
  key(): AnswerKey;
}

type Kind<Name> = Extract<Structure, { kind: Name }>;
type FieldSubject<Case, Value = unknown> = Subject<Case, Value> & { codec: Codec; isCount: boolean };

/** Their pairs grow as the square. */
const MAX_RELATED = 6;
const MAX_ANSWER_BYTES = 100;

const only = <Case>(traits: Trait<Case>[]): Features<Case> => ({ traits, measures: [] });

function pairsOf<Item>(all: Item[]): [Item, Item][] {
  const items = all.slice(0, MAX_RELATED);
  return items.flatMap((one, index) => items.slice(index + 1).map((other): [Item, Item] => [one, other]));
}

/** A number goes by its letter in the statement. */
function nameOf(key: string, { structure, ownName }: Codec): Phrase {
  return (structure?.kind === "number" && structure.quantity?.symbol) || ownName || key;
}

function fieldsOf<Case>({ members, measure }: Kind<"record">, recordOf: (given: Case) => Values): FieldSubject<Case>[] {
  return (members as { key: string; codec: Codec }[])
    .filter(({ codec }) => !codec.isTextOnly)
    .map(({ key, codec }) => ({
      id: key,
      name: nameOf(key, codec),
      codec,
      isCount: codec.structure?.kind === "number" && codec.structure.quantity?.kind === "count",
      of: (given) => recordOf(given)[key] ?? measure(recordOf(given), key) ?? 0,
    }));
}

function isNumber<Case>(field: FieldSubject<Case>): field is FieldSubject<Case, number> {
  const kind = field.codec.structure?.kind;
  return kind === "number" || kind === "bigint";
}

/** The values of one type, at any depth of arrays. */
function leavesOf<Leaf>(value: unknown, type: "number" | "string", leaves: Leaf[] = []): Leaf[] {
  if (Array.isArray(value)) for (const item of value) leavesOf(item, type, leaves);
  else if (typeof value === type) leaves.push(value as Leaf);
  else if (type === "number" && typeof value === "bigint") leaves.push(Number(value) as Leaf);
  return leaves;
}

/** Of the numbers, texts and records in a list, a table or a tuple. */
function ofContents<Case>(
  list: Subject<Case, unknown[]>,
  item: Part,
  cases: readonly Case[],
  isFlat: boolean,
): Features<Case> {
  const { structure } = item;
  if (structure?.kind === "list") {
    const isOfRecords = /record|oneOf/.test(`${structure.item.structure?.kind}`);
    return ofContents(isOfRecords ? derived(list, (items) => items.flat()) : list, structure.item, cases, false);
  }
  if (structure?.kind === "oneOf") {
    const kinds = [...structure.shapes].map(([kind, shape]) => {
      const name = phraseOf((language) => `${inLanguage(list.name, language)} (${kind})`);
      const items = derived(
        list,
        (all) => all.filter((each) => (each as Values).kind === kind),
        `${list.id}.${kind}`,
        name,
      );
      return together([ofLength(lengthSubject(items)), ofContents(items, shape, cases, isFlat)]);
    });
    return together(kinds);
  }
  if (structure?.kind === "record") {
    const fields = fieldsOf(structure, (record) => record as Values);
    const related = pairsOf(fields.filter(isNumber)).flatMap((pair) => betweenNumbers(...pair).slice(0, 3));
    const columns = fields.map(({ id, name, codec, of }) => {
      const columnName = phraseOf((language) => `${inLanguage(list.name, language)}[i].${inLanguage(name, language)}`);
      return ofContents(
        derived(list, (items) => items.map(of), `${list.id}.${id}`, columnName),
        codec,
        cases,
        isFlat,
      );
    });
    return together([only(ofSomeItem(list, related)), ...columns]);
  }
  const numbers = derived(list, (items) => leavesOf<number>(items, "number"));
  const texts = derived(list, (items) => leavesOf<string>(items, "string"));
  const isUsed = ({ of }: Subject<Case, unknown[]>): boolean => cases.some((given) => of(given).length > 0);
  return together([
    ...(structure?.kind !== "string" && isUsed(numbers)
      ? [ofNumbers(numbers, isFlat && structure?.kind !== "tuple")]
      : []),
    ...(structure?.kind !== "number" && isUsed(texts) ? [ofTexts(texts, cases)] : []),
  ]);
}

/** Text that no format describes, as in a folder of test files, is mostly numbers. */
function ofFreeText<Case>(field: Subject<Case, string>, cases: readonly Case[]): Features<Case> {
  const text = derived(field, (whole) => whole.replace(/\n$/, ""), field.id, patternWords.theInput);
  if (!cases.every((given) => /^[-\d.\s]+$/.test(text.of(given)))) return ofText(text, cases);
  const numbers = derived(text, (whole) => Array.from(whole.match(NUMERAL) ?? [], Number));
  const isSingle = cases.every((given) => numbers.of(given).length === 1);
  return isSingle
    ? ofNumber(
        derived(numbers, ([first]) => first),
        cases,
      )
    : ofNumbers(numbers, true);
}

function ofField<Case>(field: FieldSubject<Case>, cases: readonly Case[], isAlone: boolean): Features<Case> {
  const { codec } = field;
  const { structure } = codec;
  if (isNumber(field)) return field.isCount ? ofLength(field) : ofNumber(field, cases);
  if (structure?.kind === "choice") return only(ofChoice(derived(field, codec.write), cases));
  if (structure?.kind === "tuple") return ofContents(field as FieldSubject<Case, unknown[]>, {}, cases, true);
  if (structure?.kind === "list") {
    const list = field as FieldSubject<Case, unknown[]>;
    // A length that the input states has a name of its own.
    const length = structure.size.span ? [ofLength(lengthSubject(list))] : [];
    return together([...length, ofContents(list, structure.item, cases, true)]);
  }
  // An author's own field may hold anything, but is always written as text.
  const text = derived(field, (value) => (typeof value === "string" ? value : codec.write(value)));
  return isAlone && codec.jsonSchema.contentMediaType ? ofFreeText(text, cases) : ofText(text, cases);
}

export function featuresOfInputs(root: Part, cases: readonly Example[]): Features<Example> {
  const fields = fieldsOf<Example>(root.structure as Kind<"record">, ({ input }) => input as Values);
  const numbers = fields.filter(isNumber);
  const texts = fields.filter(({ codec }) => codec.structure?.kind === "string") as FieldSubject<Example, string>[];
  // Numbers with the same limits, as in "read three integers", are a list in all but name.
  const limitsOf = ({ codec }: FieldSubject<Example>): string => `${codec.limit?.ends}`;
  const plain = numbers.filter(({ isCount }) => !isCount);
  const alike = plain.filter((field) => limitsOf(field) === limitsOf(plain[0]));
  const group: Subject<Example, number[]> = {
    id: `${alike.map(({ id }) => id)}`,
    name: phraseOf((language) => `(${alike.map(({ name }) => inLanguage(name, language)).join(", ")})`),
    of: (given) => alike.map(({ of }) => Number(of(given))),
  };
  const isPair = alike.length === 2;
  const grouped = alike.length > 1 ? [ofNumbers(group, !isPair)] : [];
  const related = only([
    ...pairsOf(numbers).flatMap((pair) => betweenNumbers(...pair)),
    ...pairsOf(texts).flatMap((pair) => betweenTexts(...pair)),
    ...(alike.length === 3 ? ordersOfThree(alike) : []),
  ]);
  const own = fields.map((field) => ofField(field, cases, fields.length === 1));
  return together(isPair ? [...own, related, ...grouped] : [...own, ...grouped, related]);
}

export function featuresOfAnswers(cases: readonly Example[]): Features<Example> {
  const key: Subject<Example, AnswerKey> = { id: "answer", name: patternWords.theAnswer, of: (given) => given.key() };
  const answer = derived(key, ({ isShort, text }) => {
    const bytes = isShort ? concat([...text()]) : undefined;
    // No choice quotes an answer of several lines.
    return bytes && bytes.length <= MAX_ANSWER_BYTES ? decode(bytes).trimEnd() : "\n";
  });
  if (!cases.every((given) => /^-?\d+(\.\d+)?$/.test(answer.of(given)))) {
    const whole = derived(key, ({ text }) => concat([...text()]).subarray(0, -1));
    const areShort = cases.every((given) => given.key().isShort);
    return only([...ofChoice(answer, cases), ...(areShort ? ofLines(whole) : [])]);
  }
  const number = derived(answer, (text) => (/^-?\d{16,}$/.test(text) ? BigInt(text) : Number(text)));
  const { traits, measures } = ofNumber({ ...number, isSummary: true }, cases);
  // Its signs, and its parity or whether it is whole.
  return { traits: traits.slice(0, 4), measures };
}
