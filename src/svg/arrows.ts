/** Arrows as plain path data for a pen, since a `<marker>` would need an id. */
import type { Point } from "./element.ts";
import { line, towards } from "./shapes.ts";

export function arrowhead(from: Point, tip: Point, length = 6): string {
  const [x, y] = towards(tip, from, length);
  const [spreadX, spreadY] = [0.6 * (tip[1] - y), 0.6 * (x - tip[0])];
  return line([x + spreadX, y + spreadY], tip, [x - spreadX, y - spreadY]);
}

/** It stops `gap` short of both ends, to clear what is drawn there. */
export function arrow(from: Point, to: Point, gap = 0): string {
  const tip = towards(to, from, gap);
  return line(towards(from, to, gap), tip) + arrowhead(from, tip);
}

export function twoWayArrow(from: Point, to: Point, gap = 0): string {
  return arrow(from, to, gap) + arrowhead(to, towards(from, to, gap));
}

/** The ends of a line in a legend. */
export const SWATCH_ENDS: readonly [Point, Point] = [
  [-10, 0],
  [10, 0],
];
