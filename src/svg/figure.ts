/** Drawings that know their size, and ways to put them together. */
import { placed } from "./element.ts";
import { ALIGN_LEFT, type Label, labels, textWidth } from "./text.ts";

/** Markup that keeps inside a box whose top-left corner is the origin. */
export interface Figure {
  readonly width: number;
  readonly height: number;
  readonly markup: string;
}

const GAP = 18;

/**
 * A figure of this size, from layers of markup, the lowest first.
 * @example svg.figureOf(40, 40, [svg.path([svg.disc([20, 20], 18)], svg.TONES.blue)])
 */
export function figureOf(width: number, height: number, layers: readonly string[]): Figure {
  return { width, height, markup: layers.join("") };
}

/**
 * Puts figures top to bottom, centred.
 * @example svg.stacked([board, svg.linesFigure(["White moves."])])
 */
export function stacked(figures: readonly Figure[]): Figure {
  const width = Math.max(...figures.map((figure) => figure.width));
  let top = 0;
  const layers = figures.map((figure) => {
    const layer = placed([Math.round((width - figure.width) / 2), top], figure.markup);
    top += figure.height + GAP;
    return layer;
  });
  return figureOf(width, top - GAP, layers);
}

/**
 * A figure of lines of text.
 * @example svg.linesFigure(["1 + 2 = 3", "2 + 1 = 3"])
 */
export function linesFigure(lines: readonly string[], size = 13): Figure {
  const pitch = Math.round(1.5 * size);
  const list = lines.map((content, index): Label => [[0, (index + 0.5) * pitch], content]);
  const width = Math.max(0, ...lines.map((content) => textWidth(content, size)));
  return figureOf(width, lines.length * pitch, [labels(list, size, ALIGN_LEFT)]);
}
