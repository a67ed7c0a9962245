/** What several of the pictures draw alike. */
import { type Cell, svg } from "../kit.ts";
import { listOf } from "./shared.ts";

/** With no space inside, so that it is never split between lines. */
export function cellName([row, col]: Cell): string {
  return `(${row},${col})`;
}

export function midpoint(from: svg.Point, to: svg.Point): svg.Point {
  return [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
}

/** Shows as a disc as wide as the pen, in a quarter of the bytes. */
export function dot(centre: svg.Point): string {
  return `${svg.moveTo(centre)}h0`;
}

export function cross([x, y]: svg.Point, reach: number): string {
  const side = 2 * reach;
  return `${svg.moveTo([x - reach, y - reach])}l${side} ${side}m0-${side}l-${side} ${side}`;
}

export function twoWayArrow(from: svg.Point, to: svg.Point, gap = 0): string {
  return svg.arrow(from, to, gap) + svg.arrowhead(to, svg.towards(from, to, gap));
}

/** The ends of a line in a legend. */
export const SWATCH_ENDS: readonly [svg.Point, svg.Point] = [
  [-10, 0],
  [10, 0],
];

/** A chequered board from cell (1,1). Stripes that cross under the even-odd rule take a shape a line, not a square. */
export function chessboard(grid: svg.Grid, rows: number, cols: number): string {
  const stripes = [
    ...listOf(rows >> 1, (index) => svg.cellBox(grid, [2 * index + 2, 1], 1, cols)),
    ...listOf(cols >> 1, (index) => svg.cellBox(grid, [1, 2 * index + 2], rows, 1)),
  ];
  const outline = svg.path([svg.cellBox(grid, [1, 1], rows, cols)], svg.pen(svg.COLOURS.muted, 1));
  return svg.path(stripes, { fill: svg.COLOURS.wash, "fill-rule": "evenodd" }) + outline;
}

interface Ring {
  readonly width: number;
  readonly height: number;
  readonly centre: svg.Point;
  readonly places: readonly svg.Point[];
  /** Each place with the next, and the last with the first. */
  readonly links: readonly (readonly [svg.Point, svg.Point])[];
}

const LEAST_RADIUS = 80;

/** Places in a circle, clockwise from the top. Neighbours are at least `spacing` apart, inside these margins. */
export function ringOf(count: number, spacing: number, [marginX, marginY]: svg.Point): Ring {
  const radius = Math.max(LEAST_RADIUS, Math.ceil(spacing / (2 * Math.sin(Math.PI / count))));
  const centre: svg.Point = [radius + marginX, radius + marginY];
  const places = listOf(count, (index): svg.Point => {
    const angle = (2 * Math.PI * index) / count;
    return [centre[0] + radius * Math.sin(angle), centre[1] - radius * Math.cos(angle)];
  });
  const links = places.map((place, index) => [place, places[(index + 1) % count]] as const);
  const lowest = places[count >> 1][1];
  return { width: 2 * centre[0], height: Math.ceil(lowest) + marginY, centre, places, links };
}
