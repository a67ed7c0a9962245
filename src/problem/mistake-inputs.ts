import type { Mistake, Options } from "../judge/judgeable.ts";
import { examine } from "../judge/verdict.ts";
import { encode } from "../text/encoding.ts";
import { bodyText } from "../text/writer.ts";
import { newestGenerator } from "./generators.ts";
import type { Problem } from "./problem.ts";
import { defaultCountOf, generateInputs } from "./suite.ts";

/** Short enough to work through with a class. */
const MAX_SMALL_INPUT = 300;
/** A suite's small tests come first, and its largest take long to make. */
const MAX_MADE_INPUT = 5000;

function isExposed(problem: Problem, { print }: Mistake<unknown>, input: unknown, options: Options): boolean {
  try {
    return examine(problem, input, encode(bodyText(print(input, options))), options).verdict !== "accepted";
  } catch {
    // `verify` tells its author.
    return false;
  }
}

/** By the id of each of these mistakes, the first small test that it fails, if there is one. */
export function smallInputsFor(
  problem: Problem,
  mistakes: Mistake<unknown>[],
  options: Options,
): Record<string, string> {
  const found = new Map<string, string>();
  if (mistakes.length === 0) return {};
  const suite = { seed: "0", count: defaultCountOf(problem), generator: newestGenerator(problem) };
  for (const { input, value } of generateInputs(problem, suite)) {
    for (const mistake of input.length <= MAX_SMALL_INPUT ? mistakes : []) {
      if (!found.has(mistake.id) && isExposed(problem, mistake, value, options)) found.set(mistake.id, input);
    }
    if (found.size === mistakes.length || input.length > MAX_MADE_INPUT) break;
  }
  return Object.fromEntries(found);
}
