/** Marks a class's submissions side by side. Only those under way are held in memory. */
import { createHash } from "node:crypto";
import pLimit from "p-limit";
import type { CheckResult } from "../../judge/grade.ts";
import type { Judge } from "../../trial/attempt.ts";
import type { NamedInput, ProblemClient } from "../../trial/problem-client.ts";
import { signatureFor } from "../call.ts";
import type { OpenProblem } from "../open-problem.ts";
import type { Runner } from "../run/runner.ts";
import { progress, warn } from "../terminal.ts";
import { chooseEntries, type EntryChoice, type Wanted } from "./entry.ts";
import { programFailureOf } from "./failure.ts";
import type { FailedProgram } from "./groups.ts";
import { type Mark, Marking, markWithoutRuns } from "./marking.ts";
import type { Student, Submission } from "./submissions.ts";
import { type StudentFile, sourceFilesOf, unpack } from "./unpack.ts";

export interface Tested {
  problem: ProblemClient;
  tests: NamedInput[];
}

export interface SheetItem extends Wanted, Tested {
  problem: OpenProblem;
  /** The same tests as calls, where the problem takes a program or a function. */
  calls?: Tested;
  /** From `--function`. */
  functionName?: string;
}

export interface ExerciseMark extends Mark {
  problem: string;
  /** The entry, or "" if there is none. */
  file: string;
}

export interface MarkedSubmission {
  student: Student;
  /** The file or folder of the download that holds the program. */
  origin: string;
  marks: ExerciseMark[];
  /** For each mark whose program could be tried, if reports were asked for. */
  reports: (string | undefined)[];
  /** Those of its programs that lost marks, if they were to be explained. */
  failed: FailedProgram[];
}

export interface ClassSettings {
  runner: Runner;
  jobs: number;
  /** Whether to look for patterns, and for what classmates' failures share. */
  explains: boolean;
  reportOn?(problem: ProblemClient, marking: Marking): Promise<string | undefined>;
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

async function entriesOf(submission: Submission, sheet: Wanted[]): Promise<[EntryChoice[], StudentFile[]]> {
  return unpack(submission).then(
    (files) => [chooseEntries(files, sheet), files],
    ({ message }: Error) => [sheet.map(() => ({ why: message })), []],
  );
}

export async function markClass(
  submissions: Submission[],
  sheet: SheetItem[],
  { runner, jobs, explains, reportOn }: ClassSettings,
): Promise<MarkedSubmission[]> {
  const forms = sheet.flatMap(({ problem, calls }) => (calls ? [problem, calls.problem] : problem));
  const judges = new Map(forms.map((problem) => [problem, remembering(problem)]));
  const retries: (() => Promise<void>)[] = [];
  let done = 0;

  async function markSubmission(submission: Submission): Promise<MarkedSubmission> {
    progress(`Graded ${done} of ${submissions.length}…`);
    const [entries, unpacked] = await entriesOf(submission, sheet);
    const files = sourceFilesOf(unpacked);
    const { origin } = entries.find((entry) => "file" in entry)?.file ?? submission.files[0];
    const marked: MarkedSubmission = { student: submission.student, origin, marks: [], reports: [], failed: [] };
    for (const [index, entry] of entries.entries()) {
      const item = sheet[index];
      const { id } = item;
      const withoutProgram = (score: 0 | null, why: string): void => {
        marked.marks[index] = {
          problem: id,
          file: "",
          ...markWithoutRuns("no_program", score, item.tests.length, why),
        };
      };
      if ("why" in entry) {
        withoutProgram(entry.isMissing ? 0 : null, entry.why);
        continue;
      }
      const source = { entry: entry.file.path, files };
      const signature = signatureFor(item.problem, source, item.functionName);
      const { problem, tests } = (signature && item.calls) ?? item;
      const marking = new Marking(source, judges.get(problem) as Judge, tests, signature);
      const settle = async (): Promise<void> => {
        const [{ doubt }, { score }] = [entry, marking.mark];
        if (doubt && score !== null && (doubt.mustPass === "all" ? score < 1 : score === 0))
          withoutProgram(null, doubt.why);
        else {
          marked.reports[index] = await reportOn?.(problem, marking);
          // An explanation that can't be found is no reason to lose the grades.
          if (explains) await marking.findPatterns(problem).catch(({ message }: Error) => warn(message));
          marked.marks[index] = { problem: id, file: entry.file.submittedAs, ...marking.mark };
          const failure = explains && submissions.length > 1 && (await programFailureOf(marking));
          if (failure) marked.failed.push({ ...failure, submission, entry: source.entry, problem, signature });
        }
        marking.remove();
      };
      await marking.run(runner);
      if (jobs > 1 && marking.isInDoubt) retries.push(() => marking.run(runner).then(settle));
      else await settle();
    }
    done++;
    return marked;
  }

  const marked = await pLimit(jobs).map(submissions, markSubmission);
  // One program can starve those beside it, so what may have come of that is tried again alone.
  for (const [index, retry] of retries.entries()) {
    progress(`Confirming time limits: ${index + 1} of ${retries.length}…`);
    await retry();
  }
  return marked;
}
