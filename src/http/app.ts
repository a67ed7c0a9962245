import type { Hono } from "hono";
import type { Problem } from "../problem/problem.ts";
import { routerOf } from "./router.ts";
import { apiRoutes } from "./routes/index.ts";
import { pageRoutes } from "./routes/pages.ts";
import { type StoredSpec, specRoutes } from "./routes/spec.ts";
import type { AppSettings } from "./settings.ts";
import { noSuchProblem, noSuchRoute } from "./unmatched.ts";

export function apiApp(problems: readonly Problem[], settings: AppSettings, spec?: StoredSpec): Hono {
  const api = apiRoutes(problems);
  const routes = [...api, ...specRoutes(api, problems, spec), ...pageRoutes];
  return routerOf(routes, settings, (path, prefix) => {
    const id = /^\/v1\/problems\/([^/]+)/.exec(path)?.[1];
    const isUnknown = id && !problems.some((problem) => problem.id === id);
    return isUnknown ? noSuchProblem(id, problems, prefix) : noSuchRoute(path, routes, prefix);
  });
}
