import type { Cell } from "../../kit.ts";
import type { Options } from "../../problem/problem.ts";
import {
  type Attributes,
  COLOURS,
  cellBox,
  cellName,
  DASHED,
  type Figure,
  type Heatmap,
  heatmapOf,
  linesFigure,
  path,
  pen,
  stacked,
  svgDocument,
  TONES,
  tileSwatch,
} from "../../svg/index.ts";
import { counted } from "../../text/faults.ts";
import type { Batches } from "../../text/types.ts";
import { cellsOf, explainIsValley } from "./explain.ts";
import type { IsValleyInput, ValleysInput } from "./index.ts";
import { neighboursOf } from "./neighbours.ts";
import { toRules } from "./solve.ts";

const CHOSEN: Attributes = { ...TONES.orange, "stroke-width": 2.5 };
const HIGHER: Attributes = { ...TONES.green, "stroke-width": 1 };
const BLOCKER: Attributes = { ...TONES.red, ...DASHED, "stroke-width": 2 };
const INTERIOR: Attributes = { ...pen(COLOURS.ink, 1.5), ...DASHED };

const MAX_NAMED_VALLEYS = 8;
/** In a larger matrix, one cell and its neighbours need a close-up. */
const MAX_PLAIN_SIDE = 16;

function ruleInWords(options: Options): string {
  const { diagonals, borders } = toRules(options);
  const neighbours = diagonals ? "neighbours, diagonal ones included" : "neighbours above, below, left and right";
  return `A valley is lower than all its ${neighbours}${borders ? "" : ", and is not on the border"}.`;
}

export function valleysPicture(input: ValleysInput, found: Batches, options: Options): string {
  const cells = cellsOf(found);
  const heatmap = heatmapOf(input.matrix);
  const [innerRows, innerCols] = [input.matrix.length - 2, input.matrix[0].length - 2];
  const hasFence = !toRules(options).borders && innerRows > 0 && innerCols > 0;
  const fence = hasFence ? path([cellBox(heatmap.grid, [2, 2], innerRows, innerCols)], INTERIOR) : "";
  const names = cells.slice(0, MAX_NAMED_VALLEYS).map(cellName).join(", ");
  const more = cells.length > MAX_NAMED_VALLEYS ? ` and ${cells.length - MAX_NAMED_VALLEYS} more` : "";
  return svgDocument({
    title: counted(cells.length, "valley"),
    caption: `${ruleInWords(options)} This matrix has ${names || "none"}${more}.`,
    figure: heatmap.draw([fence, heatmap.mark(cells, CHOSEN)]),
    legend: [[tileSwatch(CHOSEN), "valley"], heatmap.key, hasFence && [tileSwatch(INTERIOR), "inside the border"]],
    notes: [heatmap.note],
  });
}

export function isValleyPicture(
  input: IsValleyInput,
  { valley: isValley }: { valley: boolean },
  options: Options,
): string {
  const { matrix, row, col } = input;
  const { blockers, excludedAsBorder } = explainIsValley(input, options);
  const value = matrix[row - 1][col - 1];
  const higher = neighboursOf(matrix, [row - 1, col - 1], toRules(options).diagonals)
    .filter(([down, right]) => matrix[down][right] > value)
    .map(([down, right]): Cell => [down + 1, right + 1]);
  const marked = ({ draw, mark }: Heatmap): Figure =>
    draw([mark(higher, HIGHER), mark(blockers, BLOCKER), mark([[row, col]], CHOSEN)]);

  const isLarge = Math.max(matrix.length, matrix[0].length) > MAX_PLAIN_SIDE;
  const whole = heatmapOf(matrix, isLarge ? { cellSize: 12, maxWidth: 600 } : {});
  const figures = [marked(whole)];
  if (whole.note || isLarge)
    figures.unshift(marked(closeUpOf(input)), linesFigure(["Above, a close-up. Below, the whole matrix."]));
  const reasons = [
    excludedAsBorder && "is on the border",
    blockers.length > 0 && `is not lower than ${blockers.map(cellName).join(", ")}`,
    isValley && (higher.length > 0 ? `is lower than its ${counted(higher.length, "neighbour")}` : "has no neighbours"),
  ];
  return svgDocument({
    title: `${cellName([row, col])} is ${isValley ? "a" : "not a"} valley`,
    caption: `${ruleInWords(options)} This cell, which holds ${value}, ${reasons.filter(Boolean).join(" and ")}.`,
    figure: stacked(figures),
    legend: [
      [tileSwatch(CHOSEN), "the cell"],
      higher.length > 0 && [tileSwatch(HIGHER), "higher neighbour"],
      blockers.length > 0 && [tileSwatch(BLOCKER), "lower or equal neighbour"],
      whole.key,
    ],
    notes: [whole.note],
  });
}

function closeUpOf({ matrix, row, col }: IsValleyInput): Heatmap {
  const corner: Cell = [Math.max(1, row - 1), Math.max(1, col - 1)];
  const around = matrix.slice(corner[0] - 1, row + 1).map((values) => values.slice(corner[1] - 1, col + 1));
  return heatmapOf(around, { corner });
}
