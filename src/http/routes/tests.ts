import * as z from "zod";
import { range } from "../../format/limits.ts";
import { defaultOptions, type Options, type Problem } from "../../problem/problem.ts";
import { DEFAULT_COUNT, generateTests, MAX_COUNT, type SuiteRequest } from "../../problem/suite.ts";
import { cacheable } from "../cache.ts";
import { jsonResponse, schemaName } from "../openapi/parts.ts";
import { integerOption, optionsIn, problemQuery, type QueryOption, textOption } from "../query.ts";
import { JSON_TYPE } from "../reply.ts";
import { apiRoute, problemPath, type Route } from "../route.ts";

const suiteSchema = z.object({
  problem: z.string(),
  seed: z.string(),
  generator: z.int().describe("The generator's version. Send it back as ?generator= to get these tests for ever."),
  tests: z.array(z.object({ name: z.string(), input: z.string(), output: z.string() })),
});

export type Suite = z.infer<typeof suiteSchema>;

/** The options that pick a suite. */
export function suiteQuery({ generators }: Problem): { [Name in keyof SuiteRequest]: QueryOption<SuiteRequest[Name]> } {
  const newest = generators.length;
  return {
    seed: textOption("Picks the random cases.", 64, "0"),
    count: integerOption(
      "How many tests, samples included. A small problem may have fewer.",
      range(1, MAX_COUNT),
      DEFAULT_COUNT,
    ),
    generator: integerOption("The generator's version; by default the newest.", range(1, newest), newest),
  };
}

function suiteOf(problem: Problem, request: SuiteRequest, options: Options): Suite {
  const tests = Array.from(generateTests(problem, request, options), ({ name, input, output }) => ({
    name,
    input,
    output,
  }));
  return { problem: problem.id, seed: request.seed, generator: request.generator, tests };
}

export function testsRoute(problem: Problem): Route {
  const example = { seed: "0", count: 2, generator: problem.generators.length };
  return apiRoute({
    method: "GET",
    path: problemPath(problem.id, "/tests"),
    query: { ...suiteQuery(problem), ...problemQuery(problem) },
    handle: (request, query) =>
      cacheable(request, JSON.stringify(suiteOf(problem, query, optionsIn(query, problem))), {
        "Content-Type": JSON_TYPE,
      }),
    describe: () => ({
      operationId: `get${schemaName(problem.id)}Tests`,
      tag: problem.id,
      summary: "A seeded test suite",
      description: "Samples, then edge cases, traps and random cases. A smaller count is a prefix of a larger one.",
      success: `The tests, with their answers. The example has count=${example.count}.`,
      ...jsonResponse("Suite", suiteSchema, suiteOf(problem, example, defaultOptions(problem))),
    }),
  });
}
