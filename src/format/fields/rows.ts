import type { Phrase } from "../../text/language.ts";
import { say } from "../../text/say.ts";
import { listOf } from "../arrays.ts";
import { isAsync, NO_PROMISES } from "../async.ts";
import { type Length, listSizeOf } from "../bounds.ts";
import type { Codec, Context, Scope } from "../codec.ts";
import { bind, defineField, type Field, indexed, refuse } from "../field.ts";
import { issuesOfRule, type RuleResult } from "../issues.ts";
import { type Layout, recordOf, type ValuesOf } from "../record.ts";
import type { Scanner } from "../scanner.ts";
import { readTable } from "../table.ts";
import type { Line } from "../template.ts";
import { arrayOf, keeping } from "./lists.ts";
import { type OrderOptions, ordered } from "./order.ts";
import { sentinelRule, type UntilOptions, uncounted } from "./uncounted.ts";

export interface RowOptions<Row> extends OrderOptions, UntilOptions {
  /** What messages call one row, such as "pair", or "query|queries" where an s does not make its plural. */
  noun?: Phrase;
  /** A rule for each row, given the earlier numbers. It runs before the row's ranges that depend on them. */
  check?(row: Row, earlier: Readonly<Scope>): RuleResult;
}

const ROW_OPTIONS = ["distinct", "sorted", "until", "noun", "check"] as const;

function linesOf(
  itemIn: (context: Context) => Codec,
  context: Context,
  length: Length | undefined,
  options: RowOptions<unknown> & { name: Phrase },
): Codec<unknown[]> {
  const { name, noun = say.row, check, until } = options;
  const size = listSizeOf(context, length, noun);
  const row: { index?: number } = {};
  const given = itemIn({ ...indexed(size.inner), isFollowed: true, startsLine: true, row });
  if (isAsync(check)) refuse(context, `check: ${NO_PROMISES}`);
  if (check) context.facts.hasRules = true;
  const ending = { until, isRows: true };
  const notSentinel = sentinelRule(context, given, size, ending);
  const otherwise = say.rowBreaksRule(noun);
  const rule: Codec["relate"] = check
    ? (value, scope) => notSentinel?.(value, scope) ?? issuesOfRule(check(value, scope), otherwise)
    : notSentinel;
  const item = keeping(given, rule);
  const array = arrayOf(item, size, noun, rule);

  function readRow(scanner: Scanner, scope: Scope, index: number): unknown {
    row.index = index;
    return item.read(scanner, scope);
  }
  function writeRow(value: unknown, index: number): string {
    row.index = index;
    return item.isBlock ? item.write(value) : `${item.write(value)}\n`;
  }
  const codec: Codec<unknown[]> = {
    ...array,
    name,
    isBlock: true,
    python: `[${item.isBlock ? item.python : `ended(${item.python})`} for row in range(${size.python})]`,
    read(scanner, scope): unknown[] {
      const count = size.read(scanner, scope);
      if (!item.width) return listOf(count, (index) => readRow(scanner, scope, index));
      const items = new Array<unknown>(Math.min(count, scanner.bytes.length));
      readTable(scanner, { rows: count, width: item.width, rowName: noun, isFollowed: context.isFollowed }, (index) => {
        items[index] = readRow(scanner, scope, index);
        return items[index] !== undefined;
      });
      return items;
    },
    ...(size.span && uncounted(context, item, size.span, noun, ending, readRow)),
    locate(scanner, path, scope): void {
      // The rows' numbers were checked when they were first read.
      row.index = undefined;
      array.locate?.(scanner, path, scope);
    },
    write: (items) => items.map(writeRow).join("") + (until === undefined ? "" : `${until}\n`),
  };
  return ordered(context, codec, item, options);
}

/**
 * One item a line: a field, or an object of fields. The length may be a range, for rows that go on to the end of the
 * input. An output may leave it out.
 * @example rows({ name: word(1, 20), age: int(0, 120) }, "n")
 * @example rows({ a: int(0, 9), b: int(0, 9) }, [1, 100]).with({ until: "0 0" })
 */
export function rows<Value, Json>(item: Field<Value, Json>, length?: Length): Field<Value[], Json[], RowOptions<Value>>;
export function rows<const Row extends Line>(
  item: Row,
  length?: Length,
): Field<ValuesOf<[Row]>[], ValuesOf<[Row], "json">[], RowOptions<ValuesOf<[Row]>>>;
export function rows(item: Field | Line, length?: Length): Field<unknown[], unknown[], RowOptions<unknown>> {
  return defineField(ROW_OPTIONS, (context, options) => {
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
  length?: Length,
): Field<ValuesOf<Lines>[], ValuesOf<Lines, "json">[], RowOptions<ValuesOf<Lines>>> {
  return defineField(ROW_OPTIONS, (context, options) => {
    const caseIn = (inner: Context): Codec => recordOf(lines, inner);
    return linesOf(caseIn, context, length, { noun: say.case, ...options }) as Codec<ValuesOf<Lines>[]>;
  });
}
