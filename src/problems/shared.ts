/** What several of the built-in problems declare alike. */

import * as z from "zod";
import {
  type Cell,
  count,
  type Field,
  int,
  type Mistake,
  type Shape,
  type TestGenerator,
  type Translated,
  tuple,
} from "../kit.ts";
import { say } from "../text/say.ts";

export const MILLION = 1_000_000;

export type Matrix = readonly (readonly number[])[];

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

/** A built-in problem's hints speak every language. */
export type KnownMistake<Input> = Mistake<Input> & { readonly hint: Translated<string> };

export const cell = tuple(int(), int()).with({ description: "[row, col], from 1." });

export const cellSchema: z.ZodType<Cell> = z.tuple([z.int(), z.int()]).describe("[row, col], from 1.");

/** The line that a grid starts with. The contest's sides go up to 50. */
export function gridSize(
  [down, across]: string,
  least = 1,
  serviceMost = 100_000,
): Record<"rows" | "cols", Field<never, never, never>> {
  const side = count(least, 50).with({ service: [1, serviceMost] });
  return {
    rows: side.with({ symbol: down, name: say.numberOf(say.row) }),
    cols: side.with({ symbol: across, name: say.numberOf(say.column) }),
  };
}

/** A number in a grid. One past the contest's range is no more work, so it still gets hints and pictures. */
export function gridValue(min: number, max: number, service: readonly [number, number]): Field<number, number, never> {
  const name = { en: "a cell", es: "una casilla", ca: "una casella", zh: "格子的值" };
  return int(min, max).with({ symbol: "v", name, limit: "value", service, anySize: true });
}

/** A later version of the tests, in which these shapes of the opening give way to others. */
export function revised<Input>(
  { opening, filler }: TestGenerator<Input>,
  replacements: Record<string, Shape<Input>[]>,
): TestGenerator<Input> {
  return { opening: opening.flatMap((shape) => replacements[shape.name] ?? shape), filler };
}

export const CELLS = { en: "cells", es: "casillas", ca: "caselles", zh: "格子" };

export function cellsIn(grid: readonly { length: number }[]): number {
  return grid.length * grid[0].length;
}

export function bullets(...items: string[]): string {
  return items.map((item) => `- ${item}`).join("\n");
}

export function retold({ en, es, ca, zh }: Translated<string>): Translated<string> {
  return {
    en: `${say.source(en).en} Retold by answerkey.`,
    es: `${say.source(es).es} Versión de answerkey.`,
    ca: `${say.source(ca).ca} Versió d'answerkey.`,
    zh: `${say.source(zh).zh}题面由 answerkey 改写。`,
  };
}

export function noip(division: "junior" | "senior", number: number): { source: string; credit: Translated<string> } {
  const isJunior = division === "junior";
  return {
    source: `NOIP 2008, ${division} division, problem ${number}`,
    credit: retold({
      en: `NOIP 2008 (China Computer Federation), ${division} division, problem ${number}`,
      es: `NOIP 2008 (China Computer Federation), categoría ${isJunior ? "júnior" : "sénior"}, problema ${number}`,
      ca: `NOIP 2008 (China Computer Federation), categoria ${isJunior ? "júnior" : "sènior"}, problema ${number}`,
      zh: `NOIP 2008（中国计算机学会）${isJunior ? "普及组" : "提高组"}第 ${number} 题`,
    }),
  };
}
