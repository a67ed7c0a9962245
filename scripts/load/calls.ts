/** Calls, and the replies that they must get. */
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { createApp } from "../../src/app.ts";
import { ERROR_TYPE } from "../../src/http/errors.ts";

export const KEY = "load-test-key";
export const JSON_BODY = { "Content-Type": "application/json" };

export interface Call {
  path: string;
  /** Without one, the call is a GET. */
  body?: Buffer;
  headers?: Record<string, string>;
  /** Sends the body with no Content-Length. */
  isChunked?: boolean;
}

export interface Reply {
  status: number;
  type: string | null | undefined;
  length: number;
  sha256: string;
}

export interface KnownCall extends Call {
  expected: Reply;
}

export function post(id: string, route: string, body: string, headers?: Record<string, string>): Call {
  return { path: `/v1/problems/${id}/${route}`, body: Buffer.from(body), headers };
}

export function headOf({ body, headers }: Call): { method: string; headers: Record<string, string> } {
  const common = { Authorization: `Bearer ${KEY}`, "Content-Type": "text/plain" };
  return { method: body ? "POST" : "GET", headers: { ...common, ...headers } };
}

export function requestOf(origin: string, call: Call): Request {
  const bytes = call.body && new Uint8Array(call.body);
  const body = bytes && call.isChunked ? new Blob([bytes]).stream() : bytes;
  return new Request(origin + call.path, { ...headOf(call), body, duplex: "half" } as RequestInit);
}

export async function digestOf(chunks: AsyncIterable<Uint8Array>): Promise<Pick<Reply, "length" | "sha256">> {
  const hash = createHash("sha256");
  let length = 0;
  for await (const chunk of chunks) {
    hash.update(chunk);
    length += chunk.length;
  }
  return { length, sha256: hash.digest("hex") };
}

export async function replyOf({ status, headers, body }: Response): Promise<Reply> {
  assert(body, `Found a ${status} without a body.`);
  return { status, type: headers.get("Content-Type"), ...(await digestOf(body)) };
}

/** The app with no server and no load. `npm test` shows that it is right; a server must send the very same bytes. */
const reference = createApp({ apiKeys: KEY });

/** Adds the right reply to a call. `status` is stated, so that a mistaken call can't pass by failing alike everywhere. */
export async function known(call: Call, status = 200): Promise<KnownCall> {
  const response = await reference.fetch(requestOf("http://localhost", call));
  assert.equal(response.status, status, `${call.path} answered ${response.status}; expected ${status}.`);
  if (status >= 400) {
    assert.equal(response.headers.get("Content-Type"), ERROR_TYPE);
    assert.equal((await response.clone().json()).status, status);
  }
  return { ...call, expected: await replyOf(response) };
}
