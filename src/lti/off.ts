import type { Hono } from "hono";
import { routerOf } from "../http/router.ts";
import type { Problem } from "../problem/problem.ts";
import { requireLinkable } from "./exercise.ts";

export const LTI_IS_OFF =
  "LTI is off. It needs Cloudflare Workers, not the Node command. There, keep the LTI_STORE binding in wrangler.toml " +
  "and turn it on with: npx wrangler secret put LTI_SECRET";

/** Stands in for the tool where it can't run. It refuses what the tool would, so that no fault waits for a deploy. */
export function ltiOff(problems: readonly Problem[]): Hono {
  problems.forEach(requireLinkable);
  return routerOf([], {}, () => LTI_IS_OFF);
}
