/** What an author draws with. The kit exports it as `svg`. */
export { type Picture, render } from "./document.ts";
export { type Attributes, group, ORIGIN, type Point, path, placed } from "./element.ts";
export { type Figure, figureOf, linesFigure, stacked } from "./figure.ts";
export {
  type Axis,
  cellBox,
  centreOf,
  type Grid,
  gridFigure,
  lengthOf,
  offsetOf,
  squareGrid,
  ticksOf,
} from "./grid.ts";
export { type Heatmap, heatmapOf } from "./heatmap.ts";
export { boxSwatch } from "./legend.ts";
export { COLOURS, SHADES, TONES } from "./palette.ts";
export { arrow, arrowhead, box, DASHED, disc, line, moveTo, pen, roundedBox, towards } from "./shapes.ts";
export { ALIGN_LEFT, BOLD, type Label, labels, sentences, textWidth } from "./text.ts";
