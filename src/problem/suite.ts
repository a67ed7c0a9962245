import { Random } from "../format/random.ts";
import { bodyText } from "../text/writer.ts";
import type { Options, Problem, Shape } from "./problem.ts";

export const DEFAULT_COUNT = 20;
export const MAX_COUNT = 100;

export interface SuiteRequest {
  seed: string;
  count: number;
  /** The generator's version, from 1. */
  generator: number;
}

export interface TestCase {
  name: string;
  input: string;
  output: string;
  isSample: boolean;
}

export interface Suite {
  problem: string;
  seed: string;
  generator: number;
  tests: { name: string; input: string; output: string }[];
}

/** After this many repeats in a row, a problem is taken to have no more inputs. */
const MAX_REPEATS = 500;

function* shapesOf(problem: Problem, generator: number): Generator<Shape<unknown>> {
  const { opening, filler } = problem.generators[generator - 1];
  yield* problem.samples.map((sample) => ({ name: "sample", make: () => sample }));
  yield* opening;
  while (filler.length > 0) yield* filler;
}

/** What the shape at this place of a suite draws from. The samples take the first places. */
export function randomAt({ id }: Problem, { generator, seed }: Omit<SuiteRequest, "count">, place: number): Random {
  return new Random(`${id}/${generator}/${place}/${seed}`);
}

/** How many tests a suite has, unless a count is asked for. */
export function defaultCountOf(problem: Problem): number {
  return problem.testCount ?? DEFAULT_COUNT;
}

/**
 * The inputs of a suite, one at a time. Each depends only on the problem, the generator, the seed and its place in the
 * line of shapes, so a smaller count gives a prefix of a larger one.
 */
export function* generateInputs(
  problem: Problem,
  { seed, count, generator }: SuiteRequest,
): Generator<Omit<TestCase, "output"> & { value: unknown }> {
  const inputs = new Set<string>();
  const uses = new Map<string, number>();
  let repeats = 0;
  let place = 0;
  for (const shape of shapesOf(problem, generator)) {
    if (inputs.size === count || repeats === MAX_REPEATS) return;
    const isSample = place < problem.samples.length;
    const value = shape.make(randomAt(problem, { generator, seed }, place++));
    const input = problem.writeInput(value);
    repeats = inputs.has(input) ? repeats + 1 : 0;
    if (repeats > 0) continue;
    inputs.add(input);
    const use = (uses.get(shape.name) ?? 0) + 1;
    uses.set(shape.name, use);
    yield { name: use > 1 || isSample ? `${shape.name}-${use}` : shape.name, input, isSample, value };
  }
}

export function* generateTests(problem: Problem, request: SuiteRequest, options: Options): Generator<TestCase> {
  for (const { value, ...test } of generateInputs(problem, request)) {
    yield { ...test, output: bodyText(problem.writeText(problem.solve(value, options))) };
  }
}

export function suiteOf(problem: Problem, request: SuiteRequest, options: Options): Suite {
  const tests = Array.from(generateTests(problem, request, options), ({ name, input, output }) => ({
    name,
    input,
    output,
  }));
  return { problem: problem.id, seed: request.seed, generator: request.generator, tests };
}
