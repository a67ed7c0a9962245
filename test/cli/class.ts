/** A class, as an LMS hands it to a teacher. */
import { stringify } from "csv-stringify/sync";
import { strToU8, zipSync } from "fflate";
import { SANDBOX_FLAGS } from "./helpers.ts";

export function grade(line: string, ...more: string[]) {
  return ["grade", ...line.split(" "), ...more, "--no-explain", ...SANDBOX_FLAGS];
}

export function zipOf(files: Record<string, string | Uint8Array>) {
  const entries = Object.entries(files).map(([name, data]) => [name, typeof data === "string" ? strToU8(data) : data]);
  return zipSync(Object.fromEntries(entries));
}

export const MOODLE_HEADINGS =
  "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments";

/** Each student is their id, their name, and any grade and comment that they have. */
export function worksheet(students: (string | number)[][], maximum = "10.00") {
  const rows = students.map(([id, name, earlier = "", comment = ""]) => [
    ...[`Participant ${id}`, name, `s${id}@example.edu`, "Submitted for grading", earlier, maximum, "Yes"],
    ...["Monday, 2 March 2026, 9:15 AM", earlier ? "Tuesday, 3 March 2026, 10:00 AM" : "-", comment],
  ]);
  return stringify([MOODLE_HEADINGS.split(","), ...rows], { bom: true });
}

/** Each student is their id, their name, and any grade that they have for "Lab 2". */
export function canvasExport(students: (string | number)[][], { maximum = "20.00", delimiter = "," } = {}) {
  return stringify(
    [
      ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Lab 1 (70)", "Lab 2 (71)", "Final Score (2026)"],
      ["", "", "", "", "", "", "Manual Posting", ""],
      ["    Points Possible", "", "", "", "", "5.00", maximum, "(read only)"],
      ...students.map(([id, name, earlier = ""]) => [name, id, `00${id}`, `s${id}`, "A", "4.00", earlier, "80.00"]),
    ],
    { delimiter },
  );
}
