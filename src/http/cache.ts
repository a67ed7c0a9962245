import { encode } from "../text/encoding.ts";
import { type HeaderMap, reply } from "./reply.ts";

/** Short, so that a corrected answer spreads quickly. After that, the ETag makes asking again cheap. */
export const PUBLIC_CACHE = "public, max-age=300";

/** Answers a GET with an ETag, or with 304 if the client holds these bytes already. */
export async function cacheable(request: Request, body: string | Uint8Array, headers: HeaderMap): Promise<Response> {
  const bytes = (typeof body === "string" ? encode(body) : body) as Uint8Array<ArrayBuffer>;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 16);
  const tag = `"${Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("")}"`;
  const all: HeaderMap = { "Cache-Control": PUBLIC_CACHE, ETag: tag, ...headers };

  const held = request.headers.get("If-None-Match")?.split(",") ?? [];
  if (!held.some((other) => ["*", tag, `W/${tag}`].includes(other.trim()))) return reply(bytes, all);
  const { "Content-Type": _, ...unchanged } = all;
  return reply(null, unchanged, 304);
}
