/** The two ways into a problem, JSON and judge text, which meet at its one schema. */

import type * as z from "zod";
import { requireLayout } from "../format/layout.ts";
import type { Tier } from "../format/limits.ts";
import { TextReader } from "../format/reader.ts";
import { validate } from "../format/validate.ts";
import { requireText, toUtf8 } from "../text/encoding.ts";
import { InputError } from "../text/faults.ts";
import type { Problem } from "./problem.ts";

// Each schema is built on first use, so a tier or a problem that nobody asks for costs nothing.
const schemas: Record<Tier, Map<Problem, z.ZodType>> = { contest: new Map(), service: new Map() };

export function inputSchemaOf(problem: Problem, tier: Tier): z.ZodType {
  let schema = schemas[tier].get(problem);
  if (!schema) {
    schema = problem.inputSchema(problem.limits[tier], tier);
    schemas[tier].set(problem, schema);
  }
  return schema;
}

export function inputFromJson(problem: Problem, value: unknown, tier: Tier = "service"): unknown {
  return validate(inputSchemaOf(problem, tier), value);
}

/** Reads a file as it was saved, in any encoding that `toUtf8` knows. */
export function inputFromText(
  problem: Problem,
  file: Uint8Array,
  tier: Tier = "service",
  utf8 = toUtf8(file),
): unknown {
  const reader = new TextReader(utf8);
  try {
    const value = problem.readInput(reader, problem.limits[tier]);
    reader.end();
    const input = validate(inputSchemaOf(problem, tier), value, (path, character) =>
      reader.placeOf(character === undefined ? path : [...path, character]),
    );
    if (tier === "contest") requireLayout(file, problem.writeInput(input));
    return input;
  } catch (error) {
    // No valid input holds a broken sequence, so the encoding is checked only once something has failed.
    if (error instanceof InputError) requireText(utf8);
    throw error;
  }
}
