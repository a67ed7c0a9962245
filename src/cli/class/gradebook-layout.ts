import type { Student } from "./submissions.ts";

export interface Points {
  value: number;
  /** The one that the teacher's language uses. */
  decimalMark: string;
}

/** Where an LMS's gradebook keeps things. */
export interface GradebookLayout {
  lms: NonNullable<Student["lms"]>;
  gradeColumn: number;
  maximum: Points;
  /** Several, for a group. */
  rowsOf(student: Student): string[][];
  addComment?(row: string[], lines: string[]): void;
}

/** Neither LMS groups thousands. */
export function pointsIn(cell: string): Points | undefined {
  const [number, decimalMark = "."] = /^\d+(?:([.,])\d+)?$/.exec(cell.trim()) ?? [];
  return number === undefined ? undefined : { value: Number(number.replace(",", ".")), decimalMark };
}
