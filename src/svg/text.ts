import { LANGUAGE_WORDS } from "../locales/index.ts";
import type { Language } from "../text/language.ts";
import { escapeMarkup } from "../text/markup.ts";
import { type Attributes, group, type Point, rounded } from "./element.ts";

export type Label = readonly [centre: Point, content: string | number];

export const BOLD: Attributes = { "font-weight": "bold" };
export const ALIGN_LEFT: Attributes = { "text-anchor": "start" };
export const ALIGN_RIGHT: Attributes = { "text-anchor": "end" };

/** Chinese characters and their punctuation. */
const FULL_WIDTH = /[\u3000-\u9fff\uff01-\uff60]/;
/** A line may break before a space, or beside a Chinese character, but punctuation stays with what it opens or closes. */
const BREAK = new RegExp(`(?= )|(?<![ （])(?![，。、：；）])(?:(?<=${FULL_WIDTH.source})|(?=${FULL_WIDTH.source}))`);

/**
 * Draws escaped texts in one font size, each centred on its point.
 * @example svg.labels([[[20, 10], "start"], [[60, 10], 7]], 13, svg.BOLD)
 */
export function labels(list: readonly Label[], size: number, attributes: Attributes = {}): string {
  // The baseline is shifted, because some renderers ignore `dominant-baseline`.
  const drop = Math.round(0.72 * size) / 2;
  // Written out, not built by `element`, because a grid has thousands of them.
  const texts = list.map(([[x, y], content]) => {
    const escaped = typeof content === "number" ? content : escapeMarkup(content);
    return `<text x="${rounded(x)}" y="${rounded(y + drop)}">${escaped}</text>`;
  });
  return group({ "font-size": size, ...attributes }, texts);
}

/**
 * How wide a text may be. The reader's font is unknown, so this takes the widest common one, DejaVu Sans.
 * @example const fits = svg.textWidth("1000", 12) <= 40;
 */
export function textWidth(content: string, size: number): number {
  let ems = 0;
  for (const character of content) {
    if (" .,:;()-fijlrt".includes(character)) ems += 0.36;
    else if (FULL_WIDTH.test(character)) ems += 1;
    else ems += /[A-Zmw+=×−→]/.test(character) ? 0.85 : 0.64;
  }
  return ems * size;
}

export function wrap(content: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const piece of content.split(BREAK)) {
    const longer = `${lines.at(-1)}${piece}`;
    if (lines.length > 0 && textWidth(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(piece.trimStart());
  }
  return lines;
}

/**
 * Joins sentences with a space, in the languages that have one there.
 * @example svg.sentences(["It is odd.", "It is prime."], "en")
 */
export function sentences(list: readonly string[], language: Language): string {
  return list.join(LANGUAGE_WORDS[language].sentenceGap);
}
