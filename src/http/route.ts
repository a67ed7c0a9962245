import type { Options, Problem } from "../problem/problem.ts";
import { type Operation, schemaName } from "./openapi/parts.ts";
import { CACHE_BUSTER, optionsIn, problemQuery, type Query, type QuerySpec } from "./query.ts";
import type { HostSettings } from "./settings.ts";

/** What a handler is given. */
export interface Call<Spec extends QuerySpec = QuerySpec> {
  settings: HostSettings;
  /** If not, no reply may hold an answer. */
  getsAnswers: boolean;
  request: Request;
  query: Query<Spec>;
  /** Where the router is mounted. */
  prefix: string;
  env: object;
}

/** One method on one literal path. The router, the 404 and 405 replies and OpenAPI are all made from a list of these. */
export interface Route<Spec extends QuerySpec = QuerySpec, Extra = unknown> {
  method: "GET" | "POST" | "DELETE";
  path: string;
  /**
   * Who may call it where answers are closed; by default, only an API key. Only a route that gives no answer away may say
   * `student` or `public`. `free` is public, and outside the rate limit too.
   */
  access?: "student" | "public" | "free";
  /** The only options that the route takes. Without it, the query is ignored. */
  query?: Spec;
  handle(call: Call<Spec> & Extra): Response | Promise<Response>;
  /** Like `describe`, it is left out for pages and files, which are not part of the API. */
  operationId?: string;
  problem?: Problem;
  /** The name that this route of every problem shares. */
  kind?: string;
  describe?(): Operation;
}

/** Types a handler's query. */
export function apiRoute<Spec extends QuerySpec>(route: Route<Spec>): Route {
  return route as Route;
}

/** A route below a problem's path, which also takes the problem's own options. `#` in `operationId` is its name. */
export function problemRoute<Spec extends QuerySpec>(
  problem: Problem,
  route: Route<Spec, { options: Options }>,
): Route {
  requireOwnOptions(problem, Object.keys(route.query ?? {}));
  return {
    ...route,
    problem,
    kind: route.operationId?.replace("#", "Problem"),
    path: problemPath(problem.id, route.path),
    operationId: route.operationId?.replace("#", schemaName(problem.id)),
    query: { ...route.query, ...problemQuery(problem) },
    handle: (call) => route.handle(Object.assign(call as Call<Spec>, { options: optionsIn(call.query, problem) })),
  };
}

export function requireOwnOptions({ id, options = {} }: Problem, taken: readonly string[]): void {
  const name = [...taken, CACHE_BUSTER].find((each) => Object.hasOwn(options, each));
  if (name) throw new RangeError(`The problem "${id}" has an option "${name}", a name that answerkey uses. Rename it.`);
}

export function problemPath(id: string, rest = ""): string {
  return `/v1/problems/${id}${rest}`;
}
