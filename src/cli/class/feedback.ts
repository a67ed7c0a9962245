/** What students read about their grades. */
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { FEEDBACK_WORDS } from "../../locales/index.ts";
import { inCurrentLanguage } from "../../text/language.ts";
import { hasFailed } from "../../trial/attempt.ts";
import { diagnose } from "../../trial/diagnose.ts";
import type { ProblemClient } from "../../trial/problem-client.ts";
import { CompileError } from "../../trial/program.ts";
import { trialWords } from "../../trial/words.ts";
import { save } from "../files.ts";
import { warn } from "../terminal.ts";
import type { ExerciseMark, MarkedSubmission } from "./mark-class.ts";
import type { Marking } from "./marking.ts";

const feedbackWords = inCurrentLanguage(FEEDBACK_WORDS);

/** The report of `test`, from the runs that gave the grade. */
export async function reportOn(
  problem: ProblemClient,
  marking: Marking,
  shrinkSeconds: number | undefined,
): Promise<string | undefined> {
  const { program, results, error, mark } = marking;
  if (mark.score === null) return undefined;
  const { showCompileError, showReport } = await import("../show.ts");
  if (error instanceof CompileError) return stripVTControlCharacters(showCompileError(error.message));
  if (!program) return undefined;
  const diagnosis = results.some(hasFailed) ? diagnose(problem, program, results, shrinkSeconds, () => {}) : undefined;
  // A report that can't be made is no reason to lose the grades.
  const found = await diagnosis?.catch(({ message }: Error) => void warn(message));
  if (diagnosis && !found) return undefined;
  const failure = found && { ...found, defects: await marking.defectsIn(found) };
  marking.diagnosis = failure;
  return stripVTControlCharacters(showReport({ results, notes: [], total: results.length, failure }));
}

function linesOn({ score, passed, total, verdicts, message, hints, patterns }: ExerciseMark): string[] {
  if (score === null) return [feedbackWords.notGraded];
  if (verdicts.no_program) return [feedbackWords.noProgram];
  const explanations = [...hints, ...patterns].map((hint) => hint.message);
  return [trialWords.passed(passed, total), message, ...explanations].filter(Boolean);
}

function titleOf({ problem, file }: ExerciseMark): string {
  return file ? `${problem} (${file})` : problem;
}

/** A line for each exercise, short enough for a gradebook. */
export function commentOn(marks: ExerciseMark[]): string[] {
  return marks.map((mark) => `${titleOf(mark)}: ${linesOn(mark).join(" ")}`);
}

/** Each file's name starts as the download's did, which is how both LMSs tell whose an uploaded file is. */
export async function saveFeedback(folder: string, marked: MarkedSubmission[]): Promise<void> {
  for (const { origin, marks, reports } of marked) {
    const parts = marks.map((mark, index) => {
      const report = reports[index] ?? linesOn(mark).join("\n");
      return marks.length > 1 ? `== ${titleOf(mark)} ==\n\n${report}\n` : `${report}\n`;
    });
    await save(join(folder, `${origin.replace(/_$/, "")}_feedback.txt`), parts.join("\n"));
  }
}
