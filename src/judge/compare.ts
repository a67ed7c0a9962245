/** Builds a problem's `Comparison` from the members of its definition, which work on strings. */

import { asyncError } from "../format/async.ts";
import { concat, decode, encode } from "../text/encoding.ts";
import type { Phrase } from "../text/language.ts";
import { say } from "../text/say.ts";
import { anyOrder } from "./any-order.ts";
import type { AnswerKey, Comparison, Difference, Reals } from "./comparison.ts";
import { findLineDifference, inOrder } from "./in-order.ts";
import { fromLine, hasSameVisibleAscii, hasSameVisibleCount, normalise, respace } from "./output.ts";
import { withReals } from "./reals.ts";

/** Each `output` has "\n" between its lines, no blanks at their ends, and no white space last. */
export interface ComparisonSpec<Input, Answer> {
  /** Whether the lines may come in any order. */
  anyOrder?: boolean;
  /** For many right answers. Gives true, or says what is wrong without giving the answer away. */
  check?(
    output: string,
    input: Input,
    answer: Answer,
  ): boolean | Phrase | { message: Phrase; line: number; column?: number };
  /** That `check` accepts only the answer itself within the contest limits, so that any judge can grade the tests. */
  uniqueInContest?: boolean;
  /** Says more about a wrong output than where it differs, if it can. */
  diagnose?(output: string, input: Input, answer: Answer): Phrase | undefined;
  /** Mends white space. A wrong output that is right after this is a presentation error. */
  respace?(output: string, input: Input): string;
}

function textOf(output: Uint8Array): string {
  return decode(output.subarray(0, -1));
}

/** An author's function may trip over a student's output, which can hold anything. A promise is no verdict at all. */
export function callSafely<T>(member: string, action: () => T, otherwise: T): T {
  let result: T;
  try {
    result = action();
  } catch {
    return otherwise;
  }
  if (!(result instanceof Promise)) return result;
  result.catch(() => undefined);
  throw asyncError(member);
}

function checkedBy(check: NonNullable<ComparisonSpec<unknown, unknown>["check"]>): Comparison {
  function findDifference(output: Uint8Array, key: AnswerKey): Difference | undefined {
    // `verify` sees that it copes with right outputs.
    const verdict = callSafely("check", () => check(textOf(output), key.input, key.answer), say.wrongForm);
    if (verdict === true) return undefined;
    if (!verdict || typeof verdict !== "object" || !("message" in verdict)) return { message: verdict || say.notRight };
    // The lines before the faulty one can be right and yet differ from ours.
    const [given, ours] = [output, concat([...key.text()])].map((text) => fromLine(text, verdict.line));
    return { ...findLineDifference(given, [ours]), ...verdict };
  }
  return {
    ...inOrder,
    findDifference,
    isRightButForSpacing: (output, key) =>
      !findDifference(
        respace(output, (_, isNewLine) => (isNewLine ? "\n" : " ")),
        key,
      ),
  };
}

export function comparisonOf(spec: ComparisonSpec<unknown, unknown>, reals?: Reals): Comparison {
  const { check, diagnose, respace: mend } = spec;
  const exact = spec.anyOrder ? anyOrder : reals ? withReals(reals) : inOrder;
  const base = check ? checkedBy(check) : exact;
  return {
    ...base,
    ...(check && !spec.uniqueInContest && { needsChecker: true }),
    findDifference(output, key): Difference | undefined {
      const difference = base.findDifference(output, key);
      return (
        difference && {
          ...difference,
          message:
            callSafely("diagnose", () => diagnose?.(textOf(output), key.input, key.answer), undefined) ??
            difference.message,
        }
      );
    },
    isRightButForSpacing(output, key): boolean {
      if (!mend) return base.isRightButForSpacing(output, key);
      // White space can't mend an output of another length, so a long one seldom becomes a string.
      if (!check && !reals && !hasSameVisibleCount(output, key.text())) return false;
      if (base === inOrder && !hasSameVisibleAscii(output, concat([...key.text()]))) return false;
      const text = textOf(output);
      const mended = callSafely("respace", () => mend(text, key.input), text);
      return (
        mended !== text && callSafely("respace", () => !base.findDifference(normalise(encode(mended)), key), false)
      );
    },
  };
}
