import * as z from "zod";
import { toJsonSchema } from "../../format/schema.ts";
import { inputSchemaOf } from "../../problem/input.ts";
import { defaultOptions, type Options, type Problem } from "../../problem/problem.ts";
import { samplesOf } from "../../problem/samples.ts";
import { cacheable } from "../cache.ts";
import { jsonResponse, schemaName } from "../openapi/parts.ts";
import { optionsIn, problemQuery } from "../query.ts";
import { JSON_TYPE } from "../reply.ts";
import { apiRoute, problemPath, type Route } from "../route.ts";
import { outputJsonSchema } from "./solve.ts";

const summarySchema = z.object({
  id: z.string(),
  title: z.string(),
  summary: z.string(),
  source: z.string().describe("Where the exercise comes from."),
  links: z
    .object({
      self: z.string(),
      solve: z.string(),
      check: z.string(),
      grade: z.string(),
      tests: z.string(),
      statement: z.string(),
      testsZip: z.string(),
      icpcZip: z.string(),
      coderunnerXml: z.string(),
    })
    .describe("The paths of this problem's routes."),
});

const listSchema = z.object({ problems: z.array(summarySchema) });

const limitsSchema = z.record(z.string(), z.object({ min: z.int(), max: z.int() }));
const jsonSchemaSchema = z.record(z.string(), z.unknown());

const detailSchema = summarySchema.extend({
  limits: z.object({
    contest: limitsSchema.describe("The exercise as students get it."),
    service: limitsSchema.describe("What solve accepts."),
  }),
  contestRules: z.array(z.string()).describe("What a contest input must meet besides its ranges."),
  generator: z.int().describe("The newest version of the test generator."),
  options: z
    .record(z.string(), z.object({ description: z.string(), values: z.array(z.string()), default: z.string() }))
    .describe("The query options that every route of this problem takes."),
  samples: z.array(z.object({ input: z.string(), output: z.string() })).describe("In judge text."),
  schemas: z.object({ input: jsonSchemaSchema, output: jsonSchemaSchema }).describe("JSON Schema 2020-12."),
});

export type ProblemSummary = z.infer<typeof summarySchema>;
export type ProblemDetail = z.infer<typeof detailSchema>;

function summarise({ id, title, summary, source }: Problem): ProblemSummary {
  const self = problemPath(id);
  const links = {
    self,
    solve: `${self}/solve`,
    check: `${self}/check`,
    grade: `${self}/grade`,
    tests: `${self}/tests`,
    statement: `${self}/statement`,
    testsZip: `${self}/exports/tests.zip`,
    icpcZip: `${self}/exports/icpc.zip`,
    coderunnerXml: `${self}/exports/coderunner.xml`,
  };
  return { id, title, summary, source, links };
}

function detail(problem: Problem, options: Options): ProblemDetail {
  return {
    ...summarise(problem),
    limits: problem.limits,
    contestRules: [...(problem.contestRules ?? [])],
    generator: problem.generators.length,
    options: Object.fromEntries(
      Object.entries(problem.options ?? {}).map(([name, { description, values }]) => [
        name,
        { description, values: [...values], default: values[0] },
      ]),
    ),
    samples: samplesOf(problem, options),
    schemas: {
      input: toJsonSchema(inputSchemaOf(problem, "service"), "input"),
      output: outputJsonSchema(problem),
    },
  };
}

export function listRoute(problems: readonly Problem[]): Route {
  const list = (): z.infer<typeof listSchema> => ({ problems: problems.map(summarise) });
  return apiRoute({
    method: "GET",
    isPublic: true,
    path: "/v1/problems",
    query: {},
    handle: (request) => cacheable(request, JSON.stringify(list()), { "Content-Type": JSON_TYPE }),
    describe: () => ({
      operationId: "listProblems",
      tag: "service",
      summary: "List the problems",
      success: "Every problem.",
      ...jsonResponse("ProblemList", listSchema, list()),
    }),
  });
}

export function detailRoute(problem: Problem): Route {
  return apiRoute({
    method: "GET",
    isPublic: true,
    path: problemPath(problem.id),
    query: problemQuery(problem),
    handle: (request, query) =>
      cacheable(request, JSON.stringify(detail(problem, optionsIn(query, problem))), { "Content-Type": JSON_TYPE }),
    describe: () => ({
      operationId: `get${schemaName(problem.id)}`,
      tag: problem.id,
      summary: "Limits, samples and schemas",
      success: "The problem.",
      ...jsonResponse("ProblemDetail", detailSchema, detail(problem, defaultOptions(problem))),
    }),
  });
}
