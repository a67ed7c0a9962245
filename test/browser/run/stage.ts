/** A playground in either browser, by itself or in another site's frame, and the servers that watch it. */
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { launchChromium } from "../chromium.ts";
import { launchFirefox } from "../firefox.ts";
import type { Scripted } from "./driver.ts";

export interface Listener {
  origin: string;
  /** The path of each request, and "connection" for each of those. */
  heard: string[];
  stop(): void;
}

export async function listen(answer: RequestListener = (_, response) => response.end()): Promise<Listener> {
  const heard: string[] = [];
  const server = createServer(answer).listen(0, "127.0.0.1");
  server.on("connection", () => heard.push("connection")).on("request", ({ url = "" }) => heard.push(url));
  await once(server, "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { origin, heard, stop: () => server.close().closeAllConnections() };
}

/** Passes everything on to `origin`, but lets any site frame the playground, as LTI's pages do. */
export function frameable(origin: string): Promise<Listener> {
  return listen(async (request, response) => {
    const body = request.method === "POST" ? Buffer.concat(await request.toArray()) : undefined;
    const headers = { "Content-Type": request.headers["content-type"] ?? "text/plain" };
    const reply = await fetch(origin + request.url, { method: request.method, body, headers });
    for (const name of ["Content-Type", "Content-Security-Policy", "Cache-Control", "Access-Control-Allow-Origin"]) {
      const value = reply.headers.get(name) ?? "";
      response.setHeader(name, request.url === "/" ? value.replace("frame-ancestors 'none'", "") : value);
    }
    response.writeHead(reply.status).end(Buffer.from(await reply.arrayBuffer()));
  });
}

export interface Stage {
  /** The page at `url`, or the frame in it that shows `framed`. */
  open(url: string, framed?: string): Promise<Scripted>;
  close(): Promise<void>;
}

interface Tab {
  goto(url: string): Promise<unknown>;
  frames(): (Scripted & { url(): string })[];
}

export async function startStage(name: "Chromium" | "Firefox"): Promise<Stage> {
  const browser = await (name === "Chromium" ? launchChromium() : launchFirefox({ "intl.accept_languages": "en" }));
  return {
    async open(url, framed = url): Promise<Scripted> {
      const tab: Tab = await browser.newPage();
      await tab.goto(url);
      return tab.frames().find((frame) => frame.url().startsWith(framed)) as Scripted;
    },
    close: () => browser.close(),
  };
}
