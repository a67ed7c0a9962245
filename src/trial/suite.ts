import { attempt, type Judge, type NamedAttempt } from "./attempt.ts";
import type { NamedInput } from "./problem-client.ts";
import type { Program } from "./program.ts";
import { trialWords } from "./words.ts";

export interface SuiteRun {
  results: NamedAttempt[];
  /** Sentences to show after the score. */
  notes: string[];
}

/** An endless program would keep its author waiting through the whole suite. */
const MAX_TIME_LIMITS = 2;

export async function runSuite(
  judge: Judge,
  program: Program,
  tests: NamedInput[],
  progress: (doing: string) => void,
): Promise<SuiteRun> {
  const results: NamedAttempt[] = [];
  for (const { name, input } of tests) {
    if (results.filter(({ verdict }) => verdict === "time_limit").length === MAX_TIME_LIMITS) {
      return { results, notes: [trialWords.skipped(tests.length - results.length)] };
    }
    progress(trialWords.running(results.length + 1, tests.length));
    results.push({ name, ...(await attempt(judge, program, input)) });
  }
  return { results, notes: [] };
}
