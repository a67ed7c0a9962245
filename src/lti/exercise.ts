/** An exercise travels in a link's custom parameters, so that it survives when a course is copied or restored. */

import { range } from "../format/limits.ts";
import { choice, integerOption, optionsIn, problemQuery, readQuery } from "../http/query.ts";
import type { Problem } from "../problem/problem.ts";
import { LANGUAGES } from "../problem/statement/wording.ts";
import { quote } from "../text/faults.ts";
import type { Exercise } from "./page-data.ts";
import { Refusal } from "./refusal.ts";

/** With fewer, a guess scores well. With more, the smallest problem runs out of different answers. */
export const COUNTS = { ...range(4, 10), default: 6 };

const TITLE = "This link is not set up";
const ADVICE = "An instructor can mend it by selecting its content again.";

export function problemOf(problems: readonly Problem[], id: string | undefined): Problem {
  const problem = problems.find((candidate) => candidate.id === id);
  if (problem) return problem;
  throw new Refusal(400, TITLE, `It names ${id ? `the unknown problem ${quote(id)}` : "no problem"}. ${ADVICE}`);
}

/** Other parameters are ignored, since platforms add their own. */
export function exerciseFrom(problems: readonly Problem[], custom: Record<string, unknown>): Exercise {
  const problem = problemOf(problems, typeof custom.problem === "string" ? custom.problem : undefined);
  const newest = problem.generators.length;
  const spec = {
    lang: choice("", LANGUAGES).optional(),
    count: integerOption("", COUNTS).default(COUNTS.default),
    attempts: integerOption("", range(0, 1000)).default(0),
    generator: integerOption("", range(1, newest)).default(newest),
    ...problemQuery(problem),
  };
  const given = Object.keys(spec).flatMap((name) =>
    (custom[name] ?? "") === "" ? [] : [[name, String(custom[name])]],
  );
  try {
    const values = readQuery(spec, `?${new URLSearchParams(Object.fromEntries(given))}`);
    const { lang, count, attempts, generator } = values;
    return { problem: problem.id, options: optionsIn(values, problem), lang, count, attempts, generator };
  } catch (error) {
    throw new Refusal(400, TITLE, `${(error as Error).message} ${ADVICE}`);
  }
}

export function toCustom({ options, ...rest }: Exercise): Record<string, string> {
  const entries = Object.entries({ ...rest, ...options }).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
}
