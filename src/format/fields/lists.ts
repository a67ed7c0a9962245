import type { Phrase } from "../../text/language.ts";
import { say } from "../../text/say.ts";
import type { JsonSchema } from "../../text/types.ts";
import { listOf } from "../arrays.ts";
import { type Bound, sizeOf } from "../bounds.ts";
import type { Codec, Context, Scope, Size } from "../codec.ts";
import { ascending, drawItems } from "../draw.ts";
import {
  addConstraint,
  bind,
  conversions,
  defineField,
  type Field,
  type FieldOptions,
  indexed,
  locate,
  refuse,
} from "../field.ts";
import { type Issues, inspectEach, issue, issuesOfRule, type RuleResult, wrongType } from "../issues.ts";
import { range } from "../limits.ts";
import { type Layout, type Line, recordOf, type ValuesOf } from "../record.ts";
import { offsetOfValue, readTable } from "../table.ts";
import { inspectInteger, int } from "./integers.ts";
import { type OrderOptions, ordered } from "./order.ts";
import { screenOf } from "./screen.ts";

export interface RowOptions<Row> extends OrderOptions {
  /** What messages call one row, such as "pair", or "query|queries" where an s does not make its plural. */
  noun?: Phrase;
  /** A rule for each row, given the earlier numbers. It runs before the row's ranges that depend on them. */
  check?(row: Row, earlier: Readonly<Scope>): RuleResult;
}

export function arraySchema(items: JsonSchema, { widest: { min, max } }: Size): JsonSchema {
  return { type: "array", ...(Number.isFinite(max) && { minItems: min, maxItems: max }), items };
}

/** All of a list but its layout in text. */
export function arrayOf(
  item: Codec,
  size: Size,
  noun: Phrase,
  rule?: Codec["relate"],
): Omit<Codec<unknown[]>, "name" | "python" | "read" | "write"> {
  const screen = screenOf(item);
  const inspectItems = (items: unknown[]): Issues =>
    screen?.passes(items) ? undefined : inspectEach(items, item.inspect);
  function relateItems(items: unknown[], scope: Scope): Issues {
    const relate = screen?.passesIn(items, scope) ? undefined : item.relate;
    return (rule ?? relate) && inspectEach(items, (each) => rule?.(each, scope) ?? relate?.(each, scope));
  }
  return {
    structure: { kind: "list", item, size },
    jsonSchema: arraySchema(item.jsonSchema, size),
    locate(scanner, [index = 0, ...rest], scope): void {
      if (item.width) offsetOfValue(scanner, item.width * (index as number));
      else listOf(index as number, () => item.read(scanner, scope));
      locate(item, scanner, rest, scope);
    },
    inspect: (json) =>
      Array.isArray(json) ? (size.inspect(json.length) ?? inspectItems(json)) : wrongType(json, say.anArrayOf(noun)),
    ...conversions<unknown[]>([item], (items, convert) => items.map((each) => convert(each, 0))),
    relate: (items, scope) => size.relate(items.length, scope) ?? relateItems(items, scope),
    measure: (items, key) =>
      size.measure(items.length, key) ?? (items.length > 0 ? item.measure?.(items[0], key) : undefined),
    draw: (draw, scope) => drawItems(draw, size.of(scope), (inner) => item.draw(inner, scope)),
  };
}

export function itemOf(field: Field, context: Context): Codec {
  const item = bind(field, { ...indexed(context), role: "item" });
  return item.width
    ? item
    : refuse(context, "These items share a line, so each must be a single value. Use rows for lists or text.");
}

function lineOf(item: Codec, size: Size, name: Phrase): Codec<unknown[]> {
  return {
    ...arrayOf(item, size, item.noun ?? say.item),
    name,
    python: `[${item.python} for _ in range(${size.python})]`,
    read(scanner, scope): unknown[] {
      const items = new Array<unknown>(size.read(scanner, scope));
      const start = scanner.position;
      for (let index = 0; index < items.length; index++) {
        const isOnLine = scanner.seekOnLine();
        const end = index > 0 ? scanner.position : start;
        items[index] = isOnLine || scanner.seek() ? item.read(scanner, scope) : undefined;
        if (items[index] !== undefined) continue;
        scanner.fail("missing_value", say.inputEndsAfter(say.counted(index, say.item), `${items.length}`), end);
      }
      return items;
    },
    write: (items) => items.map((each) => item.write(each)).join(" "),
  };
}

/**
 * Items on one line. In an output, the length may be left out.
 * @example list(int(0, 9), "n") // 3 1 4
 */
export function list<Value, Json>(item: Field<Value, Json>, length?: Bound): Field<Value[], Json[], OrderOptions> {
  return defineField(["distinct", "sorted"], (context, options) => {
    const size = sizeOf(context, length, say.item);
    const codec = itemOf(item, context);
    return ordered(context, lineOf(codec, size, options.name), codec, options) as Codec<Value[]>;
  });
}

