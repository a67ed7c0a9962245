/** Lays a verdict out for a terminal. It is imported on demand, since string-width is slow to load. */

import stringWidth from "string-width";
import { linesOf } from "../text/clip.ts";
import type { Place } from "../text/faults.ts";
import type { RunJudgement } from "../trial/attempt.ts";
import type { SuiteRun } from "../trial/suite.ts";
import { callWords, trialWords } from "../trial/words.ts";
import { type Defect, defectWords, type InspectedDiagnosis } from "./run/defects/defect.ts";
import { harmless, paint } from "./terminal.ts";
import { words } from "./words.ts";

const SHOWN_LINES = 20;
const SHOWN_COLUMNS = 100;
/** Of each, how many come before a mark. */
const LINES_BEFORE = 5;
const COLUMNS_BEFORE = 40;

/** A line, cut to fit. With a column, that is kept in view, and has a caret under it. */
function showLine(line: string, column?: number): string[] {
  const characters = [...line];
  const at = (column ?? 1) - 1;
  const start = at < SHOWN_COLUMNS ? 0 : at - COLUMNS_BEFORE;
  const end = start + SHOWN_COLUMNS;
  const part = (from: number, to: number): string =>
    harmless(characters.slice(from, to).join("")).replaceAll("\t", "→");
  const before = (start > 0 ? "…" : "") + part(start, at);
  const after = part(at, end) + (characters.length > end ? "…" : "");
  if (column === undefined) return [before + after];
  return [before + paint.yellow(after), " ".repeat(stringWidth(before)) + paint.yellow("^")];
}

function section(title: string, lines: string[]): string {
  return [paint.bold(title), ...lines.map((line) => `  ${line}`)].join("\n");
}

function block(title: string, lines: string[], mark?: Place): string {
  if (lines.length === 0) return section(title, [paint.dim(trialWords.empty)]);
  const marked = mark && mark.line - 1;
  // The difference may be that the text ends too soon.
  const all = marked === lines.length ? [...lines, ""] : lines;
  const start = marked !== undefined && marked >= SHOWN_LINES ? Math.min(marked, all.length) - LINES_BEFORE : 0;
  const shown = all.slice(Math.max(0, start), start + SHOWN_LINES);
  const more = (count: number): string[] => (count > 0 ? [paint.dim(trialWords.moreLines(count))] : []);
  return section(title, [
    ...more(start),
    ...shown.flatMap((line, index) => showLine(line, start + index === marked ? mark?.column : undefined)),
    ...more(all.length - start - SHOWN_LINES),
  ]);
}

function heading({ verdict, message }: RunJudgement, where = ""): string {
  const colour = verdict === "accepted" ? paint.green : paint.red;
  return `${`${colour(paint.bold(trialWords.verdicts[verdict]))} ${where}`.trim()}\n${harmless(message)}`;
}

function findings({ missing, extra, hints }: RunJudgement, ofCall = false): (string | false)[] {
  const mistakes = hints.map(({ message }) => harmless(message));
  return [
    !!missing?.length && block(ofCall ? callWords.missingItems : trialWords.missing, missing),
    !!extra?.length && block(ofCall ? callWords.extraItems : trialWords.extra, extra),
    hints.length > 0 && section(trialWords.likelyMistake, mistakes),
  ];
}

function markOf({ line, column = 1 }: RunJudgement): Place | undefined {
  return line === undefined ? undefined : { line, column };
}

/** Any explanation, by its shape: a line for each field, and for each item of a list of records. */
function evidenceLines(explanation: unknown): string[] {
  const isRecord = (value: unknown): value is object => typeof value === "object" && !!value && !Array.isArray(value);
  const inline = (value: unknown): string => {
    if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
    return isRecord(value) ? fieldsOf(value).join(", ") : `${value}`;
  };
  const fieldsOf = (record: object): string[] =>
    Object.entries(record).map(([name, value]) => `${name}: ${inline(value)}`);
  if (!isRecord(explanation)) return linesOf(inline(explanation));
  return Object.entries(explanation).flatMap(([name, value]) =>
    Array.isArray(value) && isRecord(value[0])
      ? [`${name}:`, ...value.map((item) => `  ${inline(item)}`)]
      : `${name}: ${inline(value)}`,
  );
}

