/** The two ways into a problem, JSON and judge text. */
import { requireLayout } from "../format/layout.ts";
import type { Tier } from "../format/limits.ts";
import { toUtf8 } from "../text/encoding.ts";
import type { Problem } from "./problem.ts";

export function inputFromJson(problem: Problem, value: unknown, tier: Tier = "service"): unknown {
  return problem.format(tier).fromJson(value);
}

/** Reads a file as it was saved, in any encoding that `toUtf8` knows. */
export function inputFromText(
  problem: Problem,
  file: Uint8Array,
  tier: Tier = "service",
  utf8 = toUtf8(file),
): unknown {
  const input = problem.format(tier).read(utf8);
  if (tier === "contest") requireLayout(file, problem.writeInput(input));
  return input;
}
