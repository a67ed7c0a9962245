import { type Context, type Handler, Hono, type MiddlewareHandler } from "hono";
import { every } from "hono/combine";
import { cors } from "hono/cors";
import { requestId } from "hono/request-id";
import { basePath, matchedRoutes } from "hono/route";
import { secureHeaders } from "hono/secure-headers";
import { findTargetHandler, isMiddleware } from "hono/utils/handler";
import { InputError } from "../text/faults.ts";
import type { Language } from "../text/language.ts";
import { requireMatch } from "./cache.ts";
import { ApiError, failureOf } from "./errors.ts";
import { guard } from "./guard.ts";
import { readQuery } from "./query.ts";
import type { Route } from "./route.ts";
import type { AppSettings } from "./settings.ts";
import { Turn } from "./turns.ts";
import { methodNotAllowed } from "./unmatched.ts";

const allowAnyOrigin = cors({
  allowMethods: ["GET", "HEAD", "POST", "OPTIONS"],
  allowHeaders: ["Authorization", "Content-Type", "If-Match", "If-None-Match"],
  exposeHeaders: ["ETag", "Retry-After", "Content-Disposition", "X-Request-Id"],
  maxAge: 86_400,
});

/** What every reply passes through. */
const EDGE: MiddlewareHandler[] = [
  // Ids are logged, so we take none from a header. One that the host has chosen stays, so that the two logs agree.
  requestId({ headerName: "", generator: (c) => c.get("requestId") ?? crypto.randomUUID() }),
  secureHeaders({
    overwrite: false,
    contentSecurityPolicy: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
    strictTransportSecurity: "max-age=31536000",
    // Other sites embed our pictures, frame our statements, and open our windows.
    crossOriginResourcePolicy: false,
    crossOriginOpenerPolicy: false,
    xFrameOptions: false,
    // Only retired browsers read these.
    xDnsPrefetchControl: false,
    xDownloadOptions: false,
    xPermittedCrossDomainPolicies: false,
    xXssProtection: false,
    originAgentCluster: false,
  }),
  // Headers that are set before the handler runs make Hono copy its reply, which costs a small request an eighth more.
  async (c, next) => {
    if (c.req.method !== "OPTIONS") await next();
    c.res.headers.set("X-Request-Id", c.get("requestId"));
    return allowAnyOrigin(c, async () => {});
  },
];

/** Where the router is mounted, as the request spelt it: empty at the root, and otherwise like "/judge". */
export function prefixOf(c: Context): string {
  const segments = basePath(c).replace(/\/$/, "").split("/").length;
  return segments === 1 ? "" : new URL(c.req.url).pathname.split("/", segments).join("/");
}

function pathOf(c: Context): string {
  return c.req.path.slice(basePath(c).replace(/\/$/, "").length) || "/";
}

async function respond(route: Route, c: Context): Promise<Response> {
  const request = c.req.raw;
  const query = route.query ? readQuery(route.query, request.url) : {};
  try {
    const response = await route.handle({ request, query, prefix: prefixOf(c), env: c.env ?? {}, ...c.get("caller") });
    if (route.method === "GET" && (response.ok || response.status === 304))
      requireMatch(request, response.headers.get("ETag"));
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
  const chainOf = (route: Route): Handler[] => [...EDGE, guard(route, settings), (c) => respond(route, c)];
  for (const route of routes) app.on(route.method, [route.path], ...chainOf(route));

  /** A preflight, a wrong method or an unknown path. Any path passes preflight, so that a page can read its 404. */
  function unmatched(c: Context, here: Route[]): Handler[] {
    const { method, path } = c.req;
    // Under a prefix, Hono takes "/" for the prefix alone, which leaves the prefix with its slash to us.
    const route = here.find((each) => each.method === method.replace("HEAD", "GET"));
    if (route) return chainOf(route);
    const allow = [...here.map((each) => each.method.replace("GET", "GET, HEAD")), "OPTIONS"].join(", ");
    if (method === "OPTIONS") c.header("Allow", allow);
    const error = here.length
      ? methodNotAllowed(method, path, allow)
      : new ApiError("not-found", whyOff?.(c.env ?? {}) ?? explainMissing(pathOf(c), prefixOf(c)));
    return [...EDGE, () => answerFailure(error, c)];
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
