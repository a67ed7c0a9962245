/** Pieces of path data, and the looks that go with them. */
import { type Attributes, type Point, rounded } from "./element.ts";

export const DASHED: Attributes = { "stroke-dasharray": "4 3", "stroke-linecap": "butt" };

export function pen(stroke: string, width: number): Attributes {
  return { fill: "none", stroke, "stroke-width": width };
}

export function moveTo([x, y]: Point): string {
  return `M${rounded(x)} ${rounded(y)}`;
}

export function line(from: Point, ...rest: readonly Point[]): string {
  return moveTo(from) + rest.map(([x, y]) => `L${rounded(x)} ${rounded(y)}`).join("");
}

export function box(corner: Point, width: number, height: number): string {
  return `${moveTo(corner)}h${rounded(width)}v${rounded(height)}h${rounded(-width)}z`;
}

/** A box with round corners, placed by its centre. */
export function roundedBox([x, y]: Point, width: number, height: number): string {
  const radius = Math.round(Math.min(width, height) / 4);
  const [across, down] = [rounded(width - 2 * radius), rounded(height - 2 * radius)];
  return (
    `${moveTo([x - across / 2, y - height / 2])}h${across}q${radius} 0 ${radius} ${radius}` +
    `v${down}q0 ${radius}-${radius} ${radius}h-${across}q-${radius} 0-${radius}-${radius}` +
    `v-${down}q0-${radius} ${radius}-${radius}z`
  );
}

export function disc([x, y]: Point, radius: number): string {
  const [half, whole] = [rounded(radius), rounded(2 * rounded(radius))];
  return `${moveTo([x - half, y])}a${half} ${half} 0 1 0 ${whole} 0a${half} ${half} 0 1 0-${whole} 0`;
}

/** The point that lies `distance` from `from`, on the way to `to`. */
export function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / Math.hypot(to[0] - from[0], to[1] - from[1]);
  return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
}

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
