import type { Hono } from "hono";
import { routerOf } from "../http/router.ts";

export const LTI_IS_OFF =
  "LTI is off. It needs Cloudflare Workers, not the Node command. There, keep the LTI_STORE binding in wrangler.toml " +
  "and turn it on with: npx wrangler secret put LTI_SECRET";

/** Stands in for the tool where it can't run. */
export function ltiOff(): Hono {
  return routerOf([], {}, () => LTI_IS_OFF);
}
