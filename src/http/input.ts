import type { Tier } from "../format/limits.ts";
import { inputFromJson, inputFromText } from "../problem/input.ts";
import type { Problem } from "../problem/problem.ts";
import { CR, decode, LF, toUtf8 } from "../text/encoding.ts";
import { InputError } from "../text/faults.ts";
import type { Language, Phrase } from "../text/language.ts";
import { say } from "../text/say.ts";
import { FORM_TYPE, MULTIPART_TYPE, mediaTypeOf, readBody } from "./body.ts";
import { ApiError } from "./errors.ts";
import { parseJson, startsLikeJson } from "./json.ts";
import { readParts } from "./multipart.ts";
import { JSON_TYPE } from "./reply.ts";

export const INPUT_TYPES = [JSON_TYPE, "text/plain", "application/octet-stream", FORM_TYPE, MULTIPART_TYPE];

export function describeLimits(problem: Problem, tier: Tier): Phrase {
  return say.limits(Object.entries(problem.limits[tier]).map(([key, limit]) => say.limit(key, limit)));
}

/** Where judge text may hold braces, as a line of brackets does, it takes one of the input's keys to make JSON. */
function isJsonFor(problem: Problem, utf8: Uint8Array): boolean {
  if (!startsLikeJson(utf8)) return false;
  const { facts, codec } = problem.format("service");
  const key = /^\s*\{\s*"(\w+)"\s*:/.exec(decode(utf8.subarray(0, 1000)))?.[1] ?? "";
  return !facts.characters.includes("{") || Object.hasOwn(codec.jsonSchema.properties as object, key);
}

/** Reads and validates the input that a request carries, and says which format it came in. */
export async function readInput(
  request: Request,
  problem: Problem,
  tier: Tier,
  language?: Language,
): Promise<{ input: unknown; format: "json" | "text" }> {
  const type = mediaTypeOf(request, INPUT_TYPES);
  const body = await readBody(request);
  const file = type === MULTIPART_TYPE ? readParts(request, body, ["input"]).input : body;
  const utf8 = toUtf8(file);
  if (type === JSON_TYPE || isJsonFor(problem, utf8)) {
    const value = parseJson(utf8, () => say.sentences(say.sendAsText, describeLimits(problem, tier)));
    return { input: inputFromJson(problem, value, tier), format: "json" };
  }
  try {
    return { input: inputFromText(problem, file, tier, utf8), format: "text" };
  } catch (error) {
    const isOneLine = utf8.length > 0 && !utf8.includes(LF) && !utf8.includes(CR);
    const hasLostLines = isOneLine && problem.samples.some((sample) => /\n./.test(problem.writeInput(sample)));
    throw error instanceof InputError && type === FORM_TYPE && hasLostLines
      ? ApiError.from(error, language, say.lostLines)
      : error;
  }
}
