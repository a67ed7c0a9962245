import * as z from "zod";
import { range } from "../../format/limits.ts";
import { generatorNumbers, newestGenerator } from "../../problem/generators.ts";
import { defaultOptions, type Problem } from "../../problem/problem.ts";
import { defaultCountOf, MAX_COUNT, type SuiteRequest, suiteOf } from "../../problem/suite.ts";
import { cacheableJson } from "../cache.ts";
import { jsonResponse } from "../openapi/parts.ts";
import { generatorOption, integerOption, MAX_SEED_LENGTH, seedSchema } from "../query.ts";
import { problemRoute, type Route } from "../route.ts";

const suiteSchema = z.object({
  problem: z.string(),
  seed: z.string(),
  generator: z.int().describe("The generator's version. Send it back as ?generator= to get these tests for ever."),
  tests: z.array(z.object({ name: z.string(), input: z.string(), output: z.string() })),
});

const SEED_OPTION = seedSchema(`at most ${MAX_SEED_LENGTH} characters`).default("0");

/** By the default count, and by the generators' numbers. A schema for each route would slow the start of a long course. */
const countOptions: z.ZodType<number>[] = [];
const generatorOptions: Record<string, z.ZodType<number>> = {};

/** The options that pick a suite. */
export function suiteQuery(problem: Problem): { [Name in keyof SuiteRequest]: z.ZodType<SuiteRequest[Name]> } {
  const [count, numbers] = [defaultCountOf(problem), generatorNumbers(problem)];
  countOptions[count] ??= integerOption(
    "How many tests, samples included. A small problem may have fewer.",
    range(1, Math.max(MAX_COUNT, count)),
  ).default(count);
  generatorOptions[`${numbers}`] ??= generatorOption(
    "The generator's version; by default the newest.",
    numbers,
  ).default(newestGenerator(problem));
  return { seed: SEED_OPTION, count: countOptions[count], generator: generatorOptions[`${numbers}`] };
}

export function testsRoute(problem: Problem): Route {
  // The spec is public, so its example stops at a sample.
  const example = { seed: "0", count: 1, generator: newestGenerator(problem) };
  return problemRoute(problem, {
    method: "GET",
    path: "/tests",
    operationId: "get#Tests",
    query: suiteQuery(problem),
    handle: ({ request, query, options }) => cacheableJson(request, suiteOf(problem, query, options)),
    describe: () => ({
      summary: "A seeded test suite",
      description: "Samples, then edge cases, traps and random cases. A smaller count is a prefix of a larger one.",
      success: `The tests, with their answers. The example has count=${example.count}.`,
      ...jsonResponse("Suite", suiteSchema, suiteOf(problem, example, defaultOptions(problem))),
    }),
  });
}
