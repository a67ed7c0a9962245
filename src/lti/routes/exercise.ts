/** A link's page, and the outputs that are handed in on it. */
import * as z from "zod";
import { bulk } from "../../format/schema.ts";
import { validate } from "../../format/validate.ts";
import { bearerTokenOf } from "../../http/guard.ts";
import { preferredLanguage } from "../../http/language.ts";
import { checkOutput } from "../../judge/grade.ts";
import { normalise } from "../../judge/output.ts";
import { LTI_WORDS } from "../../locales/index.ts";
import { defaultOptions } from "../../problem/problem.ts";
import { toHtmlFragment } from "../../problem/statement/html.ts";
import { statementOf } from "../../problem/statement/index.ts";
import { encode } from "../../text/encoding.ts";
import type { Language } from "../../text/language.ts";
import { requireCurrent, TranslatedError } from "../errors.ts";
import { dateSettingOf, datesFrom, exerciseFrom, optionsFor, problemFor, writtenDatesIn } from "../exercise.ts";
import type { ResourceLaunch } from "../id-token.ts";
import { digestOf, inputSetOf, judgeOutputs, type StudentInputs } from "../judging.ts";
import { linkIdsOf } from "../link-ids.ts";
import type {
  Drafts,
  ExercisePage,
  HandInRequest,
  JudgedHandIn,
  Progress,
  SampleRequest,
  SubmissionReply,
  Verdicts,
} from "../page-data.ts";
import { MAX_KEPT_LENGTH, MAX_PROGRAM_LENGTH, PROGRAM_BOXES } from "../page-data.ts";
import { appPage } from "../pages.ts";
import { seal } from "../seal.ts";
import type { Platform } from "../store/platforms.ts";
import type { HandIn } from "../store/scores.ts";
import { EXERCISE_TICKET, type ExerciseTicket, ticketOf } from "../tickets.ts";
import { privateJson, readJsonBody, type Tool } from "../tool.ts";
import { instructorData } from "./class.ts";

async function progressOf(tool: Tool, ticket: ExerciseTicket): Promise<Progress> {
  const progress = requireCurrent(await tool.store().progressOf(ticket));
  return ticket.role === "student" ? progress : { maxAttempts: progress.maxAttempts };
}

/** A failed run is judged as an empty output, which could be the right one. */
function withFailedRuns(verdicts: Verdicts, failedRuns: number[] | undefined, language: Language): Verdicts {
  if (!verdicts.results || !failedRuns) return verdicts;
  const failure = { verdict: "wrong_answer" as const, message: LTI_WORDS[language].failedRun, hints: [] };
  const results = verdicts.results.map((result, index) => (failedRuns.includes(index + 1) ? failure : result));
  return { ...verdicts, results, passed: results.filter(({ verdict }) => verdict === "accepted").length };
}

/** The verdicts follow from the outputs, so they are not stored, and can be given in any language. */
function judgeAgain(inputSet: StudentInputs, handIn: HandIn, language: Language): JudgedHandIn {
  const texts = handIn.outputs.map((output) => output ?? "");
  return {
    ...withFailedRuns(judgeOutputs(inputSet, texts, language).verdicts, handIn.failedRuns, language),
    ...handIn,
  };
}

async function pageOf(tool: Tool, ticket: ExerciseTicket, sealed: string, language: Language): Promise<ExercisePage> {
  const { role, dueAt, closesAt } = ticket;
  const [inputSet, progress, saved] = await Promise.all([
    inputSetOf(tool, ticket, "show"),
    progressOf(tool, ticket),
    role === "student" ? tool.store().savedText(ticket) : undefined,
  ]);
  const { problem, options, inputs } = inputSet;
  const statement = statementOf(problem, language, options);
  return {
    kind: "exercise",
    ticket: sealed,
    role,
    problem: problem.id,
    title: statement.title,
    language,
    statementHtml: toHtmlFragment(statement),
    samples: statement.samples,
    signature: problem.signature,
    inputs: inputs.map(({ text }) => text),
    work: inputSet.fingerprint,
    replaced: inputs.filter(({ isReplaced }) => isReplaced).map(({ number }) => number),
    drafts: saved?.drafts ?? {},
    showsOnlyTotal: problem.isYesOrNo ?? false,
    now: Date.now(),
    dueAt,
    closesAt,
    ...progress,
    last: saved?.handIn && judgeAgain(inputSet, saved.handIn, language),
    instructor: role === "instructor" ? await instructorData(tool, ticket) : undefined,
  };
}

