/** Runs a student's program on the samples, or on their own inputs. It is loaded with the editor. */
import type { CheckResult } from "../../judge/grade.ts";
import type { ExercisePage, HandInRequest, SampleRequest } from "../../lti/page-data.ts";
import { decode, toUtf8 } from "../../text/encoding.ts";
import { type Attempt, attempt, hasFailed, type Judge, type NamedAttempt } from "../../trial/attempt.ts";
import type { Program } from "../../trial/program.ts";
import { runSuite } from "../../trial/suite.ts";
import { trialWords } from "../../trial/words.ts";
import type { RunContext } from "../run/runner.ts";
import type { SourceCode } from "../run/source.ts";
import { send } from "./calls.ts";

export interface SampleTrial {
  passed: number;
  total: number;
  /** The first that failed, or else the first. */
  shown: NamedAttempt & { rightOutput?: string };
}

export async function runOnSamples(page: ExercisePage, program: Program, context: RunContext): Promise<SampleTrial> {
  const { problem, ticket, samples } = page;
  const judge: Judge = {
    id: problem,
    hintsFor: async () => [],
    check(input, bytes): Promise<CheckResult> {
      const request: SampleRequest = { input: input as string, output: decode(toUtf8(bytes, { fatal: false })) };
      return send("sample", ticket, request);
    },
  };
  const tests = samples.map(({ input }, index) => ({ name: `sample-${index + 1}`, input }));
  const { results } = await runSuite(judge, program, tests, context.progress);
  const index = results.findIndex(hasFailed);
  const shown = index < 0 ? results[0] : { ...results[index], rightOutput: samples[index].output };
  return { passed: results.filter((each) => !hasFailed(each)).length, total: tests.length, shown };
}

export interface OwnRuns {
  request: Omit<HandInRequest, "isLast">;
  /** The numbers, from 1, of the inputs that got no output worth handing in. */
  doubtful: number[];
  firstFailure?: Attempt;
}

/** Only the server has the answers, so every run that ends well has this verdict for now. */
const UNJUDGED: CheckResult = { verdict: "wrong_answer", message: "", hints: [] };

/** Unlike a suite, it skips no input after slow ones, since each counts towards the grade. */
export async function runOnOwnInputs(
  page: ExercisePage,
  program: Program,
  source: SourceCode,
  context: RunContext,
): Promise<OwnRuns> {
  const { problem, inputs, work } = page;
  const judge: Judge = { id: problem, hintsFor: async () => [], check: async () => UNJUDGED };
  const runs: Attempt[] = [];
  for (const input of inputs) {
    context.progress(trialWords.running(runs.length + 1, inputs.length));
    runs.push(await attempt(judge, program, input));
  }
  const endedBadly = ({ verdict }: Attempt): boolean => verdict !== UNJUDGED.verdict;
  const outputs = runs.map((run) => (endedBadly(run) ? "" : run.output));
  const failedRuns = runs.flatMap((run, index) => (endedBadly(run) ? [index + 1] : []));
  return {
    request: { work, outputs, program: source, failedRuns },
    doubtful: outputs.flatMap((output, index) => (output.trim() === "" ? [index + 1] : [])),
    firstFailure: runs.find(endedBadly),
  };
}
