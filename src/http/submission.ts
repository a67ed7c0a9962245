/** Reads the bodies of check and grade: inputs and outputs, both as judge text. */
import * as z from "zod";
import { outOfRange, range, type Tier, within } from "../format/limits.ts";
import { rule } from "../format/schema.ts";
import { validate } from "../format/validate.ts";
import { inputFromText } from "../problem/input.ts";
import type { Problem } from "../problem/problem.ts";
import { MAX_COUNT } from "../problem/suite.ts";
import { encode, toUtf8 } from "../text/encoding.ts";
import { InputError } from "../text/faults.ts";
import { MULTIPART_TYPE, mediaTypeOf, readBody, unsupportedType } from "./body.ts";
import { INPUT_TYPES } from "./input.ts";
import { parseJson, startsLikeJson } from "./json.ts";
import { readParts } from "./multipart.ts";
import { JSON_TYPE } from "./reply.ts";

export interface Submission {
  /** Validated. */
  input: unknown;
  output: Uint8Array;
}

const CASES = range(1, MAX_COUNT);
const MAX_NAME_LENGTH = 200;

export const checkRequestSchema = z.strictObject({
  input: z.string().describe("The input, as judge text."),
  output: z.string().describe("What the program printed for it."),
});

const nameSchema = z
  .string()
  .max(MAX_NAME_LENGTH, `Found a longer name than the limit of ${MAX_NAME_LENGTH} characters.`);

export const gradeRequestSchema = z.strictObject({
  cases: z
    .array(checkRequestSchema.extend({ name: nameSchema.optional().describe('By default, "case 1" and so on.') }))
    .min(CASES.min)
    .max(CASES.max),
});

/** Runs first, since zod would gather an issue for each of a million cases before it counted them. */
const caseCountSchema = z.custom<{ cases?: unknown } | null>().check(
  rule((body, report) => {
    if (Array.isArray(body?.cases) && !within(body.cases.length, CASES)) {
      report("out_of_range", outOfRange("the number of cases", body.cases.length, CASES), ["cases"]);
    }
  }),
);

/** Clients often declare JSON as something else, so each type that solve reads will do. */
async function readJson(request: Request, offered: string[]): Promise<unknown> {
  const type = mediaTypeOf(request, INPUT_TYPES, offered);
  const utf8 = toUtf8(await readBody(request));
  if (type === MULTIPART_TYPE || (type !== JSON_TYPE && !startsLikeJson(utf8))) throw unsupportedType(type, offered);
  return parseJson(utf8);
}

/** Reads judge text that sits inside a larger body, so that its faults carry a pointer as well. */
function inputAt(pointer: string, problem: Problem, file: Uint8Array, tier: Tier): unknown {
  try {
    return inputFromText(problem, file, tier);
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.faults.map((fault) => ({ ...fault, pointer }))) : error;
  }
}

export async function readSubmission(request: Request, problem: Problem, tier: Tier): Promise<Submission> {
  const offered = [JSON_TYPE, MULTIPART_TYPE];
  if (mediaTypeOf(request, INPUT_TYPES, offered) === MULTIPART_TYPE) {
    const { input, output } = readParts(request, await readBody(request), ["input", "output"]);
    return { input: inputAt("/input", problem, input, tier), output };
  }
  const { input, output } = validate(checkRequestSchema, await readJson(request, offered));
  return { input: inputAt("/input", problem, encode(input), tier), output: encode(output) };
}

/** Reads every input before any is solved, so that a faulty one or too much work is refused at once. */
export async function readCases(
  request: Request,
  problem: Problem,
  tier: Tier,
): Promise<(Submission & { name: string })[]> {
  const body = validate(caseCountSchema, await readJson(request, [JSON_TYPE]));
  const { work } = problem;
  let total = 0;
  return validate(gradeRequestSchema, body).cases.map((text, index) => {
    const pointer = `/cases/${index}/input`;
    const input = inputAt(pointer, problem, encode(text.input), tier);
    total += work?.of(input) ?? 0;
    if (work && total > work.limit) {
      const detail = `Found ${total} ${work.unit} in the cases so far; one call grades at most ${work.limit}. Split it.`;
      throw new InputError([{ code: "too_much_work", detail, pointer }]);
    }
    return { name: text.name ?? `case ${index + 1}`, input, output: encode(text.output) };
  });
}
