/** A link's page, and the outputs that are handed in on it. */
import * as z from "zod";
import { bulk } from "../../format/schema.ts";
import { validate } from "../../format/validate.ts";
import { preferredLanguage } from "../../http/language.ts";
import { checkOutput, withoutAnswer } from "../../problem/judge.ts";
import { personalInputs } from "../../problem/personal-inputs.ts";
import { toHtmlFragment } from "../../problem/statement/html.ts";
import { statementOf } from "../../problem/statement/index.ts";
import { encode } from "../../text/encoding.ts";
import { exerciseFrom, problemOf } from "../exercise.ts";
import type { ResourceLaunch } from "../id-token.ts";
import type { Standing, SubmissionReply } from "../page-data.ts";
import { appPage } from "../pages.ts";
import type { Platform } from "../platform.ts";
import { instructorsOnly, LAUNCH_AGAIN, Refusal } from "../refusal.ts";
import { mac, seal } from "../seal.ts";
import { EXERCISE_TICKET, type ExerciseTicket, ticketOf } from "../tickets.ts";
import { privateJson, readJsonBody, type Tool } from "../tool.ts";

/** The seed stays on the server, where it can't be fed to the generator. `work` names the same inputs in public. */
async function workOf(
  tool: Tool,
  { link, user, exercise }: ExerciseTicket,
): Promise<{ inputs: unknown[]; work: string }> {
  const [seed, work] = await Promise.all([mac(tool, "inputs", link, user), mac(tool, "work", link, user)]);
  const inputs = personalInputs(problemOf(tool.problems, exercise.problem), exercise, seed);
  // A score is out of the link's count, so a problem with fewer inputs than that repeats them.
  return { inputs: Array.from({ length: exercise.count }, (_, index) => inputs[index % inputs.length]), work };
}

export async function openExercise(
  tool: Tool,
  platform: Platform,
  launch: ResourceLaunch,
  browser: string,
): Promise<Response> {
  const { user, role, custom, lineItemUrl } = launch;
  // It does not depend on our own id for the platform, so inputs stay the same if the platform is added again.
  const link = await mac(tool, "link", platform.issuer, platform.clientId, launch.deploymentId, launch.resourceLinkId);
  const linkLaunch = {
    link,
    platform: platform.id,
    exercise: exerciseFrom(tool.problems, custom),
    namesGenerator: Boolean(custom.generator),
    lineItemUrl,
  };
  const { exercise, standing } = await tool.store().openLink(linkLaunch, user);

  const ticket = { link, user, role, exercise };
  const { inputs, work } = await workOf(tool, ticket);
  const problem = problemOf(tool.problems, exercise.problem);
  const statement = statementOf(problem, preferredLanguage(exercise.lang ?? launch.locale), exercise.options);
  return appPage(tool.root, statement.title, {
    kind: "exercise",
    ticket: await seal(tool, EXERCISE_TICKET, ticket, browser),
    role,
    problem: problem.id,
    statementHtml: toHtmlFragment(statement),
    inputs: inputs.map((input) => problem.writeInput(input)),
    work,
    maxAttempts: exercise.attempts,
    showsOnlyTotal: problem.isYesOrNo ?? false,
    standing: role === "student" ? standing : undefined,
    instructor:
      role === "instructor" ? { ...(await tool.store().classScores(link)), warnings: tool.warnings } : undefined,
  });
}

function submissionSchema(count: number): z.ZodType<{ work: string; outputs: string[] }> {
  const outputs = bulk<string[]>({}, (value, report) => {
    const isValid =
      Array.isArray(value) && value.length === count && value.every((output) => typeof output === "string");
    if (!isValid) report("wrong_shape", `Expected ${count} strings: an output for each input.`);
  });
  return z.strictObject({ work: z.string(), outputs });
}

async function record(tool: Tool, { link, user, exercise }: ExerciseTicket, passed: number): Promise<Standing> {
  const result = await tool.store().recordAttempt({ link, user, exercise, passed });
  if (result === "stale") throw new Refusal(409, "This exercise has changed", `No attempt was used. ${LAUNCH_AGAIN}`);
  if (result === "no-attempts-left") throw new Refusal(403, "No attempts left", "Your best score so far stands.");
  return result;
}

/** No verdict is given before its attempt is stored. */
export async function submit(tool: Tool, request: Request): Promise<Response> {
  const ticket = await ticketOf(tool, EXERCISE_TICKET, request);
  const { exercise } = ticket;
  const submission = validate(submissionSchema(exercise.count), await readJsonBody(request));
  const { inputs, work } = await workOf(tool, ticket);
  if (submission.work !== work) {
    throw new Refusal(403, "This is someone else's work", `These outputs are not for your own inputs. ${LAUNCH_AGAIN}`);
  }
  const problem = problemOf(tool.problems, exercise.problem);
  const results = inputs.map((input, index) =>
    withoutAnswer(checkOutput(problem, input, encode(submission.outputs[index]), exercise.options)),
  );
  const passed = results.filter(({ verdict }) => verdict === "accepted").length;
  const standing = ticket.role === "student" ? await record(tool, ticket, passed) : undefined;
  return privateJson({
    passed,
    total: results.length,
    results: problem.isYesOrNo ? undefined : results,
    standing,
  } satisfies SubmissionReply);
}

const resendSchema = z.strictObject({ all: z.boolean().optional() });

/** A GET lists the class's scores. A POST first queues again those that have not arrived, or all. */
export async function scores(tool: Tool, request: Request): Promise<Response> {
  const { link, role } = await ticketOf(tool, EXERCISE_TICKET, request);
  if (role !== "instructor") throw instructorsOnly();
  if (request.method !== "POST") return privateJson(await tool.store().classScores(link));
  const { all = false } = validate(resendSchema, await readJsonBody(request));
  return privateJson(await tool.store().resendScores(link, all));
}
