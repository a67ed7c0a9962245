import { bodyText } from "../text/writer.ts";
import type { Options, Problem } from "./problem.ts";

/** An input and its answer, as judge text. */
export interface Sample {
  input: string;
  output: string;
}

export function samplesOf(problem: Problem, options: Options): Sample[] {
  return problem.samples.map((input) => ({
    input: problem.writeInput(input),
    output: bodyText(problem.writeText(problem.solve(input, options))),
  }));
}
