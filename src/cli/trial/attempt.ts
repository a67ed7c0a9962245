import type { CheckResult, Hint } from "../../problem/judge.ts";
import { decode } from "../../text/encoding.ts";
import type { Exercise } from "../exercise.ts";
import type { Ending } from "../run/process.ts";
import type { Program } from "../run/program.ts";
import type { Words } from "../words/en.ts";
import { words } from "../words/index.ts";

export type Verdict = keyof Words["verdicts"];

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

const STDERR_TAIL_BYTES = 2000;
/** Of an output that was cut off, only the start tells anything. */
const CUT_OUTPUT_BYTES = 2000;

/** A program that crashed fails, whatever it printed first. */
function faultIn({ limit, exitCode, signal }: Ending, timeLimit: number): Judgement | undefined {
  if (limit) {
    return {
      verdict: limit,
      message: limit === "time_limit" ? words.overTime(timeLimit) : words.overOutput,
      hints: [],
    };
  }
  if (exitCode === 0) return undefined;
  const causes: Record<string, string | undefined> = words.signals;
  const message = signal ? `${words.killed(signal)} ${causes[signal] ?? ""}`.trim() : words.exited(exitCode ?? 1);
  return { verdict: "runtime_error", message, hints: [], exitCode, signal };
}

export async function attempt(
  judge: Pick<Exercise, "id" | "check">,
  program: Program,
  input: string,
): Promise<Attempt> {
  const ending = await program.run(judge.id, input);
  return {
    ...(faultIn(ending, program.timeLimit) ?? (await judge.check(input, ending.stdout))),
    input,
    output: decode(ending.stdout.subarray(0, ending.limit && CUT_OUTPUT_BYTES)),
    stderr: program.withoutFolders(ending.stderr.subarray(-STDERR_TAIL_BYTES)),
    seconds: ending.seconds,
  };
}

export function hasFailed({ verdict }: Pick<Judgement, "verdict">): boolean {
  return verdict !== "accepted";
}

/** The known mistakes that explain every wrong output. On one small input, many would fit by chance. */
export function likelyMistakes(results: Pick<Judgement, "verdict" | "hints">[]): Hint[] {
  const wrong = results.filter(({ verdict }) => verdict === "wrong_answer" || verdict === "presentation_error");
  return (wrong[0]?.hints ?? []).filter(({ id }) => wrong.every(({ hints }) => hints.some((hint) => hint.id === id)));
}
