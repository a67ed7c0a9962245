import { bankXml } from "../../exports/coderunner.ts";
import type { Problem } from "../../problem/problem.ts";
import { quote } from "../../text/faults.ts";
import { download, XML_TYPE } from "../download.ts";
import { ApiError } from "../errors.ts";
import { LANG_OPTION, languageOf } from "../language.ts";
import { problemQuery, type QueryOption, type QuerySpec } from "../query.ts";
import { apiRoute, type Route } from "../route.ts";
import { noSuchProblem } from "../unmatched.ts";
import { exerciseIn, TYPE_OPTION, xmlContent } from "./exports.ts";
import { suiteQuery } from "./tests.ts";

/** Problems times count. A bank is built in memory, and this keeps the heaviest under 4 MB. */
const MAX_BANK_TESTS = 600;

function problemsOption(problems: readonly Problem[]): QueryOption<readonly Problem[]> {
  const find = (id: string, index: number, ids: string[]): Problem => {
    const problem = problems.find((each) => each.id === id);
    if (!problem) throw new ApiError("invalid-query", noSuchProblem(id));
    if (ids.indexOf(id) === index) return problem;
    throw new ApiError("invalid-query", `Found ${quote(id)} twice in "problems"; expected it once.`);
  };
  return {
    description: "Problem ids with commas between them, in the order wanted. By default, all.",
    schema: { type: "string" },
    fallback: problems,
    expected: "problem ids with commas between them",
    parse: (text) => (text === "" ? undefined : text.split(/ *, */).map(find)),
  };
}

/** Versions are counted for each problem, so a bank can be pinned only to one that all of them have. */
function generatorOption(problems: readonly Problem[]): QueryOption<number | undefined> {
  const [leastRevised] = [...problems].sort((first, second) => first.generators.length - second.generators.length);
  const option = suiteQuery(leastRevised).generator;
  return {
    ...option,
    description: "The version of every problem's generator; by default, each one's newest.",
    schema: { ...option.schema, default: undefined },
    fallback: undefined,
  };
}

function requireBankSize(problemCount: number, count: number): void {
  if (problemCount * count <= MAX_BANK_TESTS) return;
  const found = `Found ${problemCount} problems of ${count} tests each; a bank holds at most ${MAX_BANK_TESTS} tests.`;
  const advice = `Ask for count=${Math.floor(MAX_BANK_TESTS / problemCount)} or less, or for fewer problems.`;
  throw new ApiError("invalid-query", `${found} ${advice}`);
}

export function bankRoute(problems: readonly Problem[]): Route {
  const everyProblemsOptions: QuerySpec = Object.assign({}, ...problems.map(problemQuery));
  return apiRoute({
    method: "GET",
    path: "/v1/exports/coderunner.xml",
    query: {
      problems: problemsOption(problems),
      ...suiteQuery(problems[0]),
      generator: generatorOption(problems),
      lang: LANG_OPTION,
      type: TYPE_OPTION,
      ...everyProblemsOptions,
    },
    handle(request, query): Promise<Response> {
      requireBankSize(query.problems.length, query.count);
      const exercises = query.problems.map((problem) =>
        exerciseIn(request, { ...query, generator: query.generator ?? problem.generators.length }, problem),
      );
      const body = bankXml(exercises, query.type);
      const language = languageOf(request, query);
      return download(request, { name: "answerkey-coderunner.xml", type: XML_TYPE, body, language });
    },
    describe: () => ({
      operationId: "exportCoderunnerBank",
      tag: "service",
      summary: "A question bank for Moodle CodeRunner",
      description: `Problems times count may be at most ${MAX_BANK_TESTS}. A problem's own options apply to it alone.`,
      success: "Moodle XML, with a category. The example is the file's first lines.",
      response: xmlContent(problems[0], (exercise) => bankXml([exercise], TYPE_OPTION.fallback)),
    }),
  });
}
