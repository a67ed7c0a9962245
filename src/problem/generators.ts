/**
 * A generator's number says what it is made of, so that nothing added later changes what it means. It is the place of the
 * author's version, from 1; plus 200 with derived suite 2; plus 1000 for each list of inputs that `verify` has saved.
 */
import type { NumberedGenerator, Problem } from "./problem.ts";

export const DERIVED_SUITE_2 = 200;
export const EACH_SAVE = 1000;

type HasGenerators = Pick<Problem, "generators">;

export function generatorNumbers({ generators }: HasGenerators): number[] {
  return generators.map(({ number }, index) => number ?? index + 1);
}

/** The default one. */
export function newestGenerator(problem: HasGenerators): number {
  return generatorNumbers(problem).at(-1) as number;
}

export function generatorAt(problem: HasGenerators, number: number): NumberedGenerator {
  const generator = problem.generators[generatorNumbers(problem).indexOf(number)];
  if (!generator) throw new RangeError(`There is no generator ${number}.`);
  return generator;
}

/** For messages, as in "1 or 201". */
export function describeGenerators(numbers: readonly number[]): string {
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(numbers.map(String));
}
