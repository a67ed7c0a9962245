/** The API's calls as functions. Each takes a problem, or a built-in one's id, and gives what its route does. */

import { describeRange, range, type Tier, within } from "./format/limits.ts";
import { type CheckResult, checkOutput, type Grade, gradeOutputs } from "./judge/grade.ts";
import { describeGenerators, generatorNumbers, newestGenerator } from "./problem/generators.ts";
import { inputFromText } from "./problem/input.ts";
import type { InputOf, OutputOf, Problem } from "./problem/problem.ts";
import { optionsOf, solveJson } from "./problem/solver.ts";
import { DEFAULT_COUNT, MAX_COUNT, type Suite, suiteOf } from "./problem/suite.ts";
import { type BuiltIn, problems } from "./problems/index.ts";
import { encode } from "./text/encoding.ts";
import { eitherOf, InputError, quote } from "./text/faults.ts";
import { LANGUAGES, type Language } from "./text/language.ts";
import { bodyText } from "./text/writer.ts";

export type ProblemId = BuiltIn["id"];
export const problemIds: readonly string[] = problems.map(({ id }) => id);

type Named<Which> = Which extends Problem ? Which : Extract<BuiltIn, { id: Which }>;
type Spelt<Value> = Value | (Value extends `${infer Numeral extends number}` ? Numeral : never);
type OptionsOf<Which, Chosen = NonNullable<Named<Which>["~types"]>["options"]> = {
  [Name in keyof Chosen]?: Spelt<Chosen[Name]>;
};
/** The language of messages, hints and faults. By default, English. */
type Spoken = { lang?: Language };
type ReadingOptions<Which> = OptionsOf<Which> & Spoken & { limits?: Tier };

/** Judge text, or the bytes of a file. */
type JudgeText = string | Uint8Array;

function resolveProblem(which: Problem | string): Problem {
  const problem = typeof which === "object" ? which : problems.find(({ id }) => id === which);
  if (!problem) throw new RangeError(`There is no problem ${quote(`${which}`)}.`);
  return problem;
}

function bytesOf(text: JudgeText): Uint8Array {
  return typeof text === "string" ? encode(text) : text;
}

function speaking<T>(lang: Language | undefined, action: () => T): T {
  if (lang !== undefined && !LANGUAGES.includes(lang))
    throw new RangeError(`Found ${quote(`${lang}`)} for lang; expected ${eitherOf(LANGUAGES)}.`);
  try {
    return action();
  } catch (error) {
    throw lang && error instanceof InputError ? error.in(lang) : error;
  }
}

function read(problem: Problem, text: JudgeText, limits: Tier = "service", lang?: Language): unknown {
  if (!Object.hasOwn(problem.limits, limits))
    throw new RangeError(`Found ${quote(`${limits}`)} for limits; expected service or contest.`);
  return speaking(lang, () => inputFromText(problem, bytesOf(text), limits));
}

/** From an input to its answer, both in the API's JSON shapes. It is untyped for an id that is only known at run time. */
export function solve<Which extends Problem | ProblemId>(
  problem: Which,
  input: InputOf<Named<Which>>,
  options?: OptionsOf<Which> & Spoken,
): OutputOf<Named<Which>>;
export function solve(id: string, input: unknown, options?: object): unknown;
export function solve(which: Problem | string, input: unknown, options?: object): unknown {
  const { lang, ...own }: Spoken = { ...options };
  return speaking(lang, () => solveJson(resolveProblem(which), input, own));
}

export function solveText<Which extends Problem | ProblemId>(
  which: Which,
  input: JudgeText,
  options?: ReadingOptions<Which>,
): string {
  const [problem, { limits, lang, ...own }] = [resolveProblem(which), { ...options }];
  return bodyText(problem.writeText(problem.solve(read(problem, input, limits, lang), optionsOf(problem, own))));
}

export function check<Which extends Problem | ProblemId>(
  which: Which,
  { input, output }: { input: JudgeText; output: JudgeText },
  options?: ReadingOptions<Which>,
): CheckResult {
  const [problem, { limits, lang, ...own }] = [resolveProblem(which), { ...options }];
  return checkOutput(problem, read(problem, input, limits, lang), bytesOf(output), optionsOf(problem, own), lang);
}

export function grade<Which extends Problem | ProblemId>(
  which: Which,
  cases: readonly { name?: string; input: JudgeText; output: JudgeText }[],
  options?: ReadingOptions<Which>,
): Grade {
  if (cases.length === 0) throw new RangeError("Found no cases; expected at least one.");
  const [problem, { limits, lang, ...own }] = [resolveProblem(which), { ...options }];
  const valid = cases.map(({ name, input, output }, index) => ({
    name: name ?? `case ${index + 1}`,
    input: read(problem, input, limits, lang),
    output: bytesOf(output),
  }));
  return gradeOutputs(problem, valid, optionsOf(problem, own), lang);
}

export function tests<Which extends Problem | ProblemId>(
  which: Which,
  options?: OptionsOf<Which> & { seed?: string; count?: number; generator?: number },
): Suite {
  const problem = resolveProblem(which);
  const newest = newestGenerator(problem);
  const { seed = "0", count = DEFAULT_COUNT, generator = newest, ...own } = { ...options };
  const [counts, generators] = [range(1, MAX_COUNT), generatorNumbers(problem)];
  if (!Number.isInteger(count) || !within(count, counts))
    throw new RangeError(`Found ${count} for count; expected an integer ${describeRange(counts)}.`);
  if (!generators.includes(generator))
    throw new RangeError(`Found ${generator} for generator; expected ${describeGenerators(generators)}.`);
  return suiteOf(problem, { seed: `${seed}`, count, generator }, optionsOf(problem, own));
}
