import { type Attributes, ORIGIN, path, placed } from "./element.ts";
import { type Figure, figureOf } from "./figure.ts";
import { roundedBox } from "./shapes.ts";
import { ALIGN_LEFT, type Label, labels, textWidth } from "./text.ts";

/** The swatch is markup of at most 28 × 20, centred on the origin. */
export type LegendEntry = readonly [swatch: string, meaning: string];

const SWATCH_WIDTH = 28;
const FONT_SIZE = 12;
const PITCH = 24;

/**
 * A small box in this style, for a legend.
 * @example legend: [[svg.boxSwatch(svg.TONES.green), "chosen"]]
 */
export function boxSwatch(style: Attributes): string {
  return path([roundedBox(ORIGIN, 20, 16)], style);
}

/** Entries flow like words. */
export function legendFigure(entries: readonly LegendEntry[], width: number): Figure {
  const meanings: Label[] = [];
  let [x, y] = [0, PITCH / 2];
  const swatches = entries.map(([swatch, meaning]) => {
    const entryWidth = SWATCH_WIDTH + 6 + Math.ceil(textWidth(meaning, FONT_SIZE));
    if (x > 0 && x + entryWidth > width) [x, y] = [0, y + PITCH];
    const markup = placed([x + SWATCH_WIDTH / 2, y], swatch);
    meanings.push([[x + SWATCH_WIDTH + 6, y], meaning]);
    x += entryWidth + 14;
    return markup;
  });
  const height = entries.length > 0 ? y + PITCH / 2 : 0;
  return figureOf(width, height, [...swatches, labels(meanings, FONT_SIZE, ALIGN_LEFT)]);
}
