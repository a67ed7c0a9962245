/** A bank holds every problem, so it takes the options chosen for any of them, not only for the one on screen. */
import type { Options, ProblemDetail } from "../client.ts";
import { keep, readKept } from "./kept.ts";

export function chosenRules(): Options {
  return readKept("rules") ?? {};
}

/** `options` leaves out the defaults. Where two problems share an option, the last choice stands. */
export function rememberRules(problem: ProblemDetail, options: Options): void {
  const others = Object.entries(chosenRules()).filter(([name]) => !Object.hasOwn(problem.options, name));
  keep("rules", { ...Object.fromEntries(others), ...options });
}
