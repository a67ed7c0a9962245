/** Puts the API's patterns to the test, by running the program on the fresh inputs that it suggests. */
import type { Grade, Hint } from "../judge/grade.ts";
import { unless } from "./api.ts";
import { type Attempt, attempt, hasFailed, isTelling, type Judge, MAX_CASES } from "./attempt.ts";
import type { ProblemClient } from "./problem-client.ts";
import type { Program } from "./program.ts";

export type PatternFinder = Judge & Pick<ProblemClient, "patternsFor">;

const PATTERN_SECONDS = 1.5;
const MAX_ROUNDS = 5;
/** How many inputs are run in a round: to find a pattern, to test one, and at the least to call it tested. */
const RUNS = { finding: 32, testing: 16, least: 4 };
/** In place of what a run printed before it crashed or was stopped, which may well be right. */
const NO_OUTPUT = "\0";

function gradeOf(judge: PatternFinder, attempts: Attempt[]): Promise<Partial<Grade>> {
  const cases = attempts
    .slice(-MAX_CASES)
    .filter((each) => isTelling(each) || hasFailed(each))
    .map((each) => ({ input: each.input, output: isTelling(each) ? each.output : NO_OUTPUT }));
  return judge.patternsFor(cases, RUNS.finding);
}

/**
 * The patterns that hold on these runs and then on fresh inputs. One that the fresh inputs change is tested in its turn,
 * and one that there was no time to test is dropped.
 */
export async function confirmedPatterns(
  judge: PatternFinder,
  program: Program,
  results: Attempt[],
  seconds = PATTERN_SECONDS,
): Promise<Hint[]> {
  // One more run that is out of time would take all the seconds.
  if (results.every(hasFailed) || !results.some(hasFailed) || results.some(({ verdict }) => verdict === "time_limit"))
    return [];
  const start = performance.now();
  const hasTime = (share: number): boolean => performance.now() - start < 1000 * seconds * share;
  // So that a busy machine does not cost a quick program the pattern that its tests show.
  const isQuick = results.every((each) => each.seconds * RUNS.least < PATTERN_SECONDS);
  const attempts = [...results];
  let tested: Hint | undefined;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const { patterns = [], suggestions = [] } = await gradeOf(judge, attempts);
    if (tested && tested.id === patterns[0]?.id) return patterns;
    // A new pattern might not hold on the runs that there was no room for.
    if (round > 0 && attempts.length > MAX_CASES) break;
    if (suggestions.length === 0) return patterns;
    [tested] = patterns;
    if (!tested && attempts.length + RUNS.finding > MAX_CASES) break;
    const before = attempts.length;
    for (const input of suggestions.slice(0, tested ? RUNS.testing : RUNS.finding)) {
      const isOwed = round === 0 && tested && isQuick && attempts.length - before < RUNS.least;
      if (!isOwed && !hasTime(tested ? 1 : 0.5)) break;
      // A problem's own solution may have no answer for it.
      const tried = await attempt(judge, program, input).catch(unless(422));
      if (tried) attempts.push(tried);
    }
    if (attempts.length - before < Math.min(RUNS.least, suggestions.length)) break;
  }
  return [];
}
