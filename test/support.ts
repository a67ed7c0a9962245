// Not `exports` of cloudflare:workers: vitest-pool-workers 0.15 makes each call through that slower than the last.
import { env } from "cloudflare:workers";
import worker from "../src/worker.ts";

/** Calls the Worker, inside workerd, as a client would. Unless told otherwise, each call is a new client to the rate limit. */
export async function call(path: string, init?: RequestInit): Promise<Response> {
  const request = new Request(`http://answerkey.test${path}`, { redirect: "manual", ...init });
  if (!request.headers.has("CF-Connecting-IP")) request.headers.set("CF-Connecting-IP", crypto.randomUUID());
  return worker.fetch(request, env);
}

export const postText = (path: string, body: BodyInit, headers = {}) =>
  call(path, { method: "POST", body, headers: { "Content-Type": "text/plain", ...headers } });

export const postJson = (path: string, value: unknown, headers = {}) =>
  postText(path, JSON.stringify(value), { "Content-Type": "application/json", ...headers });
