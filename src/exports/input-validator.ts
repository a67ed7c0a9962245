import type { Problem } from "../problem/problem.ts";
import reader from "./python/reader.py";
import { standalone } from "./standalone.ts";

export function inputValidatorOf({ python, limits }: Problem): string {
  const entries = Object.entries(limits.contest).map(([name, { min, max }]) => `    "${name}": (${min}, ${max}),\n`);
  return standalone(python.validator, { reader }, { LIMITS: `{\n${entries.join("")}}` });
}
