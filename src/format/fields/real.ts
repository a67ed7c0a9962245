import { DECIMAL } from "../../text/encoding.ts";
import { describeValue } from "../../text/faults.ts";
import type { Phrase } from "../../text/language.ts";
import { say } from "../../text/say.ts";
import { type Bound, RANGE_OPTIONS, type RangeOptions, spanOf } from "../bounds.ts";
import type { Codec } from "../codec.ts";
import { pick } from "../draw.ts";
import { addConstraint, defineField, type Field, refuse } from "../field.ts";
import { type Issues, inspectRange, issue } from "../issues.ts";
import { type Range, range, within } from "../limits.ts";
import type { Scanner } from "../scanner.ts";
import { declare, padded } from "./integers.ts";

export interface RealOptions extends RangeOptions {
  /** How many are written: 2 in an input. In an output it means that programs must round to this many. */
  decimals?: number;
  /** In an output: the error that passes, times the answer's size where that is over 1. By default, 1e-6. */
  tolerance?: number;
  /** In an output: written with leading spaces up to this width, as by `%6.2f`. */
  spacePad?: number;
}

/** Past this, `toFixed` writes an exponent. */
const WRITABLE = range(-1e20, 1e20);

/** Rounds as C and Python do, where `toFixed` would take an exact half away from 0. There is no -0. */
function fixed(value: number, decimals: number): string {
  const evenHalf = /^(.*[02468])\.?50{40}$/.exec(value.toFixed(decimals + 41))?.[1];
  return (evenHalf ?? value.toFixed(decimals)).replace(/^-(?=[0.]*$)/, "");
}

function readReal(scanner: Scanner, name: Phrase): number | undefined {
  if (!scanner.seekOnLine()) return undefined;
  const start = scanner.position;
  const token = scanner.token() as string;
  if (!DECIMAL.test(token)) {
    scanner.fork(start).refuseValue("unexpected_character", say.aDecimal, name, start + token.search(/[^\d.eE+-]|$/));
  }
  if (!token.includes(".") && /^,\d/.test(scanner.peek(2))) {
    scanner.fail("ambiguous_number", say.decimalComma(token, name), start);
  }
  return Number(token);
}

/**
 * A number with decimals. In an output, the limits may be left out, and it is compared with a tolerance.
 * @example real(-10, 10).with({ decimals: 3 }) // 2.500
 */
export function real(min?: Bound, max?: Bound): Field<number, number, RealOptions> {
  return defineField([...RANGE_OPTIONS, "decimals", "tolerance", "spacePad"], (context, options): Codec<number> => {
    const { name, tolerance = options.decimals === undefined ? 1e-6 : 0 } = options;
    const { tier, facts } = context;
    if (options.tolerance !== undefined && !(tolerance >= 1e-15 && tolerance < 1))
      refuse(context, "Give a tolerance such as 1e-6.");
    const { decimals = tier === "output" ? Math.round(-Math.log10(tolerance)) + 2 : 2 } = options;
    if (!Number.isInteger(decimals) || decimals < (tier === "output" ? 0 : 1) || decimals > 20)
      refuse(context, "Give 1 to 20 decimals, or in an output 0.");
    if (tier === "output" && tolerance > 0 && tolerance < Number(`1e-${decimals}`)) {
      const fault = `Rounded to ${decimals} decimals, the answer is too rough for that tolerance, and right outputs would fail.`;
      refuse(context, `${fault} Give only decimals, or only tolerance.`);
    }
    if (tier === "output" && (facts.tolerance ?? tolerance) !== tolerance) {
      refuse(context, "The reals of one output share one tolerance. Give them all the same options.");
    }
    facts.tolerance = tolerance;
    addConstraint(context, say.atMostDecimals(decimals));
    const span = spanOf(context, [min, max], options, WRITABLE);
    if (!within(span.widest.min, WRITABLE) || !within(span.widest.max, WRITABLE))
      refuse(context, "The limits must be within 1e20.");
    const quantity = declare(context, {
      name,
      symbol: options.symbol ?? "",
      kind: "real",
      span,
      isSize: false,
      sizeBounds: [],
    });
    const fit = (value: number, limit: Range): Issues => inspectRange(name, value, limit);
    const scale = Number(`1e${decimals}`);
    return {
      name,
      noun: say.number,
      jsonSchema: { type: "number", ...(max !== undefined && { minimum: span.widest.min, maximum: span.widest.max }) },
      width: 1,
      limit: span.limit,
      decimals,
      structure: { kind: "number", span, quantity },
      python: `real(${span.python}, ${decimals})`,
      read: (scanner) => readReal(scanner, name),
      inspect(json): Issues {
        if (typeof json !== "number")
          return issue("wrong_type", say.expectedFor(describeValue(json), say.aNumber, name));
        const isTooFine = tier !== "output" && Number(json.toFixed(decimals)) !== json;
        return (
          fit(json, span.widest) ?? (isTooFine ? issue("out_of_range", say.tooFine(name, json, decimals)) : undefined)
        );
      },
      relate: span.isDependent ? (value, scope) => fit(value, span.in(scope)) : undefined,
      write: padded(context, options, (value) => fixed(value, decimals)),
      draw({ random, values }, scope): number {
        const { min: low, max: high } = span.in(scope);
        const [first, last] = [Math.round(low * scale), Math.round(high * scale)];
        const steps = range(first / scale < low ? first + 1 : first, last / scale > high ? last - 1 : last);
        return pick(random, steps, typeof values === "number" ? values * scale : values) / scale;
      },
    };
  });
}
