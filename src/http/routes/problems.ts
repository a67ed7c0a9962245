import * as z from "zod";
import { newestGenerator } from "../../problem/generators.ts";
import { defaultOptions, type Options, type Problem } from "../../problem/problem.ts";
import { samplesOf } from "../../problem/samples.ts";
import { titleOf } from "../../problem/statement/index.ts";
import { defaultCountOf } from "../../problem/suite.ts";
import { inLanguage, type Language } from "../../text/language.ts";
import { cacheableJson } from "../cache.ts";
import { REPLY_LANG_OPTION } from "../language.ts";
import { jsonResponse } from "../openapi/parts.ts";
import { apiRoute, problemPath, problemRoute, type Route } from "../route.ts";
import { outputJsonSchema } from "./solve.ts";

/** Below the problem's own path. */
const LINKS = {
  self: "",
  solve: "/solve",
  check: "/check",
  grade: "/grade",
  tests: "/tests",
  inputs: "/inputs",
  shrink: "/shrink",
  statement: "/statement",
  exports: "/exports",
  testsZip: "/exports/tests.zip",
  icpcZip: "/exports/icpc.zip",
  hydroZip: "/exports/hydro.zip",
  coderunnerXml: "/exports/coderunner.xml",
};

function forEachLink<T>(make: (rest: string) => T): Record<keyof typeof LINKS, T> {
  const entries = Object.entries(LINKS).map(([name, rest]) => [name, make(rest)]);
  return Object.fromEntries(entries);
}

const summarySchema = z.object({
  id: z.string(),
  title: z.string(),
  summary: z.string(),
  source: z.string().describe("Where the exercise comes from."),
  links: z.object(forEachLink(() => z.string())).describe("The paths of this problem's routes."),
});

const listSchema = z.object({ problems: z.array(summarySchema) });

const limitsSchema = z.record(z.string(), z.object({ min: z.int(), max: z.int() }));
const jsonObjectSchema = z.record(z.string(), z.unknown());

const detailSchema = summarySchema.extend({
  limits: z.object({
    contest: limitsSchema.describe("The exercise as students get it."),
    service: limitsSchema.describe("What solve accepts."),
  }),
  contestRules: z.array(z.string()).describe("What a contest input must meet besides its ranges."),
  hasPicture: z.boolean().describe("Whether solve offers format=svg."),
  hasExplanation: z.boolean().describe("Whether solve offers explain=true."),
  hasEveryAnswer: z
    .boolean()
    .describe("If not, only its own inputs have answers, and any other gets a no-answer error."),
  testCount: z.int().describe("The default count of its suites and exports."),
  function: z
    .object({
      name: z.string(),
      parameters: z.array(z.string()),
      bigints: z.array(z.string()).describe("The parameters whose integers JavaScript gets as BigInts."),
      isOptional: z.boolean().describe("Whether this is the problem's program, and ?form=function gives the function."),
    })
    .optional()
    .describe(
      "The function that students write. Its judge text is a call, and the returned value, as Python writes them.",
    ),
  generator: z.int().describe("The newest version of the test generator."),
  options: z
    .record(z.string(), z.object({ description: z.string(), values: z.array(z.string()), default: z.string() }))
    .describe("The query options that every route of this problem takes."),
  samples: z.array(z.object({ input: z.string(), output: z.string() })).describe("In judge text."),
  jsonSample: jsonObjectSchema
    .optional()
    .describe("The first sample's input, as solve takes it in JSON, if it has a sample."),
  schemas: z.object({ input: jsonObjectSchema, output: jsonObjectSchema }).describe("JSON Schema 2020-12."),
});

export type ProblemSummary = z.infer<typeof summarySchema>;
export type ProblemDetail = z.infer<typeof detailSchema>;

function summarise(problem: Problem, prefix: string, language?: Language): ProblemSummary {
  const { id, summary, source } = problem;
  const title = language && language !== "en" ? titleOf(problem, language) : problem.title;
  return { id, title, summary, source, links: forEachLink((rest) => prefix + problemPath(id, rest)) };
}

function detail(problem: Problem, options: Options, prefix = "", language?: Language): ProblemDetail {
  const { signature } = problem.functionForm ?? problem;
  return {
    ...summarise(problem, prefix, language),
    limits: problem.limits,
    contestRules: problem.contestRules.map((rule) => inLanguage(rule, language)),
    hasPicture: Boolean(problem.picture),
    hasExplanation: Boolean(problem.explainer),
    hasEveryAnswer: !problem.lacksAnswers,
    testCount: defaultCountOf(problem),
    function: signature && { ...signature, isOptional: !problem.signature },
    generator: newestGenerator(problem),
    options: Object.fromEntries(
      Object.entries(problem.options ?? {}).map(([name, { description, values }]) => [
        name,
        { description: inLanguage(description, language), values: [...values], default: values[0] },
      ]),
    ),
    samples: samplesOf(problem, options),
    jsonSample: problem.samples.map(problem.format("service").toJson)[0] as ProblemDetail["jsonSample"],
    schemas: {
      input: problem.format("service").codec.jsonSchema,
      output: outputJsonSchema(problem),
    },
  };
}

export function listRoute(problems: readonly Problem[]): Route {
  const list = (prefix = "", language?: Language): z.infer<typeof listSchema> => ({
    problems: problems.map((each) => summarise(each, prefix, language)),
  });
  return apiRoute({
    method: "GET",
    access: "public",
    path: "/v1/problems",
    operationId: "listProblems",
    query: { lang: REPLY_LANG_OPTION },
    handle: ({ request, query, prefix }) => cacheableJson(request, list(prefix, query.lang)),
    describe: () => ({
      summary: "List the problems",
      success: "Every problem.",
      ...jsonResponse("ProblemList", listSchema, list()),
    }),
  });
}

export function detailRoute(problem: Problem): Route {
  return problemRoute(problem, {
    method: "GET",
    access: "public",
    path: "",
    operationId: "get#",
    query: { lang: REPLY_LANG_OPTION },
    handle: ({ request, query, options, prefix }) =>
      cacheableJson(request, detail(problem, options, prefix, query.lang)),
    describe: () => ({
      summary: "Limits, samples and schemas",
      success: "The problem.",
      ...jsonResponse("ProblemDetail", detailSchema, detail(problem, defaultOptions(problem))),
    }),
  });
}
