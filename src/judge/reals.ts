/**
 * Compares outputs that hold reals. The nth number of the output is matched with the nth of the answer, inside a token
 * too, and all else is exact. exports/python/compare.py must agree.
 */
import { concat, decode, encode } from "../text/encoding.ts";
import type { Phrase } from "../text/language.ts";
import { say } from "../text/say.ts";
import type { AnswerKey, Comparison, Difference, Reals } from "./comparison.ts";
import { findLineDifference, inOrder } from "./in-order.ts";

const NUMBER = /[+-]?(?:\d*\.)?\d+(?:[eE][+-]?\d+)?/g;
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

function passes(given: string, wanted: string, { tolerance, mayLackPoint }: Reals, spellings?: string[]): boolean {
  if (spellings) return spellings.includes(withoutNegativeZero(given));
  if (!wanted.includes(".") && !(mayLackPoint && /[.e]/i.test(given + wanted))) return false;
  if (!tolerance) return withoutNegativeZero(given) === withoutNegativeZero(wanted);
  return Math.abs(+given - +wanted) <= (tolerance + READING_ERROR) * Math.max(1, Math.abs(+wanted));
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
    key?: AnswerKey,
  ): { text: Uint8Array[]; faulty?: { given: string; wanted: string; isReal: boolean; at: number } } {
    const printed = decode(output).matchAll(NUMBER);
    let exceptions: Map<number, string[]> | undefined;
    let faulty: ReturnType<typeof respell>["faulty"];
    let index = -1;
    const respelt = decode(concat([...text])).replace(NUMBER, (wanted) => {
      const match = printed.next().value;
      index++;
      if (!match || match[0] === wanted) return wanted;
      exceptions ??= key && exceptionsIn(key.answer);
      const spellings = exceptions?.get(index);
      if (passes(match[0], wanted, reals, spellings)) return match[0];
      const isReal = wanted.includes(".") && spellings?.length !== 0;
      faulty ??= { given: match[0], wanted, isReal, at: encode(match.input.slice(0, match.index)).length };
      return wanted;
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
      const { text, faulty } = respell(output, key.text(), key);
      const isInReal = faulty?.isReal && text[0].subarray(0, faulty.at).every((byte, at) => byte === output[at]);
      if (!faulty || !isInReal) return findLineDifference(output, text);
      // The place is the real's start, since its digits need not be the answer's.
      const difference = findLineDifference(output, text, faulty.at) as Difference;
      return { ...difference, message: say.sentences(difference.message, ruleFor(faulty.given, faulty.wanted)) };
    },
    isRightButForSpacing(output, key): boolean {
      const { text } = respell(output, key.text(), key);
      return inOrder.isRightButForSpacing(output, { ...key, text: () => text });
    },
    isSame: (output, text) => inOrder.isSame(output, respell(output, text).text),
  };
}
