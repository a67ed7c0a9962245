import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { problemFile } from "../../src/cli/course/templates.ts";
import { type ServeSettings, serveApp } from "../../src/cli/server.ts";
import { folderOf, serve as serveCommand } from "./helpers.ts";

async function serve(settings: Partial<ServeSettings> = {}) {
  const server = await serveApp({ port: 0, host: "127.0.0.1", ...settings });
  onTestFinished(server.stop);
  return server;
}

function sendRaw(url: string, request: string) {
  const socket = connect(Number(new URL(url).port), "127.0.0.1");
  socket.write(request);
  return socket;
}

test("stopping lets a reply that is ended but not yet sent arrive whole", async () => {
  // More than the sockets' buffers hold.
  const file = new Uint8Array(32 * 1024 * 1024);
  const server = await serve({ readAsset: async () => file });
  const [response]: IncomingMessage[] = await once(get(`${server.url}/docs`), "response");
  server.stop();
  await sleep(300);
  await expect(fetch(`${server.url}/health`)).rejects.toThrow();
  let length = 0;
  for await (const chunk of response) length += chunk.length;
  expect(length).toBe(file.length);
});

test.each(["año", "a b"])("a URL with a raw %j is told to percent-encode it", async (seed) => {
  const { url } = await serve();
  const reply = await text(sendRaw(url, `GET /v1/problems/ball/tests?seed=${seed} HTTP/1.1\r\nHost: x\r\n\r\n`));
  const [head, body] = reply.split("\r\n\r\n");
  expect(head).toMatch(/^HTTP\/1.1 400 .*Content-Type: application\/problem\+json/s);
  expect(JSON.parse(body)).toMatchObject({ status: 400, detail: expect.stringContaining("Percent-encode") });
});

test("headers that are too long are still a 431", async () => {
  const { url } = await serve();
  expect((await fetch(`${url}/health`, { headers: { Accept: "a".repeat(20_000) } })).status).toBe(431);
});

test.each(["/a/judge", "a/judge/"])("the base path %s moves everything below it", async (basePath) => {
  const { url } = await serve({ basePath });
  expect(new URL(url).pathname).toBe("/a/judge");
  expect(await (await fetch(`${url}/v1/problems/ball`)).json()).toMatchObject({
    links: { self: "/a/judge/v1/problems/ball" },
  });
  expect(await (await fetch(new URL("/health", url))).json()).toMatchObject({
    status: 404,
    detail: expect.stringContaining("below /a/judge/"),
  });
});

test.each(["/:id", "/a/*", "/../a", "https://school.example/judge", "/a b"])(
  "the base path %s is refused",
  async (basePath) => {
    await expect(serve({ basePath })).rejects.toThrow(RangeError);
  },
);

test("a course on its author's machine gives only verdicts to those who come through a tunnel", async () => {
  const url = await serveCommand(folderOf({ "a.ts": problemFile("a") }), ["--problems", "a.ts"]);
  const statuses = (headers = {}) =>
    Promise.all(
      ["tests", "inputs"].map(async (route) => (await fetch(`${url}/v1/problems/a/${route}`, { headers })).status),
    );
  expect(await statuses()).toEqual([200, 200]);
  expect(await statuses({ "X-Forwarded-For": "192.0.2.1" })).toEqual([401, 200]);
});
