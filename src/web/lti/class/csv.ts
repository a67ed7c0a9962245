import { type ClassMember, DELIVERIES } from "./students.ts";

type CsvValue = string | number | null | undefined;

const COLUMNS: Record<string, (student: ClassMember) => CsvValue> = {
  Name: ({ name }) => name,
  "Id in the LMS": ({ user }) => user,
  State: ({ state }) => state,
  Best: ({ score }) => score?.passed,
  "Out of": ({ score }) => score?.total,
  Attempts: ({ score }) => score?.attempts ?? 0,
  "Last hand-in (UTC)": ({ score }) => score?.lastAt && new Date(score.lastAt).toISOString(),
  "Likely mistake": ({ likely }) => likely.join("\n") || undefined,
  "Score for the gradebook (%)": ({ score }) => {
    const { passed, total } = score?.grade ?? score ?? {};
    return total && Math.round((1e4 * (passed ?? 0)) / total) / 100;
  },
  Gradebook: ({ score }) => score && DELIVERIES[score.delivery],
  Note: ({ score }) => score?.note,
  "Possible mistakes": ({ possible }) => possible.join("\n") || undefined,
  "Attempts allowed": ({ maxAttempts }) => maxAttempts || undefined,
};

/** An apostrophe keeps a spreadsheet from taking text for a formula, also after a semicolon, where some split it. */
function toField(cell: CsvValue): string {
  if (typeof cell !== "string") return `${cell ?? ""}`;
  return `"${cell.replace(/(^|;)(?=\s*[=+\-@＝＋－＠])/g, "$1'").replaceAll('"', '""')}"`;
}

/** Without the byte order mark, Excel misreads every name that is not ASCII. */
export function toCsv(students: ClassMember[], lastRow?: string): string {
  const rows = students.map((student) => Object.values(COLUMNS).map((read) => read(student)));
  if (lastRow) rows.push(Object.keys(COLUMNS).map((_, index) => (index === 0 ? lastRow : undefined)));
  return `\ufeff${[Object.keys(COLUMNS), ...rows].map((row) => `${row.map(toField).join(",")}\r\n`).join("")}`;
}
