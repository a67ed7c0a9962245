import * as z from "zod";
import { MAX_BANK_TESTS } from "../../exports/bank-size.ts";
import { bankXml, xmlOpening } from "../../exports/coderunner.ts";
import { range } from "../../format/limits.ts";
import { describeGenerators, generatorNumbers, newestGenerator } from "../../problem/generators.ts";
import type { Options, Problem } from "../../problem/problem.ts";
import { DEFAULT_COUNT, defaultCountOf, MAX_COUNT } from "../../problem/suite.ts";
import { eitherOf, quote } from "../../text/faults.ts";
import { inLanguage } from "../../text/language.ts";
import { LANG_OPTION, languageOf } from "../language.ts";
import { textContent } from "../openapi/parts.ts";
import { badQuery, choiceOption, generatorOption, integerOption, type QuerySpec } from "../query.ts";
import { apiRoute, type Route, requireOwnOptions } from "../route.ts";
import { noSuchProblem } from "../unmatched.ts";
import { download, exportRequestIn, LIMIT_OPTIONS, TYPE_OPTION, unlessRefused, XML_TYPE } from "./download.ts";
import { FORM_OPTION } from "./forms.ts";
import { suiteQuery } from "./tests.ts";

const PROBLEMS_OPTION = z
  .string()
  .refine(Boolean, "problem ids with commas between them")
  .optional()
  .describe("Problem ids with commas between them, in the order wanted. By default, all.");

function problemsIn(list: string, problems: readonly Problem[], prefix: string): Problem[] {
  const ids = list.split(",").map((id) => id.trim());
  return ids.map((id, index) => {
    const problem = problems.find((each) => each.id === id);
    if (!problem) throw badQuery(noSuchProblem(id, problems, prefix));
    if (ids.indexOf(id) === index) return problem;
    throw badQuery(`Found ${quote(id)} twice in "problems"; expected it once.`);
  });
}

/** Every problem's options. Where problems differ over one name, it takes any of their values, and has no default. */
function sharedOptions(problems: readonly Problem[]): QuerySpec {
  const entries = problems.flatMap(({ options = {} }) => Object.entries(options));
  return Object.fromEntries(
    [...new Map(entries)].map(([name, { description, values }]) => {
      const lists = entries.flatMap(([other, spec]) => (other === name ? [spec.values] : []));
      const option = choiceOption(inLanguage(description), [...new Set(lists.flat())]);
      return [name, lists.every(([first]) => first === values[0]) ? option.default(values[0]) : option.optional()];
    }),
  );
}

function optionsFor({ id, options = {} }: Problem, query: Record<string, unknown>): Options {
  return Object.fromEntries(
    Object.entries(options).map(([name, { values }]) => {
      const value = String(query[name] ?? values[0]);
      if (values.includes(value)) return [name, value];
      const found = `Found ${quote(value)} for "${name}", but "${id}" takes ${eitherOf(values)}.`;
      throw badQuery(`${found} Leave it out of this bank with problems=.`);
    }),
  );
}

function requireBankSize(problemCount: number, count: number): void {
  if (problemCount * count <= MAX_BANK_TESTS) return;
  const found = `Found ${problemCount} problems of ${count} tests each; a bank holds at most ${MAX_BANK_TESTS} tests.`;
  const most = Math.floor(MAX_BANK_TESTS / problemCount);
  const fewer = `name at most ${Math.floor(MAX_BANK_TESTS / count)} in problems=, with commas between them`;
  throw badQuery(`${found} Ask for ${most > 0 ? `count=${most} or less` : "several banks"}, or ${fewer}.`);
}

function requireGenerator(problem: Problem, generator: number): void {
  const numbers = generatorNumbers(problem);
  if (numbers.includes(generator)) return;
  const found = `Found "${generator}" for "generator"; expected ${describeGenerators(numbers)} for ${problem.id}.`;
  throw badQuery(`${found} Name the problems that have it in problems=.`);
}

export function bankRoute(problems: readonly Problem[]): Route {
  const versions = [...new Set(problems.flatMap(generatorNumbers))].sort((one, other) => one - other);
  const own = {
    problems: PROBLEMS_OPTION,
    ...suiteQuery(problems[0]),
    count: integerOption(
      `How many tests for each problem; by default ${DEFAULT_COUNT}, or enough for all of its author's test files.`,
      range(1, MAX_COUNT),
    ).optional(),
    generator: generatorOption(
      "The version of every problem's generator; by default, each one's newest.",
      versions,
    ).optional(),
    lang: LANG_OPTION,
    type: TYPE_OPTION,
    ...LIMIT_OPTIONS,
    ...(problems.some(({ functionForm }) => functionForm) && { form: FORM_OPTION }),
  };
  for (const problem of problems) requireOwnOptions(problem, Object.keys(own));
  return apiRoute({
    method: "GET",
    path: "/v1/exports/coderunner.xml",
    operationId: "exportCoderunnerBank",
    query: { ...own, ...sharedOptions(problems) },
    handle({ request, query, prefix }): Promise<Response> {
      const named = query.problems ? problemsIn(query.problems, problems, prefix) : problems;
      const chosen = named.map((problem) => (query.form === "function" && problem.functionForm) || problem);
      const countOf = (problem: Problem): number => query.count ?? defaultCountOf(problem);
      const total = chosen.reduce((sum, problem) => sum + countOf(problem), 0);
      requireBankSize(chosen.length, Math.ceil(total / chosen.length));
      const wanted = chosen.map((problem) => {
        const generator = query.generator ?? newestGenerator(problem);
        requireGenerator(problem, generator);
        return exportRequestIn(
          request,
          { ...query, ...optionsFor(problem, query), generator, count: countOf(problem) },
          problem,
        );
      });
      const body = unlessRefused(() => bankXml(wanted, query.type), " Or leave it out of this bank with problems=.");
      const language = languageOf(request, query);
      return download(request, "answerkey-coderunner.xml", body, language);
    },
    describe: () => ({
      summary: "A question bank for Moodle CodeRunner",
      description: `Problems times count may be at most ${MAX_BANK_TESTS}. A problem's own options apply to it alone.`,
      success: "Moodle XML, with a category. The example is the file's first lines.",
      response: { [XML_TYPE]: textContent(xmlOpening(problems[0], { isBank: true })) },
      canBeRefused: true,
    }),
  });
}
