import type { CheckResult, Hint } from "../judge/grade.ts";
import { decode, toUtf8 } from "../text/encoding.ts";
import { describeCall } from "./call/report.ts";
import { crashCause, limitCause, outputCause } from "./causes.ts";
import type { ProblemClient } from "./problem-client.ts";
import type { ExceededLimit, Execution, Program } from "./program.ts";
import type { trialWords } from "./words.ts";

export type RunVerdict = keyof typeof trialWords.verdicts;

export type Judge = Pick<ProblemClient, "id" | "check" | "hintsFor">;

export interface RunJudgement extends Omit<CheckResult, "verdict"> {
  verdict: RunVerdict;
  exitCode?: number;
  signal?: string;
}

/** One run of a program on one input. */
export interface Attempt extends RunJudgement {
  input: string;
  output: string;
  stderr: string;
  seconds: number;
  megabytes?: number;
  /** Only for a function: the input as its language writes the call, and the start of what that printed. */
  call?: string;
  printed?: string;
}

export interface NamedAttempt extends Attempt {
  /** The test that the input is, or was shrunk from. */
  name: string;
}

const JUDGED: RunVerdict[] = ["accepted", "wrong_answer", "presentation_error"];
/** Of an output that was cut off, only the start tells anything. */
const CUT_OUTPUT_BYTES = 2000;
/** What one call of `grade` has room for. */
export const MAX_CASES = 100;
const MAX_TELLING_OUTPUT = 500_000;

const LIMIT_VERDICTS: Record<ExceededLimit, RunVerdict> = {
  time_limit: "time_limit",
  wait_limit: "time_limit",
  memory_limit: "memory_limit",
  output_limit: "output_limit",
  process_limit: "runtime_error",
};

export async function attempt(judge: Judge, program: Program, input: string): Promise<Attempt> {
  const execution = await program.run(judge.id, input);
  const result = await judgeRun(judge, program, input, execution);
  return program.called ? { ...result, ...describeCall(result, execution, program.called) } : result;
}

async function judgeRun(judge: Judge, program: Program, input: string, execution: Execution): Promise<Attempt> {
  const { limit, exitCode, signal, stdout, stderr, seconds, megabytes } = execution;
  const output = decode(toUtf8(stdout.subarray(0, limit && CUT_OUTPUT_BYTES), { fatal: false }));
  const run = { input, output, stderr, seconds, megabytes };
  if (limit) return { verdict: LIMIT_VERDICTS[limit], message: limitCause(limit, program), hints: [], ...run };
  if (execution.fault) return { verdict: "runtime_error", message: execution.fault, hints: [], ...run };
  if (exitCode !== 0) {
    // A program that crashed fails, whatever it printed first.
    const isOutputRight = output.trim() !== "" && !hasFailed(await judge.check(input, stdout));
    return {
      verdict: "runtime_error",
      message: crashCause(execution, isOutputRight),
      hints: [],
      exitCode,
      signal,
      ...run,
    };
  }
  const result = await judge.check(input, stdout);
  const cause = hasFailed(result) ? outputCause(judge.id, output, execution, program) : undefined;
  return { ...result, message: cause ?? result.message, ...run };
}

export function hasFailed({ verdict }: Pick<RunJudgement, "verdict">): boolean {
  return verdict !== "accepted";
}

/** Whether its output was judged, and is short enough to send again. */
export function isTelling({ verdict, output }: Attempt): boolean {
  return JUDGED.includes(verdict) && output.length <= MAX_TELLING_OUTPUT;
}

/** What the API makes of all the outputs together, since many mistakes would fit one small input by chance. */
export async function likelyMistakes(judge: Judge, attempts: Attempt[]): Promise<Hint[]> {
  const cases = attempts.filter(isTelling).slice(0, MAX_CASES);
  return cases.some(hasFailed) ? judge.hintsFor(cases.map(({ input, output }) => ({ input, output }))) : [];
}
