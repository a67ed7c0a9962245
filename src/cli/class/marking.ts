/** One program on its way to a score. */
import type { Hint } from "../../judge/grade.ts";
import { isRough } from "../../judge/revealing.ts";
import type { Signature } from "../../text/literal.ts";
import { ApiFailure } from "../../trial/api.ts";
import {
  type Attempt,
  attempt,
  hasFailed,
  type Judge,
  likelyMistakes,
  type NamedAttempt,
  type RunVerdict,
} from "../../trial/attempt.ts";
import { confirmedPatterns } from "../../trial/patterns.ts";
import type { NamedInput, ProblemClient } from "../../trial/problem-client.ts";
import { CompileError } from "../../trial/program.ts";
import { type BuiltProgram, build } from "../call.ts";
import type { Defect, InspectedDiagnosis } from "../run/defects/defect.ts";
import { Inspector } from "../run/defects/inspector.ts";
import type { Runner } from "../run/runner.ts";
import type { Source } from "../run/source.ts";
import { unmetNeedIn } from "./unmet-need.ts";

export interface Mark {
  /** Null for what we could not judge, which is never the same as 0. */
  score: number | null;
  passed: number;
  total: number;
  /** How many tests got each. */
  verdicts: Partial<Record<RunVerdict | "no_program" | "not_run", number>>;
  hints: Hint[];
  /** When it fails, if no hint says why. */
  patterns: Hint[];
  /** About the first failure. */
  message: string;
}

export function markWithoutRuns(
  verdict: keyof Mark["verdicts"],
  score: 0 | null,
  total: number,
  message: string,
): Mark {
  return { score, passed: 0, total, verdicts: { [verdict]: total }, hints: [], patterns: [], message };
}

export class Marking {
  readonly results: NamedAttempt[] = [];
  program: BuiltProgram | undefined;
  /** Why the program could not be built or run. */
  error: Error | undefined;
  /** Only once a report has been made. */
  diagnosis: InspectedDiagnosis | undefined;
  #inspector: Inspector | undefined;
  #hints: Hint[] = [];
  #patterns: Hint[] = [];
  readonly #source: Source;
  readonly #judge: Judge;
  readonly #tests: NamedInput[];
  readonly #signature: Signature | undefined;

  constructor(source: Source, judge: Judge, tests: NamedInput[], signature?: Signature) {
    this.#signature = signature;
    this.#source = source;
    this.#judge = judge;
    this.#tests = tests;
  }

  /** Whether a greedy neighbour may be to blame. */
  get isInDoubt(): boolean {
    const { not_run, time_limit } = this.mark.verdicts;
    return !!(not_run || time_limit);
  }

  /** Runs each test that has no verdict. A second call also repeats the time limits, until one of them stands. */
  async run(runner: Runner): Promise<void> {
    this.error = undefined;
    this.#inspector ??= new Inspector(runner, this.#source);
    try {
      this.program ??= await build(runner, this.#source, this.#signature);
      let isSlow = false;
      for (const [index, { name, input }] of this.#tests.entries()) {
        const earlier: NamedAttempt | undefined = this.results[index];
        if (earlier && (isSlow || earlier.verdict !== "time_limit")) continue;
        this.results[index] = { name, ...(await attempt(this.#judge, this.program, input)) };
        isSlow ||= this.results[index].verdict === "time_limit";
      }
      this.#hints = await likelyMistakes(this.#judge, this.results);
    } catch (error) {
      if (error instanceof ApiFailure) throw error;
      this.error = error as Error;
    }
  }

  /** It takes fresh runs, unless a report has made them. */
  async findPatterns(problem: ProblemClient): Promise<void> {
    if (!this.program || this.error || !this.#hints.every(isRough)) return;
    this.#patterns = this.diagnosis?.patterns ?? (await confirmedPatterns(problem, this.program, this.results));
  }

  async defectsIn(failure: Attempt): Promise<Defect[]> {
    return (await this.#inspector?.defectsIn(this.#judge.id, failure)) ?? [];
  }

  remove(): void {
    this.program?.remove();
    this.#inspector?.remove();
  }

  get mark(): Mark {
    const [total, { results, error }] = [this.#tests.length, this];
    const crash = results.find(({ verdict }) => verdict === "runtime_error");
    const unmetNeed = unmetNeedIn((error instanceof CompileError ? error.message : crash?.stderr) ?? "");
    if (unmetNeed) return markWithoutRuns("not_run", null, total, unmetNeed);
    if (error instanceof CompileError) return markWithoutRuns("compile_error", 0, total, error.summary);
    if (error) return markWithoutRuns("not_run", null, total, error.message);
    const verdicts: Mark["verdicts"] = {};
    for (const { verdict } of results) verdicts[verdict] = (verdicts[verdict] ?? 0) + 1;
    const passed = verdicts.accepted ?? 0;
    const failure = results.find(hasFailed);
    const message = failure ? `${failure.name}: ${failure.message}` : "";
    return { score: passed / total, passed, total, verdicts, hints: this.#hints, patterns: this.#patterns, message };
  }
}
