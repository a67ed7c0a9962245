/** A playground in either browser, by itself or in another site's frame, and the servers that watch it. */
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { type Browser, launch } from "puppeteer-core";
import { ARGS, findChromium } from "../chromium.ts";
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

/** A small heap lets a program run out of memory soon, and spares the machine. */
const HEAP_MB = 256;

/** Playwright takes the crash of any frame for the page's, and Puppeteer's own flags keep frames in the page's process. */
function launchPlainChromium(): Promise<Browser> {
  const flags = [
    "--headless",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--lang=en",
  ];
  const args = [
    ...flags,
    ...ARGS,
    `--js-flags=--max-old-space-size=${HEAP_MB}`,
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  return launch({ executablePath: findChromium(), ignoreDefaultArgs: true, args, timeout: 90_000 });
}

export async function startStage(name: "Chromium" | "Firefox"): Promise<Stage> {
  const preferences = { "intl.accept_languages": "en", "javascript.options.mem.max": HEAP_MB };
  const browser = await (name === "Chromium" ? launchPlainChromium() : launchFirefox(preferences));
  return {
    async open(url, framed = url): Promise<Scripted> {
      // A window each, since a browser slows the timers of a tab that is behind another.
      const page = await (await browser.createBrowserContext()).newPage();
      await page.goto(url, { timeout: 90_000 });
      return page.waitForFrame((frame) => frame.url().startsWith(framed));
    },
    close: () => browser.close(),
  };
}
