// Not `exports` of cloudflare:workers: vitest-pool-workers 0.15 makes each call through that slower than the last.
import { env } from "cloudflare:workers";
import { Hono } from "hono";
import worker from "../src/worker.ts";

/** Where the Worker is mounted: see vitest.config.ts. */
export const PREFIX: string = (env as any).TEST_PREFIX ?? "";

const served = PREFIX ? new Hono().route(PREFIX, worker) : worker;

/** Calls the Worker, inside workerd, as a client would. Unless told otherwise, each call is a new client to the rate limit. */
export async function call(path: string, init?: RequestInit, bindings = {}): Promise<Response> {
  const request = new Request(`http://answerkey.test${PREFIX}${path}`, { redirect: "manual", ...init });
  if (!request.headers.has("CF-Connecting-IP")) request.headers.set("CF-Connecting-IP", crypto.randomUUID());
  return served.fetch(request, { ...env, ...bindings });
}

export const postText = (path: string, body: BodyInit, headers = {}) =>
  call(path, { method: "POST", body, headers: { "Content-Type": "text/plain", ...headers } });

export const postJson = (path: string, value: unknown, headers = {}) =>
  postText(path, JSON.stringify(value), { "Content-Type": "application/json", ...headers });
