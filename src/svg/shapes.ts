/** Shapes as path data, and styles for them. */
import { type Attributes, type Point, rounded } from "./element.ts";

export const DASHED: Attributes = { "stroke-dasharray": "4 3", "stroke-linecap": "butt" };

/**
 * The style of a line, with no fill.
 * @example svg.path([svg.line([0, 0], [40, 0])], svg.pen(svg.COLOURS.red, 2))
 */
export function pen(stroke: string, width: number): Attributes {
  return { fill: "none", stroke, "stroke-width": width };
}

/**
 * Starts a shape of your own.
 * @example const triangle = svg.moveTo([10, 0]) + "l10 20h-20z";
 */
export function moveTo([x, y]: Point): string {
  return `M${rounded(x)} ${rounded(y)}`;
}

/**
 * A line through these points.
 * @example svg.line([0, 0], [40, 0], [40, 20])
 */
export function line(from: Point, ...rest: readonly Point[]): string {
  return moveTo(from) + rest.map(([x, y]) => `L${rounded(x)} ${rounded(y)}`).join("");
}

/**
 * A rectangle, placed by its top-left corner.
 * @example svg.box([0, 0], 40, 20)
 */
export function box(corner: Point, width: number, height: number): string {
  return `${moveTo(corner)}h${rounded(width)}v${rounded(height)}h${rounded(-width)}z`;
}

/**
 * A rectangle with round corners, placed by its centre.
 * @example svg.roundedBox([20, 10], 40, 20)
 */
export function roundedBox([x, y]: Point, width: number, height: number): string {
  const radius = Math.round(Math.min(width, height) / 4);
  const [across, down] = [rounded(width - 2 * radius), rounded(height - 2 * radius)];
  return (
    `${moveTo([x - across / 2, y - height / 2])}h${across}q${radius} 0 ${radius} ${radius}` +
    `v${down}q0 ${radius}-${radius} ${radius}h-${across}q-${radius} 0-${radius}-${radius}` +
    `v-${down}q0-${radius} ${radius}-${radius}z`
  );
}

/**
 * A circle, by its centre and radius.
 * @example svg.disc([20, 20], 8)
 */
export function disc([x, y]: Point, radius: number): string {
  const [half, whole] = [rounded(radius), rounded(2 * rounded(radius))];
  return `${moveTo([x - half, y])}a${half} ${half} 0 1 0 ${whole} 0a${half} ${half} 0 1 0-${whole} 0`;
}

/**
 * The point that lies `distance` from `from`, on the way to `to`.
 * @example svg.towards([0, 0], [30, 40], 5) // [3, 4]
 */
export function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / Math.hypot(to[0] - from[0], to[1] - from[1]);
  return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
}

/**
 * The head of an arrow, for a pen. A `<marker>` would need an id, which may clash in a page.
 * @example svg.arrowhead([0, 0], [40, 0])
 */
export function arrowhead(from: Point, tip: Point, length = 6): string {
  const [x, y] = towards(tip, from, length);
  const [spreadX, spreadY] = [0.6 * (tip[1] - y), 0.6 * (x - tip[0])];
  return line([x + spreadX, y + spreadY], tip, [x - spreadX, y - spreadY]);
}

/**
 * An arrow, for a pen. It stops `gap` short of both ends, to clear what is drawn there.
 * @example svg.path([svg.arrow([0, 0], [60, 0], 8)], svg.pen(svg.COLOURS.ink, 2))
 */
export function arrow(from: Point, to: Point, gap = 0): string {
  const tip = towards(to, from, gap);
  return line(towards(from, to, gap), tip) + arrowhead(from, tip);
}
