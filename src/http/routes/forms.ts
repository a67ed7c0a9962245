/** A problem that takes a program or a function has one set of routes, and `?form=` says which is meant. */
import { choiceOption } from "../query.ts";
import type { Route } from "../route.ts";

export const FORM_OPTION = choiceOption(
  "With function, judge text is a call and its returned value, and the statement and exports ask for the function. JSON does not change.",
  ["program", "function"],
).default("program");

/** The two lists hold the same routes, in the same order. */
export function inBothForms(ofProgram: Route[], ofFunction: Route[]): Route[] {
  return ofProgram.map((route, index) => ({
    ...route,
    query: { ...route.query, form: FORM_OPTION },
    handle: (call) => (call.query.form === "function" ? ofFunction[index] : route).handle(call),
  }));
}
