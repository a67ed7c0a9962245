import type { Phrase } from "../../text/language.ts";
import { say } from "../../text/say.ts";
import type { JsonSchema } from "../../text/types.ts";
import { listOf } from "../arrays.ts";
import { type Bound, type Length, listSizeOf, sizeOf } from "../bounds.ts";
import type { Codec, Context, Scope, Size } from "../codec.ts";
import { ascending, drawItems, pickSize } from "../draw.ts";
import { addConstraint, bind, conversions, defineField, type Field, indexed, locate, refuse } from "../field.ts";
import { type Issues, inspectEach, issue, wrongType } from "../issues.ts";
import { range } from "../limits.ts";
import { offsetOfValue } from "../table.ts";
import { inspectInteger, int } from "./integers.ts";
import { type OrderOptions, ordered } from "./order.ts";
import { screenOf } from "./screen.ts";
import { lengthClause, sentinelRule, type UntilOptions, uncounted } from "./uncounted.ts";

export interface SeparatorOptions {
  /** In an output: what is written between items. By default, a space. */
  separator?: string;
}

export type ListOptions = OrderOptions & UntilOptions & SeparatorOptions;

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
    draw(draw, scope): unknown[] {
      const length = size.span ? pickSize(draw, size.span.in(scope)) : size.of(scope);
      return drawItems(draw, length, (inner) => item.draw(inner, scope));
    },
  };
}

export function itemOf(field: Field, context: Context): Codec {
  const item = bind(field, { ...indexed(context), role: "item", startsLine: false });
  return item.width || context.isLiteral
    ? item
    : refuse(context, "These items share a line, so each must be one value, never empty. Use rows for lists or text.");
}

export function separatorOf(context: Context, { separator = " " }: SeparatorOptions): string {
  if (separator !== " " && context.tier !== "output") refuse(context, "Only an output has a separator.");
  if (typeof separator !== "string" || /[\r\n]/.test(separator))
    refuse(context, 'Give a separator such as ", ". For lines, use rows.');
  return separator;
}

/** How often an item is drawn again to meet its rule. */
const ITEM_TRIES = 30;

/** The item, with random values that keep the rule if they can. */
export function keeping(item: Codec, rule: Codec["relate"]): Codec {
  if (!rule) return item;
  return {
    ...item,
    draw(draw, scope): unknown {
      let value = item.draw(draw, scope);
      for (let tries = 0; tries < ITEM_TRIES && rule(value, scope); tries++) {
        value = item.draw({ ...draw, values: typeof draw.values === "number" ? draw.values + tries : "any" }, scope);
      }
      return value;
    },
  };
}

function lineOf(context: Context, item: Codec, size: Size, name: Phrase, rule?: Codec["relate"]): Codec<unknown[]> {
  return {
    ...arrayOf(item, size, item.noun ?? say.item, rule),
    name,
    mayBeBlank: context.startsLine && size.widest.min === 0,
    python: `[${item.python} for _ in range(${size.python})]`,
    read(scanner, scope): unknown[] {
      const items = new Array<unknown>(size.read(scanner, scope));
      if (items.length === 0 && context.startsLine) scanner.skipEmptyLine();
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
 * Items on one line. The length may be a range, for a list that just ends with its line. An output may leave it out.
 * @example list(int(0, 9), "n") // 3 1 4
 * @example list(int(1, 9), [0, 100]).with({ until: "0" }) // 3 1 4 0
 */
export function list<Value, Json>(item: Field<Value, Json>, length?: Length): Field<Value[], Json[], ListOptions> {
  return defineField(["distinct", "sorted", "until", "separator"], (context, options) => {
    const { name, until } = options;
    const size = listSizeOf(context, length, say.item);
    const given = itemOf(item, context);
    const ending = { until, isRows: false };
    const rule = sentinelRule(context, given, size, ending);
    const each = keeping(given, rule);
    const separator = separatorOf(context, options);
    if (size.span && context.isLiteral) addConstraint(context, lengthClause(size.span, say.item));
    const codec: Codec<unknown[]> = {
      ...lineOf(context, each, size, name, rule),
      ...(size.span && !context.isLiteral && uncounted(context, each, size.span, say.item, ending, each.read)),
      write: (items) =>
        items
          .map((value) => each.write(value))
          .concat(until ?? [])
          .join(separator),
    };
    return ordered(context, codec, each, options) as Codec<Value[]>;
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
    const line = lineOf(context, item, size, name) as Codec<number[]>;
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
