/** What several of the built-in problems use, as any course may have a file of helpers. */

import * as z from "zod";
import {
  type Body,
  type Cell,
  count,
  type Field,
  int,
  type Mistake,
  phrases,
  type Shape,
  type TestGenerator,
  type Translated,
  tuple,
} from "../kit.ts";
import { common } from "./words.ts";

export const MILLION = 1_000_000;

export type Matrix = readonly (readonly number[])[];

export type Span = readonly [min: number, max: number];

/** `make` is called with 0, 1, 2 and so on. */
export function listOf<T>(length: number, make: (index: number) => T): T[] {
  const list: T[] = [];
  for (let index = 0; index < length; index++) list.push(make(index));
  return list;
}

/** `make` is called in row-major order, with positions from 0. */
export function gridOf<T>(rows: number, cols: number, make: (row: number, col: number) => T): T[][] {
  return listOf(rows, (row) => listOf(cols, (col) => make(row, col)));
}

/** Judge text with one row of values a line. */
export function linesOf(rows: readonly (readonly number[])[]): string {
  return rows.map((row) => `${row.join(" ")}\n`).join("");
}

export const cell = tuple(int(), int()).with({ description: "[row, col], from 1." });

export const cellSchema: z.ZodType<Cell> = z.tuple([z.int(), z.int()]).describe("[row, col], from 1.");

/** The line that a grid starts with. Its two symbols come as one string, such as "RC". */
export function gridSize(
  [down, across]: string,
  least = 1,
  serviceMost = 100_000,
): Record<"rows" | "cols", Field<never, never, never>> {
  const side = count(least, 50).with({ service: [1, serviceMost] });
  return {
    rows: side.with({ symbol: down, name: common.rows }),
    cols: side.with({ symbol: across, name: common.columns }),
  };
}

/** A number in a grid. A value outside the contest's range costs no more, so it still gets hints and pictures. */
export function gridValue(min: number, max: number, service: readonly [number, number]): Field<number, number, never> {
  return int(min, max).with({ symbol: "v", name: common.cell, limit: "value", service, anySize: true });
}

/** A later version of the tests, in which the opening's shapes of these names are replaced. */
export function revised<Input>(
  { opening, filler }: TestGenerator<Input>,
  replacements: Record<string, Shape<Input>[]>,
): TestGenerator<Input> {
  return { opening: opening.flatMap((shape) => replacements[shape.name] ?? shape), filler };
}

export function cellsIn(grid: readonly { length: number }[]): number {
  return grid.length * grid[0].length;
}

export function bullets(...items: string[]): string {
  return items.map((item) => `- ${item}`).join("\n");
}

export function noip(division: "junior" | "senior", number: number): { source: string; credit: Translated<string> } {
  const credit = common.credit(common.noip(division === "junior", number));
  return { source: `NOIP 2008, ${division} division, problem ${number}`, credit };
}

export function mapValues<Key extends string, From, To>(
  object: Readonly<Record<Key, From>>,
  change: (value: From) => To,
): Record<Key, To> {
  const changed = {} as Record<Key, To>;
  for (const key in object) changed[key] = change(object[key]);
  return changed;
}

/** All that a problem says in one language. */
interface Words {
  statement: object;
  /** The names of its fields, its rules, and what it says of a faulty input or a wrong output. */
  messages: Record<string, string | ((...given: never[]) => string)>;
  /** By the mistake's id. */
  hints: Record<string, string>;
  picture: object;
}

export interface Sections<Block extends Words> {
  statement: Translated<Block["statement"]>;
  say: ReturnType<typeof phrases<Block["messages"]>>;
  hints: Translated<Block["hints"]>;
  pictureWords: Translated<Block["picture"]>;
}

/** Regroups a problem's words, from a block for each language to a section for each use. */
export function bySection<Block extends Words>(blocks: Translated<Block>): Sections<Block> {
  return {
    statement: mapValues(blocks, (block) => block.statement),
    say: phrases<Block["messages"]>(mapValues(blocks, (block) => block.messages)),
    hints: mapValues(blocks, (block) => block.hints),
    pictureWords: mapValues(blocks, (block) => block.picture),
  };
}

/** What a wrong program prints. */
export type Print<Input> = Mistake<Input>["print"];

/** Pairs each hint with the program of the same id. In a list of programs, those after the first are its variants. */
export function withHints<Input, Id extends string>(
  hints: Translated<Record<Id, string>>,
  programs: Record<NoInfer<Id>, Print<Input> | Print<Input>[]>,
): Mistake<Input>[] {
  return (Object.keys(programs) as Id[]).map((id) => {
    const [print, ...variants] = ([] as Print<Input>[]).concat(programs[id]);
    return { id, hint: mapValues(hints, (hint) => hint[id]), print, variants };
  });
}

/** The same wrong programs as functions, whose results `read` takes from what they print. */
export function returning<Input, Result>(
  mistakes: Mistake<Input>[],
  read: (printed: string) => Result,
): (Pick<Mistake<Input>, "id" | "hint"> & { solve(...given: Parameters<Print<Input>>): Result })[] {
  return mistakes.map(({ id, hint, print }) => ({ id, hint, solve: (...given) => read(textOf(print(...given))) }));
}

export function cellsPrinted(printed: string): number[][] {
  return Array.from(printed.matchAll(/^(-?\d+) (-?\d+)$/gm), ([, row, col]) => [Number(row), Number(col)]);
}

function textOf(body: Body): string {
  const decoder = new TextDecoder();
  return typeof body === "string"
    ? body
    : Array.from(body, (chunk) => decoder.decode(chunk, { stream: true })).join("");
}
