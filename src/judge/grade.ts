/** Verdicts and hints, in words: for the routes, the library and LTI alike. */

import { inLanguage, type Language } from "../text/language.ts";
import { say } from "../text/say.ts";
import type { Judgeable, Options } from "./judgeable.ts";
import { matchingMistakes } from "./mistakes.ts";
import { SLIP_PREFIX, type Slip } from "./slips.ts";
import { examine, slipsOf, type Verdict } from "./verdict.ts";

export interface Hint {
  id: string;
  message: string;
}

export interface CheckResult {
  verdict: Verdict;
  /** It never quotes the right answer. */
  message: string;
  hints: Hint[];
  line?: number;
  column?: number;
  expected?: string;
  actual?: string;
  missing?: string[];
  extra?: string[];
}

export interface Grade {
  passed: number;
  total: number;
  score: number;
  hints: Hint[];
  results: (CheckResult & { name: string })[];
}

/** A valid input, and the saved output file of a program that ran on it, whatever that holds. */
export interface Case {
  name: string;
  input: unknown;
  output: Uint8Array;
}

/**
 * Judges and scores one program's outputs, of which there must be at least one. The hints are the known mistakes that fit
 * all the cases, and then each slip that was seen in any. A case lists those of them that explain it.
 */
export function gradeOutputs(problem: Judgeable, cases: readonly Case[], options: Options, language?: Language): Grade {
  const judgements = cases.map(({ input, output }) => examine(problem, input, output, options));
  const { matches, explained } = matchingMistakes(problem, judgements, options);
  const worded = ({ id, hint }: Slip): Hint => ({ id, message: inLanguage(hint, language) });
  const warning = matches.length > 1 ? say.severalFit(matches.length, cases.length) : "";
  const named = matches.map(({ id, hint }, index) =>
    worded({ id, hint: index === 0 ? say.sentences(warning, hint) : hint }),
  );
  const results = judgements.map((judgement, index) => {
    const { verdict, difference } = judgement;
    const mistakes = explained.has(judgement) ? named : [];
    const slips = mistakes.length > 0 && !problem.isYesOrNo ? [] : slipsOf(problem, judgement, options);
    const message = inLanguage(difference.message, language);
    return { name: cases[index].name, verdict, ...difference, message, hints: [...mistakes, ...slips.map(worded)] };
  });
  const seen = new Map(results.flatMap(({ hints }) => hints.filter(isSlip)).map((slip) => [slip.id, slip]));
  const passed = results.filter(({ verdict }) => verdict === "accepted").length;
  const hints = [...named, ...seen.values()];
  return { passed, total: results.length, score: passed / results.length, hints, results };
}

export function checkOutput(
  problem: Judgeable,
  input: unknown,
  output: Uint8Array,
  options: Options,
  language?: Language,
): CheckResult {
  const [{ name: _, ...result }] = gradeOutputs(problem, [{ name: "", input, output }], options, language).results;
  return result;
}

/** A slip is about an output's form. Where there are only two answers, it tells nothing of which is right. */
export function isSlip({ id }: Hint): boolean {
  return id.startsWith(SLIP_PREFIX);
}

/** No quote and no column: even the place of the first wrong character lets an answer be found digit by digit. */
export function withoutAnswer({ verdict, message, hints, line }: CheckResult): CheckResult {
  return { verdict, message, hints, line };
}
