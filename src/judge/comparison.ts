import type { Phrase } from "../text/language.ts";

/** How many characters a clipped line keeps before its fault. A page relies on this to mark the fault. */
export const SHOWN_BEFORE = 30;
/** How many bytes it keeps from the fault on. */
export const SHOWN_AFTER = 50;

/** Why an output is not right. `message` never quotes the right answer, so it can be shown where that must stay hidden. */
export interface Difference {
  message: Phrase;
  line?: number;
  column?: number;
  expected?: string;
  actual?: string;
  missing?: string[];
  extra?: string[];
}

/** What an output is judged against. */
export interface AnswerKey {
  input: unknown;
  answer: unknown;
  /** The answer's text in normal form, made afresh by each call. */
  text(): Iterable<Uint8Array>;
  /** Whether the text is one chunk, and so may become a string. */
  isShort: boolean;
}

/** How a problem's outputs are judged. Every `output` is in normal form: see `normalise`. */
export interface Comparison {
  /** Whether the lines may come in any order. */
  readonly isOrderFree: boolean;
  /** Where the answer holds reals: a number passes within this much of it, times its size where that is over 1. */
  readonly tolerance?: number;
  /** Whether a contest input can have right outputs that only the problem's own checker knows. */
  readonly needsChecker?: true;
  /** Undefined for an output that is accepted. */
  findDifference(output: Uint8Array, key: AnswerKey): Difference | undefined;
  /** For an output that is not accepted: whether other white space would mend it. */
  isRightButForSpacing(output: Uint8Array, key: AnswerKey): boolean;
  /** Whether a program that prints `text` prints this output, but for any order that is free. */
  isSame(output: Uint8Array, text: Iterable<Uint8Array>): boolean;
}
