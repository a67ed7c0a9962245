import type * as z from "zod";
import type { Comparison } from "../check/comparison.ts";
import type { Limits, Tier } from "../format/limits.ts";
import type { Random } from "../format/random.ts";
import type { TextReader } from "../format/reader.ts";
import type { Body } from "../text/types.ts";
import type { StatementSource } from "./statement/wording.ts";

/** A query option that changes what a problem means. Its first value is the default. */
export interface OptionSpec {
  readonly description: string;
  readonly values: readonly string[];
}

export type Options = Readonly<Record<string, string>>;

/** A wrong solution that people really write. */
export interface Mistake<Input> {
  /** Clients store it, so it never changes. */
  readonly id: string;
  /** Worded as a possibility, since other bugs may print the same. It teaches, and gives no solution away. */
  readonly hint: string;
  /** What it prints. It must end quickly, without throwing, for every valid input of contest size. */
  print(input: Input, options: Options): Body;
}

/** A kind of test case, which makes inputs inside the contest limits. */
export interface Shape<Input> {
  readonly name: string;
  make(random: Random): Input;
}

/** One version of a problem's tests. Once released, it is frozen: a change is a new version. */
export interface TestGenerator<Input> {
  /** Used once each, after the samples: edge cases, then traps, then random cases up to the largest size. */
  readonly opening: readonly Shape<Input>[];
  /** Used in turn after that, for as long as more tests are wanted. */
  readonly filler: readonly Shape<Input>[];
}

/** Evidence for an answer, which a reader can verify. It is only made for inputs of contest size. */
export interface Explainer<Input, Answer, Explanation = unknown> {
  readonly schema: z.ZodType<Explanation>;
  explain(input: Input, answer: Answer, options: Options): Explanation;
}

/** A measure of inputs, and the most that the cases of one grade call may total. */
export interface Work<Input> {
  readonly unit: string;
  readonly limit: number;
  of(input: Input): number;
}

/** The text of a problem's Python files, which exports ship. They need only handle contest inputs. */
export interface PythonSources {
  /** A program that reads an input and prints its answer. */
  readonly solution?: string;
  /** For many right answers. It defines `check(input, output, answer)`, which takes texts and gives a fault or None. */
  readonly checker?: string;
  /** It accepts just the inputs that the contest tier does. */
  readonly validator: string;
  /** The files beside the solution that it imports, by module name. */
  readonly modules?: Readonly<Record<string, string>>;
}

/**
 * All that the service knows of one exercise. Members are methods, whose parameters TypeScript checks bivariantly, so
 * any problem fits the plain `Problem` of the registry, and shared code passes inputs and answers along as `unknown`.
 */
export interface Problem<Input = unknown, Answer = unknown, Bounds extends Limits = Limits> {
  readonly id: string;
  readonly title: string;
  /** The task in a sentence or two. */
  readonly summary: string;
  readonly source: string;
  readonly statement: StatementSource;
  readonly limits: Readonly<Record<Tier, Bounds>>;
  /** What a contest input must meet besides its ranges, in words. The schema enforces them. */
  readonly contestRules?: readonly string[];
  readonly options?: Readonly<Record<string, OptionSpec>>;
  readonly samples: readonly Input[];

  /** The one judge of an input, whether it came as JSON or as text. */
  inputSchema(limits: Bounds, tier: Tier): z.ZodType<Input>;
  readonly outputSchema: z.ZodObject;
  /** Judge text to the JSON shape. */
  readInput(reader: TextReader, limits: Bounds): unknown;
  /** An input in the statement's own layout. */
  writeInput(input: Input): string;

  solve(input: Input, options: Options): Answer;
  writeText(answer: Answer): Body;
  writeJson(answer: Answer): Body;

  /** Whether no dimension, count or drawing height is above its contest limit, whatever the other values. */
  isContestSize(input: Input): boolean;
  readonly explainer?: Explainer<Input, Answer>;
  /** The answer as a self-contained SVG document. It is only made for inputs of contest size. */
  picture?(input: Input, answer: Answer, options: Options): string;
  readonly comparison: Comparison<Input, Answer>;
  /** Whether there are only two answers, so that a verdict gives the right one away. */
  readonly isYesOrNo?: true;
  readonly mistakes: readonly Mistake<Input>[];
  /** Left out where every input costs the same. */
  readonly work?: Work<Input>;
  /** Version 1 first. */
  readonly generators: readonly TestGenerator<Input>[];
  readonly python: PythonSources;
}

export function defaultOptions(problem: Problem): Options {
  return Object.fromEntries(Object.entries(problem.options ?? {}).map(([name, { values }]) => [name, values[0]]));
}
