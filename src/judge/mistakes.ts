/** Finds the known mistakes that fit all that one program printed. */

import { concat } from "../text/encoding.ts";
import type { Judgeable, Mistake, Options } from "./judgeable.ts";
import { normalChunks } from "./output.ts";
import type { Judgement } from "./verdict.ts";

/** A mistake's own `print`, and then its variants. */
export function printsOf({ print, variants = [] }: Mistake<unknown>): Mistake<unknown>["print"][] {
  return [print, ...variants];
}

/** One of a mistake's ways to print. */
interface WrongProgram {
  /** It has `solve` where its author gave a wrong answer, and not a text. */
  mistake: Mistake<unknown> & Partial<Pick<Judgeable, "solve">>;
  print: Mistake<unknown>["print"];
}

/** Whether this wrong program would print the same wrong output, or would pass too. */
function fits(problem: Judgeable, { mistake, print }: WrongProgram, judgement: Judgement, options: Options): boolean {
  const { comparison } = problem;
  const { verdict, key, output } = judgement;
  try {
    const printed = normalChunks(print(key.input, options));
    // There may be many right outputs.
    if (verdict === "accepted") return !comparison.findDifference(concat([...printed]), key);
    // A student's language may round a half of the wrong answer the other way too.
    const answer = comparison.reals?.tolerance === 0 ? mistake.solve?.(key.input, options) : undefined;
    return comparison.isSame(output, printed, answer);
  } catch {
    // A wrong program that crashes prints nothing to match. `verify` tells its author.
    return false;
  }
}

/**
 * A case with no output counts neither way, since a crash prints nothing too. The smallest wrong outputs go first: they
 * rule out most mistakes at the least cost, so that seldom more than one runs on the large inputs.
 */
export function matchingMistakes(
  problem: Judgeable,
  judgements: readonly Judgement[],
  options: Options,
): { matches: readonly Mistake<unknown>[]; explained: Set<Judgement> } {
  const sizeOf = ({ key, output }: Judgement): number => problem.work?.of(key.input) ?? output.length;
  const evidence = judgements
    .filter(({ output }) => output.length > 0)
    .sort((one, other) => sizeOf(one) - sizeOf(other));
  const failed = evidence.filter(({ verdict }) => verdict !== "accepted");
  const passed = evidence.filter(({ verdict }) => verdict === "accepted");

  let programs = problem.mistakes.flatMap((mistake) => printsOf(mistake).map((print) => ({ mistake, print })));
  const explained = new Set<Judgement>();
  for (const judgement of [...failed, ...passed]) {
    const hasFailed = judgement.verdict !== "accepted";
    if (programs.length === 0 || (!hasFailed && explained.size === 0)) break;
    if (!problem.isContestSize(judgement.key.input)) continue;
    programs = programs.filter((program) => fits(problem, program, judgement, options));
    if (hasFailed) explained.add(judgement);
  }
  return { matches: explained.size > 0 ? [...new Set(programs.map(({ mistake }) => mistake))] : [], explained };
}
