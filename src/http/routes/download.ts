/** What the routes of the exports share. */
import { QUESTION_TYPES } from "../../exports/coderunner.ts";
import { type ExportRequest, MEMORY_LIMIT_MB, NotExportable, TIME_LIMIT_SECONDS } from "../../exports/request.ts";
import { range } from "../../format/limits.ts";
import type { Problem } from "../../problem/problem.ts";
import type { SuiteRequest } from "../../problem/suite.ts";
import type { Language } from "../../text/language.ts";
import { cacheable } from "../cache.ts";
import { ApiError } from "../errors.ts";
import { languageOf } from "../language.ts";
import { choiceOption, integerOption, optionsIn } from "../query.ts";

export const TYPE_OPTION = choiceOption(
  "The CodeRunner question type. Under multilanguage, each student picks C, C++, Java or Python.",
  QUESTION_TYPES,
).default("python3");

/** They have no default here, since it depends on the system. */
export const LIMIT_OPTIONS = {
  timeLimit: integerOption(`Seconds for each test; usually ${TIME_LIMIT_SECONDS}.`, range(1, 30)).optional(),
  memoryLimit: integerOption(`MB for each test; usually ${MEMORY_LIMIT_MB}.`, range(32, 2048)).optional(),
};

type ExportQuery = SuiteRequest & { lang: Language | undefined } & Pick<ExportRequest, "timeLimit" | "memoryLimit">;

export function exportRequestIn(request: Request, query: ExportQuery, problem: Problem): ExportRequest {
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
export function unlessRefused<File>(write: () => File, advice = ""): File {
  try {
    return write();
  } catch (error) {
    if (!(error instanceof NotExportable)) throw error;
    throw new ApiError(error.isQueryFault ? "invalid-query" : "not-exportable", error.message + advice);
  }
}

export const ZIP_TYPE = "application/zip";
export const XML_TYPE = "application/xml";

/** `name` goes into a header as it is, so no client's text may be part of it. Only a translated file has a `language`. */
export function download(
  request: Request,
  name: string,
  body: string | Uint8Array,
  language?: Language,
): Promise<Response> {
  return cacheable(request, body, {
    "Content-Type": typeof body === "string" ? XML_TYPE : ZIP_TYPE,
    "Content-Disposition": `attachment; filename="${name}"`,
    ...(language && { "Content-Language": language, Vary: "Accept-Language" }),
  });
}
