/** Reads the bodies of check and grade: inputs and outputs, both as judge text. */

import * as z from "zod";
import { describeRange, range, type Tier, within } from "../format/limits.ts";
import { bulk, rule } from "../format/schema.ts";
import { validate } from "../format/validate.ts";
import type { Case } from "../judge/grade.ts";
import { fingerprintOf } from "../problem/fingerprint.ts";
import { generatorNumbers, newestGenerator } from "../problem/generators.ts";
import { inputFromText } from "../problem/input.ts";
import { DEFAULT_PERSONAL_COUNT } from "../problem/personal-inputs.ts";
import type { Options, Problem } from "../problem/problem.ts";
import { MAX_COUNT } from "../problem/suite.ts";
import { encode, toUtf8 } from "../text/encoding.ts";
import { describeValue, InputError } from "../text/faults.ts";
import { say } from "../text/say.ts";
import { MULTIPART_TYPE, mediaTypeOf, readBody, unsupportedType } from "./body.ts";
import { ApiError } from "./errors.ts";
import { INPUT_TYPES } from "./input.ts";
import { parseJson, startsLikeJson } from "./json.ts";
import { readParts } from "./multipart.ts";
import { MAX_SEED_LENGTH, seedSchema } from "./query.ts";
import { JSON_TYPE } from "./reply.ts";
import { namedInputs } from "./routes/inputs.ts";

interface CheckRequest {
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

export const seededGradeRequestSchema = z.strictObject({
  seed: seedSchema(`Found a longer seed than the limit of ${MAX_SEED_LENGTH} characters.`),
  count: z
    .int(`Expected an integer ${describeRange(CASES)}.`)
    .min(CASES.min)
    .max(CASES.max)
    .default(DEFAULT_PERSONAL_COUNT)
    .describe("The count that the inputs were asked for with."),
  generator: z.int().min(1).optional().describe("The generator's version; by default the newest."),
  fingerprint: z
    .string()
    .optional()
    .describe("The one that came with the inputs. If they have since changed, the reply is a 409."),
  outputs: bulk<string[]>(
    {
      description: "What the program printed for each input, in order.",
      type: "array",
      items: { type: "string" },
      minItems: CASES.min,
      maxItems: CASES.max,
    },
    (outputs, report) => {
      if (!Array.isArray(outputs)) {
        report("wrong_type", say.expected(describeValue(outputs), say.aJsonType("array")));
        return;
      }
      const index = outputs.findIndex((output) => typeof output !== "string");
      if (index >= 0)
        report("wrong_type", say.expected(describeValue(outputs[index]), say.aJsonType("string")), [index]);
    },
  ),
});

/** Runs first, since zod would gather an issue for each of a million cases before it counted them. */
const caseCountSchema = z.custom<{ cases?: unknown } | null>().check(
  rule((body, report) => {
    if (Array.isArray(body?.cases) && !within(body.cases.length, CASES)) {
      report("out_of_range", say.outOfRange(say.numberOf(say.case), body.cases.length, CASES), ["cases"]);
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
    throw error instanceof InputError ? error.at(pointer) : error;
  }
}

export async function readCheckRequest(request: Request, problem: Problem, tier: Tier): Promise<CheckRequest> {
  const offered = [JSON_TYPE, MULTIPART_TYPE];
  if (mediaTypeOf(request, INPUT_TYPES, offered) === MULTIPART_TYPE) {
    const { input, output } = readParts(request, await readBody(request), ["input", "output"]);
    return { input: inputAt("/input", problem, input, tier), output };
  }
  const { input, output } = validate(checkRequestSchema, await readJson(request, offered));
  return { input: inputAt("/input", problem, encode(input), tier), output: encode(output) };
}

export function staleInputs(): ApiError {
  const found =
    "Found the fingerprint of other inputs than this seed, count and generator now give, so nothing was judged.";
  return new ApiError(
    "stale-inputs",
    `${found} If you sent the right ones, the problem was edited: get the inputs again.`,
  );
}

/** Makes again the inputs that the seed stands for. */
async function seededCases(body: unknown, problem: Problem, options: Options): Promise<Case[]> {
  const versions = generatorNumbers(problem);
  const {
    seed,
    count,
    generator = newestGenerator(problem),
    fingerprint,
    outputs,
  } = validate(seededGradeRequestSchema, body);
  if (!versions.includes(generator)) {
    const detail = say.expectedFor(`${generator}`, say.either(versions.map(String)), say.generatorVersion);
    throw new InputError([{ code: "out_of_range", detail, pointer: "/generator" }]);
  }
  const inputs = namedInputs(problem, { seed, count, generator }, options);
  if (fingerprint !== undefined) {
    const current = await fingerprintOf(inputs.map(({ input }) => problem.writeInput(input)));
    if (fingerprint !== current) throw staleInputs();
  }
  if (outputs.length !== inputs.length) {
    const detail = say.outputCount(outputs.length, inputs.length, count);
    throw new InputError([{ code: "wrong_shape", detail, pointer: "/outputs" }]);
  }
  return inputs.map((named, index) => ({ ...named, output: encode(outputs[index]) }));
}

/** Reads every input before any is solved, so that a faulty one or too much work is refused at once. */
export async function readCases(request: Request, problem: Problem, tier: Tier, options: Options): Promise<Case[]> {
  const body = validate(caseCountSchema, await readJson(request, [JSON_TYPE]));
  const has = (key: string): boolean => Object.hasOwn(body ?? {}, key);
  if (!has("cases") && (has("seed") || has("outputs"))) return seededCases(body, problem, options);
  const { work } = problem;
  let total = 0;
  return validate(gradeRequestSchema, body).cases.map((text, index) => {
    const pointer = `/cases/${index}/input`;
    const input = inputAt(pointer, problem, encode(text.input), tier);
    total += work?.of(input) ?? 0;
    if (work && total > work.limit) {
      const detail = say.tooMuchWork(total, work.unit, work.limit);
      throw new InputError([{ code: "too_much_work", detail, pointer }]);
    }
    return { name: text.name ?? `case ${index + 1}`, input, output: encode(text.output) };
  });
}
