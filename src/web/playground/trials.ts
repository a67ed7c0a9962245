/** The two things that a student can ask of their program. */
import { currentLanguage } from "../../text/language.ts";
import { ApiFailure } from "../../trial/api.ts";
import { type Attempt, attempt, hasFailed, type Judge } from "../../trial/attempt.ts";
import { onlyDefines } from "../../trial/call/code.ts";
import { type Diagnosis, diagnose, SHRINK_SECONDS } from "../../trial/diagnose.ts";
import { type NamedInput, ProblemClient } from "../../trial/problem-client.ts";
import type { Program } from "../../trial/program.ts";
import { runSuite, type SuiteRun } from "../../trial/suite.ts";
import { type CallContext, FUNCTION_FORM, type Question } from "../client.ts";
import { isObstacle, type Obstacle } from "../run/report.tsx";
import { type RunContext, withProgram } from "../run/runner.ts";
import type { SourceCode } from "../run/source.ts";
import { apiClient } from "./api-client.ts";

export interface TrialRequest {
  on: "tests" | "input";
  question: Question;
  source: SourceCode;
}

export type TrialResult =
  | { suite: SuiteRun; total: number; failure?: Diagnosis }
  | { attempt: Attempt & { rightOutput?: string }; refusal?: ApiFailure; isJudged: boolean }
  | { obstacle: Obstacle };

async function onTests(
  problem: ProblemClient,
  program: Program,
  tests: NamedInput[],
  { progress }: RunContext,
): Promise<TrialResult> {
  const suite = await runSuite(problem, program, tests, progress);
  const within = (seconds?: number): Promise<Diagnosis> => diagnose(problem, program, suite.results, seconds, progress);
  // A limit that the browser meets on a smaller input must not hide the failure that was found.
  const unshrunk = (error: unknown): Promise<Diagnosis> => (isObstacle(error) ? within() : Promise.reject(error));
  const failure = suite.results.some(hasFailed) ? await within(SHRINK_SECONDS).catch(unshrunk) : undefined;
  return { suite, total: tests.length, failure };
}

/** What the program printed is worth seeing even where the server won't judge it, as for an input that is not valid. */
async function onInput(problem: ProblemClient, program: Program, input: string): Promise<TrialResult> {
  let refusal: ApiFailure | undefined;
  function refused(error: unknown): undefined {
    if (!(error instanceof ApiFailure)) throw error;
    refusal = error;
  }
  const judge: Judge = {
    id: problem.id,
    hintsFor: (cases) => problem.hintsFor(cases),
    check: async (...given) =>
      (await problem.check(...given).catch(refused)) ?? { verdict: "wrong_answer", message: "", hints: [] },
  };
  const result = await attempt(judge, program, input);
  // A crash is the program's own, whatever the server thinks of the input.
  const isJudged = !refusal || result.verdict !== "wrong_answer";
  const rightOutput = hasFailed(result) && !refusal ? await problem.rightOutput(input).catch(refused) : undefined;
  return { attempt: { ...result, rightOutput }, refusal, isJudged };
}

export async function runTrial(
  { on, question, source }: TrialRequest,
  context: CallContext & RunContext,
): Promise<TrialResult> {
  const { id, function: wanted } = question.problem;
  const signature = wanted && (!wanted.isOptional || onlyDefines(source, wanted.name)) ? wanted : undefined;
  const options = { ...question.options, ...(signature?.isOptional && FUNCTION_FORM) };
  const problem = new ProblemClient(apiClient(context), id, options, currentLanguage());
  // First, so that a key is asked for before a long download.
  const tests = on === "tests" && (await problem.tests({ seed: "0" }));
  return withProgram(source, { ...context, signature }, (program) =>
    tests ? onTests(problem, program, tests, context) : onInput(problem, program, question.input),
  ).catch((error: unknown) => (isObstacle(error) ? { obstacle: error } : Promise.reject(error)));
}
