/**
 * Compares outputs that hold reals. The nth number of the output is matched with the nth of the answer, inside a token
 * too, and all else is exact. exports/python/compare.py must agree.
 */
import { concat, decode, encode } from "../text/encoding.ts";
import type { Phrase } from "../text/language.ts";
import { say } from "../text/say.ts";
import type { Comparison, Difference, Reals } from "./comparison.ts";
import { findLineDifference, inOrder } from "./in-order.ts";

const NUMBER = /[+-]?(?:\d*\.)?\d+(?:[eE][+-]?\d+)?/g;
/** With the spaces before it. */
const PADDED_NUMBER = new RegExp(`(?<! )( *)(${NUMBER.source})`, "g");
/** What reading two decimals as doubles may add to their difference, which can be exactly the tolerance. */
const READING_ERROR = 1e-15;

export function numbersIn(text: string): string[] {
  return text.match(NUMBER) ?? [];
}

/** C and Python print -0.00 for a negative number that rounds to zero. */
export function withoutNegativeZero(number: string): string {
  return number.replace(/^-(?=[0.]*$)/, "");
}

function decimalsOf(number: string): number {
  return /\.(\d+)$/.exec(number)?.[1].length ?? 0;
}

/** Whether a real is within the tolerance, times the answer's size where that is over 1. */
export function isWithin(tolerance: number, given: number, wanted: number): boolean {
  const most = (tolerance + READING_ERROR) * Math.max(1, Math.abs(wanted));
  return Number.isFinite(wanted) && Math.abs(given - wanted) <= most;
}

function passes(given: string, wanted: string, { tolerance, mayLackPoint }: Reals, spellings?: string[]): boolean {
  if (spellings) return spellings.includes(withoutNegativeZero(given));
  if (!wanted.includes(".") && !(mayLackPoint && /[.e]/i.test(given + wanted))) return false;
  if (!tolerance) return withoutNegativeZero(given) === withoutNegativeZero(wanted);
  return isWithin(tolerance, +given, +wanted);
}

/** Each number of the output with as many decimals as its match in the answer, where that has any. */
export function roundedLike(answer: string, output: string): string {
  const wanted = answer.matchAll(NUMBER);
  return output.replace(NUMBER, (given) => {
    const decimals = decimalsOf(wanted.next().value?.[0] ?? "");
    return decimals === 0 || decimals === decimalsOf(given) ? given : Number(given).toFixed(Math.min(decimals, 100));
  });
}

export function withReals(reals: Reals): Comparison {
  const { tolerance, exceptionsIn } = reals;

  /** The text, with each number that passes written as the output has it. `faulty` is the first that does not. */
  function respell(
    output: Uint8Array,
    text: Iterable<Uint8Array>,
    answer: unknown,
  ): { text: Uint8Array[]; faulty?: { given: string; wanted: string; isReal: boolean; at: number } } {
    const printed = decode(output).matchAll(PADDED_NUMBER);
    let exceptions: Map<number, string[]> | undefined;
    let faulty: ReturnType<typeof respell>["faulty"];
    let index = -1;
    const respelt = decode(concat([...text])).replace(PADDED_NUMBER, (padded, padding, wanted) => {
      const match = printed.next().value;
      index++;
      if (!match || match[2] === wanted) return padded;
      const given = match[2];
      if (answer !== undefined) exceptions ??= exceptionsIn(answer);
      const spellings = exceptions?.get(index);
      if (passes(given, wanted, reals, spellings)) {
        // In a column of fixed width, 10.00 has a space less than 9.99, and so has -0.00 than 0.00.
        const isAsWide = !tolerance && match[1] && padding && match[0].length === padded.length;
        return isAsWide ? match[0] : padding + given;
      }
      const isReal = wanted.includes(".") && spellings?.length !== 0;
      faulty ??= { given, wanted, isReal, at: encode(match.input.slice(0, match.index)).length + match[1].length };
      return padded;
    });
    return { text: [encode(respelt)], faulty };
  }

  /** It tells only what the statement does, whatever the value. */
  function ruleFor(given: string, wanted: string): Phrase {
    if (tolerance) return say.tolerance(tolerance);
    return decimalsOf(given) === decimalsOf(wanted) ? "" : say.exactDecimals(decimalsOf(wanted));
  }

  return {
    isOrderFree: false,
    reals,
    findDifference(output, key): Difference | undefined {
      const { text, faulty } = respell(output, key.text(), key.answer);
      const isInReal = faulty?.isReal && text[0].subarray(0, faulty.at).every((byte, at) => byte === output[at]);
      if (!faulty || !isInReal) return findLineDifference(output, text);
      // The place is the real's start, since its digits need not be the answer's.
      const difference = findLineDifference(output, text, faulty.at) as Difference;
      return { ...difference, message: say.sentences(difference.message, ruleFor(faulty.given, faulty.wanted)) };
    },
    isRightButForSpacing(output, key): boolean {
      const { text } = respell(output, key.text(), key.answer);
      return inOrder.isRightButForSpacing(output, { ...key, text: () => text });
    },
    isSame: (output, text, answer) => inOrder.isSame(output, respell(output, text, answer).text),
  };
}
