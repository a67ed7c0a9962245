import * as z from "zod";
import { DefinitionError } from "../format/field.ts";
import { rawText, withLineEnd } from "../format/fields/raw-text.ts";
import { type Format, formatOf } from "../format/format.ts";
import type { Limits, Tier } from "../format/limits.ts";
import type { Layout, Values, ValuesOf } from "../format/record.ts";
import { comparisonOf } from "../judge/compare.ts";
import { encode } from "../text/encoding.ts";
import { InputError, toPointer } from "../text/faults.ts";
import { inLanguage } from "../text/language.ts";
import { checkDefinition } from "./check-definition.ts";
import type { AnswerOf, Behaviour, Chosen, Formats, OptionSpecs, Streamed } from "./definition.ts";
import { mapFunctions } from "./members.ts";
import { AnswerError, defaultOptions, type Options, type Problem } from "./problem.ts";
import { realsOf } from "./reals.ts";
import { limitLines, summaryOf, wordingsOf } from "./statement/wording.ts";
import { generatorsOf } from "./versions.ts";

type AnyDefinition = Formats<string, Layout, Layout | Streamed<Layout, Values> | "text", OptionSpecs> &
  Behaviour<Values, Values, Options>;
type LayoutOf<Output> = Output extends "text"
  ? typeof PLAIN_TEXT
  : Output extends Streamed<infer Lines>
    ? Lines
    : Extract<Output, Layout>;

const PLAIN_TEXT = [{ text: rawText() }] as const;

/**
 * Makes a problem from its declaration.
 *
 * @throws DefinitionError, which names the faulty member and its cure.
 * @example
 * defineProblem({
 *   id: "double", title: "Double", statement: "Print twice `n`.", samples: ["3"],
 *   input: [{ n: int(1, 100) }], output: [{ twice: int() }], solve: ({ n }) => ({ twice: 2 * n }),
 * });
 */
export function defineProblem<
  const Id extends string,
  const In extends Layout,
  const Out extends Layout | Streamed | "text",
  const Specs extends OptionSpecs = Record<never, never>,
>(
  definition: Formats<Id, In, Out, Specs> & NoInfer<Behaviour<ValuesOf<In>, AnswerOf<Out>, Chosen<Specs>>>,
): Problem<ValuesOf<In, "json">, ValuesOf<LayoutOf<Out>, "json">, Chosen<Specs>, Id>;
export function defineProblem(given: object): Problem {
  checkDefinition(given);
  return problemOf(given);
}

/** @internal `adapt` may give the input another text than its lines. */
export function problemOf(given: object, adapt = (format: Format): Format => format): Problem {
  const definition = given as AnyDefinition;
  const { id, title, source = "", rules = [], options, picture, explain, explanationSchema = z.unknown() } = definition;

  const formats: Partial<Record<Tier | "size", Format>> = {};
  const format = (tier: Tier | "size"): Format => (formats[tier] ??= adapt(formatOf(definition.input, tier, rules)));
  const { codec, facts } = format("contest");
  const read = (text: string, member: string): Values => {
    try {
      return format("contest").read(encode(text));
    } catch (error) {
      throw error instanceof InputError
        ? new DefinitionError(`${member}: ${error.message} Mend it, or the input's format.`)
        : error;
    }
  };
  const samples = definition.samples.map((sample, index) =>
    read(typeof sample === "string" ? sample : sample.input, `samples.${index}`),
  );
  const output = outputOf(definition);
  const wordings = wordingsOf(definition);

  return {
    id,
    title,
    summary: definition.summary ?? summaryOf(wordings(defaultOptions({ options }))),
    source,
    statement: {
      wordings,
      credit: definition.credit,
      ranges: limitLines(facts.limits),
      constraints: facts.constraints,
      rules: rules.map(({ text }) => text),
    },
    limits: { contest: limitsOf(format("contest")), service: limitsOf(format("service")) },
    contestRules: [
      ...limitLines(facts.limits.filter(({ range }) => !range)).map((line) => line.replaceAll("`", "")),
      ...rules.map(({ text }) => text),
    ],
    options,
    samples,
    sampleOutputs: definition.samples.map((sample) =>
      typeof sample === "string" ? undefined : unindented(sample.output),
    ),
    format,
    writeInput: codec.write,
    isContestSize: (input: Values) => !format("size").codec.inspect(format("size").toJson(input)),
    ...output,
    explainer: explain && { schema: explanationSchema, explain },
    picture:
      picture && ((input: Values, answer: Values, chosen, language = "en") => picture(input, answer, chosen, language)),
    mistakes: (definition.mistakes ?? []).map((mistake) =>
      "print" in mistake
        ? mistake
        : { ...mistake, print: (input: Values, chosen: Options) => output.writeText(mistake.solve(input, chosen)) },
    ),
    bruteForce: definition.bruteForce,
    work: definition.work,
    generators: generatorsOf(
      definition.generators ?? [{ shapes: definition.shapes ?? [] }],
      format("contest"),
      samples,
      read,
    ),
    python: definition.python ?? {},
    redefine: (replace) => defineProblem(mapFunctions(given, replace) as never),
  };
}

