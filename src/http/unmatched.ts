import { problems } from "../problems/index.ts";
import { quote } from "../text/faults.ts";
import { ApiError } from "./errors.ts";
import { nearest } from "./query.ts";
import { reply } from "./reply.ts";
import type { Route } from "./route.ts";

const PREFLIGHT_HEADERS = {
  "Access-Control-Allow-Methods": "GET, HEAD, POST, OPTIONS",
  "Access-Control-Allow-Headers": "Authorization, Content-Type, If-None-Match",
  "Access-Control-Max-Age": "86400",
};

export function noSuchProblem(id: string): string {
  const ids = problems.map((problem) => problem.id);
  return `There is no problem ${quote(id)}. The nearest id is "${nearest(id, ids)}"; /v1/problems lists them all.`;
}

const LTI_IS_OFF =
  "LTI is off. It needs Cloudflare Workers, not the Node command. There, keep the LTI_STORE binding in wrangler.toml " +
  "and turn it on with: npx wrangler secret put LTI_SECRET";

export function notFound(path: string, routes: readonly Route[]): ApiError {
  const isLti = (candidate: string): boolean => candidate.startsWith("/lti/");
  if (isLti(path) && !routes.some((route) => isLti(route.path))) return new ApiError("not-found", LTI_IS_OFF);
  const id = /^\/v1\/problems\/([^/]+)/.exec(path)?.[1];
  if (id !== undefined && !problems.some((problem) => problem.id === id)) {
    return new ApiError("not-found", noSuchProblem(id));
  }
  const paths = routes.map((route) => route.path);
  return new ApiError("not-found", `There is no route ${quote(path)}. The nearest is ${nearest(path, paths)}.`);
}

export function methodNotAllowed(method: string, path: string, allow: string): ApiError {
  return new ApiError("method-not-allowed", `Found ${method}; ${path} allows ${allow}.`, { headers: { Allow: allow } });
}

/** Answers what no route takes: a CORS preflight, a wrong method or an unknown path. */
export function answerUnmatched(method: string, path: string, routes: readonly Route[]): Response {
  const methods = routes.filter((route) => route.path === path).map((route) => route.method);
  const allow = [...methods.map((name) => (name === "GET" ? "GET, HEAD" : name)), "OPTIONS"].join(", ");
  // Any path passes preflight, so that a page can read the 404 that follows.
  if (method === "OPTIONS") return reply(null, { ...PREFLIGHT_HEADERS, Allow: allow }, 204);
  return (methods.length > 0 ? methodNotAllowed(method, path, allow) : notFound(path, routes)).toResponse();
}
