import { decode } from "../../text/encoding.ts";
import { nameCharacter } from "../../text/faults.ts";
import type { Phrase } from "../../text/language.ts";
import { say } from "../../text/say.ts";
import type { JsonSchema } from "../../text/types.ts";
import { listOf } from "../arrays.ts";
import { type Bound, sizeOf } from "../bounds.ts";
import type { Codec, Context, Scope, Size } from "../codec.ts";
import { conversions, defineField, type Field, type FieldOptions, indexed, refuse } from "../field.ts";
import { type Issues, inspectEach, issue, under, wrongType } from "../issues.ts";
import { range, within } from "../limits.ts";
import type { Scanner } from "../scanner.ts";
import { offsetOfValue, readTable, type Table } from "../table.ts";
import { alphabetOf, type CaseOptions } from "./alphabet.ts";
import { arrayOf, arraySchema, itemOf, type SeparatorOptions, separatorOf } from "./lists.ts";

export interface GridOptions extends FieldOptions {
  /** The most that rows × columns may be. */
  maxCells?: number;
}

/** No body has room for more, and a declared size must not be able to fill the memory. */
const MAX_CELLS = 8_000_000;

/** What differs between a row of numbers and a row of characters. */
interface RowKind<Row>
  extends Pick<Codec<Row>, "structure" | "python" | "write" | "draw" | "relate" | "fromJson" | "toJson"> {
  jsonSchema: JsonSchema;
  /** A row's JSON type, in messages. */
  expected: Phrase;
  ofCharacters?: boolean;
  isRow(json: unknown): json is Row;
  inspect(row: Row, index: number): Issues;
  read(scanner: Scanner, table: Table, scope: Scope): Row[];
}

function rectangle<Row extends { length: number }>(
  context: Context,
  sides: (Bound | undefined)[],
  { name, description = "", maxCells = MAX_CELLS }: GridOptions & { name: Phrase },
  rowOf: (cols: Size) => RowKind<Row>,
): Codec<Row[]> {
  const rows = sizeOf(context, sides[0], say.row);
  const cols = sizeOf(rows.inner, sides[1], say.column);
  const isOutput = context.tier === "output";
  const area = rows.widest.max * cols.widest.max;
  const cells = range(rows.widest.min * cols.widest.min, Math.min(area, maxCells));
  if (!isOutput && cols.widest.min < 1) refuse(context, "A row can't be empty. Make the least number of columns 1.");
  const { limits } = context.facts;
  const product = [rows, cols].map(({ label }) => label.replaceAll("`", "")).join(" × ");
  const key = limits.some((limit) => limit.key === "cells") ? `${context.path.join(".")}.cells` : "cells";
  limits.push({ key, symbol: cells.max < area ? product : "", ends: [`${cells.min}`, `${cells.max}`], range: cells });
  for (const [side, other] of [
    [rows, cols],
    [cols, rows],
  ]) {
    side.quantity?.sizeBounds.push((scope, room) => {
      const most = Math.min(cells.max, room);
      return {
        max: Math.floor(side.key === other.key ? Math.sqrt(most) : most / (other.of(scope) || other.widest.min || 1)),
      };
    });
  }
  const row = rowOf(cols);
  const tooLarge = (height: number, width: number): Phrase | undefined =>
    within(height * width, cells) ? undefined : say.outOfRange(say.numberOfCells(height, width), height * width, cells);
  const sentence = `${description} Rows have equal length, with at most ${cells.max} cells in all.`.trim();
  const { relate } = row;
  return {
    name,
    jsonSchema: { ...(!isOutput && { description: sentence }), ...arraySchema(row.jsonSchema, rows) },
    structure: { kind: "list", item: row, size: rows },
    isBlock: true,
    python: `[ended(${row.python}) for _ in range(grid_rows(${rows.python}, ${cols.python}, ${cells.max}))]`,
    read(scanner, scope): Row[] {
      const [height, width] = [rows.read(scanner, scope), cols.read(scanner, scope)];
      const fault = tooLarge(height, width);
      if (fault) scanner.fail("out_of_range", fault, scanner.starts[rows.key]);
      const { ofCharacters } = row;
      return row.read(
        scanner,
        { rows: height, width, rowName: say.row, isGrid: true, ofCharacters, isFollowed: context.isFollowed },
        scope,
      );
    },
    locate(scanner, [down = 0, right = 0], scope): void {
      offsetOfValue(scanner, Number(down) * cols.of(scope) + Number(right), row.ofCharacters);
    },
    inspect(json): Issues {
      if (!Array.isArray(json)) return wrongType(json, say.anArrayOf(say.row));
      const width = row.isRow(json[0]) ? json[0].length : undefined;
      const narrow = cols.inspect(width ?? cols.widest.min);
      const fault = tooLarge(json.length, width ?? cols.widest.min);
      const sizeIssues =
        rows.inspect(json.length) ?? (narrow && under(0, narrow)) ?? (fault ? issue("out_of_range", fault) : undefined);
      return (
        sizeIssues ??
        inspectEach(json, (each, index) => {
          if (!row.isRow(each)) return wrongType(each, row.expected);
          if (width === undefined || each.length === width) return row.inspect(each, index);
          return issue("wrong_shape", say.unevenRow(say.counted(each.length, say.cell), index + 1, width));
        })
      );
    },
    ...conversions<Row[]>([row as unknown as Codec], (all, convert) => all.map((each) => convert(each, 0) as Row)),
    relate: (all, scope) =>
      rows.relate(all.length, scope) ??
      inspectEach(all, (each) => cols.relate(each.length, scope) ?? relate?.(each, scope)),
    measure: (all, count) =>
      rows.measure(all.length, count) ?? (all.length > 0 ? cols.measure(all[0].length, count) : undefined),
    write: (all) => all.map((each) => `${row.write(each)}\n`).join(""),
    draw(draw, scope): Row[] {
      const inner = { ...draw, room: Math.ceil(draw.room / rows.of(scope)) };
      return listOf(rows.of(scope), () => row.draw(inner, scope));
    },
  };
}

