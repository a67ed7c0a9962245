import type { Exercise } from "../exercise.ts";
import type { Program } from "../run/program.ts";
import { progress } from "../terminal.ts";
import { words } from "../words.ts";
import { type Attempt, attempt, hasFailed, likelyMistakes } from "./attempt.ts";
import { shrink } from "./shrink.ts";

export interface NamedAttempt extends Attempt {
  /** The test that the input is, or was shrunk from. */
  name: string;
}

/** The smallest failure that was found, and all that helps to understand it. */
export interface Diagnosis extends NamedAttempt {
  shrinking: { fromBytes: number; toBytes: number; runs: number; isComplete: boolean };
  /** Only for a program that also passes on this input. */
  flaky?: { failed: number; runs: number };
  /** Both are absent under a student key. */
  rightOutput?: string;
  explanation?: unknown;
}

const MAX_SHRINK_RUNS = 3000;
const REPEATS = 5;

export async function diagnose(
  exercise: Exercise,
  program: Program,
  results: NamedAttempt[],
  shrinkSeconds: number | undefined,
): Promise<Diagnosis> {
  const failures = results.filter(hasFailed);
  const { smallest, runs, isComplete } = shrinkSeconds
    ? await shrink(failures, {
        candidatesOf: (input) => exercise.smallerInputs(input),
        failureOn: async (input, { name }) => [{ name, ...(await attempt(exercise, program, input)) }].find(hasFailed),
        maxRuns: MAX_SHRINK_RUNS,
        seconds: shrinkSeconds,
        onRun: ({ input }, run) => progress(words.shrinking(Buffer.byteLength(input), run)),
      })
    : { smallest: failures[0], runs: 0, isComplete: true };
  const origin = failures.find(({ name }) => name === smallest.name) ?? smallest;
  const { input } = smallest;
  return {
    ...smallest,
    hints: await likelyMistakes(exercise, [smallest, ...results]),
    shrinking: { fromBytes: Buffer.byteLength(origin.input), toBytes: Buffer.byteLength(input), runs, isComplete },
    flaky: await flakinessOf(exercise, program, smallest),
    rightOutput: await exercise.rightOutput(input),
    explanation: await exercise.explanation(input),
  };
}

/** A time limit is not repeated: it is slow, and shrinking leaves it just where it comes and goes. */
async function flakinessOf(exercise: Exercise, program: Program, failure: Attempt): Promise<Diagnosis["flaky"]> {
  if (failure.verdict === "time_limit") return undefined;
  let failed = 1;
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    if (hasFailed(await attempt(exercise, program, failure.input))) failed++;
  }
  return failed > REPEATS ? undefined : { failed, runs: REPEATS + 1 };
}
