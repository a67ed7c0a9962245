/** Verdicts and hints, in words: for the routes, the library and LTI alike. */

import { inLanguage, type Language } from "../text/language.ts";
import { say } from "../text/say.ts";
import { addAgreedSlips } from "./agreement.ts";
import type { Judgeable, Options } from "./judgeable.ts";
import { matchingMistakes } from "./mistakes.ts";
import { findPattern, type Pattern } from "./patterns/find.ts";
import { revealsAnswer } from "./revealing.ts";
import { SLIP_PREFIX, type Slip, slipOf } from "./slips.ts";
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
  /** When the program fails, where the cases show it beyond chance. */
  patterns: Hint[];
  results: (CheckResult & { name: string })[];
  /** @internal Fresh inputs, which the API gives when asked. */
  suggestions?: string[];
}

/** A valid input, and the saved output file of a program that ran on it, whatever that holds. */
export interface Case {
  name: string;
  input: unknown;
  output: Uint8Array;
}

export interface Assessment {
  /** All of them, for a teacher. */
  hints: Hint[];
  /** Where answers are closed, conditions on them are never weighed, so that not even a pattern's absence tells of one. */
  pattern(getsAnswers: boolean): Pattern | undefined;
  grade(getsAnswers: boolean): Grade;
}

/**
 * Judges and scores one program's outputs, of which there must be at least one. The hints are the known mistakes that fit
 * all the cases, and then each slip that was seen in any. A case lists those of them that explain it.
 */
export function assess(problem: Judgeable, cases: readonly Case[], options: Options, language?: Language): Assessment {
  const judgements = cases.map(({ input, output }) => examine(problem, input, output, options));
  const { matches, explained } = matchingMistakes(problem, judgements, options);
  const worded = ({ id, hint }: Slip): Hint => ({ id, message: inLanguage(hint, language) });
  const warning = matches.length > 1 ? say.severalFit(matches.length, cases.length) : "";
  const named = matches.map(({ id, hint }, index) =>
    worded({ id, hint: index === 0 ? say.sentences(warning, hint) : hint }),
  );
  const searched = judgements.filter((each) => named.length === 0 || !explained.has(each) || problem.isYesOrNo);
  const slips = new Map(searched.map((judgement) => [judgement, slipsOf(problem, judgement, options)]));
  // Whether a mistake fits depends on the answers, which a yes-or-no problem's slips must not.
  if (named.length === 0 || problem.isYesOrNo) addAgreedSlips(problem, slips, options);
  const results = judgements.map((judgement, index) => {
    const { verdict, difference } = judgement;
    const hints = [...(explained.has(judgement) ? named : []), ...(slips.get(judgement) ?? []).map(worded)];
    return {
      name: cases[index].name,
      verdict,
      ...difference,
      message: inLanguage(difference.message, language),
      hints,
    };
  });
  const seen = new Map(results.flatMap(({ hints }) => hints.filter(isSlip)).map((slip) => [slip.id, slip]));
  const passed = results.filter(({ verdict }) => verdict === "accepted").length;
  const hints = [...named, ...seen.values()];
  // Only by slips that a student is shown too, or a pattern's absence would tell of the others.
  const told = [...slips].filter(([{ output }, own]) => output.length > 0 && !own.every(revealsAnswer)).length;
  const isExplained = told > (results.length - passed) / 2;
  // Where one output is printed for every input, it passes by luck.
  const isConstant = seen.has(slipOf("constant").id);
  const pattern = (getsAnswers: boolean): Pattern | undefined =>
    isConstant ? undefined : findPattern(problem, judgements, options, { getsAnswers, isExplained });
  return {
    hints,
    pattern,
    grade(getsAnswers): Grade {
      const found = pattern(getsAnswers);
      return {
        passed,
        total: results.length,
        score: passed / results.length,
        hints: getsAnswers ? hints : hints.filter((hint) => !revealsAnswer(hint)),
        patterns: found ? [{ id: found.id, message: inLanguage(found.message, language) }] : [],
        results: getsAnswers ? results : results.map((result) => ({ name: result.name, ...withoutAnswer(result) })),
      };
    },
  };
}

export function gradeOutputs(problem: Judgeable, cases: readonly Case[], options: Options, language?: Language): Grade {
  return assess(problem, cases, options, language).grade(true);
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

/** Where there are only two answers, a slip tells nothing of which is right. */
export function isSlip({ id }: Hint): boolean {
  return id.startsWith(SLIP_PREFIX);
}

/** No quote and no column: even the place of the first wrong character lets an answer be found digit by digit. */
export function withoutAnswer({ verdict, message, hints, line }: CheckResult): CheckResult {
  return { verdict, message, hints: hints.filter((hint) => !revealsAnswer(hint)), line };
}
