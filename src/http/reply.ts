import type { Body } from "../text/types.ts";

export type HeaderMap = Record<string, string>;

export const JSON_TYPE = "application/json";
export const TEXT_TYPE = "text/plain; charset=utf-8";
export const SVG_TYPE = "image/svg+xml";

export function reply(body: BodyInit | null, headers: HeaderMap, status = 200): Response {
  return new Response(body, { status, headers });
}

export function jsonReply(value: unknown, headers?: HeaderMap): Response {
  return reply(JSON.stringify(value), { "Content-Type": JSON_TYPE, ...headers });
}

/**
 * A body of one chunk is sent whole, with its length. A longer one is a stream that makes a chunk only when the client
 * is ready for it, and that breaks the connection if a writer throws, so a cut answer never looks whole.
 */
export function toBodyInit(body: Body): BodyInit {
  if (typeof body === "string") return body;
  const chunks = body[Symbol.iterator]();
  const ahead = [chunks.next(), chunks.next()];
  if (ahead[1].done) return ahead[0].value ?? "";
  const pull = (controller: ReadableStreamDefaultController<Uint8Array>): void => {
    const next = ahead.shift() ?? chunks.next();
    if (next.done) controller.close();
    else controller.enqueue(next.value);
  };
  return new ReadableStream({ pull }, { highWaterMark: 0 });
}
