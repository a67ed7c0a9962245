import { randomBytes } from "node:crypto";
import { mkdir } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { dirname } from "node:path";
import { type Command, Option } from "commander";
import type { ProblemClient, SuiteChoice } from "../../trial/problem-client.ts";
import { callWords } from "../../trial/words.ts";
import type { ApiFlags } from "../api.ts";
import {
  apiCommand,
  type CommandLine,
  identifier,
  integer,
  type LanguageFlags,
  languageOption,
  withLine,
} from "../arguments.ts";
import { commentOn, reportOn, saveFeedback } from "../class/feedback.ts";
import type { ClassSettings, SheetItem, Tested } from "../class/mark-class.ts";
import { ROW_FORMATS, type Row, rowOf, scoreOf } from "../class/rows.ts";
import { CommandError } from "../errors.ts";
import { cannotWrite, save } from "../files.ts";
import { type OpenProblem, openProblems } from "../open-problem.ts";
import { addRunOptions, addSandboxOption, type RunFlags } from "../run/options.ts";
import { Runner } from "../run/runner.ts";
import { print, warn } from "../terminal.ts";
import { addShrinkOptions } from "../trial-command.ts";
import { addSuiteOptions } from "./test.ts";

interface GradeFlags extends ApiFlags, RunFlags, SuiteChoice, LanguageFlags {
  shrink: boolean;
  shrinkTime: number;
  explain: boolean;
  file?: string[];
  function?: string[];
  format: keyof typeof ROW_FORMATS;
  gradebook?: string;
  column?: string;
  feedback?: string;
  output?: string;
  jobs: number;
}

/** Of letters alone, so that no spreadsheet takes it for a number. */
function freshSeed(): string {
  return String.fromCharCode(...randomBytes(12).map((byte) => 97 + (byte % 26)));
}

async function openSheet(
  { operands: [list], flags, query }: CommandLine<GradeFlags>,
  seed: string,
): Promise<SheetItem[]> {
  const ids = list.split(",").map((id) => id.trim());
  if (ids.includes("") || new Set(ids).size < ids.length) {
    throw new CommandError(`Expected different ids with commas between, such as ball,seat, and found "${list}".`);
  }
  for (const flag of ["file", "function"] as const) {
    if (flags[flag] && flags[flag].length !== ids.length)
      throw new CommandError(`Expected one --${flag} for each exercise, in the order ${ids.join(", ")}.`);
  }
  const tested = async (problem: ProblemClient): Promise<Tested> => ({
    problem,
    tests: await problem.tests({ seed, count: flags.count }),
  });
  const itemOf = async (problem: OpenProblem, index: number): Promise<SheetItem> => {
    const functionName = flags.function?.[index];
    if (functionName && !problem.function) throw new CommandError(callWords.noFunction(problem.id));
    const own = await tested(problem);
    return {
      problem,
      tests: own.tests,
      id: problem.id,
      pattern: flags.file?.[index],
      function: functionName ? { name: functionName, isOptional: false } : problem.function,
      functionName,
      hasInput: own.tests.some(({ input }) => input.trim() !== ""),
      calls: problem.functionForm && (await tested(problem.functionForm)),
    };
  };
  return Promise.all((await openProblems(ids, query, flags)).map(itemOf));
}

/** It goes to standard error, so that standard output holds only the grades. */
function summarise(rows: Row[], notes: string[]): void {
  warn(
    `Scored ${rows.filter(({ score }) => score !== null).length} of ${rows.length}. To repeat this run, add --seed ${rows[0].seed}`,
  );
  for (const note of notes) warn(note);
  const unscored = rows.filter(({ score }) => score === null);
  if (unscored.length === 0) return;
  const students = new Map<string, string[]>();
  for (const { student, message } of unscored) students.set(message, [...(students.get(message) ?? []), student]);
  const reasons = [...students].map(([message, names]) => `${message} [${names.join(", ")}]`);
  const gap = reasons.length > 1 ? "\n  " : " ";
  throw new CommandError([`${unscored.length} of ${rows.length} have no score.`, ...reasons].join(gap));
}

async function grade(line: CommandLine<GradeFlags>): Promise<void> {
  const {
    operands: [, download],
    flags,
  } = line;
  const { seed = freshSeed(), feedback, output } = flags;
  if (flags.column !== undefined && !flags.gradebook) throw new CommandError("Found --column without --gradebook.");
  const sheet = await openSheet(line, seed);
  const ids = sheet.map(({ id }) => id);
  const submissions = await (await import("../class/submissions.ts")).findSubmissions(download, ids, feedback);
  const students = submissions.map(({ student }) => student);
  const gradebook = flags.gradebook
    ? await (await import("../class/gradebook.ts")).Gradebook.open(flags.gradebook, students, ids, flags.column)
    : undefined;
  for (const folder of [feedback, output && dirname(output)]) {
    if (folder) await mkdir(folder, { recursive: true }).catch(cannotWrite(folder));
  }
  const runner = await Runner.open(flags, [download, flags.gradebook, feedback, output, flags.problems]);
  const settings: ClassSettings = { runner, jobs: flags.jobs, explains: flags.explain };
  const shrinkSeconds = flags.shrink ? flags.shrinkTime : undefined;
  if (feedback) settings.reportOn = (...tried) => reportOn(...tried, shrinkSeconds);

  const marked = await (await import("../class/mark-class.ts")).markClass(submissions, sheet, settings);
  const { groupFailures, showGroup } = await import("../class/groups.ts");
  const failed = marked.flatMap((each) => each.failed);
  const groups = await groupFailures(failed, ids, { ...settings, shrinkSeconds });
  const rows = marked.map((each) => rowOf(each, seed, groups));
  const grades = marked.map(({ student, marks }) => ({ student, score: scoreOf(marks), comment: commentOn(marks) }));
  const { text, notes } = gradebook?.filled(grades) ?? { text: await ROW_FORMATS[flags.format](rows), notes: [] };
  if (!output) print(text);
  else {
    await save(output, `${text}\n`).catch((error) => {
      // Grading may have taken an hour, and Excel locks a file that it has open.
      print(text);
      throw error;
    });
  }
  if (feedback) await saveFeedback(feedback, marked);
  for (const group of groups) warn(showGroup(group));
  summarise(rows, notes);
}

export function addGrade(parent: Command): void {
  const command = apiCommand(parent, "grade", "<id,…> <folder or zip>")
    .description("score a class: Moodle's or Canvas's download, or a file or folder for each student")
    .option("--gradebook <file>", "fill in Moodle's grading worksheet, or Canvas's gradebook export")
    .option("--column <assignment>", "the title or number of the assignment, in Canvas's gradebook")
    .option("--feedback <folder>", "write each student the report that test would show")
    .option("--no-explain", "save the time of finding when programs fail, and who fails alike")
    .option(
      "--file <pattern>",
      "the file to run, such as 'ex1*.py'; once for each exercise",
      (pattern, earlier: string[] = []) => [...earlier, pattern],
    )
    .option(
      "--function <name>",
      "call this function in place of the one that the problem names; once for each exercise",
      (name, earlier: string[] = []) => [...earlier, identifier(name)],
    )
    .addOption(
      new Option("--format <format>").choices(Object.keys(ROW_FORMATS)).default("table").conflicts("gradebook"),
    )
    .option("-o, --output <file>", "write the grades there, and not to standard output")
    .option("--jobs <number>", "how many to run at once", integer(1, 256), availableParallelism())
    .addOption(languageOption());
  addSandboxOption(addRunOptions(addShrinkOptions(addSuiteOptions(command)))).action(withLine([2, 2], grade));
}
