/**
 * Tells the judge which numbers of an answer's text are reals, and which are at a half. It writes the answer again with
 * its reals changed, and sees which numbers follow, so it needs to know nothing of the layout.
 */
import { formatOf } from "../format/format.ts";
import type { Layout, Values } from "../format/record.ts";
import type { Reals } from "../judge/comparison.ts";
import { numbersIn, withoutNegativeZero } from "../judge/reals.ts";
import { bodyText } from "../text/writer.ts";
import type { Streamed } from "./definition.ts";

type RealChange = (value: number, decimals: number) => number;

/** How far a right program's result may be from ours, having summed in another order. It stays far below the last digit. */
function roundingError(value: number, decimals: number): number {
  return Math.min(10 ** -decimals / 100, Math.max(1e-9, 1e-13 * Math.abs(value)));
}

/** What a value may be rounded to: the same twice, unless it is at a half. */
export function neighboursOf(value: number, decimals: number): number[] {
  const error = roundingError(value, decimals);
  return [value - error, value + error].map((end) => Number(end.toFixed(decimals)));
}

function isAtHalf(value: number, decimals: number): boolean {
  const [lower, upper] = neighboursOf(value, decimals);
  return lower !== upper;
}

/** An author's own `print` may not follow a real's change, so there every decimal counts as a real. */
export function realsOf(
  layout: Layout,
  tolerance: number,
  { print, streamed }: { print?(answer: Values): string; streamed?: Streamed<Layout, Values> },
): Reals {
  let change: RealChange;
  const { codec, toJson } = formatOf(layout, "output", [], (field) => {
    const { decimals } = field;
    return decimals === undefined ? field : { ...field, fromJson: (value) => change(value as number, decimals) };
  });
  function changed(answer: unknown, by: RealChange): Values {
    change = by;
    return codec.fromJson?.(
      streamed ? JSON.parse(bodyText(streamed.json(answer as Values))) : toJson(answer),
    ) as Values;
  }
  function someReal(answer: unknown, test: (value: number, decimals: number) => boolean): boolean {
    let isFound = false;
    changed(answer, (value, decimals) => {
      isFound ||= test(value, decimals);
      return value;
    });
    return isFound;
  }
  const numbersOf = (values: Values): string[] => numbersIn((print ?? codec.write)(values));

  return {
    tolerance,
    exceptionsIn(answer): Map<number, string[]> {
      const exceptions = new Map<number, string[]>();
      // A streamed answer may be any value, so its JSON stands in for it, as long as the two have as many numbers.
      const numbers = streamed ? numbersIn(bodyText(streamed.text(answer as Values))) : numbersOf(answer as Values);
      const moved = print || streamed ? [] : numbersOf(changed(answer, (value) => 2 * value + (value < 0 ? -1 : 1)));
      for (const [index, number] of moved.entries()) {
        if (number === numbers[index] && number.includes(".")) exceptions.set(index, []);
        // With no decimals, only this tells a real from an integer, which is never -0.
        if (number !== numbers[index] && numbers[index] === "0") exceptions.set(index, ["0"]);
      }
      if (tolerance || !someReal(answer, isAtHalf)) return exceptions;
      const [lower, upper] = [0, 1].map((side) =>
        numbersOf(changed(answer, (...real) => (isAtHalf(...real) ? neighboursOf(...real)[side] : real[0]))),
      );
      if (lower.length !== numbers.length || upper.length !== numbers.length) return exceptions;
      for (const [index, number] of lower.entries()) {
        const neighbours = [number, upper[index]].map(withoutNegativeZero);
        if (number !== upper[index] && neighbours.includes(withoutNegativeZero(numbers[index])))
          exceptions.set(index, neighbours);
      }
      return exceptions;
    },
    isAmbiguous: (answer) =>
      someReal(
        answer,
        (value, decimals) => isAtHalf(value, decimals) || (1 / value < 0 && Number(value.toFixed(decimals)) === 0),
      ),
  };
}
