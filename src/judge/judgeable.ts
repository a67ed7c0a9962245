import type { Format } from "../format/format.ts";
import type { Tier } from "../format/limits.ts";
import type { Phrase } from "../text/language.ts";
import type { Signature } from "../text/literal.ts";
import type { Body } from "../text/types.ts";
import type { Comparison } from "./comparison.ts";

export type Options = Readonly<Record<string, string>>;

/** A wrong solution that people really write. */
export interface Mistake<Input, Chosen = Options> {
  /** Clients store it, so it never changes. */
  readonly id: string;
  /** Worded as a possibility, since other bugs may print the same. It teaches, and gives no solution away. */
  readonly hint: Phrase;
  /** What it prints. It must end quickly, without throwing, for every valid input of contest size. */
  print(input: Input, options: Chosen): Body;
  /** What other programs with this mistake print, where a detail such as a loop's bound shows because of it. */
  readonly variants?: readonly Mistake<Input, Chosen>["print"][];
}

/** A measure of inputs, and the most that the cases of one grade call may total. */
export interface Work<Input> {
  readonly unit: Phrase;
  readonly limit: number;
  of(input: Input): number;
}

/** The part of a problem that the judge uses. */
export interface Judgeable {
  readonly samples: readonly unknown[];
  format(tier: Tier): Format;
  /** An input in the statement's own layout. */
  writeInput(input: unknown): string;
  /** Whether no size is above its contest limit. Only such an input gets hints, an explanation and a picture. */
  isContestSize(input: unknown): boolean;
  solve(input: unknown, options: Options): unknown;
  writeText(answer: unknown): Body;
  readonly comparison: Comparison;
  /** Only for a function. Its inputs are then calls, and its outputs returned values. */
  readonly signature?: Signature;
  /** Whether there are only two answers, so that a verdict gives the right one away. */
  readonly isYesOrNo?: true;
  /** Those two, unless the output is streamed. */
  readonly bothAnswers: readonly unknown[];
  /** Whether the output has no list, so that a line too many can't be an item too many. */
  readonly hasFixedLines: boolean;
  readonly mistakes: readonly Mistake<unknown>[];
  readonly work?: Work<unknown>;
}
