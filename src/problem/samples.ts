import { normalise } from "../judge/output.ts";
import { examine } from "../judge/verdict.ts";
import { decode, encode } from "../text/encoding.ts";
import { bodyText } from "../text/writer.ts";
import type { Options, Problem } from "./problem.ts";

/** An input and its answer, as judge text. */
export interface Sample {
  input: string;
  output: string;
}

/** Where several outputs are right, the author's own is shown, since the statement may explain that one. */
export function samplesOf(problem: Problem, options: Options): Sample[] {
  return problem.samples.map((input, index) => {
    const stated = normalise(encode(problem.sampleOutputs[index] ?? ""));
    const isShown = stated.length > 0 && examine(problem, input, stated, options).verdict === "accepted";
    const output = isShown ? decode(stated) : bodyText(problem.writeText(problem.solve(input, options)));
    return { input: problem.writeInput(input), output };
  });
}
