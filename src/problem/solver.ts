import { quote } from "../text/faults.ts";
import { bodyText } from "../text/writer.ts";
import { inputFromJson } from "./input.ts";
import { defaultOptions, type Options, type Problem } from "./problem.ts";

/**
 * Takes an input and gives its answer, both in the API's JSON shapes.
 *
 * @throws InputError for an input that the API would refuse, and RangeError for an unknown option or value.
 */
export type Solver<Input, Output, Options = Record<string, never>> = (input: Input, options?: Options) => Output;

export function optionsOf(problem: Problem, given: object | undefined): Options {
  const chosen = { ...defaultOptions(problem) };
  for (const [name, value] of Object.entries(given ?? {})) {
    if (value === undefined) continue;
    if (!problem.options?.[name]?.values?.includes(`${value}`)) {
      throw new RangeError(`${problem.id} has no option ${quote(name)} with the value ${quote(`${value}`)}.`);
    }
    chosen[name] = `${value}`;
  }
  return chosen;
}

/** It reads back the JSON that the API sends, so the two can't differ, and no inner type reaches a user. */
export function solveJson(problem: Problem, input: unknown, options?: object): unknown {
  const chosen = optionsOf(problem, options);
  return JSON.parse(bodyText(problem.writeJson(problem.solve(inputFromJson(problem, input), chosen))));
}
