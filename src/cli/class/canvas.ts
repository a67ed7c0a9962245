/** Canvas's gradebook export. Its headings are English in every language, and it has no room for comments. */
import { CommandError } from "../errors.ts";
import { mentions } from "./entry.ts";
import { type GradebookLayout, pointsIn } from "./gradebook-layout.ts";

interface Assignment {
  column: number;
  heading: string;
  title: string;
  id: string;
}

function chosen(assignments: Assignment[], ids: string[], column: string | undefined): Assignment {
  if (assignments.length === 0) throw new CommandError("It has no assignment. Publish yours, and export it again.");
  const isSame = (name: string): boolean => name.toLowerCase() === column?.trim().toLowerCase();
  const fitting = assignments.filter(({ heading, title, id }) => {
    if (column !== undefined) return [heading, title, id].some(isSame);
    return assignments.length === 1 || ids.every((exercise) => mentions(title, exercise));
  });
  if (fitting.length === 1) return fitting[0];
  const headings = (fitting.length > 0 ? fitting : assignments).map(({ heading }) => heading).join(", ");
  throw new CommandError(`Give --column the title or the number of one of its assignments: ${headings}`);
}

export function canvasLayout(records: string[][], ids: string[], column?: string): GradebookLayout | undefined {
  const [header = [], ...rows] = records.map((record) => record.map((cell) => cell.trim()));
  const idColumn = header.indexOf("ID");
  if (!["Student", "LastName,FirstName"].includes(header.slice(0, idColumn).join())) return undefined;
  const pointsRow = rows.findIndex(([first]) => first.includes("Points Possible"));
  if (pointsRow < 0) throw new CommandError('It has lost its row "Points Possible". Export it again.');
  const assignments = header.flatMap((heading, index): Assignment[] => {
    const [, title, id] = /^(.*) \((\d+)\)$/s.exec(heading) ?? [];
    // A total is headed "Final Score (2025)" in a grading period of that name, and is "(read only)".
    return id && !rows[pointsRow][index].startsWith("(") ? [{ column: index, heading, title, id }] : [];
  });
  const assignment = chosen(assignments, ids, column);
  const possible = rows[pointsRow][assignment.column];
  const maximum = pointsIn(possible);
  if (!maximum?.value)
    throw new CommandError(`Expected points above 0 for ${assignment.heading}, and found "${possible}".`);
  const byId = new Map(records.slice(1).map((row) => [row[idColumn].trim(), row]));
  return {
    lms: "Canvas",
    gradeColumn: assignment.column,
    maximum,
    rowsOf({ lms, id = "" }): string[][] {
      const row = lms === "Canvas" && byId.get(id);
      return row ? [row] : [];
    },
  };
}
