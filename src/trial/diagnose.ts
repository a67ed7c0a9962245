import type { Hint } from "../judge/grade.ts";
import { encode } from "../text/encoding.ts";
import { unless } from "./api.ts";
import { type Attempt, attempt, hasFailed, likelyMistakes, type NamedAttempt } from "./attempt.ts";
import { inNotation } from "./call/report.ts";
import { confirmedPatterns } from "./patterns.ts";
import type { ProblemClient } from "./problem-client.ts";
import type { Program } from "./program.ts";
import { shrink } from "./shrink.ts";
import { trialWords } from "./words.ts";

/** The smallest failure that was found, and all that helps to understand it. */
export interface Diagnosis extends NamedAttempt {
  /** When the program fails, as fresh inputs bore out. */
  patterns: Hint[];
  shrinking: { fromBytes: number; toBytes: number; runs: number; isComplete: boolean };
  /** Only for a program that also passes on this input. */
  flaky?: { failed: number; runs: number };
  /** Both are absent under a student key. */
  rightOutput?: string;
  explanation?: unknown;
}

export const SHRINK_SECONDS = 10;
const MAX_SHRINK_RUNS = 3000;
const REPEATS = 5;

export async function diagnose(
  problem: ProblemClient,
  program: Program,
  results: NamedAttempt[],
  shrinkSeconds: number | undefined,
  progress: (doing: string) => void,
): Promise<Diagnosis> {
  const failures = results.filter(hasFailed);
  const { smallest, runs, isComplete } = shrinkSeconds
    ? await shrink(failures, {
        candidatesOf: (input) => problem.smallerInputs(input),
        async failureOn(input, { name }): Promise<NamedAttempt | undefined> {
          // The author's solution may fail on a candidate, which then has no answer.
          const tried = await attempt(problem, program, input).catch(unless(422));
          return tried && hasFailed(tried) ? { name, ...tried } : undefined;
        },
        maxRuns: MAX_SHRINK_RUNS,
        seconds: shrinkSeconds,
        onRun: ({ input }, run) => progress(trialWords.shrinking(encode(input).length, run)),
      })
    : { smallest: failures[0], runs: 0, isComplete: true };
  const origin = failures.find(({ name }) => name === smallest.name) ?? smallest;
  const { input } = smallest;
  const rightOutput = await problem.rightOutput(input);
  return {
    ...smallest,
    hints: await likelyMistakes(problem, [smallest, ...results]),
    patterns: await confirmedPatterns(problem, program, [...results, smallest]),
    shrinking: { fromBytes: encode(origin.input).length, toBytes: encode(input).length, runs, isComplete },
    flaky: await flakinessOf(problem, program, smallest),
    rightOutput: rightOutput && program.called ? inNotation(rightOutput, program.called) : rightOutput,
    explanation: await problem.explanation(input),
  };
}

/** A time limit is not repeated: it is slow, and shrinking leaves it just where it comes and goes. */
async function flakinessOf(problem: ProblemClient, program: Program, failure: Attempt): Promise<Diagnosis["flaky"]> {
  if (failure.verdict === "time_limit") return undefined;
  let failed = 1;
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    if (hasFailed(await attempt(problem, program, failure.input))) failed++;
  }
  return failed > REPEATS ? undefined : { failed, runs: REPEATS + 1 };
}
