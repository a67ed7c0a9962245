/** What an author writes. Every member is public, and so frozen. */

import type * as z from "zod";
import type { Rule } from "../format/format.ts";
import type { Layout, ValuesOf } from "../format/record.ts";
import type { ComparisonSpec } from "../judge/compare.ts";
import type { Mistake, Work } from "../judge/judgeable.ts";
import type { Language, Phrase, Translatable } from "../text/language.ts";
import type { Body } from "../text/types.ts";
import type { OptionSpec, PythonSources, Shape, TestGenerator } from "./problem.ts";
import type { Wording } from "./statement/wording.ts";

/** An output that is written a chunk at a time, from any value. `layout` only describes its JSON. */
export interface Streamed<Lines extends Layout = Layout, Answer = never> {
  layout: Lines;
  text(answer: Answer): Body;
  json(answer: Answer): Body;
}

export type OptionSpecs = Readonly<Record<string, OptionSpec>>;
export type Chosen<Specs extends OptionSpecs> = { readonly [Name in keyof Specs]: Specs[Name]["values"][number] };
export type AnswerOf<Output> = Output extends "text"
  ? string
  : Output extends Streamed<Layout, infer Answer>
    ? Answer
    : ValuesOf<Extract<Output, Layout>>;

/** Judge text of an input, or an input with the output that `verify` must find for it. */
export type SampleText = string | { input: string; output: string };

/** A shape, or the judge text of one input. */
export type Shapes<Input> = readonly (Shape<Input> | string)[];

export interface Behaviour<Input, Answer, Options> extends ComparisonSpec<Input, Answer> {
  title: string;
  /** Markdown. The limits and the samples are added to it. */
  statement: string | Translatable<Wording> | ((options: Options) => string | Translatable<Wording>);
  samples: readonly SampleText[];
  solve(input: Input, options: Options): Answer;

  /** The language of a statement that has only one. By default, English. */
  language?: Language;
  /** The task in a sentence. By default, the statement's first. */
  summary?: string;
  source?: string;
  /** The statement's last line. By default it names the source. */
  credit?: string | Translatable<string>;
  rules?: readonly Rule<Input>[];
  /** The answer as judge text, where that is not just the output's lines. */
  print?(answer: Answer): string;

  /** Tests of your own, which join the derived ones. */
  shapes?: Shapes<Input>;
  /** In place of `shapes`: every version of the tests, the first first. One with an `opening` derives nothing. */
  generators?: readonly ({ shapes: Shapes<Input> } | TestGenerator<Input>)[];
  /** Each gives what it prints, or else its wrong answer. */
  mistakes?: readonly (
    | Mistake<Input, Options>
    | { id: string; hint: Phrase; solve(input: Input, options: Options): Answer }
  )[];
  /** For `verify`, which gives it small inputs. Undefined skips one. */
  bruteForce?(input: Input, options: Options): Answer | undefined;

  /** Evidence for an answer, as JSON, which a reader can verify. */
  explain?(input: Input, answer: Answer, options: Options): unknown;
  explanationSchema?: z.ZodType;
  /** The answer as a self-contained SVG document, with its words in this language if it can. */
  picture?(input: Input, answer: Answer, options: Options, language: Language): string;
  work?: Work<Input>;
  python?: PythonSources;
}

export interface Formats<Id, In, Out, Specs> {
  id: Id;
  input: In;
  /** A list of lines, or "text" if `solve` gives what is printed. */
  output: Out;
  options?: Specs;
}
