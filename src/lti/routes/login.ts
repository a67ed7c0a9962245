/** The first step of a launch: mark the browser, and send it to the platform for a token. */

import { reply } from "../../http/reply.ts";
import { LTI_WORDS } from "../../locales/index.ts";
import { quote } from "../../text/faults.ts";
import { notALaunch, refuseOldLti, TranslatedError } from "../errors.ts";
import { messagePage } from "../pages.ts";
import { browserCookies, browserIdOf, inspectSeal, newCookie, randomToken, seal, toSetCookie } from "../seal.ts";
import type { Platform } from "../store/platforms.ts";
import { LOGIN_STATE } from "../tickets.ts";
import { readParameters, requireUtf8, type Tool } from "../tool.ts";

const HINTS = ["login_hint", "lti_message_hint"];

function pick(parameters: URLSearchParams, names: string[]): URLSearchParams {
  return requireUtf8(new URLSearchParams([...parameters].filter(([name]) => names.includes(name))));
}

function redirect(url: string, headers = {}): Response {
  return reply(null, { Location: url, "Cache-Control": "no-store", ...headers }, 302);
}

async function platformFor(tool: Tool, parameters: URLSearchParams): Promise<Platform> {
  const issuer = parameters.get("iss");
  if (!issuer || !parameters.get("login_hint")) throw notALaunch("iss and login_hint");
  const clientId = parameters.get("client_id") || undefined;
  const platforms = await tool.store().findPlatforms({ issuer, clientId });
  if (platforms.length === 1) return platforms[0];
  const fault =
    platforms.length > 1
      ? `The issuer ${quote(issuer)} has several registrations, and the launch names no client id.`
      : `The issuer ${quote(issuer)}${clientId ? ` with the client id ${quote(clientId)}` : ""} is not registered with this tool.`;
  throw new TranslatedError(401, "unknownPlatform", fault);
}

function authorizationUrl(
  tool: Tool,
  platform: Platform,
  parameters: URLSearchParams,
  state: string,
  nonce: string,
): string {
  const url = new URL(platform.authorizationUrl);
  const query = {
    scope: "openid",
    response_type: "id_token",
    response_mode: "form_post",
    prompt: "none",
    client_id: platform.clientId,
    redirect_uri: tool.urls.launch,
    ...Object.fromEntries(pick(parameters, HINTS)),
    state,
    nonce,
  };
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  return url.href;
}

export async function login(tool: Tool, request: Request): Promise<Response> {
  const given = await readParameters(request);
  refuseOldLti(given);
  const parameters = pick(given, ["iss", "client_id", ...HINTS]);
  const platform = await platformFor(tool, parameters);
  const [heldCookie] = browserCookies(request);
  const cookie = heldCookie ?? newCookie();
  const nonce = randomToken();
  const content = { platform: platform.id, nonce, isDetached: given.has("detached") };
  const state = await seal(tool, LOGIN_STATE, content, await browserIdOf(tool, cookie));
  // Moodle takes a login hint only once, so a frame must learn whether it keeps cookies before the hint is spent.
  const mustProbe = !heldCookie && request.headers.get("Sec-Fetch-Dest") === "iframe";
  const next = mustProbe
    ? `${tool.root}/lti/continue?${parameters}&state=${state}`
    : authorizationUrl(tool, platform, parameters, state, nonce);
  return redirect(next, { "Set-Cookie": toSetCookie(cookie) });
}

/** Goes on to the platform if the frame kept the cookie, and otherwise offers to begin again in a window. */
export async function continueLogin(tool: Tool, request: Request): Promise<Response> {
  const parameters = await readParameters(request);
  const state = parameters.get("state") ?? "";
  parameters.delete("state");
  const { content, isThisBrowser } = await inspectSeal(tool, LOGIN_STATE, state, request);
  if (isThisBrowser)
    return redirect(authorizationUrl(tool, await platformFor(tool, parameters), parameters, state, content.nonce));
  const { openWindow, notices } = LTI_WORDS[tool.language];
  const link = { label: openWindow, url: `${tool.root}/lti/login?${parameters}&detached` };
  return messagePage(tool, 200, notices.needsWindow.title, notices.needsWindow.advice, link);
}