function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

export function showCompileError(message: string): string {
  const lines = linesOf(harmless(message));
  const more = lines.length > 2 * SHOWN_LINES ? [trialWords.moreLines(lines.length - 2 * SHOWN_LINES)] : [];
  return section(paint.red(trialWords.verdicts.compile_error), [...lines.slice(0, 2 * SHOWN_LINES), ...more]);
}

/** `rightOutput` is marked only where the verdict compared the two line by line. */
export function showVerdict(result: RunJudgement, output: string, rightOutput?: string, where?: string): string[] {
  const mark = markOf(result);
  return [
    heading(result, where),
    paragraphs(
      block(trialWords.yourOutput, linesOf(output), mark),
      rightOutput !== undefined &&
        block(trialWords.rightOutput, linesOf(rightOutput), result.expected === undefined ? undefined : mark),
      ...findings(result),
    ),
  ];
}

function showDefects(defects: Defect[]): (string | false)[] {
  const [seen, warned] = ["run", "warning"].map((kind) =>
    defects
      .filter(({ foundBy }) => foundBy === kind)
      .flatMap(({ file, line, code, message }) => [
        ...showLine(`${defectWords.place(file, line)}: ${code}`),
        `  ${paint.yellow(harmless(message))}`,
      ]),
  );
  return [
    seen.length > 0 && section(defectWords.where, seen),
    warned.length > 0 && section(defectWords.warnings, warned),
  ];
}

function showDiagnosis(failure: InspectedDiagnosis): string {
  const { name, input, output, rightOutput, stderr, shrinking, flaky, explanation, call, printed } = failure;
  const [verdict, outputs] = showVerdict(failure, output, rightOutput, trialWords.failedOn(harmless(name)));
  const notes = [
    shrinking.toBytes < shrinking.fromBytes &&
      trialWords.shrunk(shrinking.fromBytes, shrinking.toBytes, shrinking.runs),
    !shrinking.isComplete && trialWords.shrinkingStopped,
    flaky && paint.yellow(trialWords.flaky(flaky.failed, flaky.runs)),
  ];
  return paragraphs(
    [verdict, ...notes].filter(Boolean).join("\n"),
    // A function's verdict has the call and both values in it.
    ...(call ? findings(failure, true) : [block(trialWords.input, linesOf(input)), outputs]),
    ...failure.patterns.map(({ message }) => section(trialWords.whenItFails, [harmless(message)])),
    ...showDefects(failure.defects),
    printed?.trim() && block(callWords.printed, linesOf(printed)),
    stderr.trim() && block(trialWords.standardError, linesOf(stderr.trimEnd()).slice(-SHOWN_LINES)),
    explanation !== undefined && block(trialWords.evidence, evidenceLines(explanation)),
  );
}

export interface Report extends SuiteRun {
  total: number;
  failure?: InspectedDiagnosis;
  savedTo?: string;
}

/** All that `test` prints of a program that was built. */
export function showReport({ results, notes, total, failure, savedTo }: Report): string {
  const score = trialWords.passed(results.filter(({ verdict }) => verdict === "accepted").length, total);
  if (failure) {
    return paragraphs(
      showDiagnosis(failure),
      [paint.red(score), ...notes, ...(savedTo ? [words.saved(savedTo)] : [])].join("\n"),
    );
  }
  const slowest = results.reduce((most, { seconds }) => Math.max(most, seconds), 0);
  return [`${paint.green(score)} ${trialWords.slowest(slowest.toFixed(2))}`, ...notes].join("\n");
}
