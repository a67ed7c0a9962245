/** One person's inputs, and the verdicts on their outputs. */

import { base64url } from "jose";
import { gradeOutputs, isSlip, withoutAnswer } from "../judge/grade.ts";
import { generatorNumbers, newestGenerator } from "../problem/generators.ts";
import { personalInputs } from "../problem/personal-inputs.ts";
import type { Options, Problem } from "../problem/problem.ts";
import { concat, encode } from "../text/encoding.ts";
import { InputError } from "../text/faults.ts";
import type { Language } from "../text/language.ts";
import { requireCurrent } from "./errors.ts";
import { optionsFor, problemFor } from "./exercise.ts";
import type { ExerciseSettings, StoredHint, Verdicts } from "./page-data.ts";
import { mac } from "./seal.ts";
import type { StoredInput } from "./store/students.ts";
import type { ExerciseTicket } from "./tickets.ts";
import type { Tool } from "./tool.ts";

interface GivenInput extends StoredInput {
  /** What `solve` takes. */
  value: unknown;
}

type Purpose = "show" | "judge";

export interface StudentInputs {
  problem: Problem;
  options: Options;
  inputs: GivenInput[];
  /** Names the inputs in public. Their seed stays on the server, where it can't be fed to the generator. */
  fingerprint: string;
}

/** It is stored, so its form is frozen. */
export async function digestOf(parts: Uint8Array[]): Promise<string> {
  const lengths = encode(`${parts.map(({ length }) => length)};`);
  return base64url.encode(new Uint8Array(await crypto.subtle.digest("SHA-256", concat([lengths, ...parts]))));
}

function generate(problem: Problem, exercise: ExerciseSettings, seed: string): GivenInput[] {
  // An edit may have removed the link's version.
  const generator = generatorNumbers(problem).includes(exercise.generator)
    ? exercise.generator
    : newestGenerator(problem);
  const found = personalInputs(problem, { ...exercise, generator, options: optionsFor(problem, exercise) }, seed);
  // A score is out of the link's count, so a problem with fewer inputs than that repeats them.
  return Array.from({ length: exercise.count }, (_, index) => {
    const value = found[index % found.length];
    return { number: index + 1, text: problem.writeInput(value), isReplaced: 0, value };
  });
}

/** Undefined if the statement no longer allows it. An output stays right whatever the layout, so only showing checks that. */
function read(problem: Problem, input: StoredInput, purpose: Purpose): GivenInput | undefined {
  try {
    const value = problem.format("contest").read(encode(input.text));
    return purpose === "judge" || problem.writeInput(value) === input.text ? { ...input, value } : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Puts one of `fresh` in the place of each invalid input, and one that the student does not have if there is any. */
function replaceInvalid(stored: StoredInput[], valid: (GivenInput | undefined)[], fresh: GivenInput[]): GivenInput[] {
  const unused = fresh.filter(({ text }) => !stored.some((input) => input.text === text));
  return stored.map((input, index) => {
    // An author's own shape may stray outside the limits, and would then be replaced at every visit.
    const same = valid[index] ?? fresh.find(({ text }) => text === input.text);
    return same ? { ...same, ...input } : { ...(unused.shift() ?? fresh[index]), number: input.number, isReplaced: 1 };
  });
}

/**
 * A student's inputs are stored at their first visit, so an edit to the problem changes only those that it makes invalid.
 * Anyone else gets what the problem gives now.
 */
async function inputsOf(tool: Tool, ticket: ExerciseTicket, problem: Problem, purpose: Purpose): Promise<GivenInput[]> {
  const { link, user, role, exercise } = ticket;
  const { inputs: stored, isEarly } = requireCurrent(await tool.store().inputsOf(ticket));
  const valid = stored.map((input) => read(problem, input, purpose));
  if (stored.length > 0 && valid.every((input) => input !== undefined)) return valid;

  const fresh = generate(problem, exercise, await mac(tool, "inputs", link, user));
  if (stored.length === 0 && isEarly) {
    // What they saw before inputs were stored is made again, unless the problem has been edited. Then they must be told.
    const probe = generate(problem, exercise, "probe").map(({ text }) => encode(text));
    const hasChanged = await tool.store().hasGeneratorChanged(ticket, await digestOf(probe));
    if (hasChanged && role === "student") for (const input of fresh) input.isReplaced = 1;
  }
  const inputs = stored.length > 0 ? replaceInvalid(stored, valid, fresh) : fresh;
  const changes = inputs.flatMap(({ value: _, ...input }, index) =>
    input.text === stored[index]?.text ? [] : [input],
  );
  if (role === "student" && changes.length > 0) await tool.store().saveInputs(ticket, changes);
  return inputs;
}

export async function inputSetOf(tool: Tool, ticket: ExerciseTicket, purpose: Purpose): Promise<StudentInputs> {
  const problem = problemFor(tool.problems, ticket.exercise);
  const inputs = await inputsOf(tool, ticket, problem, purpose);
  const fingerprint = await digestOf(inputs.map(({ text }) => encode(text)));
  return { problem, options: optionsFor(problem, ticket.exercise), inputs, fingerprint };
}

/** The verdicts are fit for the student, and the hints are for the instructor. */
export function judgeOutputs(
  { problem, options, inputs }: StudentInputs,
  outputs: string[],
  language: Language,
): { verdicts: Verdicts; hints: StoredHint[] } {
  const cases = inputs.map(({ number, value }) => ({
    name: `${number}`,
    input: value,
    output: encode(outputs[number - 1]),
  }));
  const { passed, total, hints, results } = gradeOutputs(problem, cases, options, language);
  const slips = hints.filter(isSlip);
  const shown = problem.isYesOrNo
    ? { slips: slips.length > 0 ? slips : undefined }
    : { results: results.map(withoutAnswer) };
  const doSeveralFit = hints.length - slips.length > 1;
  return {
    verdicts: { passed, total, ...shown },
    hints: hints.map((hint) => ({ id: hint.id, isUncertain: (doSeveralFit && !isSlip(hint)) || undefined })),
  };
}
