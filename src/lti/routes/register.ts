/** Dynamic registration, which only an invitation from the operator opens. */
import * as z from "zod";
import { JSON_TYPE } from "../../http/reply.ts";
import { quote } from "../../text/faults.ts";
import { CANVAS_PRIVACY, RESULT_SCOPE, ROSTER_SCOPE, SCORE_SCOPE, TOOL_CONFIGURATION } from "../claims.ts";
import { LtiError } from "../errors.ts";
import { CallError, callPlatform, isAllowedUrl, parseReply } from "../outgoing.ts";
import { appPage } from "../pages.ts";
import { mac, randomToken } from "../seal.ts";
import type { Platform, PlatformSettings } from "../store/platforms.ts";
import { queryOf, type Tool } from "../tool.ts";

const INVITATION_MS = 30 * 60_000;
const RECEIPT_MS = 24 * 3_600_000;
const ASK_AGAIN = "Ask this tool's operator for a new link.";

const text = z.string().min(1).max(2000);

const configurationSchema = z.object({
  issuer: text,
  authorization_endpoint: text,
  token_endpoint: text,
  jwks_uri: text,
  registration_endpoint: text,
});

/** Moodle puts the deployment in the tool's configuration, and Canvas at the top, if it has made one yet. */
const registrationSchema = z.object({
  client_id: text,
  deployment_id: text.nullish(),
  [TOOL_CONFIGURATION]: z.object({ deployment_id: text.nullish() }).nullish(),
});

export async function invite(tool: Tool, request: Request): Promise<{ url: string; expiresAt: string }> {
  const invitation = randomToken();
  const expiresAt = Date.now() + INVITATION_MS;
  await tool.store().addInvitation(await mac(tool, "invitation", invitation), expiresAt);
  return {
    url: new URL(`${tool.root}/lti/register?invitation=${invitation}`, request.url).href,
    expiresAt: new Date(expiresAt).toISOString(),
  };
}

function describeTool({ login, launch, jwks }: Tool["urls"]): object {
  return {
    application_type: "web",
    response_types: ["id_token"],
    grant_types: ["implicit", "client_credentials"],
    initiate_login_uri: login,
    redirect_uris: [launch],
    client_name: "answerkey",
    jwks_uri: jwks,
    token_endpoint_auth_method: "private_key_jwt",
    scope: [SCORE_SCOPE, RESULT_SCOPE, ROSTER_SCOPE].join(" "),
    [TOOL_CONFIGURATION]: {
      domain: new URL(launch).host,
      target_link_uri: launch,
      description: "Programming exercises with personal inputs.",
      // A platform puts names in its roster only for a tool that may have them. No e-mail address is asked for.
      claims: ["iss", "sub", "name"],
      [CANVAS_PRIVACY]: "name_only",
      custom_parameters: { link_id: "$ResourceLink.id" },
      messages: [
        {
          type: "LtiDeepLinkingRequest",
          target_link_uri: launch,
          label: "answerkey",
          placements: ["assignment_selection"],
        },
      ],
    },
  };
}

/** Otherwise any site could claim another's issuer. */
function isServedByIssuer(configurationUrl: string, issuer: string): boolean {
  if (!z.url().safeParse(issuer).success) return false;
  const [found, wanted] = [new URL(configurationUrl), new URL(issuer)];
  return found.origin === wanted.origin && found.pathname.startsWith(wanted.pathname.replace(/\/?$/, "/"));
}

async function registerWith(tool: Tool, configurationUrl: string, token: string | null): Promise<PlatformSettings> {
  const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
  const { issuer, ...urls } = parseReply(
    await callPlatform(configurationUrl, { headers }, tool.policy),
    "its configuration",
    configurationSchema.parse,
  );
  const [unsafe] = Object.entries(urls).find(([, url]) => !isAllowedUrl(url, tool.policy)) ?? [];
  if (unsafe) throw new CallError(`the platform's ${unsafe} is not a public HTTPS address`);

  if (!isServedByIssuer(configurationUrl, issuer)) {
    throw new CallError(`the platform's configuration is not at the address of its issuer, ${quote(issuer)}`);
  }

  const init = {
    method: "POST",
    headers: { ...headers, "Content-Type": JSON_TYPE },
    body: JSON.stringify(describeTool(tool.urls)),
  } as const;
  const registration = parseReply(
    await callPlatform(urls.registration_endpoint, init, tool.policy),
    "a registration",
    registrationSchema.parse,
  );
  const deploymentId = registration[TOOL_CONFIGURATION]?.deployment_id ?? registration.deployment_id;
  return {
    issuer,
    clientId: registration.client_id,
    deploymentIds: deploymentId ? [deploymentId] : [],
    authorizationUrl: urls.authorization_endpoint,
    tokenUrl: urls.token_endpoint,
    keysUrl: urls.jwks_uri,
  };
}

function registeredPage(tool: Tool, { deploymentIds }: Platform): Response {
  const data = { kind: "registered", hasDeployment: deploymentIds.length > 0 } as const;
  return appPage({ ...tool, language: "en" }, "Registered", data);
}

export async function register(tool: Tool, request: Request): Promise<Response> {
  const query = queryOf(request);
  const invitation = query.get("invitation");
  const configurationUrl = query.get("openid_configuration");
  // A link that is merely clicked, or previewed by a chat program, is not used up.
  if (invitation && (!configurationUrl || request.method === "HEAD")) {
    throw new LtiError(
      400,
      "This link is for your LMS",
      "Paste it into the LMS's form for registering a tool, rather than opening it.",
    );
  }
  // A reload of a finished registration finds its receipt.
  const receipt = await mac(tool, "receipt", invitation, configurationUrl);
  const finished = await tool.store().platformOfReceipt(receipt);
  if (finished) return registeredPage(tool, finished);
  if (
    !invitation ||
    !configurationUrl ||
    !(await tool.store().useInvitation(await mac(tool, "invitation", invitation)))
  ) {
    throw new LtiError(403, "This registration link is not valid", `A link works once, for 30 minutes. ${ASK_AGAIN}`);
  }
  const settings = await registerWith(tool, configurationUrl, query.get("registration_token")).catch((error) => {
    throw error instanceof CallError
      ? new LtiError(502, "The registration failed", `The cause: ${error.message}. ${ASK_AGAIN}`)
      : error;
  });
  const platform = await tool.store().addPlatform(settings);
  if (!platform) {
    throw new LtiError(
      409,
      "This platform is registered already",
      "Only this tool's operator can change or remove it.",
    );
  }
  await tool.store().addInvitation(receipt, Date.now() + RECEIPT_MS, platform.id);
  return registeredPage(tool, platform);
}