export async function openExercise(
  tool: Tool,
  platform: Platform,
  launch: ResourceLaunch,
  browser: string,
): Promise<Response> {
  const { user, role, custom, title, lineItemUrl, canReadGrades, rosterUrl, product } = launch;
  const asked = exerciseFrom(tool.problems, custom);
  const linkLaunch = {
    ...(await linkIdsOf(tool, platform, launch, launch.resourceLinkId)),
    platform: platform.id,
    exercise: asked,
    defaultOptions: defaultOptions(problemFor(tool.problems, asked)),
    namesGenerator: Boolean(custom.generator),
    lineItemUrl,
    canReadGrades,
    title,
    // Canvas's are each student's own, and come from its variables.
    dates: product === "moodle" ? writtenDatesIn(custom) : {},
  };
  const { link, exercise, language: chosen } = await tool.store().openLink(linkLaunch, user);
  const course = { platform: platform.id, rosterUrl, product, dates: dateSettingOf(custom) };
  const ticket = { link, user, role, exercise, ...datesFrom(custom), ...(role === "instructor" && { course }) };
  const language = preferredLanguage(chosen ?? exercise.lang ?? `${launch.locale},${tool.language}`);
  const page = await pageOf(tool, ticket, await seal(tool, EXERCISE_TICKET, ticket, browser), language);
  return appPage({ ...tool, language }, page.title, page);
}

/** Where a page moves to once it has loaded, so that a reload does not post its launch again. */
export async function resume(tool: Tool): Promise<Response> {
  return appPage(tool, "", { kind: "resume" });
}

/** The page's data afresh, after a reload or a failed hand-in. A POST says that its language is the reader's choice. */
export async function exerciseData(tool: Tool, request: Request): Promise<Response> {
  const ticket = await ticketOf(tool, EXERCISE_TICKET, request);
  if (request.method === "POST" && ticket.role === "student") await tool.store().saveLanguage(ticket, tool.language);
  return privateJson(await pageOf(tool, ticket, bearerTokenOf(request) ?? "", tool.language));
}

export async function saveDrafts(tool: Tool, request: Request): Promise<Response> {
  const ticket = await ticketOf(tool, EXERCISE_TICKET, request);
  const boxes = Array.from({ length: ticket.exercise.count }, (_, index) => `${index + 1}`);
  const schema = z.partialRecord(z.enum([...boxes, ...PROGRAM_BOXES]), z.string().max(MAX_KEPT_LENGTH));
  const drafts = validate(schema, await readJsonBody(request)) as Drafts;
  const isSaved = ticket.role === "student" && (await tool.store().saveDrafts(ticket, drafts));
  return privateJson({ isSaved });
}

export async function standing(tool: Tool, request: Request): Promise<Response> {
  return privateJson(await progressOf(tool, await ticketOf(tool, EXERCISE_TICKET, request)));
}

const sampleSchema: z.ZodType<SampleRequest> = z.strictObject({ input: z.string(), output: z.string() });

/** It takes only the statement's samples, whose answers are public, so it is no way round the limit of attempts. */
export async function checkSample(tool: Tool, request: Request): Promise<Response> {
  const { exercise } = await ticketOf(tool, EXERCISE_TICKET, request);
  const { input, output } = validate(sampleSchema, await readJsonBody(request));
  const problem = problemFor(tool.problems, exercise);
  const sample = problem.samples.find((each) => problem.writeInput(each) === input);
  if (sample === undefined) throw new TranslatedError(409, "changed");
  return privateJson(checkOutput(problem, sample, encode(output), optionsFor(problem, exercise), tool.language));
}

const programSchema = z.strictObject({
  language: z.enum(["python", "javascript"]),
  text: z.string().max(MAX_PROGRAM_LENGTH),
});

function submissionSchema(count: number): z.ZodType<HandInRequest> {
  const outputs = bulk<string[]>({}, (value, report) => {
    const isValid =
      Array.isArray(value) && value.length === count && value.every((output) => typeof output === "string");
    if (!isValid) report("wrong_shape", `Expected ${count} strings: an output for each input.`);
  });
  return z.strictObject({
    work: z.string(),
    outputs,
    isLast: z.boolean().optional(),
    program: programSchema.optional(),
    failedRuns: z.array(z.int().min(1).max(count)).max(count).optional(),
  });
}

/** No verdict is given before its attempt is stored. */
export async function submit(tool: Tool, request: Request): Promise<Response> {
  const ticket = await ticketOf(tool, EXERCISE_TICKET, request);
  const given = validate(submissionSchema(ticket.exercise.count), await readJsonBody(request));
  const { work, isLast, program, failedRuns } = given;
  const outputs = given.outputs.map((output, index) => (failedRuns?.includes(index + 1) ? "" : output));
  const inputSet = await inputSetOf(tool, ticket, "judge");
  if (work !== inputSet.fingerprint) throw new TranslatedError(409, "otherInputs");
  const { verdicts: ofOutputs, hints } = judgeOutputs(inputSet, outputs, tool.language);
  const verdicts = withFailedRuns(ofOutputs, failedRuns, tool.language);
  if (ticket.role !== "student") return privateJson(verdicts);

  const digest = await digestOf(outputs.map((output) => normalise(encode(output))));
  // Ten of this size fit a row of the store.
  const kept = outputs.map((output) => (encode(JSON.stringify(output)).length > MAX_KEPT_LENGTH ? null : output));
  const attempt = { ...ticket, passed: verdicts.passed, outputs: kept, digest, hints, isLast, program, failedRuns };
  const result = requireCurrent(await tool.store().recordAttempt(attempt));
  if (typeof result === "string") throw new TranslatedError(result === "lastAttempt" ? 409 : 403, result);
  return privateJson({ ...verdicts, ...result } satisfies SubmissionReply);
}
