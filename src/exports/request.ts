import type { Options, Problem } from "../problem/problem.ts";
import type { SuiteRequest } from "../problem/suite.ts";
import type { Language } from "../text/language.ts";

/** For one test. Both are looser than a contest's own, so that Python and Java can pass. */
export const TIME_LIMIT_SECONDS = 3;
export const MEMORY_LIMIT_MB = 512;

/** A problem as one teacher wants it. The same request always gives the same bytes. */
export interface ExportRequest {
  problem: Problem;
  options: Options;
  suite: SuiteRequest;
  language: Language;
  /** In seconds, where the teacher chose one. */
  timeLimit?: number;
  /** In MB, where the teacher chose one. */
  memoryLimit?: number;
}

/** Thrown in place of an export that would grade wrongly. Its message gives the cure. */
export class NotExportable extends Error {
  /** Whether other options would mend it, and not only a change to the problem. */
  readonly isQueryFault: boolean;

  constructor(message: string, { isQueryFault = false } = {}) {
    super(message);
    this.isQueryFault = isQueryFault;
  }
}

/** How to get an export again. Percent-encoding keeps any seed inert in YAML, XML and Twig alike. */
export function provenanceOf({ problem, options, suite, language, timeLimit, memoryLimit }: ExportRequest): string {
  const { seed, count, generator } = suite;
  const query = new URLSearchParams({
    seed,
    count: `${count}`,
    generator: `${generator}`,
    lang: language,
    ...(timeLimit && { timeLimit: `${timeLimit}` }),
    ...(memoryLimit && { memoryLimit: `${memoryLimit}` }),
    ...options,
    ...(problem.functionForm === problem && { form: "function" }),
  });
  return `Exported by answerkey from ${problem.id} with ${query}`;
}

/** Every sample and at least one more test: a package is invalid without one, and a question could be learnt by heart. */
export function suiteWithHiddenTest({ problem, suite }: ExportRequest): SuiteRequest {
  return { ...suite, count: Math.max(suite.count, problem.samples.length + 1) };
}
