import type { Options, Problem } from "../problem/problem.ts";
import type { Language } from "../problem/statement/wording.ts";
import type { SuiteRequest } from "../problem/suite.ts";

/** A problem as one teacher wants it. The same exercise always gives the same bytes. */
export interface Exercise {
  problem: Problem;
  options: Options;
  suite: SuiteRequest;
  language: Language;
}

/** How to get an exercise again. Percent-encoding keeps any seed inert in YAML, XML and Twig alike. */
export function provenanceOf({ problem, options, suite, language }: Exercise): string {
  const { seed, count, generator } = suite;
  const query = new URLSearchParams({ seed, count: `${count}`, generator: `${generator}`, lang: language, ...options });
  return `Exported by answerkey from ${problem.id} with ${query}`;
}

/** Every sample and at least one more test: a package is invalid without one, and a question could be learnt by heart. */
export function suiteWithHiddenTest({ problem, suite }: Exercise): SuiteRequest {
  return { ...suite, count: Math.max(suite.count, problem.samples.length + 1) };
}
