/** A mock LMS on loopback, as strict as Moodle or Canvas is known to be. It shares no code with the tool. */
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { deepLinkingRoutes } from "./deep-linking.ts";
import { gradeRoutes } from "./grades.ts";
import { launchRoutes } from "./launching.ts";
import { registrationRoutes } from "./registration.ts";
import { demand } from "./replies.ts";
import { rosterRoutes } from "./roster.ts";
import { type Flavour, Site } from "./site.ts";
import { Trouble } from "./trouble.ts";

export interface MockLms {
  site: Site;
  trouble: Trouble;
  stop(): Promise<void>;
}

/** It is at 127.0.0.1, so a tool at localhost is another site to a browser. */
export async function startMockLms(flavour: Flavour): Promise<MockLms> {
  // An idle connection that closes just as it is used again would be a fault that no test asked for.
  const server = createServer({ keepAliveTimeout: 0 }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const site = new Site(flavour, `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  const trouble = new Trouble();

  const app = new Hono<{ Bindings: HttpBindings }>().use(trouble.middleware, (c, next) => {
    demand(site.isMoodle || c.req.header("User-Agent"), "a User-Agent is needed", 403);
    return next();
  });
  for (const routes of [registrationRoutes, launchRoutes, deepLinkingRoutes, gradeRoutes, rosterRoutes])
    app.route("/", routes(site) as Hono);
  server.on("request", getRequestListener(app.fetch, { overrideGlobalObjects: false }));

  return {
    site,
    trouble,
    async stop(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
