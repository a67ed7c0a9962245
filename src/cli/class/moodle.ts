/**
 * Moodle's grading worksheet. Its headings are in the teacher's language, and a site may reword them, so columns are
 * known by their order and content: identifier, …, status, [group], [marker], grade, maximum, [workflow state], whether
 * it can be changed, …, when it was graded, [comments].
 */
import { escapeMarkup } from "../../text/markup.ts";
import { CommandError } from "../errors.ts";
import { type GradebookLayout, pointsIn } from "./gradebook-layout.ts";
import type { Student } from "./submissions.ts";

/** "Participant 12", in any language. */
const IDENTIFIER = /^\D*\p{L}\D*(\d+)$/u;
const TIME_OR_NONE = /^'?-$|^[^<\n]{0,40}\d{4}.{1,30}\d\D{1,3}\d\d\D{0,10}$/;
const SIGNATURE = "answerkey: ";
const OUR_COMMENT = new RegExp(`(<p>)?${SIGNATURE}.*?(</p>|$)`, "gm");

/** A group's name as both the worksheet and a file's name keep it. */
function plain(name: string): string {
  return name.normalize().replace(/&(amp|lt|gt|quot|#0?39);|\b(amp|lt|gt);|[\s_&<>"`|':\\/]/g, "");
}

export function moodleLayout([header, ...rows]: string[][], students: Student[]): GradebookLayout | undefined {
  const ids = rows.map(([first]) => IDENTIFIER.exec(first.trim())?.[1]);
  if (rows.length === 0 || ids.includes(undefined) || IDENTIFIER.test(header[0])) return undefined;
  const columns = header.map((_heading, column) => rows.map((row) => row[column].trim()));
  const isWords = (cells: string[] = [""]): boolean => cells.every((cell) => /^\D*\p{L}\D*$/u.test(cell));
  const timeColumn = columns.findLastIndex((cells) => cells.every((cell) => TIME_OR_NONE.test(cell)));
  if (timeColumn < 0) return undefined;
  const isMaximum = (cells: string[], column: number): boolean =>
    column > 2 && column < timeColumn && isWords(columns[column + 1]) && cells.every((cell) => cell === cells[0]);
  const maximumColumn = columns.findLastIndex(
    (cells, column) => isMaximum(cells, column) && (!!pointsIn(cells[0]) || cells[0].includes("\n")),
  );
  const maximum = pointsIn(columns[maximumColumn]?.[0] ?? "");
  const gradeColumn = maximumColumn - 1;
  if (!maximum?.value) {
    throw new CommandError(
      "Expected the same maximum grade, above 0, in every row. Is the assignment's grade type Point?",
    );
  }
  const odd = columns[gradeColumn].findIndex((cell) => cell !== "" && !pointsIn(cell));
  if (odd >= 0) {
    const found = `"${rows[odd][gradeColumn]}" in row ${odd + 2}`;
    throw new CommandError(`Expected a number or nothing under "${header[gradeColumn]}", and found ${found}.`);
  }

  // A group's download has the group's id, which the worksheet lacks and a participant may share.
  const names = new Set(students.map(({ name }) => plain(name)));
  const groupColumn = [gradeColumn - 1, gradeColumn - 2].find(
    (column) => column > 1 && columns[column].some((cell) => cell !== "" && names.has(plain(cell))),
  );
  const byKey = new Map<string | undefined, string[][]>();
  for (const [index, row] of rows.entries()) {
    const key = groupColumn ? plain(row[groupColumn]) : ids[index];
    byKey.set(key, [...(byKey.get(key) ?? []), row]);
  }
  const commentColumn = timeColumn + 1;
  return {
    lms: "Moodle",
    gradeColumn,
    maximum,
    rowsOf({ lms, name, id }): string[][] {
      const found = (lms === "Moodle" && byKey.get(groupColumn ? plain(name) : id)) || [];
      // "A/1" and "A1" are two groups, but the same in a file's name.
      return groupColumn && found.some((row) => row[groupColumn] !== found[0][groupColumn]) ? [] : found;
    },
    addComment(row, lines): void {
      if (commentColumn === header.length) return;
      // Moodle shows it as HTML. The teacher's own words stay, and ours from an earlier run go.
      const ours = `<p>${SIGNATURE}${lines.map((line) => escapeMarkup(line).replace(/\s+/g, " ")).join(" <br>")}</p>`;
      row[commentColumn] = `${row[commentColumn].replace(OUR_COMMENT, "").trim()}\n${ours}`.trim();
    },
  };
}
