/** What the routes of the exports share. */
import { QUESTION_TYPES } from "../exports/coderunner.ts";
import { type Exercise, MEMORY_LIMIT_MB, TIME_LIMIT_SECONDS, UnfitExport } from "../exports/exercise.ts";
import { range } from "../format/limits.ts";
import type { Problem } from "../problem/problem.ts";
import type { SuiteRequest } from "../problem/suite.ts";
import type { Language } from "../text/language.ts";
import { ApiError } from "./errors.ts";
import { languageOf } from "./language.ts";
import { choice, integerOption, optionsIn } from "./query.ts";

export const TYPE_OPTION = choice(
  "The CodeRunner question type. Under multilanguage, each student picks C, C++, Java or Python.",
  QUESTION_TYPES,
).default("python3");

/** They have no default here, since it depends on the system. */
export const LIMIT_OPTIONS = {
  timeLimit: integerOption(`Seconds for each test; usually ${TIME_LIMIT_SECONDS}.`, range(1, 30)).optional(),
  memoryLimit: integerOption(`MB for each test; usually ${MEMORY_LIMIT_MB}.`, range(32, 2048)).optional(),
};

type ExerciseQuery = SuiteRequest & { lang: Language | undefined } & Pick<Exercise, "timeLimit" | "memoryLimit">;

export function exerciseIn(request: Request, query: ExerciseQuery, problem: Problem): Exercise {
  const { seed, count, generator, timeLimit, memoryLimit } = query;
  return {
    problem,
    options: optionsIn({ ...query }, problem),
    suite: { seed, count, generator },
    language: languageOf(request, query),
    timeLimit,
    memoryLimit,
  };
}

/** What `write` gives, or the error for an export that would grade wrongly. */
export function unlessUnfit<File>(write: () => File, advice = ""): File {
  try {
    return write();
  } catch (error) {
    if (!(error instanceof UnfitExport)) throw error;
    throw new ApiError(error.isOfQuery ? "invalid-query" : "not-exportable", error.message + advice);
  }
}
