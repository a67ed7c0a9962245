/** The API's calls as functions. Each takes a problem, or a built-in one's id, and gives what its route does. */
import { describeRange, range, type Tier, within } from "./format/limits.ts";
import { inputFromText } from "./problem/input.ts";
import { type CheckResult, checkOutput, type Grade, toGrade } from "./problem/judge.ts";
import type { InputOf, OutputOf, Problem } from "./problem/problem.ts";
import { optionsOf, solveJson } from "./problem/solver.ts";
import { DEFAULT_COUNT, MAX_COUNT, type Suite, suiteOf } from "./problem/suite.ts";
import { type BuiltIn, problems } from "./problems/index.ts";
import { encode } from "./text/encoding.ts";
import { quote } from "./text/faults.ts";
import { bodyText } from "./text/writer.ts";

export type ProblemId = BuiltIn["id"];
export const problemIds: readonly string[] = problems.map(({ id }) => id);

type Named<Which> = Which extends Problem ? Which : Extract<BuiltIn, { id: Which }>;
type Spelt<Value> = Value | (Value extends `${infer Numeral extends number}` ? Numeral : never);
type OptionsOf<Which, Chosen = NonNullable<Named<Which>["~types"]>["options"]> = {
  [Name in keyof Chosen]?: Spelt<Chosen[Name]>;
};
type ReadingOptions<Which> = OptionsOf<Which> & { limits?: Tier };

/** Judge text, or the bytes of a file. */
type JudgeText = string | Uint8Array;

function problemOf(which: Problem | string): Problem {
  const problem = typeof which === "object" ? which : problems.find(({ id }) => id === which);
  if (!problem) throw new RangeError(`There is no problem ${quote(`${which}`)}.`);
  return problem;
}

function bytesOf(text: JudgeText): Uint8Array {
  return typeof text === "string" ? encode(text) : text;
}

function read(problem: Problem, text: JudgeText, limits: Tier = "service"): unknown {
  if (!Object.hasOwn(problem.limits, limits))
    throw new RangeError(`Found ${quote(`${limits}`)} for limits; expected service or contest.`);
  return inputFromText(problem, bytesOf(text), limits);
}

/** From an input to its answer, both in the API's JSON shapes. It is untyped for an id that is only known at run time. */
export function solve<Which extends Problem | ProblemId>(
  problem: Which,
  input: InputOf<Named<Which>>,
  options?: OptionsOf<Which>,
): OutputOf<Named<Which>>;
export function solve(id: string, input: unknown, options?: object): unknown;
export function solve(which: Problem | string, input: unknown, options?: object): unknown {
  return solveJson(problemOf(which), input, options);
}

export function solveText<Which extends Problem | ProblemId>(
  which: Which,
  input: JudgeText,
  options?: ReadingOptions<Which>,
): string {
  const [problem, { limits, ...own }] = [problemOf(which), { ...options }];
  return bodyText(problem.writeText(problem.solve(read(problem, input, limits), optionsOf(problem, own))));
}

export function check<Which extends Problem | ProblemId>(
  which: Which,
  { input, output }: { input: JudgeText; output: JudgeText },
  options?: ReadingOptions<Which>,
): CheckResult {
  const [problem, { limits, ...own }] = [problemOf(which), { ...options }];
  return checkOutput(problem, read(problem, input, limits), bytesOf(output), optionsOf(problem, own));
}

export function grade<Which extends Problem | ProblemId>(
  which: Which,
  cases: readonly { name?: string; input: JudgeText; output: JudgeText }[],
  options?: ReadingOptions<Which>,
): Grade {
  if (cases.length === 0) throw new RangeError("Found no cases; expected at least one.");
  return toGrade(
    cases.map((each, index) => ({ name: each.name ?? `case ${index + 1}`, ...check(which, each, options) })),
  );
}

export function tests<Which extends Problem | ProblemId>(
  which: Which,
  options?: OptionsOf<Which> & { seed?: string; count?: number; generator?: number },
): Suite {
  const problem = problemOf(which);
  const newest = problem.generators.length;
  const { seed = "0", count = DEFAULT_COUNT, generator = newest, ...own } = { ...options };
  for (const [name, value, limit] of [
    ["count", count, range(1, MAX_COUNT)],
    ["generator", generator, range(1, newest)],
  ] as const) {
    if (Number.isInteger(value) && within(value, limit)) continue;
    throw new RangeError(`Found ${value} for ${name}; expected an integer ${describeRange(limit)}.`);
  }
  return suiteOf(problem, { seed: `${seed}`, count, generator }, optionsOf(problem, own));
}
