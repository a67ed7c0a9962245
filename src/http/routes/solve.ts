import * as z from "zod";
import { toJsonSchema } from "../../format/schema.ts";
import { defaultOptions, type Problem } from "../../problem/problem.ts";
import { InputError } from "../../text/faults.ts";
import type { Phrase } from "../../text/language.ts";
import { say } from "../../text/say.ts";
import type { Body, JsonSchema } from "../../text/types.ts";
import { bodyText } from "../../text/writer.ts";
import { MULTIPART_TYPE } from "../body.ts";
import { describeLimits, readInput } from "../input.ts";
import { REPLY_LANG_OPTION } from "../language.ts";
import { acceptedFormats } from "../negotiate.ts";
import {
  type Content,
  multipartContent,
  type Operation,
  schemaName,
  schemaRef,
  textContent,
} from "../openapi/parts.ts";
import { badQuery, choiceOption, flagOption, LIMITS_OPTION } from "../query.ts";
import { JSON_TYPE, reply, SVG_TYPE, TEXT_TYPE } from "../reply.ts";
import { problemRoute, type Route } from "../route.ts";
import { toBodyInit } from "../streamed-reply.ts";

/** In a tie that leaves out the request's own format, the first wins, so a picture is never sent unasked. */
const FORMATS = { json: JSON_TYPE, text: TEXT_TYPE, svg: SVG_TYPE };

const FORMAT_TEXT = "The reply's format. It wins over Accept; with neither, the reply mirrors the request.";
const FORMAT_OPTION = choiceOption(`${FORMAT_TEXT} \`svg\` is a picture, for contest sizes.`, [
  "json",
  "text",
  "svg",
]).optional();
const NO_PICTURE = choiceOption(FORMAT_TEXT, ["json", "text"]).optional();
const EXPLAIN_OPTION = flagOption(
  "Adds `explanation`, evidence that a reader can verify, and selects JSON. For contest sizes.",
);
const NO_EXPLANATION = flagOption("This problem has no explanation, so true is an error.");

export function solveRoute(problem: Problem): Route {
  const offers = (problem.picture ? FORMATS : { json: JSON_TYPE, text: TEXT_TYPE }) as typeof FORMATS;
  return problemRoute(problem, {
    method: "POST",
    path: "/solve",
    operationId: "solve#",
    query: {
      format: problem.picture ? FORMAT_OPTION : NO_PICTURE,
      explain: problem.explainer ? EXPLAIN_OPTION : NO_EXPLANATION,
      limits: LIMITS_OPTION,
      lang: REPLY_LANG_OPTION,
    },
    async handle({ request, query, options }): Promise<Response> {
      if (query.explain && !problem.explainer)
        throw badQuery("Found explain=true, but this problem has no explanation.");
      if (query.explain && (query.format ?? "json") !== "json") {
        throw badQuery(`Found explain=true with format=${query.format}; explanations are JSON only.`);
      }
      const chosen = query.explain ? "json" : query.format;
      const accepted = chosen ? [chosen] : acceptedFormats(request.headers.get("Accept"), offers);
      const { input, format: mirrored } = await readInput(request, problem, query.limits, query.lang);
      const format = accepted.includes(mirrored) ? mirrored : accepted[0];
      if (query.explain) requireContestSize(problem, input, say.anExplanation);
      if (format === "svg") requireContestSize(problem, input, say.aPicture);
      const answer = problem.solve(input, options);
      let body: Body;
      if (format === "svg" && problem.picture) body = problem.picture(input, answer, options, query.lang);
      else body = format === "json" ? problem.writeJson(answer) : problem.writeText(answer);
      if (query.explain && problem.explainer) {
        const explanation = JSON.stringify(problem.explainer.explain(input, answer, options));
        body = `${bodyText(body).trimEnd().slice(0, -1)},"explanation":${explanation}}`;
      }
      return reply(toBodyInit(body, request), { "Content-Type": FORMATS[format], Vary: "Accept" });
    },
    describe: () => describe(problem),
  });
}

export function requireContestSize(problem: Problem, input: unknown, feature: Phrase): void {
  if (problem.isContestSize(input)) return;
  const detail = say.sentences(say.tooLargeFor(feature), describeLimits(problem, "contest"));
  throw new InputError([{ code: "not_contest_size", detail, pointer: "" }]);
}

/** The ways to send an input, each with this one as its example. */
export function inputContent(problem: Problem, sample: unknown): Content {
  const text = problem.writeInput(sample);
  return {
    [JSON_TYPE]: {
      schema: schemaRef(`${schemaName(problem.id)}Input`),
      example: problem.format("service").toJson(sample),
    },
    "text/plain": textContent(text),
    [MULTIPART_TYPE]: multipartContent({ input: text }),
  };
}

function describe(problem: Problem): Operation {
  const [sample] = problem.samples;
  const options = defaultOptions(problem);
  const answer = problem.solve(sample, options);
  const name = schemaName(problem.id);
  return {
    summary: "Solve",
    description: `${problem.summary} Send the input as JSON or as judge text.`,
    schemas: {
      [`${name}Input`]: problem.format("service").codec.jsonSchema,
      [`${name}Output`]: outputJsonSchema(problem),
    },
    request: inputContent(problem, sample),
    success: "The answer.",
    response: {
      [JSON_TYPE]: { schema: schemaRef(`${name}Output`), example: JSON.parse(bodyText(problem.writeJson(answer))) },
      "text/plain": textContent(bodyText(problem.writeText(answer))),
      ...(problem.picture && { [SVG_TYPE]: textContent(problem.picture(sample, answer, options)) }),
    },
    hasOwnSchema: true,
    isNegotiated: true,
  };
}

export function outputJsonSchema({ outputSchema, explainer }: Problem): JsonSchema {
  if (!explainer) return outputSchema;
  const explanation = explainer.schema.optional().describe("Only with ?explain=true.");
  const { properties, ...definitions } = toJsonSchema(z.object({ explanation }), "output");
  return { ...definitions, ...outputSchema, properties: Object.assign({}, outputSchema.properties, properties) };
}
