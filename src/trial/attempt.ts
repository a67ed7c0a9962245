import type { CheckResult, Hint } from "../judge/grade.ts";
import { decode, toUtf8 } from "../text/encoding.ts";
import type { ProblemClient } from "./problem-client.ts";
import type { Execution, Program } from "./program.ts";
import { trialWords } from "./words.ts";

export type Verdict = keyof typeof trialWords.verdicts;

export type Judge = Pick<ProblemClient, "id" | "check" | "hintsFor">;

export interface Judgement extends Omit<CheckResult, "verdict"> {
  verdict: Verdict;
  exitCode?: number;
  signal?: string;
}

/** One run of a program on one input. */
export interface Attempt extends Judgement {
  input: string;
  output: string;
  stderr: string;
  seconds: number;
}

export interface NamedAttempt extends Attempt {
  /** The test that the input is, or was shrunk from. */
  name: string;
}

const JUDGED: Verdict[] = ["accepted", "wrong_answer", "presentation_error"];
/** Of an output that was cut off, only the start tells anything. */
const CUT_OUTPUT_BYTES = 2000;
/** What one call of `grade` has room for. */
const MAX_CASES = 100;
const MAX_TELLING_OUTPUT = 500_000;

/** A program that crashed fails, whatever it printed first. */
function faultIn({ limit, exitCode, signal }: Execution, timeLimit: number): Judgement | undefined {
  if (limit) {
    return {
      verdict: limit,
      message: limit === "time_limit" ? trialWords.overTime(timeLimit) : trialWords.overOutput,
      hints: [],
    };
  }
  if (exitCode === 0) return undefined;
  const causes: Record<string, string | undefined> = trialWords.signals;
  const message = signal
    ? `${trialWords.killed(signal)} ${causes[signal] ?? ""}`.trim()
    : trialWords.exited(exitCode ?? 1);
  return { verdict: "runtime_error", message, hints: [], exitCode, signal };
}

export async function attempt(judge: Judge, program: Program, input: string): Promise<Attempt> {
  const execution = await program.run(judge.id, input);
  return {
    ...(faultIn(execution, program.timeLimit) ?? (await judge.check(input, execution.stdout))),
    input,
    output: decode(toUtf8(execution.stdout.subarray(0, execution.limit && CUT_OUTPUT_BYTES), { fatal: false })),
    stderr: execution.stderr,
    seconds: execution.seconds,
  };
}

export function hasFailed({ verdict }: Pick<Judgement, "verdict">): boolean {
  return verdict !== "accepted";
}

/** What the API makes of all the outputs together, since many mistakes would fit one small input by chance. */
export async function likelyMistakes(judge: Judge, attempts: Attempt[]): Promise<Hint[]> {
  const judged = attempts.filter(({ verdict }) => JUDGED.includes(verdict));
  const cases = judged.filter(({ output }) => output.length <= MAX_TELLING_OUTPUT).slice(0, MAX_CASES);
  return cases.some(hasFailed) ? judge.hintsFor(cases.map(({ input, output }) => ({ input, output }))) : [];
}
