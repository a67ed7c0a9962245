import { distance } from "fastest-levenshtein";
import type { Problem } from "../problem/problem.ts";
import { quote } from "../text/faults.ts";
import { ApiError } from "./errors.ts";
import { nearest } from "./query.ts";
import { problemPath, type Route } from "./route.ts";

export function noSuchProblem(id: string, problems: readonly Problem[], prefix = ""): string {
  const ids = problems.map((problem) => problem.id);
  return `There is no problem ${quote(id)}. The nearest id is "${nearest(id, ids)}"; ${prefix}/v1/problems lists them all.`;
}

/** A path's last part says most about what was wanted, so a suggestion ends much like it, or is a like file beside it. */
export function noSuchRoute(path: string, routes: readonly Route[], prefix: string): string {
  const asked = path.slice(0, 100).toLowerCase().replace(/\/$/, "");
  const endOf = (whole: string): string => whole.slice(whole.lastIndexOf("/") + 1);
  const kindOf = (whole: string): string => whole.replace(/[^/]+(?=\.\w+$)/, "");
  const [best] = routes
    .filter((route) => !route.path.startsWith("/assets/"))
    .map((route) => ({ route, end: distance(endOf(asked), endOf(route.path)), all: distance(asked, route.path) }))
    .filter(({ route, end }) => end <= endOf(route.path).length / 2 || kindOf(route.path) === kindOf(asked))
    .sort((first, second) => 3 * (first.end - second.end) + first.all - second.all);
  const missing = `There is no route ${quote(prefix + path)}.`;
  if (!best) return missing;
  const { path: found, problem } = best.route;
  const isAnyProblem = problem && !asked.includes(problem.id);
  return `${missing} The nearest is ${prefix}${isAnyProblem ? found.replace(problemPath(problem.id), problemPath("{id}")) : found}.`;
}

export function methodNotAllowed(method: string, path: string, allow: string): ApiError {
  return new ApiError("method-not-allowed", `Found ${method}; ${path} allows ${allow}.`, { headers: { Allow: allow } });
}
