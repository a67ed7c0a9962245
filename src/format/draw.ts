/** How fields make random values. Derived suites depend on every number drawn, so a change here is a new version. */

import { listOf } from "./arrays.ts";
import { type Range, range } from "./limits.ts";
import type { Random } from "./random.ts";

/** Where in its range a value falls. A number is how far from the value nearest 0, and `spread` draws that number too. */
export type Aim = "least" | "most" | "ends" | "any" | "spread" | number;

export interface Draw {
  random: Random;
  /** For each length in turn; the last serves the rest. */
  sizes: Aim[];
  values: Aim;
  order?: "equal" | "ascending" | "descending";
  /** How many values there is room for. A list shares it among its items. */
  room: number;
}

export function pick(random: Random, { min, max }: Range, aim: Aim): number {
  if (aim === "least" || min >= max) return min;
  if (aim === "most") return max;
  if (aim === "ends") return random.pick([min, max]);
  if (aim === "any") return random.int(min, max);
  const reach = aim === "spread" ? Number(`1e${random.int(1, `${max - min}`.length)}`) : aim;
  const centre = Math.min(Math.max(0, min), max);
  return random.int(Math.max(min, centre - reach), Math.min(max, centre + reach));
}

export function pickSize({ random, sizes, values, room }: Draw, { min, max }: Range): number {
  const [aim] = sizes.length > 1 ? sizes.splice(0, 1) : sizes;
  const one = (): number => pick(random, range(min, Math.min(max, room)), aim);
  // A list of one item shows little, so the longer of two is taken. One that aims at certain values must hold some.
  if (typeof aim !== "number") return one();
  return Math.max(one(), one(), typeof values === "number" ? 0 : Math.min(2, max, aim));
}

/** For `sort`. Only numbers and strings have an order. */
export function ascending(first: unknown, second: unknown): number {
  return typeof first === "object"
    ? 0
    : Number((first as number) > (second as number)) - Number((first as number) < (second as number));
}

export function drawItems<T>(draw: Draw, length: number, drawItem: (draw: Draw) => T): T[] {
  const inner = { ...draw, room: Math.ceil(draw.room / length) };
  if (draw.order === "equal" && length > 0) return new Array<T>(length).fill(drawItem(inner));
  const items = listOf(length, () => drawItem(inner));
  if (draw.order) items.sort(ascending);
  return draw.order === "descending" ? items.reverse() : items;
}
