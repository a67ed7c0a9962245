import * as z from "zod";
import { inputFromJson, inputFromText } from "../../problem/input.ts";
import type { Problem } from "../../problem/problem.ts";
import { encode } from "../../text/encoding.ts";
import { FAULT_CODES, InputError, MAX_FAULTS } from "../../text/faults.ts";
import { bodyTooLarge, unsupportedType } from "../body.ts";
import { preconditionFailed } from "../cache.ts";
import { ApiError, ERROR_KINDS, ERROR_TYPE, errorTypeUri, internalError } from "../errors.ts";
import { forbidden, rateLimited, unauthorized } from "../guard.ts";
import { INPUT_TYPES } from "../input.ts";
import { acceptedFormats } from "../negotiate.ts";
import { choiceOption, readQuery } from "../query.ts";
import { type HeaderMap, JSON_TYPE, TEXT_TYPE } from "../reply.ts";
import { problemPath } from "../route.ts";
import { staleInputs } from "../submission.ts";
import { busy } from "../turns.ts";
import { methodNotAllowed, noSuchProblem } from "../unmatched.ts";
import { schemaRef } from "./parts.ts";

const faultSchema = z.object({
  code: z.enum(Object.keys(FAULT_CODES)).describe(
    Object.entries(FAULT_CODES)
      .map(([code, meaning]) => `- \`${code}\`: ${meaning}`)
      .join("\n"),
  ),
  detail: z.string(),
  pointer: z.string().optional().describe("An RFC 6901 pointer into a JSON body, or the name of a multipart part."),
  line: z.int().min(1).optional(),
  column: z.int().min(1).optional().describe("In characters."),
});

export const apiErrorSchema = z
  .object({
    type: z.enum(Object.keys(ERROR_KINDS).map(errorTypeUri)),
    title: z.string(),
    status: z.int(),
    detail: z.string().describe("What was found, and what was expected."),
    errors: z
      .array(faultSchema)
      .min(1)
      .max(MAX_FAULTS)
      .optional()
      .describe("For faulty input: each fault and its place."),
  })
  .describe("RFC 9457 problem details.");

function thrownBy(action: () => unknown): ApiError {
  try {
    action();
  } catch (error) {
    if (error instanceof InputError) return ApiError.from(error);
    if (error instanceof ApiError) return error;
  }
  throw new Error("An example of an error did not fail.");
}

/** One real error for each status, made by the code that makes it in earnest. */
function examples(problem: Problem): [description: string, example: ApiError][] {
  const readFaultyInput = (): void => {
    inputFromText(problem, encode("2 1.5\n"));
    // Some problem may take that text, but none takes this.
    inputFromJson(problem, null);
  };
  return [
    [
      "A bad query, or a body that is not valid JSON, multipart or text.",
      thrownBy(() => readQuery({ format: choiceOption("", ["json", "text"]) }, "?fromat=json")),
    ],
    ["The route needs a key, and this request has none of the server's.", unauthorized(false)],
    ["The key is a student's, and this route gives answers away.", forbidden()],
    [
      "No such problem or route. The nearest is named.",
      new ApiError("not-found", noSuchProblem(problem.id.slice(0, -1), [problem])),
    ],
    [
      "The route takes another method; see Allow.",
      methodNotAllowed("GET", problemPath(problem.id, "/solve"), "POST, OPTIONS"),
    ],
    [
      "No format that Accept allows.",
      thrownBy(() => acceptedFormats("text/csv", { json: JSON_TYPE, text: TEXT_TYPE })),
    ],
    ["The fingerprint is not that of the inputs which the seed now gives.", staleInputs()],
    ["If-Match lists no current ETag.", preconditionFailed()],
    ["The body is over 8 MiB.", bodyTooLarge()],
    ["The body's type is not one that this route reads.", unsupportedType("text/xml", INPUT_TYPES)],
    ["The input is faulty or outside the limits, or an export would grade wrongly.", thrownBy(readFaultyInput)],
    ["The rate limit is used up; see Retry-After.", rateLimited(10)],
    ["A bug in the service.", internalError()],
    ["The body is large, and its turn did not come; see Retry-After.", busy()],
  ];
}

function describeHeaders(headers: HeaderMap): object {
  return Object.fromEntries(
    Object.entries(headers).map(([name, example]) => [name, { schema: { type: "string" }, example }]),
  );
}

export function errorResponses(problem: Problem): Record<string, object> {
  return Object.fromEntries(
    examples(problem).map(([description, error]) => [
      `Error${error.kind.status}`,
      {
        description,
        headers: error.headers && describeHeaders(error.headers),
        content: { [ERROR_TYPE]: { schema: schemaRef("ApiError"), example: error.toJSON() } },
      },
    ]),
  );
}
