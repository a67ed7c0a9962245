/** A row for each student, as a table, CSV or JSON. */
import type { FailureGroup } from "./groups.ts";
import type { ExerciseMark, MarkedSubmission } from "./mark-class.ts";
import type { Mark } from "./marking.ts";

export interface Row extends Mark {
  submission: string;
  file: string;
  student: string;
  /** Only Canvas's download says. */
  late?: boolean;
  seed: string;
  exercises: (ExerciseMark & { groups: Omit<FailureGroup, "problem" | "members">[] })[];
}

/** Each exercise weighs the same. A total with a part unknown is unknown. */
export function scoreOf(marks: Mark[]): number | null {
  if (marks.some(({ score }) => score === null)) return null;
  return marks.reduce((sum, { score }) => sum + (score ?? 0), 0) / marks.length;
}

export function rowOf({ student, origin, marks }: MarkedSubmission, seed: string, groups: FailureGroup[]): Row {
  const score = scoreOf(marks);
  const verdicts: Record<string, number> = {};
  for (const [verdict, count] of marks.flatMap((mark) => Object.entries(mark.verdicts))) {
    verdicts[verdict] = (verdicts[verdict] ?? 0) + count;
  }
  const messages = marks
    .filter((mark) => mark.message && (score !== null || mark.score === null))
    .map(({ problem, file, message }) => (marks.length > 1 && file ? `${problem}: ${message}` : message));
  return {
    submission: origin,
    score,
    passed: marks.reduce((sum, { passed }) => sum + passed, 0),
    total: marks.reduce((sum, { total }) => sum + total, 0),
    verdicts,
    hints: marks.flatMap(({ hints }) => hints),
    patterns: marks.flatMap(({ patterns }) => patterns),
    message: [...new Set(messages)].join(" "),
    file: marks.flatMap(({ file }) => file || []).join(", "),
    student: student.name,
    late: student.isLate,
    seed,
    exercises: marks.map((mark) => ({
      ...mark,
      groups: groups
        .filter(({ problem, members }) => problem === mark.problem && members.includes(student))
        .map(({ explanations, example, input }) => ({ explanations, example, input })),
    })),
  };
}

type Column = [heading: string, cellOf: (row: Row) => string];

function scoreCell(score: number | null): string {
  return score === null ? "" : `${Number(score.toFixed(4))}`;
}

const RESULT: Column[] = [
  ["submission", ({ submission }) => submission],
  ["score", ({ score }) => scoreCell(score)],
  ["passed", ({ passed }) => `${passed}`],
  ["total", ({ total }) => `${total}`],
  [
    "verdicts",
    ({ verdicts }) =>
      Object.entries(verdicts)
        .map((count) => count.join(" "))
        .join(", "),
  ],
  ["mistake", ({ hints }) => hints.map(({ id }) => id).join(", ")],
];
const MESSAGE: Column = ["message", ({ message }) => message];
const FILE: Column = ["file", ({ file }) => file];
const DETAILS: Column[] = [
  ["student", ({ student }) => student],
  ["late", ({ late }) => (late ? "late" : "")],
  ["seed", ({ seed }) => seed],
  ["pattern", ({ patterns }) => patterns.map(({ message }) => message).join(" ")],
];

function sheetColumns([{ exercises }]: Row[]): Column[] {
  if (exercises.length === 1) return [];
  return exercises.map(({ problem }, index) => [problem, (row) => scoreCell(row.exercises[index].score)]);
}

function cellsOf(rows: Row[], columns: Column[]): string[][] {
  return [columns.map(([heading]) => heading), ...rows.map((row) => columns.map(([, cellOf]) => cellOf(row)))];
}

/** Their libraries load on demand, so that every other command starts without them. */
export const ROW_FORMATS = {
  table: async (rows: Row[]) =>
    (await import("../table.ts")).table(cellsOf(rows, [...RESULT, ...sheetColumns(rows), FILE, MESSAGE])),
  // Without the byte order mark, Excel garbles names that are not ASCII.
  csv: async (rows: Row[]) =>
    (await import("csv-stringify/sync")).stringify(
      cellsOf(rows, [...RESULT, MESSAGE, FILE, ...DETAILS, ...sheetColumns(rows)]),
      { bom: true, escape_formulas: true, quoted_match: /[;\t]/, eof: false },
    ),
  json: (rows: Row[]) => JSON.stringify(rows, undefined, 2),
};
