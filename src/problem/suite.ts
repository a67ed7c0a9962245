import { Random } from "../format/random.ts";
import { bodyText } from "../text/writer.ts";
import { Balancer, type Candidate } from "./balance.ts";
import { generatorAt } from "./generators.ts";
import { defaultOptions, type NumberedGenerator, type Options, type Problem, type Shape } from "./problem.ts";

export const DEFAULT_COUNT = 20;
export const MAX_COUNT = 100;

export interface SuiteRequest {
  seed: string;
  count: number;
  /** The generator's number. */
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

function* shapesOf(problem: Problem, generator: NumberedGenerator): Generator<Shape<unknown>> {
  yield* problem.samples.map((sample) => ({ name: "sample", make: () => sample }));
  const { opening, filler } = generator;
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
 * The inputs of a suite, one at a time. Each depends only on the problem, the generator, the seed, the options and the
 * tests before it, so a smaller count gives a prefix of a larger one.
 */
export function* generateInputs(
  problem: Problem,
  { seed, count, generator }: SuiteRequest,
  options = defaultOptions(problem),
): Generator<Candidate & { isSample: boolean }> {
  const version = generatorAt(problem, generator);
  const balancer = new Balancer(problem, options);
  const inputs = new Set<string>();
  const uses = new Map<string, number>();
  let repeats = 0;
  let place = 0;
  for (const shape of shapesOf(problem, version)) {
    if (inputs.size === count || repeats === MAX_REPEATS) return;
    const isSample = place < problem.samples.length;
    const random = randomAt(problem, { generator, seed }, place++);
    const value = shape.make(random);
    const drawn = { name: shape.name, value, input: problem.writeInput(value) };
    repeats = inputs.has(drawn.input) ? repeats + 1 : 0;
    if (repeats > 0) continue;
    const alternatives = version.alternativesTo?.(shape);
    const test = alternatives ? balancer.choose(drawn, alternatives, random, inputs) : drawn;
    inputs.add(test.input);
    const use = (uses.get(test.name) ?? 0) + 1;
    uses.set(test.name, use);
    yield { ...test, name: use > 1 || isSample ? `${test.name}-${use}` : test.name, isSample };
  }
}

export function* generateTests(problem: Problem, request: SuiteRequest, options: Options): Generator<TestCase> {
  for (const { value, answer, ...test } of generateInputs(problem, request, options)) {
    yield { ...test, output: bodyText(problem.writeText(answer ?? problem.solve(value, options))) };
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