/**
 * Rows of values. In an output, the sizes may be left out.
 * @example [{ n: count(1, 50), m: count(1, 50) }, { heights: matrix(int(0, 9), "n", "m") }]
 */
export function matrix<Value, Json>(
  cell: Field<Value, Json>,
  rows?: Bound,
  cols?: Bound,
): Field<Value[][], Json[][], GridOptions & SeparatorOptions> {
  return defineField(
    ["maxCells", "separator"],
    (context, options) =>
      rectangle(context, [rows, cols], options, (size): RowKind<unknown[]> => {
        const item = itemOf(cell, indexed(context));
        if (item.width !== 1) refuse(context, "A cell is a single value.");
        const separator = separatorOf(context, options);
        return {
          ...arrayOf(item, size, say.cell),
          expected: say.aRowOf(item.noun ?? say.value),
          python: `[${item.python} for _ in range(${size.python})]`,
          isRow: Array.isArray,
          read(scanner, table, scope): unknown[][] {
            const all: unknown[][] = [];
            readTable(scanner, table, () => {
              const values = new Array<unknown>(table.width);
              all.push(values);
              for (let col = 0; col < values.length; col++) {
                const value = item.read(scanner, scope);
                if (value === undefined) return false;
                values[col] = value;
              }
              return true;
            });
            return all;
          },
          write: (values) => values.map((value) => item.write(value)).join(separator),
        };
      }) as Codec<Value[][]>,
  );
}

/**
 * Rows of characters from an alphabet, as a string for each row.
 * @example [{ n: count(1, 50), m: count(1, 50) }, { maze: grid("#.", "n", "m") }]
 */
export function grid(
  characters: string,
  rows?: Bound,
  cols?: Bound,
): Field<string[], string[], GridOptions & CaseOptions> {
  return defineField(["maxCells", "ignoreCase"], (context, options) =>
    rectangle(context, [rows, cols], options, (size): RowKind<string> => {
      const alphabet = alphabetOf(context, characters, options);
      const { min, max } = size.widest;
      if (context.tier !== "output" && /[^!-~]/.test(alphabet.characters))
        refuse(context, "A cell is printable ASCII, and no space.");
      const [first, last] = [alphabet.characters[0], alphabet.characters.slice(-1)];
      return {
        jsonSchema: {
          type: "string",
          ...(Number.isFinite(max) && { minLength: min, maxLength: max }),
          pattern: `^[${alphabet.readable}]*$`,
        },
        expected: say.aRowLike(last + last + first + last),
        python: `word(${JSON.stringify(`[${alphabet.written}]+`)}, ${size.python}, ${size.python})`,
        structure: { kind: "string", simplest: alphabet.simplest, size },
        ofCharacters: true,
        isRow: (json) => typeof json === "string",
        inspect(line, index): Issues {
          const col = line.search(alphabet.foreign);
          if (col < 0) return undefined;
          const found = say.inCell(nameCharacter(line, col), index + 1, col + 1);
          return issue("unexpected_character", say.expected(found, alphabet.expected), [], col);
        },
        fromJson: alphabet.clean,
        read(scanner, table): string[] {
          const { width } = table;
          const cells = new Uint8Array(table.rows * width);
          readTable(scanner, table, (row) => {
            for (let index = row * width, end = index + width; index < end; index++) {
              if (!scanner.seekOnLine()) return false;
              cells[index] = scanner.cell();
            }
            return true;
          });
          const all = decode(cells);
          return listOf(table.rows, (row) => all.slice(row * width, (row + 1) * width));
        },
        write: (line) => line,
        draw: (draw, scope) => alphabet.draw(draw, size.of(scope)),
      };
    }),
  );
}
