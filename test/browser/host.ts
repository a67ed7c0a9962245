/** Someone else's Hono app on Node, with the built package mounted in it. */
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { pathToFileURL } from "node:url";
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import type * as Library from "../../src/index.ts";

export const library: typeof Library = await import(pathToFileURL("dist/index.js").href);

export interface Host {
  /** Where the app is mounted, with no slash at the end. */
  url: string;
  /** The paths that were asked for outside the app. */
  strays: string[];
  stop(): void;
}

export async function startHost(settings: Library.AppSettings = {}): Promise<Host> {
  const strays: string[] = [];
  const app = library.createApp({ readAsset: (name) => readFile(`dist/public/${name}`), ...settings });
  const host = new Hono().route("/school/judge", app).notFound((context) => {
    strays.push(context.req.path);
    return context.text("The host's own page", 404);
  });
  const server = serve({ fetch: host.fetch, port: 0, hostname: "127.0.0.1" }) as Server;
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/school/judge`;
  return { url, strays, stop: () => server.close().closeAllConnections() };
}
