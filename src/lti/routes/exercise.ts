/** A link's page, and the outputs that are handed in on it. */
import * as z from "zod";
import { bulk } from "../../format/schema.ts";
import { validate } from "../../format/validate.ts";
import { bearerTokenOf } from "../../http/guard.ts";
import { preferredLanguage } from "../../http/language.ts";
import { toHtmlFragment } from "../../problem/statement/html.ts";
import { statementOf } from "../../problem/statement/index.ts";
import { encode } from "../../text/encoding.ts";
import type { Language } from "../../text/language.ts";
import { TranslatedError } from "../errors.ts";
import { dateSettingOf, datesFrom, exerciseFrom } from "../exercise.ts";
import type { ResourceLaunch } from "../id-token.ts";
import { type Assignment, assignmentOf, judgeOutputs } from "../judging.ts";
import { linkIdsOf } from "../link-ids.ts";
import type { ExercisePage, JudgedHandIn, Progress, SubmissionReply } from "../page-data.ts";
import { appPage } from "../pages.ts";
import { mac, seal } from "../seal.ts";
import type { Platform } from "../store/platforms.ts";
import { EXERCISE_TICKET, type ExerciseTicket, ticketOf } from "../tickets.ts";
import { privateJson, readJsonBody, type Tool } from "../tool.ts";
import { instructorData } from "./class.ts";

/** As JSON. A right output of a built-in problem fits, and ten of them fit a row of the store. */
const MAX_KEPT_BYTES = 100_000;

async function progressOf(tool: Tool, ticket: ExerciseTicket): Promise<Progress> {
  const progress = await tool.store().progressOf(ticket);
  if (progress === "stale") throw new TranslatedError(409, "changed");
  return ticket.role === "student" ? progress : { maxAttempts: progress.maxAttempts };
}

/** The verdicts follow from the outputs, so they are not stored, and can be given in any language. */
async function lastHandIn(
  tool: Tool,
  ticket: ExerciseTicket,
  work: Assignment,
  language: Language,
): Promise<JudgedHandIn | undefined> {
  const handIn = await tool.store().lastHandIn(ticket);
  if (!handIn) return undefined;
  const { passed, outputs } = handIn;
  const texts = outputs.map((output) => output ?? "");
  return { ...judgeOutputs(work, texts, language).verdicts, passed, outputs };
}

async function pageOf(tool: Tool, ticket: ExerciseTicket, sealed: string, language: Language): Promise<ExercisePage> {
  const { role, dueAt, closesAt } = ticket;
  const progress = await progressOf(tool, ticket);
  const work = await assignmentOf(tool, ticket);
  const { problem, options, inputs } = work;
  const statement = statementOf(problem, language, options);
  return {
    kind: "exercise",
    ticket: sealed,
    role,
    problem: problem.id,
    title: statement.title,
    language,
    statementHtml: toHtmlFragment(statement),
    inputs: inputs.map((input) => problem.writeInput(input)),
    work: work.name,
    showsOnlyTotal: problem.isYesOrNo ?? false,
    dueAt,
    closesAt,
    ...progress,
    last: progress.standing && (await lastHandIn(tool, ticket, work, language)),
    instructor: role === "instructor" ? await instructorData(tool, ticket) : undefined,
  };
}

export async function openExercise(
  tool: Tool,
  platform: Platform,
  launch: ResourceLaunch,
  browser: string,
): Promise<Response> {
  const { user, role, custom, lineItemUrl, canReadGrades, rosterUrl, product } = launch;
  const names = await linkIdsOf(tool, platform, launch, launch.resourceLinkId);
  const { link, exercise } = await tool.store().openLink({
    ...names,
    platform: platform.id,
    exercise: exerciseFrom(tool.problems, custom),
    namesGenerator: Boolean(custom.generator),
    lineItemUrl,
    canReadGrades,
  });
  const course = { platform: platform.id, rosterUrl, product, dates: dateSettingOf(custom) };
  const ticket = { link, user, role, exercise, ...datesFrom(custom), ...(role === "instructor" && { course }) };
  const language = preferredLanguage(exercise.lang ?? `${launch.locale},${tool.language}`);
  const page = await pageOf(tool, ticket, await seal(tool, EXERCISE_TICKET, ticket, browser), language);
  return appPage({ ...tool, language }, page.title, page);
}

/** Where a page moves to once it has loaded, so that a reload does not post its launch again. */
export async function resume(tool: Tool): Promise<Response> {
  return appPage(tool, "", { kind: "resume" });
}

/** The page's data afresh: after a reload, a failed hand-in or a change of language. */
export async function exerciseData(tool: Tool, request: Request): Promise<Response> {
  const ticket = await ticketOf(tool, EXERCISE_TICKET, request);
  return privateJson(await pageOf(tool, ticket, bearerTokenOf(request) ?? "", tool.language));
}

export async function standing(tool: Tool, request: Request): Promise<Response> {
  return privateJson(await progressOf(tool, await ticketOf(tool, EXERCISE_TICKET, request)));
}

function submissionSchema(count: number): z.ZodType<{ work: string; outputs: string[] }> {
  const outputs = bulk<string[]>({}, (value, report) => {
    const isValid =
      Array.isArray(value) && value.length === count && value.every((output) => typeof output === "string");
    if (!isValid) report("wrong_shape", `Expected ${count} strings: an output for each input.`);
  });
  return z.strictObject({ work: z.string(), outputs });
}

/** No verdict is given before its attempt is stored. */
export async function submit(tool: Tool, request: Request): Promise<Response> {
  const ticket = await ticketOf(tool, EXERCISE_TICKET, request);
  const { work: name, outputs } = validate(submissionSchema(ticket.exercise.count), await readJsonBody(request));
  const work = await assignmentOf(tool, ticket);
  if (name !== work.name) throw new TranslatedError(403, "someoneElse");
  const { verdicts, mistake } = judgeOutputs(work, outputs, tool.language);
  if (ticket.role !== "student") return privateJson(verdicts);

  const digest = await mac(tool, "hand-in", outputs);
  const kept = outputs.map((output) => (encode(JSON.stringify(output)).length > MAX_KEPT_BYTES ? null : output));
  const result = await tool
    .store()
    .recordAttempt({ ...ticket, passed: verdicts.passed, outputs: kept, digest, mistake });
  if (result === "stale") throw new TranslatedError(409, "changed");
  if (result === "closed") throw new TranslatedError(403, "closed");
  if (result === "no-attempts-left") throw new TranslatedError(403, "noAttemptsLeft");
  return privateJson({ ...verdicts, ...result } satisfies SubmissionReply);
}
