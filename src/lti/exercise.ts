/** An exercise travels in a link's custom parameters, so that it survives when a course is copied or restored. */

import * as z from "zod";
import { range } from "../format/limits.ts";
import { choiceOption, generatorOption, integerOption, optionsIn, problemQuery, readQuery } from "../http/query.ts";
import { requireOwnOptions } from "../http/route.ts";
import { FORM_OPTION } from "../http/routes/forms.ts";
import { generatorNumbers, newestGenerator } from "../problem/generators.ts";
import { defaultOptions, type Options, type Problem } from "../problem/problem.ts";
import { quote } from "../text/faults.ts";
import { LANGUAGES } from "../text/language.ts";
import { TranslatedError } from "./errors.ts";
import type { Dates, ExerciseSettings } from "./page-data.ts";

/** With fewer, a guess scores well. With more, the smallest problem runs out of different answers. */
export const COUNTS = { ...range(4, 10), default: 6 };

/** Variables that a platform fills in for each student, if it knows them. Canvas does, and Moodle has no such dates. */
export const DATE_VARIABLES = {
  due_at: "$ResourceLink.submission.endDateTime",
  closes_at: "$ResourceLink.available.endDateTime",
};

const timeSchema = z.iso.datetime({ offset: true }).transform(Date.parse);

function timeOf(value: unknown): number | undefined {
  return timeSchema.safeParse(value).data;
}

export function datesFrom(custom: Record<string, unknown>): Dates {
  return { dueAt: timeOf(custom.due_at), closesAt: timeOf(custom.closes_at) };
}

export function writtenDatesIn(custom: Record<string, unknown>): Record<string, string> {
  const names = Object.keys(DATE_VARIABLES).filter((name) => timeOf(custom[name]) !== undefined);
  return Object.fromEntries(names.map((name) => [name, String(custom[name])]));
}

/** A link's settings and its problem's options share one set of custom parameters. */
export function requireLinkable(problem: Problem): void {
  requireOwnOptions(problem, ["problem", "attempts", ...Object.keys(DATE_VARIABLES)]);
}

/** What a link says of dates. A variable that is left as it is only means that there is no such date. */
export function dateSettingOf(custom: Record<string, unknown>): "none" | "sound" | "unreadable" {
  const values = Object.keys(DATE_VARIABLES).flatMap((name) => (name in custom ? [`${custom[name] ?? ""}`] : []));
  if (values.length === 0) return "none";
  return values.every((value) => /^(\$|$)/.test(value) || timeOf(value) !== undefined) ? "sound" : "unreadable";
}

function linkedProblem(problems: readonly Problem[], id: string | undefined): Problem {
  const problem = problems.find((candidate) => candidate.id === id);
  if (problem) return problem;
  throw new TranslatedError(400, "notSetUp", `It names ${id ? `the unknown problem ${quote(id)}` : "no problem"}.`);
}

export function problemFor(problems: readonly Problem[], { problem: id, options }: ExerciseSettings): Problem {
  const problem = linkedProblem(problems, id);
  if (options.form !== "function" || problem.options?.form) return problem;
  if (problem.functionForm) return problem.functionForm;
  throw new TranslatedError(400, "notSetUp", `It asks for a function, which ${quote(id)} no longer has.`);
}

/** An edit may have given the problem an option since the exercise was set. */
export function optionsFor(problem: Problem, { options }: ExerciseSettings): Options {
  return { ...defaultOptions(problem), ...options };
}

/** Other parameters are ignored, since platforms add their own. */
export function exerciseFrom(problems: readonly Problem[], custom: Record<string, unknown>): ExerciseSettings {
  const problem = linkedProblem(problems, typeof custom.problem === "string" ? custom.problem : undefined);
  const newest = newestGenerator(problem);
  const spec = {
    lang: choiceOption("", LANGUAGES).optional(),
    count: integerOption("", COUNTS).default(COUNTS.default),
    attempts: integerOption("", range(0, 1000)).default(0),
    generator: generatorOption("", generatorNumbers(problem)).default(newest),
    ...problemQuery(problem),
    ...(problem.functionForm && { form: FORM_OPTION }),
  };
  const given = Object.keys(spec).flatMap((name) =>
    (custom[name] ?? "") === "" ? [] : [[name, String(custom[name])]],
  );
  try {
    const values = readQuery(spec, `?${new URLSearchParams(Object.fromEntries(given))}`);
    const { lang, count, attempts, generator } = values;
    // The default is left out, since the options are part of the key that a student's work is stored under.
    const options = { ...optionsIn(values, problem), ...(values.form === "function" && { form: "function" }) };
    return { problem: problem.id, options, lang, count, attempts, generator };
  } catch (error) {
    throw new TranslatedError(400, "notSetUp", (error as Error).message);
  }
}

/** Without the generator, which the store keeps: to select a link's content again must not change its inputs. */
export function toCustom({ problem, options, lang, count, attempts }: ExerciseSettings): Record<string, string> {
  const entries = Object.entries({ problem, lang, count, attempts, ...options }).filter(
    ([, value]) => value !== undefined,
  );
  return Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
}
