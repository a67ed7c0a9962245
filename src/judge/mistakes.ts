/** Finds the known mistakes that fit all that one program printed. */

import { type Mistake, type Options, type Problem, printsOf } from "../problem/problem.ts";
import { concat } from "../text/encoding.ts";
import { normalChunks } from "./output.ts";
import type { Finding } from "./verdict.ts";

/** Whether this wrong program would print the same wrong output, or would pass too. */
function fits(problem: Problem, print: Mistake<unknown>["print"], finding: Finding, options: Options): boolean {
  const { comparison } = problem;
  const { verdict, key, output } = finding;
  try {
    const printed = normalChunks(print(key.input, options));
    // There may be many right outputs.
    return verdict === "accepted"
      ? !comparison.findDifference(concat([...printed]), key)
      : comparison.isSame(output, printed);
  } catch {
    // A wrong program that crashes prints nothing to match. `verify` tells its author.
    return false;
  }
}

/**
 * A case with no output counts neither way, since a crash prints nothing too. The smallest wrong outputs go first: they
 * rule out most mistakes at the least cost, so that seldom more than one runs on the large inputs.
 */
export function suspectsOf(
  problem: Problem,
  findings: readonly Finding[],
  options: Options,
): { suspects: readonly Mistake<unknown>[]; explained: Set<Finding> } {
  const sizeOf = ({ key, output }: Finding): number => problem.work?.of(key.input) ?? output.length;
  const evidence = findings.filter(({ output }) => output.length > 0).sort((one, other) => sizeOf(one) - sizeOf(other));
  const failed = evidence.filter(({ verdict }) => verdict !== "accepted");
  const passed = evidence.filter(({ verdict }) => verdict === "accepted");

  let programs = problem.mistakes.flatMap((mistake) => printsOf(mistake).map((print) => ({ mistake, print })));
  const explained = new Set<Finding>();
  for (const finding of [...failed, ...passed]) {
    const hasFailed = finding.verdict !== "accepted";
    if (programs.length === 0 || (!hasFailed && explained.size === 0)) break;
    if (!problem.isContestSize(finding.key.input)) continue;
    programs = programs.filter(({ print }) => fits(problem, print, finding, options));
    if (hasFailed) explained.add(finding);
  }
  return { suspects: explained.size > 0 ? [...new Set(programs.map(({ mistake }) => mistake))] : [], explained };
}
