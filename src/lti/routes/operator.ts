/** The operator's JSON API, behind LTI_SECRET. */
import * as z from "zod";
import { rule } from "../../format/schema.ts";
import { validate } from "../../format/validate.ts";
import { FORM_TYPE } from "../../http/body.ts";
import { requireMatch } from "../../http/cache.ts";
import { bearerTokenOf, isSameSecret } from "../../http/guard.ts";
import { JSON_TYPE } from "../../http/reply.ts";
import { quote } from "../../text/faults.ts";
import { LtiError } from "../errors.ts";
import { isAllowedUrl, type UrlPolicy } from "../outgoing.ts";
import type { PlatformSettings } from "../store/platforms.ts";
import { privateJson, queryOf, readJsonBody, type Tool } from "../tool.ts";

type AdminAction = (tool: Tool, request: Request) => Promise<object>;

export function forOperator(action: AdminAction): (tool: Tool, request: Request) => Promise<Response> {
  return async (tool, request) => {
    if (!isSameSecret(bearerTokenOf(request) ?? "", tool.operatorSecret)) {
      throw new LtiError(401, "This is for the tool's operator", "Send LTI_SECRET as Authorization: Bearer <secret>.");
    }
    if (!["GET", "HEAD"].includes(request.method)) requireMatch(request, null);
    return privateJson({ ...(await action(tool, request)), warnings: tool.warnings });
  };
}

function settingsSchema(policy: UrlPolicy): z.ZodType<PlatformSettings> {
  const text = z.string().min(1).max(2000);
  const url = text.check(
    rule(
      (address, report) =>
        isAllowedUrl(address, policy) ||
        report("broken_rule", `Found ${quote(address)}; expected a public HTTPS address.`),
    ),
  );
  return z.strictObject({
    issuer: text,
    clientId: text,
    deploymentIds: z.array(text),
    authorizationUrl: url,
    tokenUrl: url,
    keysUrl: url,
    // So that an entry from the list can be edited and sent back.
    id: z.string().optional(),
  });
}

export const listPlatforms: AdminAction = async (tool) => ({
  tool: tool.urls,
  platforms: await tool.store().findPlatforms({}),
});

export const savePlatform: AdminAction = async (tool, request) => {
  const settings = validate(settingsSchema(tool.policy), await readJsonBody(request, [JSON_TYPE, FORM_TYPE]));
  return { platform: await tool.store().savePlatform(settings) };
};

function parameterOf(request: Request, name: string): string {
  const value = queryOf(request).get(name);
  if (value) return value;
  throw new LtiError(400, "A parameter is missing", `Give ${name} in the query.`);
}

function noSuchPlatform({ root }: Tool, id: string): LtiError {
  return new LtiError(
    404,
    "No such platform",
    `None has the id ${quote(id)}. GET ${root}/lti/admin/platforms lists them.`,
  );
}

async function platformOf(tool: Tool, request: Request): Promise<string> {
  const id = parameterOf(request, "platform");
  if ((await tool.store().findPlatforms({ id })).length === 0) throw noSuchPlatform(tool, id);
  return id;
}

export const removePlatform: AdminAction = async (tool, request) => {
  const id = queryOf(request).get("id") ?? "";
  if (await tool.store().removePlatform(id)) return { removed: id };
  throw noSuchPlatform(tool, id);
};

export const listLinks: AdminAction = async (tool, request) => {
  const platform = await platformOf(tool, request);
  return { links: await tool.store().listLinks(platform) };
};

export const removeLink: AdminAction = async (tool, request) => {
  const id = parameterOf(request, "id");
  if (await tool.store().removeLink(id)) return { removed: id };
  throw new LtiError(404, "No such link", `None has the id ${quote(id)}. A GET of this path lists a platform's.`);
};

export const removeStudent: AdminAction = async (tool, request) => {
  const [platform, user] = [await platformOf(tool, request), parameterOf(request, "user")];
  const links = await tool.store().removeStudent(platform, user);
  if (links !== undefined) return { removed: user, links };
  throw new LtiError(404, "No such student", `Nothing is stored for ${quote(user)} of this platform.`);
};
