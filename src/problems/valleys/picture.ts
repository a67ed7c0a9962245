import { type Batches, type Cell, type Language, svg } from "../../kit.ts";
import { cellName } from "../figures.ts";
import { cellsOf, explainIsValley } from "./explain.ts";
import { definitionOf, type IsValleyInput, neighboursOf, type Options, type ValleysInput } from "./solve.ts";
import { pictureWords } from "./words.ts";

const CHOSEN: svg.Attributes = { ...svg.TONES.orange, "stroke-width": 2.5 };
const HIGHER: svg.Attributes = { ...svg.TONES.green, "stroke-width": 1 };
const BLOCKER: svg.Attributes = { ...svg.TONES.red, ...svg.DASHED, "stroke-width": 2 };
const INTERIOR: svg.Attributes = { ...svg.pen(svg.COLOURS.ink, 1.5), ...svg.DASHED };

const MAX_NAMED_VALLEYS = 8;
/** In a larger matrix, one cell and its neighbours need a close-up. */
const MAX_PLAIN_SIDE = 16;

export function valleysPicture(input: ValleysInput, found: Batches, options: Options, language: Language): string {
  const words = pictureWords[language];
  const { diagonals, borders } = definitionOf(options);
  const cells = cellsOf(found);
  const heatmap = svg.heatmapOf(input.matrix, language);
  const [innerRows, innerCols] = [input.matrix.length - 2, input.matrix[0].length - 2];
  const hasOutline = !borders && innerRows > 0 && innerCols > 0;
  const outline = hasOutline ? svg.path([svg.cellBox(heatmap.grid, [2, 2], innerRows, innerCols)], INTERIOR) : "";
  const names = cells.slice(0, MAX_NAMED_VALLEYS).map(cellName);
  const listing = cells.length > 0 ? words.found(names, cells.length - names.length) : words.noneFound;
  return svg.render({
    language,
    title: words.valleys(cells.length),
    caption: svg.sentences([words.rule(diagonals, borders), listing], language),
    figure: heatmap.draw([outline, heatmap.mark(cells, CHOSEN)]),
    legend: [
      [svg.boxSwatch(CHOSEN), words.valley],
      heatmap.key,
      hasOutline && [svg.boxSwatch(INTERIOR), words.interior],
    ],
    notes: [heatmap.note],
  });
}

export function isValleyPicture(
  input: IsValleyInput,
  { valley: isValley }: { valley: boolean },
  options: Options,
  language: Language,
): string {
  const words = pictureWords[language];
  const { diagonals, borders } = definitionOf(options);
  const { matrix, row, col } = input;
  const { blockers, excludedAsBorder } = explainIsValley(input, options);
  const value = matrix[row - 1][col - 1];
  const higher = neighboursOf(matrix, [row - 1, col - 1], diagonals)
    .filter(([down, right]) => matrix[down][right] > value)
    .map(([down, right]): Cell => [down + 1, right + 1]);
  const marked = ({ draw, mark }: svg.Heatmap): svg.Figure =>
    draw([mark(higher, HIGHER), mark(blockers, BLOCKER), mark([[row, col]], CHOSEN)]);

  const isLarge = Math.max(matrix.length, matrix[0].length) > MAX_PLAIN_SIDE;
  const whole = svg.heatmapOf(matrix, language, isLarge ? { cellSize: 12, maxWidth: 600 } : {});
  const figures = [marked(whole)];
  if (whole.note || isLarge) figures.unshift(marked(closeUpOf(input, language)), svg.linesFigure([words.closeUp]));
  const reasons = [
    excludedAsBorder && words.onBorder,
    blockers.length > 0 && words.notLower(blockers.map(cellName)),
    isValley && (higher.length > 0 ? words.lower(higher.length) : words.alone),
  ].filter((reason) => reason !== false);
  return svg.render({
    language,
    title: words.verdict(cellName([row, col]), isValley),
    caption: svg.sentences([words.rule(diagonals, borders), words.because(value, reasons)], language),
    figure: svg.stacked(figures),
    legend: [
      [svg.boxSwatch(CHOSEN), words.cell],
      higher.length > 0 && [svg.boxSwatch(HIGHER), words.higher],
      blockers.length > 0 && [svg.boxSwatch(BLOCKER), words.blocker],
      whole.key,
    ],
    notes: [whole.note],
  });
}

function closeUpOf({ matrix, row, col }: IsValleyInput, language: Language): svg.Heatmap {
  const corner: Cell = [Math.max(1, row - 1), Math.max(1, col - 1)];
  const around = matrix.slice(corner[0] - 1, row + 1).map((values) => values.slice(corner[1] - 1, col + 1));
  return svg.heatmapOf(around, language, { corner });
}
