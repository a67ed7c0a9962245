import { QUESTION_TYPES, questionXml } from "../../exports/coderunner.ts";
import type { Exercise } from "../../exports/exercise.ts";
import { icpcFiles, packageName } from "../../exports/icpc.ts";
import { flatTestFiles } from "../../exports/test-files.ts";
import { zip } from "../../exports/zip.ts";
import { defaultOptions, type Problem } from "../../problem/problem.ts";
import type { Language } from "../../problem/statement/wording.ts";
import type { SuiteRequest } from "../../problem/suite.ts";
import { download, XML_TYPE, ZIP_TYPE } from "../download.ts";
import { LANG_OPTION, languageOf } from "../language.ts";
import { binaryContent, type Content, textContent } from "../openapi/parts.ts";
import { choice, optionsIn } from "../query.ts";
import { problemRoute, type Route } from "../route.ts";
import { suiteQuery } from "./tests.ts";

export const TYPE_OPTION = choice(
  "The CodeRunner question type. Under multilanguage, each student picks C, C++, Java or Python.",
  QUESTION_TYPES,
).default("python3");

export function exerciseIn(
  request: Request,
  query: SuiteRequest & { lang: Language | undefined },
  problem: Problem,
): Exercise {
  const { seed, count, generator } = query;
  return {
    problem,
    options: optionsIn({ ...query }, problem),
    suite: { seed, count, generator },
    language: languageOf(request, query),
  };
}

/** The real file, cut after its first name: the rest is long, and holds a solution, which the public spec must not. */
export function xmlContent(problem: Problem, write: (exercise: Exercise) => string): Content {
  const suite = { seed: "0", count: 1, generator: 1 };
  const xml = write({ problem, options: defaultOptions(problem), suite, language: "en" });
  return { [XML_TYPE]: textContent(xml.slice(0, xml.indexOf("<questiontext"))) };
}

export function testsZipRoute(problem: Problem): Route {
  const lang = LANG_OPTION.describe("It changes nothing here, but lets one query serve every export.");
  return problemRoute(problem, {
    method: "GET",
    path: "/exports/tests.zip",
    operationId: "export#Tests",
    query: { ...suiteQuery(problem), lang },
    handle({ request, query }): Promise<Response> {
      const body = zip(flatTestFiles(exerciseIn(request, query, problem)));
      return download(request, { name: `${problem.id}-tests.zip`, type: ZIP_TYPE, body });
    },
    describe: () => ({
      summary: "The tests as files",
      success: "01.in, 01.out and so on, in no folder.",
      response: binaryContent(ZIP_TYPE),
    }),
  });
}

export function icpcRoute(problem: Problem): Route {
  return problemRoute(problem, {
    method: "GET",
    path: "/exports/icpc.zip",
    operationId: "export#Icpc",
    query: { ...suiteQuery(problem), lang: LANG_OPTION },
    handle({ request, query }): Promise<Response> {
      const exercise = exerciseIn(request, query, problem);
      const name = `${packageName(problem)}.zip`;
      return download(request, { name, type: ZIP_TYPE, body: zip(icpcFiles(exercise)), language: exercise.language });
    },
    describe: () => ({
      summary: "A package for DOMjudge and Kattis",
      description: "Whatever the count, it holds every sample and at least one secret test.",
      success: "A legacy ICPC problem package: statement, tests, validators and a solution.",
      response: binaryContent(ZIP_TYPE),
    }),
  });
}

export function coderunnerRoute(problem: Problem): Route {
  return problemRoute(problem, {
    method: "GET",
    path: "/exports/coderunner.xml",
    operationId: "export#Coderunner",
    query: { ...suiteQuery(problem), lang: LANG_OPTION, type: TYPE_OPTION },
    handle({ request, query }): Promise<Response> {
      const exercise = exerciseIn(request, query, problem);
      const body = questionXml(exercise, query.type);
      const name = `${problem.id}-coderunner.xml`;
      return download(request, { name, type: XML_TYPE, body, language: exercise.language });
    },
    describe: () => ({
      summary: "A question for Moodle CodeRunner",
      success: "Moodle XML. The example is the file's first lines.",
      response: xmlContent(problem, (exercise) => questionXml(exercise, "python3")),
    }),
  });
}
