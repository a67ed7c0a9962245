/** What an instructor sees of a link's students. */

import * as z from "zod";
import { validate } from "../../format/validate.ts";
import { SLIPS } from "../../judge/slips.ts";
import { smallInputsFor } from "../../problem/mistake-inputs.ts";
import { inLanguage } from "../../text/language.ts";
import { requireCurrent, TranslatedError } from "../errors.ts";
import { optionsFor, problemFor } from "../exercise.ts";
import { type ClassAction, type InstructorData, PROGRAMS_AT_ONCE } from "../page-data.ts";
import { fetchRoster } from "../roster.ts";
import { type CourseContext, EXERCISE_TICKET, type ExerciseTicket, ticketOf } from "../tickets.ts";
import { privateJson, readJsonBody, requirePlatform, type Tool } from "../tool.ts";

const CANNOT_READ =
  "The LMS does not let answerkey read this column, so a student's better score can replace a higher grade that you " +
  "set by hand. Its administrator can allow answerkey to view results.";
const NO_DATES =
  "This link does not pass on Canvas's dates, so a better but late score can lower a grade through the late policy, and " +
  "an open page takes hand-ins after the closing date. Select its content again, which keeps its name and points.";
const BAD_DATE = "This link has a due_at or closes_at that is ignored. Write it like 2027-03-01T23:59:00+01:00.";
const CANVAS_LIMITS =
  "A page that a student has open keeps the dates that it was opened with, for up to 12 hours. A grade that you give " +
  "before a student's first hand-in may be replaced by it.";

export async function instructorData(tool: Tool, { link, course }: ExerciseTicket): Promise<InstructorData> {
  const scores = requireCurrent(await tool.store().classScores(link));
  const warnings = [...tool.warnings];
  if (scores.isGraded && !scores.canReadGrades) warnings.push(CANNOT_READ);
  if (scores.isGraded && course?.product === "canvas")
    warnings.push(course.dates === "none" ? NO_DATES : CANVAS_LIMITS);
  if (course?.dates === "unreadable") warnings.push(BAD_DATE);
  const problem = problemFor(tool.problems, scores.exercise);
  const { mistakes, isYesOrNo = false } = problem;
  const madeIds = new Set(scores.scores.flatMap(({ hints }) => hints.map(({ id }) => id)));
  const made = mistakes.filter(({ id }) => madeIds.has(id));
  return {
    ...scores,
    link,
    warnings,
    restoresSafely: scores.canReadGrades || course?.product === "canvas",
    showsOnlyTotal: isYesOrNo,
    smallInputs: smallInputsFor(problem, made, optionsFor(problem, scores.exercise)),
    hints: Object.fromEntries([...mistakes, ...SLIPS].map(({ id, hint }) => [id, inLanguage(hint)])),
  };
}

async function instructorTicketOf(tool: Tool, request: Request): Promise<ExerciseTicket & { course: CourseContext }> {
  const { course, ...ticket } = await ticketOf(tool, EXERCISE_TICKET, request);
  if (ticket.role !== "instructor" || !course) throw new TranslatedError(403, "instructorsOnly");
  return { ...ticket, course };
}

const actionSchema: z.ZodType<ClassAction> = z.strictObject({
  all: z.boolean().optional(),
  replace: z.array(z.string()).optional(),
  allow: z.strictObject({ user: z.string().max(255), count: z.int().min(1).max(10_000) }).optional(),
});

/** A GET gives the class as it is now. A POST first does what the instructor asks. */
export async function scores(tool: Tool, request: Request): Promise<Response> {
  const ticket = await instructorTicketOf(tool, request);
  if (request.method === "POST") {
    await tool.store().actOnClass(ticket.link, validate(actionSchema, await readJsonBody(request)));
  }
  return privateJson(await instructorData(tool, ticket));
}

const usersSchema = z.strictObject({ users: z.array(z.string().max(255)).max(PROGRAMS_AT_ONCE) });

export async function programs(tool: Tool, request: Request): Promise<Response> {
  const { link } = await instructorTicketOf(tool, request);
  const { users } = validate(usersSchema, await readJsonBody(request));
  return privateJson(requireCurrent(await tool.store().programsOf(link, users)));
}

export async function roster(tool: Tool, request: Request): Promise<Response> {
  const { course } = await instructorTicketOf(tool, request);
  return privateJson(await fetchRoster(tool, await requirePlatform(tool, course.platform), course));
}
