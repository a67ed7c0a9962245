import * as z from "zod";
import { Random } from "../../format/random.ts";
import type { Values } from "../../format/record.ts";
import { MAX_CANDIDATES, smallerInputs } from "../../format/shrink/index.ts";
import { drawInput } from "../../problem/derived-suite.ts";
import type { Problem } from "../../problem/problem.ts";
import { say } from "../../text/say.ts";
import { readInput } from "../input.ts";
import { REPLY_LANG_OPTION } from "../language.ts";
import { jsonResponse, type Operation } from "../openapi/parts.ts";
import { LIMITS_OPTION } from "../query.ts";
import { jsonReply } from "../reply.ts";
import { problemRoute, type Route } from "../route.ts";
import { inputContent, requireContestSize } from "./solve.ts";

/** In characters. Each edit copies the input, which at the service limits would fill the memory. */
const MAX_OVERSIZE_LENGTH = 100_000;

const candidatesSchema = z.object({
  inputs: z.array(z.string()).max(MAX_CANDIDATES).describe("Judge text within the contest limits, smallest first."),
});

export function shrinkRoute(problem: Problem): Route {
  const shrink = (input: unknown): string[] => smallerInputs(problem.format("contest"), input as Values);
  return problemRoute(problem, {
    method: "POST",
    path: "/shrink",
    operationId: "shrink#",
    access: "student",
    query: { limits: LIMITS_OPTION, lang: REPLY_LANG_OPTION },
    async handle({ request, query }): Promise<Response> {
      const { input } = await readInput(request, problem, query.limits, query.lang);
      if (problem.writeInput(input).length > MAX_OVERSIZE_LENGTH) requireContestSize(problem, input, say.shrinking);
      return jsonReply({ inputs: problem.smallerInputs?.(input) ?? shrink(input) });
    },
    describe(): Operation {
      // A sample has too many to show.
      const example = drawInput(problem.format("contest"), new Random(""), ["tiny", [1], 1]) ?? problem.samples[0];
      return {
        summary: "Smaller inputs, to find the least that a program fails on",
        description:
          "Run the program on each in turn, and ask again with the first that still fails. No answers are given.",
        request: inputContent(problem, example),
        success: "The inputs: none where this one is the smallest.",
        ...jsonResponse("SmallerInputs", candidatesSchema, { inputs: shrink(example) }),
      };
    },
  });
}
