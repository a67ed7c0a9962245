/** Fills in an LMS's gradebook. Every cell that we have no grade for stays as it came. */
import { CsvError, parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { decode, encodingFault, toUtf8 } from "../../text/encoding.ts";
import { CommandError } from "../errors.ts";
import { readOperand } from "../files.ts";
import { canvasLayout } from "./canvas.ts";
import type { GradebookLayout } from "./gradebook-layout.ts";
import { moodleLayout } from "./moodle.ts";
import type { Student } from "./submissions.ts";

export interface StudentGrade {
  student: Student;
  score: number | null;
  /** Lines of plain text. */
  comment: string[];
}

const DELIMITERS = [",", ";", "\t"];
/** Canvas's marks for a student who is excused, and for one who was not given the assignment. */
const EXEMPT = /^(EX|N\/A)$/i;

function recordsIn(text: string): { records: string[][]; delimiter: string } {
  const [header] = /\S.*/.exec(text) ?? [""];
  const [delimiter] = DELIMITERS.toSorted((first, second) => header.split(second).length - header.split(first).length);
  const options = { delimiter, record_delimiter: ["\r\n", "\n", "\r"], relax_column_count: true };
  const records = parse(text, { ...options, skip_records_with_empty_values: true });
  const uneven = records.findIndex((record) => record.length !== records[0].length);
  if (uneven < 0) return { records, delimiter };
  const counts = `${records[0].length} cells in the first row, and ${records[uneven].length} in row ${uneven + 1}`;
  throw new CommandError(`Found ${counts}. Expected the headings first, and a cell under each.`);
}

export class Gradebook {
  readonly #records: string[][];
  readonly #delimiter: string;
  readonly #layout: GradebookLayout;

  private constructor(records: string[][], delimiter: string, layout: GradebookLayout) {
    this.#records = records;
    this.#delimiter = layout.lms === "Canvas" && delimiter === ";" ? ";" : ",";
    this.#layout = layout;
  }

  /** It throws for whatever would spoil the result, so that nobody waits for a class to be graded first. */
  static async open(path: string, students: Student[], ids: string[], column?: string): Promise<Gradebook> {
    const bytes = await readOperand(path);
    try {
      if (encodingFault(bytes))
        throw new CommandError("It is not a CSV file in UTF-8. Download it again, or save it as CSV UTF-8.");
      const { records, delimiter } = recordsIn(decode(toUtf8(bytes)));
      const layout = canvasLayout(records, ids, column) ?? moodleLayout(records, students);
      if (!layout) {
        throw new CommandError(
          "Expected Moodle's grading worksheet, from the assignment's submissions page, or Canvas's gradebook export, with its rows and columns as they came.",
        );
      }
      if (column !== undefined && layout.lms !== "Canvas") throw new CommandError("Only Canvas's needs --column.");
      if (!students.some((student) => layout.rowsOf(student).length > 0)) {
        throw new CommandError(
          `None of its students is in the download. Expected ${layout.lms}'s download of the same assignment, with its names unchanged.`,
        );
      }
      return new Gradebook(records, delimiter, layout);
    } catch (error) {
      if (!(error instanceof CommandError || error instanceof CsvError)) throw error;
      throw new CommandError(`Can't fill in ${path}. ${error.message}`);
    }
  }

  /** The CSV, and sentences for the teacher. */
  filled(grades: StudentGrade[]): { text: string; notes: string[] } {
    const { gradeColumn, maximum, rowsOf, addComment } = this.#layout;
    const gradesOf = new Map<string[], StudentGrade[]>();
    const strays: string[] = [];
    for (const grade of grades) {
      const rows = rowsOf(grade.student);
      if (rows.length === 0) strays.push(grade.student.name);
      for (const row of rows) gradesOf.set(row, [...(gradesOf.get(row) ?? []), grade]);
    }
    let [entered, replaced, exempt] = [0, 0, 0];
    for (const [row, [{ student, score, comment }, ...rivals]] of gradesOf) {
      const earlier = row[gradeColumn].trim();
      if (rivals.length > 0) strays.push(student.name, ...rivals.map((rival) => rival.student.name));
      else if (EXEMPT.test(earlier)) exempt++;
      else if (score !== null) {
        const points = Math.min(maximum.value, Math.round(score * maximum.value * 100) / 100);
        row[gradeColumn] = points.toFixed(2).replace(".", maximum.decimalMark);
        addComment?.(row, comment);
        entered++;
        if (earlier && Number(earlier.replace(",", ".")) !== points) replaced++;
      }
    }
    const notes = [
      `Grades entered in "${this.#records[0][gradeColumn].trim()}", out of ${maximum.value}: ${entered}.`,
      replaced > 0 && `Of those, changed from an earlier grade: ${replaced}.`,
      exempt > 0 && `Left as excused or not assigned: ${exempt}.`,
      strays.length > 0 && `Not entered, for lack of a row of their own: ${[...new Set(strays)].join(", ")}.`,
    ];
    // Both importers take the byte order mark, which Excel needs. Moodle's expects commas, unless it is told otherwise.
    const text = stringify(this.#records, {
      bom: true,
      delimiter: this.#delimiter,
      quoted_match: /[,;\t\r\n]/,
      eof: false,
    });
    return { text, notes: notes.filter((note) => note !== false) };
  }
}
