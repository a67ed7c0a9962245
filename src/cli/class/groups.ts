/** The students whose programs fail alike, each group with its explanation and one small input. */

import pLimit from "p-limit";
import type { Hint } from "../../judge/grade.ts";
import { clip } from "../../text/clip.ts";
import type { Signature } from "../../text/literal.ts";
import { unless } from "../../trial/api.ts";
import { attempt } from "../../trial/attempt.ts";
import { groupsOf } from "../../trial/groups.ts";
import type { ProblemClient } from "../../trial/problem-client.ts";
import { shrink } from "../../trial/shrink.ts";
import { build } from "../call.ts";
import type { Runner } from "../run/runner.ts";
import { progress } from "../terminal.ts";
import type { ProgramFailure } from "./failure.ts";
import type { Student, Submission } from "./submissions.ts";
import { sourceFilesOf, unpack } from "./unpack.ts";

/** It holds no file, since a class's would not fit in memory. The program can be built again from it. */
export interface FailedProgram extends ProgramFailure {
  submission: Submission;
  entry: string;
  problem: ProblemClient;
  signature?: Signature;
}

export interface FailureGroup {
  problem: string;
  members: Student[];
  /** The member that the explanations' details, and the input, are from. */
  example: string;
  explanations: Hint[];
  input?: string;
}

export interface GroupSettings {
  runner: Runner;
  jobs: number;
  /** Without it, the input is a test as it is. */
  shrinkSeconds?: number;
}

const MAX_SHRINK_SECONDS = 3;
const MAX_SHRINK_RUNS = 300;
const SHOWN_LINES = 10;
const SHOWN_COLUMNS = 100;

/** Only inputs with the same verdict are taken, so that the failure stays the group's. */
async function smallInputOf(
  failed: FailedProgram,
  { runner, shrinkSeconds }: GroupSettings,
): Promise<string | undefined> {
  const { test, problem, submission, entry, signature } = failed;
  if (!test || !shrinkSeconds || test.verdict === "time_limit") return test?.input;
  const program = await build(runner, { entry, files: sourceFilesOf(await unpack(submission)) }, signature);
  const { smallest } = await shrink([test], {
    candidatesOf: (input) => problem.smallerInputs(input),
    async failureOn(input): Promise<typeof test | undefined> {
      const tried = await attempt(problem, program, input).catch(unless(422));
      return tried?.verdict === test.verdict ? tried : undefined;
    },
    maxRuns: MAX_SHRINK_RUNS,
    seconds: Math.min(shrinkSeconds, MAX_SHRINK_SECONDS),
  }).finally(() => program.remove());
  return smallest.input;
}

/** Of two or more, by exercise in the order of `ids`. `failed` is in the order of the rows. */
export function groupFailures(
  failed: FailedProgram[],
  ids: string[],
  settings: GroupSettings,
): Promise<FailureGroup[]> {
  progress("Grouping the failures…");
  const groups = ids
    .map((id) => failed.filter(({ problem }) => problem.id === id))
    .flatMap((programs) => groupsOf(programs, ({ causes }) => causes.map(({ key }) => key)))
    .filter(({ members }) => members.length > 1);
  return pLimit(settings.jobs).map(groups, async ({ keys, members }) => {
    // One with fewer other mistakes shows this one best.
    const [example] = members.toSorted(
      (one, other) =>
        one.causes.length - other.causes.length || (one.test?.input.length ?? 0) - (other.test?.input.length ?? 0),
    );
    return {
      problem: example.problem.id,
      members: members.map(({ submission }) => submission.student),
      example: example.submission.student.name,
      explanations: example.causes.filter(({ key }) => keys.includes(key)).map(({ id, message }) => ({ id, message })),
      input: await smallInputOf(example, settings).catch(() => example.test?.input),
    };
  });
}

export function showGroup({ problem, members, example, explanations, input }: FailureGroup): string {
  const lines = input?.trimEnd().split("\n") ?? [];
  const shown = lines.slice(0, SHOWN_LINES).map((line) => clip(line, SHOWN_COLUMNS));
  const inputLines = [...shown, ...(lines.length > SHOWN_LINES ? ["…"] : [])].map((line) => `  ${line}`);
  return [
    `${members.length} fail ${problem} alike: ${members.map(({ name }) => name).join(", ")}`,
    ...explanations.map(({ message }) => message),
    ...(input?.trim() ? [`The program of ${example} fails on:`, ...inputLines] : []),
  ].join("\n  ");
}
