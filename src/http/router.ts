import { type Context, type Handler, Hono, type MiddlewareHandler } from "hono";
import { every } from "hono/combine";
import { basePath, matchedRoutes } from "hono/route";
import { findTargetHandler, isMiddleware } from "hono/utils/handler";
import { InputError } from "../text/faults.ts";
import type { Language } from "../text/language.ts";
import { requireMatch } from "./cache.ts";
import { ApiError, failureOf } from "./errors.ts";
import { admit } from "./guard.ts";
import { readQuery } from "./query.ts";
import { reply } from "./reply.ts";
import type { Route } from "./route.ts";
import { type AppSettings, settingsFor } from "./settings.ts";
import { Turn } from "./turns.ts";
import { methodNotAllowed } from "./unmatched.ts";

/** Other sites call us, embed our pictures, frame our statements and open our windows, so nothing here forbids that. */
const HEADERS = Object.entries({
  "Access-Control-Allow-Origin": "*",
  "Access-Control-Expose-Headers": "ETag,Retry-After,Content-Disposition,X-Request-Id",
  "Referrer-Policy": "no-referrer",
  "Strict-Transport-Security": "max-age=31536000",
  "X-Content-Type-Options": "nosniff",
});
const STRICTEST_POLICY = "default-src 'none'; frame-ancestors 'none'";

const PREFLIGHT_HEADERS = {
  "Access-Control-Allow-Methods": "GET,HEAD,POST,OPTIONS",
  "Access-Control-Allow-Headers": "Authorization,Content-Type,If-Match,If-None-Match",
  "Access-Control-Max-Age": "86400",
};

/** What every reply passes through. Hono's three middlewares for this cost more than solving a small input does. */
const addHeaders: MiddlewareHandler = async (c, next) => {
  // Ids are logged, so we take none from a header. One that the host has chosen stays, so that the two logs agree.
  const id = c.get("requestId") ?? crypto.randomUUID();
  c.set("requestId", id);
  await next();
  const { headers } = c.res;
  for (const [name, value] of HEADERS) headers.set(name, value);
  headers.set("X-Request-Id", id);
  if (!headers.has("Content-Security-Policy")) headers.set("Content-Security-Policy", STRICTEST_POLICY);
};

/** Where the router is mounted, as the request spelt it: empty at the root, and otherwise like "/judge". */
export function prefixOf(c: Context): string {
  const segments = basePath(c).replace(/\/$/, "").split("/").length;
  return segments === 1 ? "" : new URL(c.req.url).pathname.split("/", segments).join("/");
}

function pathOf(c: Context): string {
  return c.req.path.slice(basePath(c).replace(/\/$/, "").length) || "/";
}

async function respond(route: Route, fixed: AppSettings, c: Context): Promise<Response> {
  const [request, env] = [c.req.raw, c.env ?? {}];
  const settings = settingsFor(fixed, env);
  const { getsAnswers, isPrivate } = await admit(route, request, settings);
  const query = route.query ? readQuery(route.query, request.url) : {};
  try {
    const response = await route.handle({ request, query, prefix: prefixOf(c), env, settings, getsAnswers });
    if (route.method === "GET" && (response.ok || response.status === 304))
      requireMatch(request, response.headers.get("ETag"));
    if (isPrivate) response.headers.set("Cache-Control", "private, no-cache");
    return response;
  } catch (thrown) {
    if (thrown instanceof InputError) throw ApiError.from(thrown, (query as { lang?: Language }).lang);
    // Hono's onError sees only an Error, and an author's code can throw anything.
    throw thrown instanceof Error ? thrown : new Error("Something other than an Error was thrown.");
  } finally {
    Turn.takeOver(request)?.end();
  }
}

/**
 * Whether a route that the host added later may want this request. Middleware around the whole app does not, and a
 * catch-all wants only the paths that are none of ours.
 */
function isWantedByHost(c: Context, isOurPath: boolean): boolean {
  const [own, ...later] = matchedRoutes(c).slice(c.req.routeIndex);
  return later.some(({ method, path, handler }) => {
    if (!/(\*|\{\.[+*]\})$/.test(path)) return true;
    const isAround = method === "ALL" && isMiddleware(findTargetHandler(handler)) && path.length <= own.path.length;
    return !isOurPath && !isAround;
  });
}

/**
 * A Hono app that can be mounted anywhere. Its middleware sits on its own routes and not on "*", so that a host's routes
 * never pass through it. `explainMissing` words a 404. Where `whyOff` gives a reason for an `env`, every path is a
 * 404 that says it.
 */
export function routerOf(
  routes: readonly Route[],
  settings: AppSettings,
  explainMissing: (path: string, prefix: string) => string,
  whyOff?: (env: object) => string | undefined,
): Hono {
  const answerFailure = async (error: Error, c: Context): Promise<Response> => (await failureOf(error, c)).toResponse();
  const app = new Hono().onError(answerFailure);
  const chainOf = (route: Route): Handler[] => [addHeaders, (c) => respond(route, settings, c)];
  for (const route of routes) app.on(route.method, [route.path], ...chainOf(route));

  /** A preflight, a wrong method or an unknown path. Any path passes preflight, so that a page can read its 404. */
  function unmatched(c: Context, here: Route[]): Handler[] {
    const { method, path } = c.req;
    // Under a prefix, Hono takes "/" for the prefix alone, which leaves the prefix with its slash to us.
    const route = here.find((each) => each.method === method.replace("HEAD", "GET"));
    if (route) return chainOf(route);
    const allow = [...here.map((each) => each.method.replace("GET", "GET, HEAD")), "OPTIONS"].join(", ");
    if (method === "OPTIONS") return [addHeaders, () => reply(null, { Allow: allow, ...PREFLIGHT_HEADERS }, 204)];
    const error = here.length
      ? methodNotAllowed(method, path, allow)
      : new ApiError("not-found", whyOff?.(c.env ?? {}) ?? explainMissing(pathOf(c), prefixOf(c)));
    return [addHeaders, () => answerFailure(error, c)];
  }

  return app
    .all("*", (c, next) => {
      const path = pathOf(c);
      const here = whyOff?.(c.env ?? {}) ? [] : routes.filter((route) => route.path === path);
      // At the host's root, a path that is none of ours is left to its own 404.
      const isOurs = (here.length > 0 || prefixOf(c)) && !isWantedByHost(c, here.length > 0);
      return isOurs ? every(...unmatched(c, here))(c, next) : next();
    })
    .notFound(async (c) => {
      await every(...unmatched(c, []))(c, async () => {});
      return c.res;
    });
}
