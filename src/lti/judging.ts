/** One person's inputs, and the verdicts on their outputs. */

import { gradeOutputs, isSlip, withoutAnswer } from "../judge/grade.ts";
import { personalInputs } from "../problem/personal-inputs.ts";
import type { Options, Problem } from "../problem/problem.ts";
import { encode } from "../text/encoding.ts";
import type { Language } from "../text/language.ts";
import { problemOf } from "./exercise.ts";
import type { Verdicts } from "./page-data.ts";
import { mac } from "./seal.ts";
import type { ExerciseTicket } from "./tickets.ts";
import type { Tool } from "./tool.ts";

export interface Assignment {
  problem: Problem;
  options: Options;
  inputs: unknown[];
  /** Names the inputs in public. Their seed stays on the server, where it can't be fed to the generator. */
  name: string;
}

export async function assignmentOf(tool: Tool, { link, user, exercise }: ExerciseTicket): Promise<Assignment> {
  const [seed, name] = await Promise.all([mac(tool, "inputs", link, user), mac(tool, "work", link, user)]);
  const problem = problemOf(tool.problems, exercise.problem);
  const found = personalInputs(problem, exercise, seed);
  // A score is out of the link's count, so a problem with fewer inputs than that repeats them.
  const inputs = Array.from({ length: exercise.count }, (_, index) => found[index % found.length]);
  return { problem, options: exercise.options, inputs, name };
}

/** The verdicts are fit for the student. The mistake is the one that `grade` would name first. */
export function judgeOutputs(
  { problem, options, inputs }: Assignment,
  outputs: string[],
  language: Language,
): { verdicts: Verdicts; mistake: string | undefined } {
  const cases = inputs.map((input, index) => ({ name: `${index + 1}`, input, output: encode(outputs[index]) }));
  const { passed, total, hints, results } = gradeOutputs(problem, cases, options, language);
  const slips = hints.some(isSlip) ? hints.filter(isSlip) : undefined;
  const shown = problem.isYesOrNo ? { slips } : { results: results.map(withoutAnswer) };
  return { verdicts: { passed, total, ...shown }, mistake: hints[0]?.id };
}
