import { CR, decode, encode, LF, placeOf } from "../text/encoding.ts";
import { counted, type Place } from "../text/faults.ts";
import type { Cell } from "../text/types.ts";
import { type GridLimits, gridSizeFault, outOfRange, type Range, within } from "./limits.ts";
import { Scanner } from "./scanner.ts";
import { offsetOfValue, readTable, type Table } from "./table.ts";

/**
 * Builds a problem's JSON shape from judge text. It checks syntax, and any size that it must trust to read on; the
 * schema judges the rest. Each method takes the JSON key that it fills, so that `placeOf` can find it again.
 */
export class TextReader {
  private readonly scanner: Scanner;
  /** For each JSON key, how to turn the indices under it into a byte offset. */
  private readonly locators = new Map<PropertyKey, (indices: number[]) => number>();

  constructor(utf8: Uint8Array) {
    this.scanner = new Scanner(utf8);
  }

  /** Where the value at a JSON path stands in the text. An index into a string is the last step of its path. */
  placeOf([key, ...indices]: readonly PropertyKey[]): Place {
    return placeOf(this.scanner.bytes, this.locators.get(key)?.(indices.map(Number)) ?? 0);
  }

  integer(key: string, name: string): number {
    const start = this.seekValue(name);
    this.locators.set(key, () => start);
    return this.scanner.integer(name);
  }

  /** A declared length, which JSON has no need of. */
  count(name: string, limit: Range): number {
    const start = this.seekValue(name);
    const count = this.scanner.integer(name);
    if (!within(count, limit)) this.scanner.fail("out_of_range", outOfRange(name, count, limit), start);
    return count;
  }

  /** `count` integers, on any number of lines. */
  list(key: string, count: number): number[] {
    const { scanner } = this;
    this.locateTable(key, [1]);
    const values = new Array<number>(count);
    for (let index = 0; index < count; index = scanner.integers(values, index, "an item")) {
      const end = scanner.position;
      if (!scanner.seek()) {
        scanner.fail("missing_value", `The input ends after ${counted(index, "item")}; expected ${count}.`, end);
      }
    }
    return values;
  }

  /** `rows cols`, then that many integers. */
  matrix(key: string, limits: GridLimits, { isFollowed } = { isFollowed: false }): number[][] {
    const table: Table = { ...this.gridSize(limits), rowName: "row", isFollowed };
    this.locateTable(key, [table.width, 1]);
    const matrix: number[][] = [];
    readTable(this.scanner, table, () => {
      const values = new Array<number>(table.width);
      matrix.push(values);
      return this.scanner.integers(values, 0, "a cell") === table.width;
    });
    return matrix;
  }

  /** `rows cols`, then that many characters, as a string for each row. */
  board(key: string, limits: GridLimits): string[] {
    const { scanner } = this;
    const { rows, width } = this.gridSize(limits);
    this.locateTable(key, [width, 1], true);
    const cells = new Uint8Array(rows * width);
    readTable(scanner, { rows, width, rowName: "row", ofCharacters: true }, (row) => {
      for (let index = row * width, end = index + width; index < end; index++) {
        if (!scanner.seekOnLine()) return false;
        cells[index] = scanner.cell();
      }
      return true;
    });
    const text = decode(cells);
    return Array.from({ length: rows }, (_, row) => text.slice(row * width, (row + 1) * width));
  }

  /** `count` rows of `r1 c1 r2 c2`. */
  cellPairs(key: string, count: number): [Cell, Cell][] {
    this.locateTable(key, [4, 2, 1]);
    const pairs: [Cell, Cell][] = [];
    const values = new Array<number>(4);
    readTable(this.scanner, { rows: count, width: 4, rowName: "pair" }, () => {
      if (this.scanner.integers(values, 0, "a position") < 4) return false;
      const first: Cell = [values[0], values[1]];
      const second: Cell = [values[2], values[3]];
      pairs.push([first, second]);
      return true;
    });
    return pairs;
  }

  /** The whole text, which must be one line, without the blanks and the spreadsheet padding around it. */
  onlyLine(key: string, name: string): string {
    const { scanner } = this;
    const { bytes } = scanner;
    const start = this.seekValue(name);
    let end = start;
    while (scanner.position < bytes.length && bytes[scanner.position] !== LF && bytes[scanner.position] !== CR) {
      scanner.skipValue();
      end = scanner.position;
      scanner.skipPadding();
    }
    const line = decode(bytes.subarray(start, end));
    this.locators.set(key, ([index = 0]) => start + encode(line.slice(0, index)).length);
    return line;
  }

  end(): void {
    if (this.scanner.seek()) {
      this.scanner.fail("extra_value", `Found ${this.scanner.quoteValue()} left over; expected the end of the input.`);
    }
  }

  private seekValue(name: string): number {
    const end = this.scanner.position;
    if (!this.scanner.seek()) {
      this.scanner.fail("missing_value", `The input ${end === 0 ? "is empty" : "ends here"}; expected ${name}.`, end);
    }
    return this.scanner.position;
  }

  private gridSize(limits: GridLimits): { rows: number; width: number } {
    const rowsAt = this.seekValue("the number of rows");
    const rows = this.scanner.integer("the number of rows");
    const colsAt = this.seekValue("the number of columns");
    const width = this.scanner.integer("the number of columns");
    const fault = gridSizeFault(rows, width, limits);
    if (fault) this.scanner.fail("out_of_range", fault.detail, fault.limit === "cols" ? colsAt : rowsAt);
    return { rows, width };
  }

  /** `strides` says how many values one step of each index passes. */
  private locateTable(key: string, strides: number[], ofCharacters = false): void {
    const { bytes, position: start } = this.scanner;
    this.locators.set(key, (indices) => {
      const index = indices.reduce((sum, step, depth) => sum + step * strides[depth], 0);
      return offsetOfValue(bytes, start, index, ofCharacters);
    });
  }
}
