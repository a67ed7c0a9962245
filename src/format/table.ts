import type { Phrase } from "../text/language.ts";
import { say } from "../text/say.ts";
import type { Scanner } from "./scanner.ts";

/** A rectangle of values in judge text. Blank lines aside, it is one row a line, or wholly on one line. */
export interface Table {
  rows: number;
  width: number;
  /** What a row is called in messages. */
  rowName: Phrase;
  /** Whether the input states both sizes, and so may have swapped them. */
  isGrid?: boolean;
  /** Whether a value is one character, as on a board, rather than one token. */
  ofCharacters?: boolean;
  /** Whether more input comes after the table. */
  isFollowed?: boolean;
}

/** Calls `readRow` at the start of each row. It says false when the line ends before the row does. */
export function readTable(scanner: Scanner, table: Table, readRow: (row: number) => boolean): void {
  if (table.rows === 0) return;
  const sharesHeaderLine = scanner.position > 0 && scanner.seekOnLine();
  const start = scanner.position;
  const fail = (): never => explainShape(scanner.fork(start), table, sharesHeaderLine);

  if (!scanner.seek() || !readRow(0)) fail();
  const isOneLine = sharesHeaderLine || table.rows === 1 || scanner.seekOnLine();
  for (let row = 1; row < table.rows; row++) {
    if (scanner.seekOnLine() !== isOneLine || !scanner.seek() || !readRow(row)) fail();
  }
  // What follows may share the table's line only if the input ends there; otherwise the row is just too long.
  if (scanner.seekOnLine() && !(isOneLine && table.isFollowed && isLastLine(scanner))) fail();
}

/** Moves to a later value, counting from 0 in reading order, and gives its offset. */
export function offsetOfValue(scanner: Scanner, index: number, ofCharacters = false): number {
  for (let skipped = 0; scanner.seek() && skipped < index; skipped++) skipOne(scanner, ofCharacters);
  return scanner.position;
}

function skipOne(scanner: Scanner, ofCharacters = false): void {
  if (ofCharacters) scanner.cell();
  else scanner.skipValue();
}

function isLastLine(scanner: Scanner): boolean {
  const ahead = scanner.fork();
  measureLine(ahead, false);
  return !ahead.seek();
}

/** Moves to the end of the line. Says how many values it held, and where the last one ended. */
export function measureLine(scanner: Scanner, ofCharacters = false): { values: number; end: number } {
  let values = 0;
  let end = scanner.position;
  for (; scanner.seekOnLine(); values++) {
    skipOne(scanner, ofCharacters);
    end = scanner.position;
  }
  return { values, end };
}

/** Reads a misshapen table again, to say where it first goes wrong. */
function explainShape(scanner: Scanner, table: Table, sharesHeaderLine: boolean): never {
  const { rows, width, rowName, ofCharacters } = table;
  const unit = ofCharacters ? say.cell : say.value;
  const start = scanner.position;
  const expected = say.table(say.counted(rows, rowName), say.counted(width, unit));
  const hint = fitsSwapped(scanner.fork(start), table) ? say.swapped(width, rows) : "";

  let end = start;
  let row = 0;
  for (; row < rows && scanner.seek(); row++) {
    const lineStart = scanner.position;
    const line = measureLine(scanner, ofCharacters);
    const found = say.counted(line.values, unit);
    const offsetAfter = (count: number): number =>
      line.values > count ? offsetOfValue(scanner.fork(lineStart), count, ofCharacters) : line.end;
    if (row === 0 && line.values > width && !scanner.seek()) {
      const code = line.values < rows * width ? "missing_value" : "extra_value";
      scanner.fail(code, say.sentences(say.onOneLine(found, expected), hint), offsetAfter(rows * width));
    }
    if (sharesHeaderLine && line.values < rows * width) {
      scanner.fail("extra_value", say.afterSizes(found, expected), lineStart);
    }
    if (line.values !== width) {
      scanner.fail(
        "wrong_shape",
        say.sentences(say.wrongWidth(found, rowName, row + 1, width), hint),
        offsetAfter(width),
      );
    }
    end = line.end;
  }
  return scanner.fail("missing_value", say.inputEndsAfter(say.counted(row, rowName), expected), end);
}

function fitsSwapped(scanner: Scanner, { rows, width, isGrid, ofCharacters, isFollowed }: Table): boolean {
  if (!isGrid || rows === width) return false;
  for (let line = 0; line < width; line++) {
    if (!scanner.seek() || measureLine(scanner, ofCharacters).values !== rows) return false;
  }
  return isFollowed || !scanner.seek();
}
