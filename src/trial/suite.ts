import { attempt, type Judge, type NamedAttempt } from "./attempt.ts";
import { FULL_STACK } from "./causes.ts";
import type { NamedInput } from "./problem-client.ts";
import type { Program } from "./program.ts";
import { trialWords } from "./words.ts";

export interface SuiteRun {
  results: NamedAttempt[];
  /** Sentences to show after the score. */
  notes: string[];
}

/** An endless program would keep its author waiting through the whole suite. */
const MAX_SLOW_FAILURES = 2;

/** Filling the memory or the stack takes about a second. */
function isSlowFailure({ verdict, stderr }: NamedAttempt): boolean {
  return (
    verdict === "time_limit" || verdict === "memory_limit" || (verdict === "runtime_error" && FULL_STACK.test(stderr))
  );
}

export async function runSuite(
  judge: Judge,
  program: Program,
  tests: NamedInput[],
  progress: (doing: string) => void,
): Promise<SuiteRun> {
  const results: NamedAttempt[] = [];
  for (const { name, input } of tests) {
    if (results.filter(isSlowFailure).length === MAX_SLOW_FAILURES) {
      return { results, notes: [trialWords.skipped(tests.length - results.length)] };
    }
    progress(trialWords.running(results.length + 1, tests.length));
    results.push({ name, ...(await attempt(judge, program, input)) });
  }
  return { results, notes: [] };
}
