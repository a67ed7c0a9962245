import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { createApp } from "../http/app.ts";

const GRACE_MS = 5000;
const IDLE_SWEEP_MS = 50;

/** Relative to the bundle, which is in dist/. */
const PUBLIC = new URL("./public/", import.meta.url);

export interface RunningServer {
  url: string;
  /** Lets the requests under way finish, for a few seconds at most. */
  stop(): void;
}

export async function serveApp(settings: { port: number; host: string; apiKeys?: string }): Promise<RunningServer> {
  const app = createApp({
    apiKeys: settings.apiKeys,
    readAsset: (name) => readFile(new URL(name, PUBLIC)),
  });
  const server = createServer(getRequestListener(app.fetch)).listen(settings.port, settings.host);
  await once(server, "listening");
  const { address, family, port } = server.address() as AddressInfo;
  return {
    url: `http://${family === "IPv6" ? `[${address}]` : address}:${port}`,
    stop(): void {
      server.close();
      setInterval(() => server.closeIdleConnections(), IDLE_SWEEP_MS).unref();
      setTimeout(() => server.closeAllConnections(), GRACE_MS).unref();
    },
  };
}
