/** A bank holds every problem, so it takes the options chosen for any of them, not only for the one on screen. */
import type { Options } from "../client.ts";
import { keep, readKept } from "./kept.ts";

export function chosenRules(): Options {
  return readKept("rules") ?? {};
}

/** Both leave out the defaults. Only what changed counts, so a choice on one problem stands while another is on screen. */
export function rememberRules(before: Options, after: Options): void {
  const changed = Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
  keep("rules", { ...chosenRules(), ...Object.fromEntries(changed.map((name) => [name, after[name]])) });
}
