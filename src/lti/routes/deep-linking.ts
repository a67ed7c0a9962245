/** An instructor picks an exercise, and the tool signs it for the platform. */

import * as z from "zod";
import { validate } from "../../format/validate.ts";
import { statementOf } from "../../problem/statement/index.ts";
import { quote } from "../../text/faults.ts";
import { inLanguage, type Language } from "../../text/language.ts";
import { CLAIM, LTI_VERSION } from "../claims.ts";
import { LtiError, TranslatedError } from "../errors.ts";
import { COUNTS, DATE_VARIABLES, exerciseFrom, problemOf, toCustom } from "../exercise.ts";
import { type DeepLinkingLaunch, refuseLaunch } from "../id-token.ts";
import { linkIdsOf } from "../link-ids.ts";
import { isAllowedUrl } from "../outgoing.ts";
import type { DeepLinkReply } from "../page-data.ts";
import { appPage } from "../pages.ts";
import { randomToken, seal } from "../seal.ts";
import type { Platform } from "../store/platforms.ts";
import { PICKER_TICKET, ticketOf } from "../tickets.ts";
import { privateJson, readJsonBody, requirePlatform, type Tool } from "../tool.ts";

const LINK_TYPE = "ltiResourceLink";

const choiceSchema = z.record(z.string(), z.string());

export async function openPicker(
  tool: Tool,
  platform: Platform,
  launch: DeepLinkingLaunch,
  browser: string,
  isDetached = false,
): Promise<Response> {
  const { role, deploymentId, returnUrl, acceptTypes, data, resourceLinkId } = launch;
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
  const current =
    resourceLinkId && (await tool.store().exerciseOf(await linkIdsOf(tool, platform, launch, resourceLinkId)));
  return appPage({ ...tool, language: "en" }, "Choose an exercise", {
    kind: "picker",
    ticket: await seal(tool, PICKER_TICKET, { platform: platform.id, deploymentId, returnUrl, data }, browser),
    warnings: tool.warnings,
    current: current ? toCustom(current) : undefined,
    isDetached,
    counts: COUNTS,
    problems: tool.problems.map(({ id, title, options = {}, isYesOrNo = false }) => ({
      id,
      title,
      options: Object.fromEntries(
        Object.entries(options).map(([name, spec]) => [name, { ...spec, description: inLanguage(spec.description) }]),
      ),
      showsOnlyTotal: isYesOrNo,
    })),
  });
}

/** Takes the choice in the form of custom parameters. */
export async function signDeepLink(tool: Tool, request: Request): Promise<Response> {
  const ticket = await ticketOf(tool, PICKER_TICKET, request);
  const exercise = exerciseFrom(tool.problems, validate(choiceSchema, await readJsonBody(request)));
  const platform = await requirePlatform(tool, ticket.platform);
  const { title } = statementOf(
    problemOf(tool.problems, exercise.problem),
    (exercise.lang ?? "en") as Language,
    exercise.options,
  );
  const item = {
    type: LINK_TYPE,
    title,
    url: tool.urls.launch,
    custom: { ...toCustom(exercise), ...DATE_VARIABLES },
    lineItem: { scoreMaximum: 100 },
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
