/** SVG markup. Nothing here makes an id or a style, so any number of pictures can be inlined in a strict page. */
import { escapeMarkup } from "../text/markup.ts";

export type Attributes = Readonly<Record<string, string | number>>;

export type Point = readonly [x: number, y: number];

export const ORIGIN: Point = [0, 0];

/** Finer steps than this can't be seen, and would treble the size of a path. */
export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

/** Attribute values are escaped. `children` is markup. */
export function element(name: string, attributes: Attributes, children = ""): string {
  let tag = `<${name}`;
  for (const key in attributes) {
    const value = attributes[key];
    tag += ` ${key}="${typeof value === "number" ? rounded(value) : escapeMarkup(value)}"`;
  }
  return children ? `${tag}>${children}</${name}>` : `${tag}/>`;
}

/**
 * Gives markup shared attributes.
 * @example svg.group({ opacity: 0.5 }, [bars, numbers])
 */
export function group(attributes: Attributes, children: readonly string[]): string {
  const markup = children.join("");
  return markup && element("g", attributes, markup);
}

/**
 * Moves markup, and scales it.
 * @example svg.placed([40, 0], icon, 0.5)
 */
export function placed([x, y]: Point, markup: string, scale = 1): string {
  const scaling = scale === 1 ? "" : ` scale(${rounded(scale)})`;
  return group({ transform: `translate(${rounded(x)} ${rounded(y)})${scaling}` }, [markup]);
}

/**
 * Draws shapes in one style. They share an element, which keeps thousands of them small.
 * @example svg.path([svg.disc([20, 20], 8), svg.disc([50, 20], 8)], svg.TONES.blue)
 */
export function path(shapes: readonly string[], attributes: Attributes): string {
  return shapes.length === 0 ? "" : element("path", { d: shapes.join(""), ...attributes });
}
