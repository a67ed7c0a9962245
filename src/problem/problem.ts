import type * as z from "zod";
import type { Format } from "../format/format.ts";
import type { Limits, Tier } from "../format/limits.ts";
import type { Random } from "../format/random.ts";
import type { Judgeable, Options } from "../judge/judgeable.ts";
import type { Language, Phrase } from "../text/language.ts";
import type { Body, JsonSchema } from "../text/types.ts";
import type { Replacer } from "./members.ts";
import type { StatementSource } from "./statement/wording.ts";

export type { Mistake, Options } from "../judge/judgeable.ts";

/** A query option that changes what a problem means. Its first value is the default. */
export interface OptionSpec {
  readonly description: Phrase;
  readonly values: readonly string[];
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

/** Shapes to try in turn. */
export interface Alternatives {
  /** Where an answer has come before. */
  readonly ifRepeated: readonly Shape<unknown>[];
  /** After those, where it threatens to fill the suite. */
  readonly ifCommon: readonly Shape<unknown>[];
}

/** @internal A generator as a problem holds it. */
export interface NumberedGenerator extends TestGenerator<unknown> {
  /** What a request calls it: see generators.ts. By default its place, from 1. */
  readonly number?: number;
  /** What a suite may try in this shape's place, for a rarer answer. Undefined if its answer is too costly to count. */
  alternativesTo?(shape: Shape<unknown>): Alternatives | undefined;
  /** The generator with these tests too, under another number. */
  withInputs?(inputs: readonly Shape<unknown>[], number: number): NumberedGenerator;
}

/** The text of a problem's Python files, which exports ship. They need only handle contest inputs. */
export interface PythonSources {
  /** A program that reads an input and prints its answer. */
  readonly solution?: string;
  /** For many right answers. It defines `check(input, output, answer)`, which takes texts and gives a fault or None. */
  readonly checker?: string;
  /** It defines `check_rules(values)`, which takes an input's fields by key, and gives the rule that is broken or None. */
  readonly rules?: string;
  /** The files beside the solution that it imports, by module name. */
  readonly modules?: Readonly<Record<string, string>>;
}

/** An exercise, as `defineProblem` makes it. `Input` and `Output` are its JSON shapes. */
export interface Problem<Input = unknown, Output = unknown, Chosen = unknown, Id extends string = string> {
  readonly id: Id;
  readonly title: string;
  /** The task in a sentence or two. */
  readonly summary: string;
  readonly source: string;
  /** Never set: it only carries the types. */
  readonly "~types"?: { input: Input; output: Output; options: Chosen };
}

export type InputOf<Of extends Problem> = NonNullable<Of["~types"]>["input"];
export type OutputOf<Of extends Problem> = NonNullable<Of["~types"]>["output"];

// biome-ignore-start lint/correctness/noUnusedVariables: both halves must name the same parameters
/** @internal All else that the service knows of it, which the package's declarations leave out. */
export interface Problem<Input, Output, Chosen, Id extends string> extends Judgeable {
  readonly statement: StatementSource;
  readonly limits: Readonly<Record<Tier, Limits>>;
  /** What a contest input must meet besides those ranges, in words. */
  readonly contestRules: readonly Phrase[];
  readonly options?: Readonly<Record<string, OptionSpec>>;
  /** What the author says that each sample gives. */
  readonly sampleOutputs: readonly (string | undefined)[];

  format(tier: Tier): Format;
  /** An input in the statement's own layout. */
  writeInput(input: unknown): string;
  readonly outputSchema: JsonSchema;
  writeJson(answer: unknown): Body;

  readonly explainer?: { schema: z.ZodType; explain(input: unknown, answer: unknown, options: Options): unknown };
  picture?(input: unknown, answer: unknown, options: Options, language?: Language): string;
  bruteForce?(input: unknown, options: Options): unknown;
  /** The default one last. */
  readonly generators: readonly NumberedGenerator[];
  /** The count of a suite that leaves out none of the author's own test files. */
  readonly testCount?: number;
  /** Whether some valid inputs have no answer here. They are refused as they are read. */
  readonly lacksAnswers?: true;
  /** For shrinking, in place of the format's edits: shorter inputs that have an answer, shortest first. */
  smallerInputs?(input: unknown): string[];
  readonly python: PythonSources;
  /** The same problem, where a function may take the place of the program. That one has itself here. */
  readonly functionForm?: Problem;
  /** The problem again, with its author's functions replaced, so that `verify` can tell their time and faults from ours. */
  redefine(replace: Replacer): Problem;
}
// biome-ignore-end lint/correctness/noUnusedVariables: as above

/** @internal What `solve` gave is not of the declared output. */
export class AnswerError extends TypeError {}

/** @internal */
export function defaultOptions({ options = {} }: Pick<Problem, "options">): Options {
  return Object.fromEntries(Object.entries(options).map(([name, { values }]) => [name, values[0]]));
}