/**
 * Each of 1 to `length` once, on one line.
 * @example permutation("n") // 2 3 1
 */
export function permutation(length?: Bound): Field<number[]> {
  return defineField([], (context, { name }) => {
    const size = sizeOf(context, length, say.item);
    const item = itemOf(int(1, length).with({ name: say.anItem, symbol: "" }), context);
    addConstraint(context, say.eachOnce);
    const line = lineOf(item, size, name) as Codec<number[]>;
    return {
      ...line,
      jsonSchema: { ...line.jsonSchema, uniqueItems: true },
      structure: { kind: "list", item, size, isPermutation: true },
      python: `distinct(${line.python})`,
      inspect(json): Issues {
        if (!Array.isArray(json) || size.inspect(json.length)) return line.inspect(json);
        const allowed = range(1, json.length);
        const seen = new Uint8Array(json.length + 1);
        return inspectEach(json, (value) => {
          const issues = inspectInteger(value, item.name, allowed, allowed);
          if (!issues && seen[value]) return issue("broken_rule", say.notAPermutation(value, json.length));
          if (!issues) seen[value] = 1;
          return issues;
        });
      },
      relate: (items, scope) => size.relate(items.length, scope),
      draw({ random, order }, scope): number[] {
        const items = random.shuffled(listOf(size.of(scope), (index) => index + 1));
        if (order) items.sort(ascending);
        return order === "descending" ? items.reverse() : items;
      },
    };
  });
}

/** How often a row is drawn again to meet its rule. */
const ROW_TRIES = 30;

function linesOf(
  itemIn: (context: Context) => Codec,
  context: Context,
  length: Bound | undefined,
  options: RowOptions<unknown> & { name: Phrase },
): Codec<unknown[]> {
  const { name, noun = say.row, check } = options;
  const size = sizeOf(context, length, noun);
  const item = itemIn({ ...indexed(size.inner), isFollowed: true });
  if (check) context.facts.hasRules = true;
  const otherwise = say.rowBreaksRule(noun);
  const inspectRule = (row: unknown, scope: Scope): Issues => check && issuesOfRule(check(row, scope), otherwise);
  const checked: Codec = {
    ...item,
    draw(draw, scope): unknown {
      let row = item.draw(draw, scope);
      for (let tries = 0; tries < ROW_TRIES && inspectRule(row, scope); tries++) {
        row = item.draw({ ...draw, values: typeof draw.values === "number" ? draw.values + tries : "any" }, scope);
      }
      return row;
    },
  };
  const codec: Codec<unknown[]> = {
    ...arrayOf(check ? checked : item, size, noun, check && inspectRule),
    name,
    isBlock: true,
    python: `[${item.isBlock ? item.python : `ended(${item.python})`} for _ in range(${size.python})]`,
    read(scanner, scope): unknown[] {
      const rows = size.read(scanner, scope);
      if (!item.width) return listOf(rows, () => item.read(scanner, scope));
      const items = new Array<unknown>(Math.min(rows, scanner.bytes.length));
      readTable(scanner, { rows, width: item.width, rowName: noun, isFollowed: context.isFollowed }, (row) => {
        items[row] = item.read(scanner, scope);
        return items[row] !== undefined;
      });
      return items;
    },
    write: (items) => items.map((each) => (item.isBlock ? item.write(each) : `${item.write(each)}\n`)).join(""),
  };
  return ordered(context, codec, checked, options);
}

/**
 * One item a line: a field, or an object of fields. In an output, the length may be left out.
 * @example rows({ name: word(1, 20), age: int(0, 120) }, "n")
 */
export function rows<Value, Json>(item: Field<Value, Json>, length?: Bound): Field<Value[], Json[], RowOptions<Value>>;
export function rows<const Row extends Line>(
  item: Row,
  length?: Bound,
): Field<ValuesOf<[Row]>[], ValuesOf<[Row], "json">[], RowOptions<ValuesOf<[Row]>>>;
export function rows(item: Field | Line, length?: Bound): Field<unknown[], unknown[], RowOptions<unknown>> {
  return defineField(["distinct", "sorted", "noun", "check"], (context, options) => {
    const rowIn = (inner: Context): Codec =>
      item?.with ? bind(item as Field, inner) : recordOf([item as Line], inner, true);
    return linesOf(rowIn, { ...context, role: "item" }, length, options);
  });
}

/**
 * Several cases in one input, each with these lines.
 * @example cases([{ n: count(1, 100) }, { values: list(int(0, 9), "n") }], "t")
 */
export function cases<const Lines extends Layout>(
  lines: Lines,
  length?: Bound,
): Field<ValuesOf<Lines>[], ValuesOf<Lines, "json">[], FieldOptions> {
  return defineField([], (context, options) => {
    const caseIn = (inner: Context): Codec => recordOf(lines, inner);
    return linesOf(caseIn, context, length, { ...options, noun: say.case }) as Codec<ValuesOf<Lines>[]>;
  });
}
