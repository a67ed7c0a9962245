import { type Cell, type Language, svg } from "../../kit.ts";
import { midpoint, SWATCH_ENDS } from "../figures.ts";
import { explain } from "./explain.ts";
import type { BestRoutes, Input } from "./solve.ts";
import { pictureWords } from "./words.ts";

function routeLine(
  [first, ...rest]: readonly svg.Point[],
  colour: string,
  dashes: svg.Attributes,
  hasArrows: boolean,
): string {
  const heads = rest.map((to, index) => {
    const from = rest[index - 1] ?? first;
    return svg.arrowhead(from, svg.towards(midpoint(from, to), to, 3));
  });
  return (
    svg.path([svg.line(first, ...rest)], { ...svg.pen(colour, 2), ...dashes }) +
    svg.path(hasArrows ? heads : [], svg.pen(colour, 2))
  );
}

export function picture(
  input: Input,
  { total, separateRoutes }: BestRoutes,
  _options: unknown,
  language: Language,
): string {
  const words = pictureWords[language];
  const { there, back } = explain(input);
  const heatmap = svg.heatmapOf(input.grid, language);
  const hasArrows = heatmap.fitsArrows;
  const centresOf = (route: readonly Cell[]): svg.Point[] => route.map((cell) => svg.centreOf(heatmap.grid, cell));
  const worth = (cells: readonly Cell[]): number =>
    cells.reduce((sum, [row, col]) => sum + input.grid[row - 1][col - 1], 0);
  const [thereCells, backCells, corners] = [there.slice(1, -1), back.slice(1, -1), [there[0], back[0]]];
  return svg.render({
    language,
    title: words.title(total),
    caption: separateRoutes ? words.twoRoutes(worth(thereCells), worth(backCells), worth(corners)) : words.oneRoute,
    figure: heatmap.draw([
      routeLine(centresOf(there), svg.COLOURS.orange, {}, hasArrows),
      heatmap.mark(thereCells, svg.TONES.orange),
      separateRoutes ? routeLine(centresOf(back), svg.COLOURS.green, svg.DASHED, hasArrows) : "",
      separateRoutes ? heatmap.mark(backCells, { ...svg.TONES.green, ...svg.DASHED }) : "",
      heatmap.mark(corners, { fill: svg.COLOURS.paper, stroke: svg.COLOURS.ink }),
    ]),
    legend: [
      [routeLine(SWATCH_ENDS, svg.COLOURS.orange, {}, hasArrows), words.note],
      separateRoutes && [routeLine(SWATCH_ENDS.toReversed(), svg.COLOURS.green, svg.DASHED, hasArrows), words.reply],
      heatmap.key,
    ],
    notes: [heatmap.note],
  });
}
