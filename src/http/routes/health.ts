import * as z from "zod";
import { VERSION } from "../../version.ts";
import { cacheableJson } from "../cache.ts";
import { jsonResponse } from "../openapi/parts.ts";
import type { Route } from "../route.ts";

const health = { status: "ok", version: VERSION };

export const healthRoute: Route = {
  method: "GET",
  access: "free",
  path: "/health",
  operationId: "getHealth",
  handle: ({ request }) => cacheableJson(request, health, { "Cache-Control": "no-cache" }),
  describe: () => ({
    summary: "Liveness and version",
    success: "The service is up.",
    ...jsonResponse("Health", z.object({ status: z.literal("ok"), version: z.string() }), health),
  }),
};
