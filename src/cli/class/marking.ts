/** Runs a class's programs side by side. */
import { createHash } from "node:crypto";
import pLimit from "p-limit";
import type { CheckResult, Hint } from "../../judge/grade.ts";
import { ApiFailure } from "../../trial/api.ts";
import { type Attempt, attempt, hasFailed, type Judge, likelyMistakes, type Verdict } from "../../trial/attempt.ts";
import type { NamedInput, ProblemClient } from "../../trial/problem-client.ts";
import { CompileError } from "../../trial/program.ts";
import type { RunFlags } from "../run/options.ts";
import { LocalProgram } from "../run/program.ts";
import { readSource } from "../run/source.ts";
import { progress } from "../terminal.ts";
import type { Submission } from "./submissions.ts";

export interface Row {
  submission: string;
  /** Null where this machine could not run the program, which is not the student's fault. */
  score: number | null;
  passed: number;
  total: number;
  /** How many tests got each. */
  verdicts: Partial<Record<Verdict | "no_program" | "not_run", number>>;
  hints: Hint[];
  /** About the first failure. */
  message: string;
}

/** Most of a class prints the same, so a server is asked once for each distinct output. */
function remembering(problem: ProblemClient): Judge {
  const verdicts = new Map<string, Promise<CheckResult>>();
  return {
    id: problem.id,
    hintsFor: (cases) => problem.hintsFor(cases),
    check(input, output): Promise<CheckResult> {
      const key = createHash("sha256").update(input).update("\0").update(output).digest("base64");
      const verdict = verdicts.get(key) ?? problem.check(input, output);
      verdicts.set(key, verdict);
      return verdict;
    },
  };
}

/** One submission on its way to a row. */
class Marking {
  readonly #results: Attempt[] = [];
  #hints: Hint[] = [];
  #program: LocalProgram | undefined;
  #obstacle: (Pick<Row, "score" | "message"> & { verdict: keyof Row["verdicts"] }) | undefined;
  readonly #submission: Submission;
  readonly #judge: Judge;
  readonly #tests: NamedInput[];
  readonly #flags: RunFlags;

  constructor(submission: Submission, judge: Judge, tests: NamedInput[], flags: RunFlags) {
    this.#submission = submission;
    this.#judge = judge;
    this.#tests = tests;
    this.#flags = flags;
  }

  /** Whether a greedy neighbour may be to blame. */
  get isInDoubt(): boolean {
    return this.#obstacle?.verdict === "not_run" || this.#results.some(({ verdict }) => verdict === "time_limit");
  }

  /** Runs each test that has no verdict. A second call also repeats the time limits, until one of them stands. */
  async run(): Promise<void> {
    const submission = this.#submission;
    this.#obstacle = "why" in submission ? { verdict: "no_program", score: 0, message: submission.why } : undefined;
    if ("why" in submission) return;
    try {
      this.#program ??= await LocalProgram.build(await readSource(submission.file), this.#flags);
      let isSlow = false;
      for (const [index, test] of this.#tests.entries()) {
        const earlier: Attempt | undefined = this.#results[index];
        if (earlier && (isSlow || earlier.verdict !== "time_limit")) continue;
        const result = await attempt(this.#judge, this.#program, test.input);
        this.#results[index] = { ...result, message: `${test.name}: ${result.message}` };
        isSlow ||= result.verdict === "time_limit";
      }
      this.#hints = await likelyMistakes(this.#judge, this.#results);
    } catch (error) {
      if (error instanceof ApiFailure) throw error;
      const { message } = error as Error;
      this.#obstacle =
        error instanceof CompileError
          ? { verdict: "compile_error", score: 0, message: error.summary }
          : { verdict: "not_run", score: null, message };
    }
    if (this.isInDoubt) return;
    this.#program?.remove();
    // A class's outputs together may not fit in memory.
    for (const result of this.#results) result.output = "";
  }

  get row(): Row {
    const [submission, total, results] = [this.#submission.name, this.#tests.length, this.#results];
    if (this.#obstacle) {
      const { verdict, score, message } = this.#obstacle;
      return { submission, score, passed: 0, total, verdicts: { [verdict]: total }, hints: [], message };
    }
    const verdicts: Row["verdicts"] = {};
    for (const { verdict } of results) verdicts[verdict] = (verdicts[verdict] ?? 0) + 1;
    const passed = verdicts.accepted ?? 0;
    const message = results.find(hasFailed)?.message ?? "";
    return { submission, score: passed / total, passed, total, verdicts, hints: this.#hints, message };
  }
}

export async function markAll(
  problem: ProblemClient,
  tests: NamedInput[],
  submissions: Submission[],
  flags: RunFlags & { jobs: number },
): Promise<Row[]> {
  const judge = remembering(problem);
  const markings = submissions.map((submission) => new Marking(submission, judge, tests, flags));
  let done = 0;
  await pLimit(flags.jobs).map(markings, async (marking) => {
    progress(`Graded ${done} of ${markings.length}…`);
    await marking.run();
    done++;
  });
  // One program can starve those beside it, so what may have come of that is tried again alone.
  const doubtful = flags.jobs > 1 ? markings.filter(({ isInDoubt }) => isInDoubt) : [];
  for (const [index, marking] of doubtful.entries()) {
    progress(`Confirming time limits: ${index + 1} of ${doubtful.length}…`);
    await marking.run();
  }
  return markings.map(({ row }) => row);
}
