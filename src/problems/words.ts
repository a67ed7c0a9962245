/** What several of the built-in problems say alike. */
import { phrases, type Translated } from "../kit.ts";

const en = {
  rows: "the number of rows",
  columns: "the number of columns",
  cell: "a cell",
  cells: "cells",
  credit: (source: string): string => `Source: ${source}. Retold by answerkey.`,
  noip: (isJunior: boolean, number: number): string =>
    `NOIP 2008 (China Computer Federation), ${isJunior ? "junior" : "senior"} division, problem ${number}`,
};

const es: typeof en = {
  rows: "el número de filas",
  columns: "el número de columnas",
  cell: "una casilla",
  cells: "casillas",
  credit: (source) => `Fuente: ${source}. Versión de answerkey.`,
  noip: (isJunior, number) =>
    `NOIP 2008 (China Computer Federation), categoría ${isJunior ? "júnior" : "sénior"}, problema ${number}`,
};

const ca: typeof en = {
  rows: "el nombre de files",
  columns: "el nombre de columnes",
  cell: "una casella",
  cells: "caselles",
  credit: (source) => `Font: ${source}. Versió d'answerkey.`,
  noip: (isJunior, number) =>
    `NOIP 2008 (China Computer Federation), categoria ${isJunior ? "júnior" : "sènior"}, problema ${number}`,
};

const zh: typeof en = {
  rows: "行数",
  columns: "列数",
  cell: "格子的值",
  cells: "格子",
  credit: (source) => `来源：${source}。题面由 answerkey 改写。`,
  noip: (isJunior, number) => `NOIP 2008（中国计算机学会）${isJunior ? "普及组" : "提高组"}第 ${number} 题`,
};

export const common = phrases<typeof en>({ en, es, ca, zh } satisfies Translated<typeof en>);
