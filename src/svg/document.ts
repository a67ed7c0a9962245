/** The frame that every picture shares: background, title, caption, the figure, legend and notes. */
import type { Language } from "../text/language.ts";
import { escapeMarkup } from "../text/markup.ts";
import { type Attributes, element, group, placed } from "./element.ts";
import { type Figure, linesFigure } from "./figure.ts";
import { type LegendEntry, legendFigure } from "./legend.ts";
import { COLOURS } from "./palette.ts";
import { BOLD, sentences, wrap } from "./text.ts";

export interface Picture {
  readonly language: Language;
  /** The answer, in a few words. */
  readonly title: string;
  /** Why it is the answer, for a reader who can't see the figure. */
  readonly caption: string;
  readonly figure: Figure;
  /** Here and in `notes`, false stands for one that does not apply. */
  readonly legend?: readonly (LegendEntry | false)[];
  /** What the figure leaves out. */
  readonly notes?: readonly (string | false)[];
}

const MARGIN = 20;
const LEAST_WIDTH = 400;
/** A wider picture is usually shown shrunk, so its words grow with it. */
const WIDEST_PROSE = 860;
const BOLD_WIDENING = 1.15;

const DEFAULTS: Attributes = {
  "font-family": "system-ui,sans-serif",
  "text-anchor": "middle",
  fill: COLOURS.ink,
  "stroke-linecap": "round",
  "stroke-linejoin": "round",
};

/**
 * Makes a whole SVG document, with the title and the caption above the figure, and any legend and notes below.
 * @example svg.render({ language, title: "Sum 7", caption: "3 and 4 make 7.", figure: svg.linesFigure(["3 + 4"]) })
 */
export function render({ language, title, caption, figure, legend = [], notes = [] }: Picture): string {
  const innerWidth = Math.ceil(Math.max(LEAST_WIDTH, figure.width));
  const proseWidth = Math.min(innerWidth, WIDEST_PROSE);
  const proseScale = innerWidth / proseWidth;
  const entries = legend.filter((entry) => entry !== false);
  const remarks = notes.filter((note) => note !== false);

  let top = MARGIN - 6;
  const prose = ({ markup, height }: Figure, style: Attributes = {}): string => {
    const block = group(style, [placed([MARGIN, top], markup, proseScale)]);
    top += Math.ceil(height * proseScale);
    return block;
  };
  const heading = prose(linesFigure(wrap(title, 18, proseWidth / BOLD_WIDENING), 18), BOLD);
  const lead = prose(linesFigure(wrap(caption, 13, proseWidth)), { fill: COLOURS.muted });
  const body = placed([MARGIN + Math.round((innerWidth - figure.width) / 2), top + 16], figure.markup);
  top += Math.ceil(figure.height) + 28;
  const key = prose(legendFigure(entries, proseWidth));
  const noteLines = remarks.flatMap((note) => wrap(note, 12, proseWidth));
  const footer = prose(linesFigure(noteLines, 12), { fill: COLOURS.muted });

  const [width, height] = [innerWidth + 2 * MARGIN, top + MARGIN - 6];
  const paper = { x: 0.5, y: 0.5, width: width - 1, height: height - 1, rx: 10 };
  const children = [
    element("title", {}, escapeMarkup(title)),
    element("desc", {}, escapeMarkup(sentences([caption, ...remarks], language))),
    element("rect", { ...paper, fill: COLOURS.paper, stroke: COLOURS.rule }),
    group(DEFAULTS, [heading, lead, body, key, footer]),
  ];
  const root = { xmlns: "http://www.w3.org/2000/svg", role: "img", width, height, viewBox: `0 0 ${width} ${height}` };
  // A translation names its language, which picks the voice of a screen reader and the forms of Chinese characters.
  return `${element("svg", language === "en" ? root : { ...root, lang: language }, children.join(""))}\n`;
}