/** A template literal that starts on a line of its own is indented with the code. Any other leading space counts. */
function unindented(text: string): string {
  if (!text.startsWith("\n")) return text;
  const least = Math.min(...(text.match(/(?<=\n) *(?=\S)/g) ?? [""]).map(({ length }) => length));
  return text.replace(new RegExp(`\n {0,${least}}`, "g"), "\n").slice(1);
}

function limitsOf({ facts }: Format): Limits {
  return Object.fromEntries(facts.limits.flatMap(({ key, range }) => (range ? [[key, range]] : [])));
}

function outputOf(
  definition: AnyDefinition,
): Pick<
  Problem,
  "outputSchema" | "solve" | "writeText" | "writeJson" | "comparison" | "isYesOrNo" | "bothAnswers" | "hasFixedLines"
> {
  const { id, output, solve, print } = definition;
  const isPlain = output === "text";
  const streamed = !isPlain && "layout" in output ? output : undefined;
  const layout = streamed?.layout ?? (isPlain ? PLAIN_TEXT : (output as Layout));
  const valuesOf = (answer: unknown): Values => (isPlain ? { text: answer } : (answer as Values));
  const { codec, facts, toJson } = formatOf(layout, "output");
  const writeText =
    streamed?.text ??
    ((answer: Values): string => (print ? withLineEnd(print(answer)) : codec.write(valuesOf(answer))));
  const reals = facts.tolerance === undefined ? undefined : realsOf(layout, facts.tolerance, { print, streamed });
  if (definition.anyOrder && reals && !definition.check) {
    throw new DefinitionError(
      "anyOrder: Lines with reals can't be matched in any order. Fix their order, or write check.",
    );
  }
  const members = Object.entries(
    codec.jsonSchema.properties as Record<string, { type: string; enum?: unknown[]; contentMediaType?: string }>,
  );
  const [[onlyKey, only] = [], ...others] = members;
  const values = only?.type === "boolean" ? [true, false] : (only?.enum ?? []);
  const isYesOrNo = others.length === 0 && values.length === 2;

  /** An answer key that is wrong once is worthless, so a NaN or a rounded integer is never sent. */
  function solveSoundly(input: Values, options: Options): Values {
    const answer = solve(input, options);
    const given = valuesOf(answer);
    const [issue] =
      codec.inspect(given instanceof Promise ? undefined : toJson(given)) ?? codec.relate(given, {}) ?? [];
    if (!issue) return answer;
    const place = issue.at?.length ? `, at ${toPointer(issue.at)}` : `, { ${members.map(([key]) => key).join(", ")} }`;
    throw new AnswerError(
      `The answer of ${id} does not fit its output${isPlain ? ", which is text" : place}. ${inLanguage(issue.detail)}`,
    );
  }
  return {
    outputSchema: codec.jsonSchema,
    solve: streamed ? solve : solveSoundly,
    writeText,
    writeJson: streamed?.json ?? ((answer: Values) => JSON.stringify(toJson(valuesOf(answer)))),
    comparison: comparisonOf(definition, reals),
    isYesOrNo: isYesOrNo || undefined,
    bothAnswers: isYesOrNo && !streamed ? values.map((value) => ({ [`${onlyKey}`]: value })) : [],
    hasFixedLines: members.every(([, { type, contentMediaType }]) => !/array|object/.test(type) && !contentMediaType),
  };
}
