/** An instructor picks an exercise, and the tool signs it for the platform. */

import * as z from "zod";
import { validate } from "../../format/validate.ts";
import { statementOf } from "../../problem/statement/index.ts";
import { quote } from "../../text/faults.ts";
import { inLanguage, type Language } from "../../text/language.ts";
import { CANVAS_KEEP_NAME, CLAIM, LTI_VERSION } from "../claims.ts";
import { LtiError, TranslatedError } from "../errors.ts";
import { COUNTS, DATE_VARIABLES, exerciseFrom, problemFor, toCustom, writtenDatesIn } from "../exercise.ts";
import { type DeepLinkingLaunch, refuseLaunch } from "../id-token.ts";
import { courseIdOf, linkIdsOf } from "../link-ids.ts";
import { isAllowedUrl } from "../outgoing.ts";
import type { CourseLink, DeepLinkReply, DeepLinkRequest } from "../page-data.ts";
import { appPage } from "../pages.ts";
import { randomToken, seal } from "../seal.ts";
import type { Platform } from "../store/platforms.ts";
import { PICKER_TICKET, ticketOf } from "../tickets.ts";
import { privateJson, readJsonBody, requirePlatform, type Tool } from "../tool.ts";

const LINK_TYPE = "ltiResourceLink";

const requestSchema: z.ZodType<DeepLinkRequest> = z.strictObject({
  custom: z.record(z.string(), z.string()),
  existing: z.strictObject({ title: z.string().optional(), text: z.string().optional() }).optional(),
});

/** Moodle never says which link is being edited, but it gives the name in its form. */
function editingOf(links: CourseLink[], { resourceLinkId, form }: DeepLinkingLaunch): string | undefined {
  if (resourceLinkId) return links[0]?.id ?? "unlisted";
  if (links.length === 0) return "new";
  const namesakes = links.filter(({ title }) => title === form.title);
  return namesakes.length === 1 ? namesakes[0].id : undefined;
}

export async function openPicker(
  tool: Tool,
  platform: Platform,
  launch: DeepLinkingLaunch,
  browser: string,
  isDetached = false,
): Promise<Response> {
  const { role, deploymentId, returnUrl, acceptTypes, data, resourceLinkId, product, form } = launch;
  if (role !== "instructor") throw new TranslatedError(403, "instructorsOnly");
  if (!isAllowedUrl(returnUrl, tool.policy))
    throw refuseLaunch(`returns to ${quote(returnUrl)}, which is not a public HTTPS address`);
  if (!acceptTypes.includes(LINK_TYPE)) {
    throw new LtiError(
      400,
      "An exercise can't go here",
      "This place takes no LTI links. Add it as an activity or an assignment.",
    );
  }
  const named = resourceLinkId ? await linkIdsOf(tool, platform, launch, resourceLinkId) : undefined;
  const stored = await tool.store().linksForPicker(await courseIdOf(tool, platform, launch), named);
  const links = stored.map(({ id, title, exercise, dates, students }): CourseLink => {
    return { id, title, students, custom: { ...toCustom(exercise), ...dates } };
  });
  return appPage({ ...tool, language: "en" }, "Choose an exercise", {
    kind: "picker",
    ticket: await seal(tool, PICKER_TICKET, { platform: platform.id, deploymentId, returnUrl, data, product }, browser),
    warnings: tool.warnings,
    links,
    editing: editingOf(links, launch),
    form,
    isDetached,
    counts: COUNTS,
    problems: tool.problems.map(({ id, title, options = {}, isYesOrNo = false, functionForm }) => ({
      id,
      title,
      options: Object.fromEntries(
        Object.entries(options).map(([name, spec]) => [name, { ...spec, description: inLanguage(spec.description) }]),
      ),
      hasFunctionForm: functionForm !== undefined,
      showsOnlyTotal: isYesOrNo,
    })),
  });
}

export async function signDeepLink(tool: Tool, request: Request): Promise<Response> {
  const ticket = await ticketOf(tool, PICKER_TICKET, request);
  const { custom, existing } = validate(requestSchema, await readJsonBody(request));
  const exercise = exerciseFrom(tool.problems, custom);
  const platform = await requirePlatform(tool, ticket.platform);
  const { title } = statementOf(
    problemFor(tool.problems, exercise),
    (exercise.lang ?? "en") as Language,
    exercise.options,
  );
  const item = {
    type: LINK_TYPE,
    // Moodle fills its whole form from the item, so what was there goes back.
    title: existing?.title || title,
    text: existing?.text || undefined,
    url: tool.urls.launch,
    custom: { ...toCustom(exercise), ...DATE_VARIABLES, ...writtenDatesIn(custom) },
    // Canvas would take this as the assignment's points. Moodle would turn grading off without it.
    lineItem: existing && ticket.product === "canvas" ? undefined : { scoreMaximum: 100 },
    [CANVAS_KEEP_NAME]: true,
  };
  const jwt = await tool.store().sign({
    iss: platform.clientId,
    aud: platform.issuer,
    nonce: randomToken(),
    [CLAIM.version]: LTI_VERSION,
    [CLAIM.messageType]: "LtiDeepLinkingResponse",
    [CLAIM.deploymentId]: ticket.deploymentId,
    [CLAIM.contentItems]: [item],
    [CLAIM.deepLinkingData]: ticket.data,
  });
  return privateJson({ returnUrl: ticket.returnUrl, jwt, custom: item.custom } satisfies DeepLinkReply);
}
