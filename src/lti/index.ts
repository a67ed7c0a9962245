/** The LTI 1.3 tool: a Hono sub-app, to be mounted at /lti. */
import type { Context, Hono } from "hono";
import { cacheableJson } from "../http/cache.ts";
import { ApiError, failureOf } from "../http/errors.ts";
import { publicAccessOf } from "../http/guard.ts";
import { languageOf } from "../http/language.ts";
import type { Call, Route } from "../http/route.ts";
import { prefixOf, routerOf } from "../http/router.ts";
import type { AppSettings } from "../http/settings.ts";
import { noSuchRoute } from "../http/unmatched.ts";
import type { Problem } from "../problem/problem.ts";
import type { Language } from "../text/language.ts";
import { LtiError, TranslatedError } from "./errors.ts";
import { requireLinkable } from "./exercise.ts";
import { LTI_IS_OFF } from "./off.ts";
import { type UrlPolicyBindings, urlPolicyOf } from "./outgoing.ts";
import { messagePage } from "./pages.ts";
import { programs, roster, scores } from "./routes/class.ts";
import { signDeepLink } from "./routes/deep-linking.ts";
import { checkSample, exerciseData, resume, saveDrafts, standing, submit } from "./routes/exercise.ts";
import { launch } from "./routes/launch.ts";
import { continueLogin, login } from "./routes/login.ts";
import {
  forOperator,
  listLinks,
  listPlatforms,
  removeLink,
  removePlatform,
  removeStudent,
  savePlatform,
} from "./routes/operator.ts";
import { invite, register } from "./routes/register.ts";
import type { LtiStore } from "./store/index.ts";
import type { Tool } from "./tool.ts";

const ACCESS_WARNINGS = {
  statements: [],
  verdicts: [
    "This server's LTI_PUBLIC_ACCESS lets anyone have outputs checked, so students can try without spending attempts.",
  ],
  answers: ["This server's LTI_PUBLIC_ACCESS lets anyone, students included, get the answer to any input."],
};

export interface LtiBindings extends UrlPolicyBindings {
  LTI_SECRET?: string;
  LTI_STORE?: DurableObjectNamespace<LtiStore>;
}

export function isOn(env: LtiBindings): env is Required<LtiBindings> {
  return Boolean(env.LTI_SECRET?.trim() && env.LTI_STORE);
}

async function publishKey(tool: Tool, request: Request): Promise<Response> {
  return cacheableJson(request, { keys: [(await tool.store().toolKeys()).publicKey] });
}

/** None takes an API key. Each that gives or changes anything checks a launch, a ticket, an invitation or the secret. */
const ROUTES: [Route["method"], string, (tool: Tool, request: Request) => Promise<Response>][] = [
  ["GET", "/jwks", publishKey],
  ["GET", "/login", login],
  ["POST", "/login", login],
  ["GET", "/continue", continueLogin],
  ["GET", "/launch", launch],
  ["POST", "/launch", launch],
  ["POST", "/deep-link", signDeepLink],
  ["GET", "/resume", resume],
  ["GET", "/exercise", exerciseData],
  ["POST", "/exercise", exerciseData],
  ["POST", "/drafts", saveDrafts],
  ["POST", "/sample", checkSample],
  ["POST", "/submit", submit],
  ["GET", "/standing", standing],
  ["GET", "/roster", roster],
  ["GET", "/scores", scores],
  ["POST", "/scores", scores],
  ["POST", "/programs", programs],
  ["GET", "/register", register],
  ["POST", "/admin/invitations", forOperator(invite)],
  ["GET", "/admin/platforms", forOperator(listPlatforms)],
  ["POST", "/admin/platforms", forOperator(savePlatform)],
  ["DELETE", "/admin/platforms", forOperator(removePlatform)],
  ["GET", "/admin/links", forOperator(listLinks)],
  ["DELETE", "/admin/links", forOperator(removeLink)],
  ["DELETE", "/admin/students", forOperator(removeStudent)],
];

/** Cloudflare marks what a Durable Object throws while it is moved, restarted or overloaded. */
function isPassing(error: Error & { retryable?: boolean; overloaded?: boolean }): boolean {
  return error.retryable === true || error.overloaded === true;
}

async function translatedFailureOf(error: Error, c: Context, language: Language): Promise<ApiError> {
  const failure = await failureOf(isPassing(error) ? new TranslatedError(503, "busy") : error, c);
  if (failure instanceof TranslatedError) return failure.in(language);
  const { status } = failure.kind;
  if (status === 413 && c.req.path.endsWith("/submit")) return new TranslatedError(413, "tooLarge").in(language);
  return status === 500 && language !== "en"
    ? new TranslatedError(500, "failed", failure.message).in(language)
    : failure;
}

/** The pages' own calls, and the operator's, get RFC 9457 errors unless they ask for HTML. All else gets a page. */
async function explainFailure(error: Error, c: Context): Promise<Response> {
  const language = languageOf(c.req.raw, {});
  const failure = await translatedFailureOf(error, c, language);
  const isProgram =
    /\/lti\/(admin\/\w+|deep-link|exercise|drafts|sample|submit|standing|scores|programs|roster|jwks)$/.test(
      c.req.path,
    );
  const wantsPage = !isProgram || c.req.header("Accept")?.includes("text/html");
  if (!wantsPage || failure.message === LTI_IS_OFF) return failure.toResponse();
  const { kind, message, headers = {} } = failure;
  const id = failure instanceof LtiError && kind.status !== 500 ? "" : ` (${c.get("requestId")})`;
  for (const [name, value] of Object.entries(headers)) c.header(name, value);
  return messagePage({ root: rootOf(prefixOf(c)), language }, kind.status, kind.title, message + id);
}

function rootOf(prefix: string): string {
  return prefix.replace(/\/lti$/, "");
}

export function ltiApp(problems: readonly Problem[], appSettings: AppSettings): Hono {
  problems.forEach(requireLinkable);
  let macKey: CryptoKey | undefined;
  let hasWarned = false;

  function toolFor({ request, prefix, settings, env }: Call): Tool {
    if (!isOn(env)) throw new ApiError("not-found", LTI_IS_OFF);
    const warnings = ACCESS_WARNINGS[publicAccessOf(settings)];
    if (!hasWarned) for (const message of warnings) console.warn(JSON.stringify({ level: "warning", message }));
    hasWarned = true;
    const base = new URL(request.url).origin + prefix;
    const store: Tool["store"] = () => env.LTI_STORE.getByName("tool");
    return {
      problems,
      root: rootOf(prefix),
      language: languageOf(request, {}),
      urls: { login: `${base}/login`, launch: `${base}/launch`, jwks: `${base}/jwks` },
      store,
      async macKey(): Promise<CryptoKey> {
        const hmac = { name: "HMAC", hash: "SHA-256" };
        const uses = ["sign", "verify"];
        macKey ??= await crypto.subtle.importKey("raw", (await store().toolKeys()).macKey, hmac, false, uses);
        return macKey;
      },
      operatorSecret: env.LTI_SECRET.trim(),
      policy: urlPolicyOf(env),
      warnings,
    };
  }

  const routes = ROUTES.map(([method, path, handle]): Route => {
    const access = path.startsWith("/admin/") ? "public" : "free";
    return { method, path, access, handle: (call) => handle(toolFor(call), call.request) };
  });
  const whyOff = (env: object): string | undefined => (isOn(env) ? undefined : LTI_IS_OFF);
  return routerOf(routes, appSettings, (path, prefix) => noSuchRoute(path, routes, prefix), whyOff).onError(
    explainFailure,
  );
}
