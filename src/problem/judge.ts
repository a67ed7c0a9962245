import type { AnswerKey, Comparison, Difference } from "../check/comparison.ts";
import { countInk, lowerCased, measuresAlike, normalChunks, normalise } from "../check/output.ts";
import { inLanguage, type Language } from "../text/language.ts";
import type { Options, Problem } from "./problem.ts";

export const VERDICTS = ["accepted", "wrong_answer", "presentation_error"] as const;

export interface Hint {
  id: string;
  message: string;
}

export interface CheckResult extends Difference {
  verdict: (typeof VERDICTS)[number];
  hints: Hint[];
}

export interface Grade {
  passed: number;
  total: number;
  score: number;
  hints: Hint[];
  results: (CheckResult & { name: string })[];
}

/** Judges a saved output file, whatever it holds, against a valid input. */
export function checkOutput(
  problem: Problem,
  input: unknown,
  file: Uint8Array,
  options: Options,
  language: Language = "en",
): CheckResult {
  const { comparison } = problem;
  const output = normalise(file);
  const answer = problem.solve(input, options);
  const key = { input, answer, text: () => normalChunks(problem.writeText(answer)) };
  const difference = comparison.findDifference(output, key);
  if (!difference) return { verdict: "accepted", message: "The output is right.", hints: [] };

  const hints = (problem.isContestSize(input) ? problem.mistakes : [])
    .filter((mistake) => {
      try {
        return comparison.isSame(output, normalChunks(mistake.print(input, options)));
      } catch {
        // A wrong program that crashes prints nothing to match. `verify` tells its author.
        return false;
      }
    })
    .map(({ id, hint }) => ({ id, message: inLanguage(hint, language) }));
  if (comparison.isRightButForSpacing(output, key)) {
    const message = "The values are right, but the spaces or line breaks between them are not.";
    return { verdict: "presentation_error", ...difference, message, hints };
  }
  const message = isRightButForCase(comparison, output, key)
    ? "Only the letter case is wrong: upper and lower case count as different."
    : difference.message;
  return { verdict: "wrong_answer", ...difference, message, hints };
}

/** No quote and no column: even the place of the first wrong character lets an answer be found digit by digit. */
export function withoutAnswer({ verdict, message, hints, line }: CheckResult): CheckResult {
  return { verdict, message, hints, line };
}

function isRightButForCase(comparison: Comparison, output: Uint8Array, key: AnswerKey<unknown, unknown>): boolean {
  function* lowerText(): Generator<Uint8Array> {
    for (const chunk of key.text()) yield lowerCased(chunk);
  }
  return measuresAlike(output, key.text(), countInk) && comparison.isSame(lowerCased(output), lowerText());
}

/** A valid input, and the saved output file of a program that ran on it. */
export interface Case {
  name: string;
  input: unknown;
  output: Uint8Array;
}

/** Judges and scores one program's outputs, of which there must be at least one. */
export function gradeOutputs(
  problem: Problem,
  cases: readonly Case[],
  options: Options,
  language: Language = "en",
): Grade {
  return toGrade(
    cases.map(({ name, input, output }) => ({ name, ...checkOutput(problem, input, output, options, language) })),
  );
}

/** Sums up at least one result. The hints are those that explain every failed case. */
export function toGrade(results: Grade["results"]): Grade {
  const failed = results.filter(({ verdict }) => verdict !== "accepted");
  const hints = (failed[0]?.hints ?? []).filter(({ id }) =>
    failed.every((result) => result.hints.some((hint) => hint.id === id)),
  );
  const passed = results.length - failed.length;
  return { passed, total: results.length, score: passed / results.length, hints, results };
}
