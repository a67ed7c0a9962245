import { describeValue } from "../../text/faults.ts";
import type { Phrase } from "../../text/language.ts";
import { say } from "../../text/say.ts";
import { type Bound, RANGE_OPTIONS, type RangeOptions, spanOf } from "../bounds.ts";
import type { Codec, Context, Quantity } from "../codec.ts";
import { pick, pickSize } from "../draw.ts";
import { addConstraint, defineField, type Field, refuse } from "../field.ts";
import { type Issues, issue } from "../issues.ts";
import { type Range, range } from "../limits.ts";

export interface IntegerOptions extends RangeOptions {
  /** A sentence to add where the value is outside a range that depends on another. */
  advice?: Phrase;
  /** Written with leading zeros up to this width, as by `%02d`. */
  zeroPad?: number;
  /** In an output: written with leading spaces up to this width, as by `%3d`. */
  spacePad?: number;
}

const SAFE = range(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

/** Refuses what is not an integer from `min` to `max`. Its messages give the range `shown`. */
export function inspectInteger(value: unknown, name: Phrase, { min, max }: Range, shown: Range): Issues {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return undefined;
  if (typeof value === "number" && Math.abs(value) > SAFE.max) {
    // Parsing has rounded it, so it can't be quoted.
    return issue("out_of_range", say.outOfRange(name, say.aHugeNumber, shown));
  }
  if (Number.isInteger(value)) return issue("out_of_range", say.outOfRange(name, value as number, shown));
  const detail = say.expectedFor(describeValue(value), say.anIntegerIn(shown), name);
  return issue(typeof value === "number" ? "not_an_integer" : "wrong_type", detail);
}

function integer(kind: Quantity["kind"], ends: (Bound | undefined)[]): Field<number, number, IntegerOptions> {
  return defineField(
    kind === "count" ? RANGE_OPTIONS : [...RANGE_OPTIONS, "advice", "zeroPad", "spacePad"],
    (context, options): Codec<number> => {
      const { name, advice, zeroPad } = options;
      if (zeroPad) addConstraint(context, say.zeroPadded(zeroPad));
      const span = spanOf(context, ends, options, SAFE);
      const { widest, low, high } = span;
      if (![widest.min, widest.max].every(Number.isSafeInteger)) {
        refuse(context, "The limits must be integers within 2^53 − 1. Use real for fractions, and bigint for more.");
      }
      const quantity = declare(context, {
        name,
        symbol: options.symbol ?? "",
        kind,
        span,
        isSize: false,
        sizeBounds: [],
      });
      const alone = span.isDependent ? SAFE : widest;
      return {
        name,
        noun: say.integer,
        jsonSchema: {
          type: "integer",
          ...(ends[0] !== undefined && { minimum: widest.min }),
          ...(ends[1] !== undefined && { maximum: widest.max }),
        },
        width: 1,
        limit: span.limit,
        structure: { kind: "number", span, quantity },
        python: `integer(${span.python}${zeroPad ? `, ${zeroPad}` : ""})`,
        read: (scanner) => scanner.integer(name),
        inspect: (value) => inspectInteger(value, name, alone, widest),
        relate: span.isDependent
          ? (value, scope) =>
              value >= low.of(scope) && value <= high.of(scope)
                ? undefined
                : issue("out_of_range", say.sentences(say.outOfRange(name, value, span.in(scope)), advice ?? ""))
          : undefined,
        write: padded(context, options, (value) => `${value}`),
        draw(draw, scope): number {
          if (!quantity.isSize) return pick(draw.random, span.in(scope), draw.values);
          const bounds = [span.in(scope), ...quantity.sizeBounds.map((boundIn) => boundIn(scope, draw.room))];
          const least = Math.max(...bounds.map(({ min = 0 }) => min));
          return pickSize(draw, range(least, Math.min(...bounds.map(({ max = SAFE.max }) => max))));
        },
      };
    },
  );
}

/** The sign counts toward the width, as it does in C and Python. */
export function padded(
  context: Context,
  { zeroPad = 0, spacePad = 0 }: Pick<IntegerOptions, "zeroPad" | "spacePad">,
  write: (value: number) => string,
): (value: number) => string {
  if (![zeroPad, spacePad].every((width) => Number.isInteger(width) && width >= 0 && width <= 100))
    refuse(context, "Give the width to pad to, such as 2.");
  if (spacePad && context.tier !== "output") refuse(context, "Only an output has spacePad.");
  if (!zeroPad && !spacePad) return write;
  return (value) => {
    const text = write(value);
    return text.replace(/^-?/, (sign) => sign + "0".repeat(Math.max(0, zeroPad - text.length))).padStart(spacePad);
  };
}

/** Lets later fields depend on a number that has a key of its own. */
export function declare(context: Context, quantity: Quantity): Quantity {
  const key = context.path[context.path.length - 1];
  if (context.role !== "item") context.earlier.set(key, quantity);
  else if (quantity.kind === "count") refuse(context, "A count needs a key of its own. Use int for an item.");
  return quantity;
}

/**
 * An integer within 2^53 − 1. In an output, the limits may be left out.
 * @example { n: int(1, 100), k: int(0, "n-1") } // 7 3
 */
export function int(min?: Bound, max?: Bound): Field<number, number, IntegerOptions> {
  return integer("integer", [min, max]);
}

/**
 * A length that only the text states: JSON and `solve` have the list itself.
 * @example [{ n: count(1, 100) }, { values: list(int(0, 9), "n") }]
 */
export function count(min?: Bound, max?: Bound): Field<never, never, RangeOptions> {
  return integer("count", [min, max]) as Field<never, never, RangeOptions>;
}

/**
 * The number of its row or case, counting from `first`. Only the text has it.
 * @example rows(line("Case {i}: {sum}", { i: rowNumber(), sum: int() })) // Case 1: 7
 */
export function rowNumber(first = 1): Field<never, never> {
  return defineField([], (context, { name }): Codec => {
    const { row } = context;
    if (!row || context.role === "item" || !Number.isSafeInteger(first))
      refuse(context, "Give it a key inside rows or cases, as in rows({ id: rowNumber(1), … }).");
    addConstraint(context, say.rowNumberFrom(first));
    const expected = (): number => first + (row.index ?? 0);
    return {
      name,
      jsonSchema: {},
      width: 1,
      isTextOnly: true,
      python: `integer(row + ${first}, row + ${first})`,
      read(scanner): number | undefined {
        scanner.seekOnLine();
        const start = scanner.position;
        const found = scanner.integer(name);
        if (found === undefined || row.index === undefined || found === expected()) return found;
        return scanner.fail("out_of_range", say.outOfRange(name, found, range(expected(), expected())), start);
      },
      inspect: () => undefined,
      write: () => `${expected()}`,
      draw: () => undefined,
    };
  }) as Field<never, never>;
}
