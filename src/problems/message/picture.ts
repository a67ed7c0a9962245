import type { Cell, Language } from "../../kit.ts";
import type { Options } from "../../problem/problem.ts";
import {
  type Attributes,
  arrowhead,
  COLOURS,
  centreOf,
  DASHED,
  heatmapOf,
  line,
  midpoint,
  type Point,
  path,
  pen,
  SWATCH_ENDS,
  svgDocument,
  TONES,
  towards,
} from "../../svg/index.ts";
import { explain } from "./explain.ts";
import type { Input } from "./index.ts";
import { WORDS } from "./picture-words.ts";
import type { Exchange } from "./solve.ts";

function routeLine([first, ...rest]: readonly Point[], colour: string, dashes: Attributes, hasArrows: boolean): string {
  const heads = rest.map((to, index) => {
    const from = rest[index - 1] ?? first;
    return arrowhead(from, towards(midpoint(from, to), to, 3));
  });
  return path([line(first, ...rest)], { ...pen(colour, 2), ...dashes }) + path(hasArrows ? heads : [], pen(colour, 2));
}

export function picture(
  input: Input,
  { total, separateRoutes }: Exchange,
  _options: Options,
  language: Language,
): string {
  const words = WORDS[language];
  const { there, back } = explain(input);
  const heatmap = heatmapOf(input.grid, language);
  const hasArrows = heatmap.isRoomy;
  const centresOf = (route: readonly Cell[]): Point[] => route.map((cell) => centreOf(heatmap.grid, cell));
  const worth = (cells: readonly Cell[]): number =>
    cells.reduce((sum, [row, col]) => sum + input.grid[row - 1][col - 1], 0);
  const [thereCells, backCells, corners] = [there.slice(1, -1), back.slice(1, -1), [there[0], back[0]]];
  return svgDocument({
    language,
    title: words.title(total),
    caption: separateRoutes ? words.twoRoutes(worth(thereCells), worth(backCells), worth(corners)) : words.oneRoute,
    figure: heatmap.draw([
      routeLine(centresOf(there), COLOURS.orange, {}, hasArrows),
      heatmap.mark(thereCells, TONES.orange),
      separateRoutes ? routeLine(centresOf(back), COLOURS.green, DASHED, hasArrows) : "",
      separateRoutes ? heatmap.mark(backCells, { ...TONES.green, ...DASHED }) : "",
      heatmap.mark(corners, { fill: COLOURS.paper, stroke: COLOURS.ink }),
    ]),
    legend: [
      [routeLine(SWATCH_ENDS, COLOURS.orange, {}, hasArrows), words.note],
      separateRoutes && [routeLine(SWATCH_ENDS.toReversed(), COLOURS.green, DASHED, hasArrows), words.reply],
      heatmap.key,
    ],
    notes: [heatmap.note],
  });
}
