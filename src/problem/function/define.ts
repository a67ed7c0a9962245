import type { Part } from "../../format/codec.ts";
import { DefinitionError, type Field } from "../../format/field.ts";
import type { Format } from "../../format/format.ts";
import type { Values, ValuesOf } from "../../format/record.ts";
import type { Phrase } from "../../text/language.ts";
import { parseCall } from "../../text/literal.ts";
import { checkDefinition, FUNCTION_MEMBERS } from "../check-definition.ts";
import { problemOf } from "../define.ts";
import type { Behaviour, Chosen, OptionSpecs, SampleText } from "../definition.ts";
import { mapFunctions } from "../members.ts";
import type { Options, Problem } from "../problem.ts";
import { asCalls } from "./calls.ts";
import { resultLayout, resultText } from "./result.ts";
import { asLiteral, holdsBigint, jsonOf, literalOf } from "./values.ts";

type Parameters = Readonly<Record<string, Field<unknown, unknown, never> | Field>>;
type ResultOf<Returns, Side extends "value" | "json"> = Returns extends Field
  ? NonNullable<Returns["~types"]>[Side]
  : unknown;

interface Declaration<Id, Given, Returns, Specs> {
  id: Id;
  /** What students must call their function. */
  name: string;
  /** In order. A `count` is no parameter: it only gives several lists one length. */
  parameters: Given;
  /** Leave it out for a result that no field describes, such as a dictionary, or null for None. */
  returns?: Returns;
  options?: Specs;
}

interface FunctionBehaviour<Input, Result, Chosen>
  extends Omit<Behaviour<Input, Result, Chosen>, "print" | "diagnose" | "respace" | "uniqueInContest" | "check"> {
  /** Calls in Python's or JavaScript's notation, each with its result if you like: "double(3) -> 6". */
  samples: readonly SampleText[];
  /** Whether the items of the returned list may come in any order. */
  anyOrder?: boolean;
  /** For many right answers. Gives true, or says what is wrong without giving the answer away. */
  check?(returned: unknown, input: Input, answer: Result): boolean | Phrase;
}

type AnyFunction = Declaration<string, Record<string, Field>, Field, OptionSpecs> &
  FunctionBehaviour<Values, unknown, Options>;

/** Splits "double(3) -> 6". A call that can't be read is left whole, to be refused with its place. */
function sampleOf(sample: SampleText): SampleText {
  if (typeof sample !== "string") return sample;
  const end = parseCall(sample)?.end;
  const output = end && /^\s*(?:->|→)(.+)/s.exec(sample.slice(end))?.[1];
  return output ? { input: sample.slice(0, end), output: output.trim() } : sample;
}

function parametersIn({ codec: { structure } }: Format): { key: string; codec: Part }[] {
  const members = structure?.kind === "record" ? structure.members : [];
  return members.filter(
    ({ codec }) => codec.structure?.kind !== "number" || codec.structure.quantity?.kind !== "count",
  );
}

/** In Markdown: the lengths that are fixed, or another's. A program's statement leaves those to its layout. */
function lengthLines(
  subject: string,
  { structure }: Part,
  [index = "l", ...indices]: Iterable<string> = "ijk",
): string[] {
  if (structure?.kind !== "list" && structure?.kind !== "string") return [];
  const own = structure.size && !structure.size.span ? [`\`|${subject}|\` = ${structure.size.label}`] : [];
  return structure.kind === "list" ? [...own, ...lengthLines(`${subject}[${index}]`, structure.item, indices)] : own;
}

function callsOf(format: Format, name: string): Format {
  const parameters = parametersIn(format);
  return asCalls(
    format,
    { name, parameters: parameters.map(({ key }) => key) },
    {
      of: (json) => parameters.map(({ key, codec }) => literalOf(json[key], codec)),
      toJson: (given) => Object.fromEntries(parameters.map(({ key, codec }, at) => [key, jsonOf(given[at], codec)])),
    },
  );
}

/** The same task as a program, whose one output is `result`. */
function asProgram(definition: AnyFunction): object {
  const { parameters, solve, bruteForce, explain, picture, mistakes = [] } = definition;
  type Solve = (input: Values, options: Options) => unknown;
  const wrapped =
    (solver: Solve): Solve =>
    (input, options) => ({ result: solver(input, options) });
  return {
    ...definition,
    input: Object.entries(parameters).map(([key, field]) => ({ [key]: asLiteral(field) })),
    output: resultLayout(definition),
    samples: definition.samples.map(sampleOf),
    solve: wrapped(solve),
    bruteForce:
      bruteForce &&
      ((input: Values, options: Options) => {
        const result = bruteForce(input, options);
        return result === undefined ? undefined : { result };
      }),
    explain: explain && ((input: Values, { result }: Values, options: Options) => explain(input, result, options)),
    picture:
      picture && ((input: Values, { result }: Values, ...rest: [Options, "en"]) => picture(input, result, ...rest)),
    mistakes: mistakes.map((mistake) => ("solve" in mistake ? { ...mistake, solve: wrapped(mistake.solve) } : mistake)),
  };
}

/**
 * Makes a problem whose students write a function, in Python or JavaScript. Its return value is the answer.
 *
 * @throws DefinitionError, which names the faulty member and its cure.
 * @example
 * defineFunction({
 *   id: "double", title: "Double", statement: "Return twice `n`.", samples: ["double(3) -> 6"],
 *   name: "double", parameters: { n: int(1, 100) }, returns: int(), solve: ({ n }) => 2 * n,
 * });
 */
export function defineFunction<
  const Id extends string,
  const Given extends Parameters,
  Returns extends Field | undefined = undefined,
  const Specs extends OptionSpecs = Record<never, never>,
>(
  definition: Declaration<Id, Given, Returns, Specs> &
    NoInfer<FunctionBehaviour<ValuesOf<[Given]>, ResultOf<Returns, "value">, Chosen<Specs>>>,
): Problem<ValuesOf<[Given], "json">, { result: ResultOf<Returns, "json"> }, Chosen<Specs>, Id>;
export function defineFunction(given: object): Problem {
  checkDefinition(given, FUNCTION_MEMBERS);
  const definition = given as AnyFunction;
  const { name, check } = definition;
  try {
    const resultOf = (answer: unknown): unknown => (answer as Values).result;
    const { writeText, comparison } = resultText(
      {
        ...definition,
        check: check && ((returned, input, answer) => check(returned, input as Values, resultOf(answer))),
      },
      resultOf,
    );
    const problem = problemOf({ ...asProgram(definition), print: writeText }, (format) => callsOf(format, name));
    const parameters = parametersIn(problem.format("contest"));
    return {
      ...problem,
      signature: {
        name,
        parameters: parameters.map(({ key }) => key),
        bigints: parameters.filter(({ codec }) => holdsBigint(codec)).map(({ key }) => key),
      },
      statement: {
        ...problem.statement,
        ranges: [
          ...problem.statement.ranges.map((line) => line.replace(/^(.+) ≤ (.+) ≤ \1$/, "$2 = $1")),
          ...parameters.flatMap(({ key, codec }) => lengthLines(key, codec)),
        ],
      },
      comparison,
      redefine: (replace) => defineFunction(mapFunctions(given, replace) as never),
    };
  } catch (error) {
    if (!(error instanceof DefinitionError)) throw error;
    // The fields name their places as a program's.
    throw new DefinitionError(error.message.replace(/^input\b/, "parameters").replace(/^output\.result/, "returns"));
  }
}
