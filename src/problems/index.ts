import type { Problem } from "../kit.ts";
import * as all from "./all.ts";

export type BuiltIn = (typeof all)[keyof typeof all];

/** The order that clients know. A problem that is not named here comes after, by its id. */
const RELEASED = "bishops knight is-valley valleys isbn seat ball drawing word matches message twostack".split(" ");

function rankOf({ id }: Problem): number {
  return RELEASED.includes(id) ? RELEASED.indexOf(id) : RELEASED.length;
}

/** Routes, OpenAPI and the contract tests all follow from this list. */
export const problems: readonly Problem[] = Object.values(all).sort(
  (first, second) => rankOf(first) - rankOf(second) || (first.id < second.id ? -1 : 1),
);
