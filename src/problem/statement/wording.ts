import type { Limits } from "../../format/limits.ts";
import type { Options } from "../problem.ts";

export const LANGUAGES = ["en", "es", "ca", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];
export type Translated<T> = Readonly<Record<Language, T>>;

/** A paragraph, a list or preformatted text. The only markup, in the first two, is `code` between backticks. */
export type Block = string | { list: readonly string[] } | { pre: string };

/** A problem in one language. It holds no limit and no sample: those come from the problem's definition. */
export interface Wording {
  title: string;
  task: readonly Block[];
  input: readonly Block[];
  output: readonly Block[];
  /** Limits that are not ranges. */
  rules?: readonly string[];
}

export interface StatementSource<Bounds extends Limits = Limits> {
  /** What the wordings call each limited quantity. A limit that follows from the others has no symbol. */
  symbols: { readonly [Name in keyof Bounds]?: string };
  source: Translated<string>;
  wordings(options: Options): Translated<Wording>;
}

export function noipSource(division: "junior" | "senior", number: number): Translated<string> {
  const isJunior = division === "junior";
  return {
    en: `NOIP 2008 (China Computer Federation), ${division} division, problem ${number}`,
    es: `NOIP 2008 (China Computer Federation), categoría ${isJunior ? "júnior" : "sénior"}, problema ${number}`,
    ca: `NOIP 2008 (China Computer Federation), categoria ${isJunior ? "júnior" : "sènior"}, problema ${number}`,
    zh: `NOIP 2008（中国计算机学会）${isJunior ? "普及组" : "提高组"}第 ${number} 题`,
  };
}
