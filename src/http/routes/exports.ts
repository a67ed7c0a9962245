import * as z from "zod";
import { questionXml, xmlOpening } from "../../exports/coderunner.ts";
import { hydroFiles } from "../../exports/hydro.ts";
import { icpcFiles, packageName } from "../../exports/icpc.ts";
import type { ExportRequest } from "../../exports/request.ts";
import { noteOf, refusalOf, SYSTEMS, type SystemId } from "../../exports/systems.ts";
import { flatTestFiles, JUDGES } from "../../exports/test-files.ts";
import { zip } from "../../exports/zip.ts";
import type { Problem } from "../../problem/problem.ts";
import { statementOf } from "../../problem/statement/index.ts";
import { cacheableJson } from "../cache.ts";
import { LANG_OPTION } from "../language.ts";
import { binaryContent, jsonResponse, textContent } from "../openapi/parts.ts";
import { badQuery, choiceOption } from "../query.ts";
import { problemPath, problemRoute, type Route } from "../route.ts";
import {
  download,
  exportRequestIn,
  LIMIT_OPTIONS,
  TYPE_OPTION,
  unlessRefused,
  XML_TYPE,
  ZIP_TYPE,
} from "./download.ts";
import { suiteQuery } from "./tests.ts";

const SYSTEM_IDS = Object.keys(SYSTEMS) as SystemId[];

const listSchema = z.object({
  exports: z.array(
    z.object({
      system: z.enum(SYSTEM_IDS),
      name: z.string(),
      path: z.string().describe("Where to get it. It may hold a query already."),
      hasLimits: z.boolean().describe("Whether it takes timeLimit and memoryLimit."),
      refusal: z.string().optional().describe("Why it would fail right answers, and so is refused, and what to do."),
      note: z.string().optional().describe("What the file lacks for this problem."),
    }),
  ),
});

export type ExportList = z.infer<typeof listSchema>;

const FOR_OPTION = choiceOption("The judge whose layout is wanted. By default, only the tests.", JUDGES).optional();

/** A download of a statement, which may be in another language than the one asked for. */
function downloadOf(
  request: Request,
  wanted: ExportRequest,
  name: string,
  write: () => string | Uint8Array,
): Promise<Response> {
  const { language } = statementOf(wanted.problem, wanted.language, wanted.options);
  return download(request, name, unlessRefused(write), language);
}

function listRoute(problem: Problem): Route {
  const list = (prefix = ""): ExportList => ({
    exports: SYSTEM_IDS.map((system) => {
      const { name, file, hasLimits } = SYSTEMS[system];
      const path = prefix + problemPath(problem.id, `/exports/${file}`);
      const refusal = refusalOf(system, problem);
      return { system, name, path, hasLimits, ...(refusal ? { refusal } : { note: noteOf(system, problem) }) };
    }),
  });
  return problemRoute(problem, {
    method: "GET",
    access: "public",
    path: "/exports",
    operationId: "list#Exports",
    handle: ({ request, prefix }) => cacheableJson(request, list(prefix)),
    describe: () => ({
      summary: "Which export fits which system",
      success: "Every system, with its export or the reason that it has none.",
      ...jsonResponse("ExportList", listSchema, { exports: list().exports.slice(0, 1) }),
    }),
  });
}

function testsZipRoute(problem: Problem): Route {
  const lang = LANG_OPTION.describe("It changes nothing here, but lets one query serve every export.");
  return problemRoute(problem, {
    method: "GET",
    path: "/exports/tests.zip",
    operationId: "export#Tests",
    query: { ...suiteQuery(problem), lang, for: FOR_OPTION, ...LIMIT_OPTIONS },
    handle({ request, query }): Promise<Response> {
      const system = query.for ?? "files";
      const limit = (query.timeLimit && "timeLimit") || (query.memoryLimit && "memoryLimit");
      if (limit && !SYSTEMS[system].hasLimits) {
        throw badQuery(`Found "${limit}", but only for=luogu carries limits. Leave it out, and set it in your judge.`);
      }
      // Nothing here is translated, so Accept-Language must not change the bytes.
      const wanted = exportRequestIn(request, { ...query, lang: "en" }, problem);
      const body = zip(unlessRefused(() => flatTestFiles(wanted, system)));
      return download(request, `${problem.id}-${query.for ?? "tests"}.zip`, body);
    },
    describe: () => ({
      summary: "The tests as files, plain or for QingdaoU, DMOJ or Luogu",
      description: "Only for=luogu takes timeLimit and memoryLimit.",
      success: "01.in, 01.out and so on, in no folder, with what the chosen judge needs.",
      response: binaryContent(ZIP_TYPE),
      canBeRefused: true,
    }),
  });
}

const PACKAGES = [
  {
    format: "Icpc",
    nameOf: packageName,
    filesOf: icpcFiles,
    summary: "A package for DOMjudge and Kattis",
    description: "Whatever the count, it holds every sample and at least one secret test.",
    success: "A legacy ICPC problem package: statement, tests, validators and a solution.",
  },
  {
    format: "Hydro",
    nameOf: ({ id }: Problem): string => `${id}-hydro`,
    filesOf: hydroFiles,
    summary: "A package for Hydro",
    description: "It holds at most 48 tests, 60 s in all and 512 MB, which are Hydro's defaults.",
    success: "A Hydro problem: statements, tests, limits and a checker.",
  },
];

function packageRoutes(problem: Problem): Route[] {
  return PACKAGES.map(({ format, nameOf, filesOf, ...words }) =>
    problemRoute(problem, {
      method: "GET",
      path: `/exports/${format.toLowerCase()}.zip`,
      operationId: `export#${format}`,
      query: { ...suiteQuery(problem), lang: LANG_OPTION, ...LIMIT_OPTIONS },
      handle({ request, query }): Promise<Response> {
        const wanted = exportRequestIn(request, query, problem);
        return downloadOf(request, wanted, `${nameOf(problem)}.zip`, () => zip(filesOf(wanted)));
      },
      describe: () => ({ ...words, response: binaryContent(ZIP_TYPE), canBeRefused: true }),
    }),
  );
}

function coderunnerRoute(problem: Problem): Route {
  return problemRoute(problem, {
    method: "GET",
    path: "/exports/coderunner.xml",
    operationId: "export#Coderunner",
    query: { ...suiteQuery(problem), lang: LANG_OPTION, type: TYPE_OPTION, ...LIMIT_OPTIONS },
    handle({ request, query }): Promise<Response> {
      const wanted = exportRequestIn(request, query, problem);
      return downloadOf(request, wanted, `${problem.id}-coderunner.xml`, () => questionXml(wanted, query.type));
    },
    describe: () => ({
      summary: "A question for Moodle CodeRunner",
      success: "Moodle XML. The example is the file's first lines.",
      response: { [XML_TYPE]: textContent(xmlOpening(problem, { isBank: false })) },
      canBeRefused: true,
    }),
  });
}

export function exportRoutes(problem: Problem): Route[] {
  return [listRoute(problem), testsZipRoute(problem), ...packageRoutes(problem), coderunnerRoute(problem)];
}
