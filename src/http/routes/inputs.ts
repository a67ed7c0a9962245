import * as z from "zod";
import { range } from "../../format/limits.ts";
import { fingerprintOf } from "../../problem/fingerprint.ts";
import { newestGenerator } from "../../problem/generators.ts";
import { DEFAULT_PERSONAL_COUNT, personalInputs } from "../../problem/personal-inputs.ts";
import type { Options, Problem } from "../../problem/problem.ts";
import { MAX_COUNT, type SuiteRequest } from "../../problem/suite.ts";
import { cacheableJson } from "../cache.ts";
import { jsonResponse } from "../openapi/parts.ts";
import { integerOption } from "../query.ts";
import { problemRoute, type Route } from "../route.ts";
import { suiteQuery } from "./tests.ts";

const inputSetSchema = z.object({
  problem: z.string(),
  seed: z.string(),
  generator: z
    .int()
    .describe("The generator's version. Send it back, here and to grade, to get these inputs for ever."),
  fingerprint: z.string().describe("Send it to grade, which refuses to judge if an edit has changed these inputs."),
  inputs: z.array(z.object({ name: z.string(), input: z.string() })),
});

export type InputSet = z.infer<typeof inputSetSchema>;

const COUNT_OPTION = integerOption("How many inputs. A small problem may have fewer.", range(1, MAX_COUNT)).default(
  DEFAULT_PERSONAL_COUNT,
);

export function namedInputs(
  problem: Problem,
  { seed, count, generator }: SuiteRequest,
  options: Options,
): { name: string; input: unknown }[] {
  const inputs = personalInputs(problem, { count, generator, options }, seed);
  return inputs.map((input, index) => ({ name: `input-${index + 1}`, input }));
}

async function inputSetOf(problem: Problem, request: SuiteRequest, options: Options): Promise<InputSet> {
  const inputs = namedInputs(problem, request, options).map(({ name, input }) => ({
    name,
    input: problem.writeInput(input),
  }));
  const fingerprint = await fingerprintOf(inputs.map(({ input }) => input));
  return { problem: problem.id, seed: request.seed, generator: request.generator, fingerprint, inputs };
}

export function inputsRoute(problem: Problem): Route {
  return problemRoute(problem, {
    method: "GET",
    path: "/inputs",
    operationId: "get#Inputs",
    access: "student",
    query: { ...suiteQuery(problem), count: COUNT_OPTION },
    handle: async ({ request, query, options }) => cacheableJson(request, await inputSetOf(problem, query, options)),
    describe: () => ({
      summary: "One student's inputs, without their answers",
      description:
        "Give each student a seed. Send their outputs to grade, with the same seed, count and options, and the fingerprint.",
      success: "The inputs. The example has a sample in place of them.",
      ...jsonResponse("InputSet", inputSetSchema, {
        problem: problem.id,
        seed: "0",
        generator: newestGenerator(problem),
        fingerprint: "5f1d3a9c0b7e2468",
        inputs: [{ name: "input-1", input: problem.writeInput(problem.samples[0]) }],
      } satisfies InputSet),
    }),
  });
}
