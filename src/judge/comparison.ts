import type { Phrase } from "../text/language.ts";

/** An input and its output must fit one request of 8 MiB. */
export const MAX_CASE_BYTES = 8 * 1024 * 1024 - 4096;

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

/** How an output's reals are judged. A number of the answer's text is a real if it has a decimal point, but for exceptions. */
export interface Reals {
  /** A real passes within this much, times its size where that is over 1. With 0, it must have the answer's digits. */
  readonly tolerance: number;
  /** Whether the answer may have a real as 5 or 1e-07, as a program prints it. Then only two integers must be equal. */
  readonly mayLackPoint?: true;
  /**
   * By a number's index in the answer's text, all that passes besides that text: both neighbours for a real at a half,
   * and nothing for a number that is part of a word.
   */
  exceptionsIn(answer: unknown): Map<number, string[]>;
  /** Whether right programs round this answer differently: it has a half, or what some print as -0.00. */
  isAmbiguous(answer: unknown): boolean;
}

/** How a problem's outputs are judged. Every `output` is in normal form: see `normalise`. */
export interface Comparison {
  /** Whether the lines may come in any order. */
  readonly isOrderFree: boolean;
  readonly reals?: Reals;
  /** Whether a contest input can have right outputs that only the problem's own checker knows. */
  readonly needsChecker?: true;
  /** Undefined for an output that is accepted. */
  findDifference(output: Uint8Array, key: AnswerKey): Difference | undefined;
  /** For an output that is not accepted: whether other white space would mend it. */
  isRightButForSpacing(output: Uint8Array, key: AnswerKey): boolean;
  /** Whether a program that prints `text` prints this output, but for any order that is free. `answer` tells its halves. */
  isSame(output: Uint8Array, text: Iterable<Uint8Array>, answer?: unknown): boolean;
}
