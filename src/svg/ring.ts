/** Things in a circle, clockwise from the top. */
import { listOf } from "../format/arrays.ts";
import type { Point } from "./element.ts";

export interface Ring {
  readonly width: number;
  readonly height: number;
  readonly centre: Point;
  readonly places: readonly Point[];
  /** Each place with the next, and the last with the first. */
  readonly links: readonly (readonly [Point, Point])[];
}

const LEAST_RADIUS = 80;

/** Neighbours are at least `spacing` apart, and every place is at least the margin from the edges. */
export function ringOf(count: number, spacing: number, [marginX, marginY]: Point): Ring {
  const radius = Math.max(LEAST_RADIUS, Math.ceil(spacing / (2 * Math.sin(Math.PI / count))));
  const centre: Point = [radius + marginX, radius + marginY];
  const places = listOf(count, (index): Point => {
    const angle = (2 * Math.PI * index) / count;
    return [centre[0] + radius * Math.sin(angle), centre[1] - radius * Math.cos(angle)];
  });
  const links = places.map((place, index) => [place, places[(index + 1) % count]] as const);
  const lowest = places[count >> 1][1];
  return { width: 2 * centre[0], height: Math.ceil(lowest) + marginY, centre, places, links };
}
