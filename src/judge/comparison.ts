import type { Phrase } from "../text/language.ts";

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
export interface AnswerKey<Input, Answer> {
  input: Input;
  answer: Answer;
  /** The answer's text in normal form, made afresh by each call. */
  text(): Iterable<Uint8Array>;
}

/** How a problem's outputs are judged. Every `output` is in normal form: see `normalise`. */
export interface Comparison<Input = unknown, Answer = unknown> {
  /** Whether the lines may come in any order. */
  readonly isOrderFree: boolean;
  /** Where the answer holds reals: a number passes within this much of it, times its size where that is over 1. */
  readonly tolerance?: number;
  /** Whether a contest input can have right outputs that only the problem's own checker knows. */
  readonly needsChecker?: true;
  /** Undefined for an output that is accepted. */
  findDifference(output: Uint8Array, key: AnswerKey<Input, Answer>): Difference | undefined;
  /** For an output that is not accepted: whether other white space would mend it. */
  isRightButForSpacing(output: Uint8Array, key: AnswerKey<Input, Answer>): boolean;
  /** Whether a program that prints `text` prints this output, but for any order that is free. */
  isSame(output: Uint8Array, text: Iterable<Uint8Array>): boolean;
}
