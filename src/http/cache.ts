import { sha256 } from "hono/utils/crypto";
import { encode } from "../text/encoding.ts";
import { ApiError } from "./errors.ts";
import { type HeaderMap, JSON_TYPE, reply } from "./reply.ts";

/** Short, so that a corrected answer spreads quickly. After that, the ETag makes asking again cheap. */
const PUBLIC_CACHE = "public, max-age=300";

function listsAny({ headers }: Request, name: string, tags: (string | null)[]): boolean | undefined {
  const listed = headers.get(name)?.split(",");
  return listed?.some((tag) => ["*", ...tags].includes(tag.trim()));
}

export function preconditionFailed(): ApiError {
  return new ApiError("precondition-failed", "Found an If-Match that lists no current ETag of this route.");
}

export function requireMatch(request: Request, tag: string | null): void {
  if (listsAny(request, "If-Match", [tag]) === false) throw preconditionFailed();
}

/** Answers a GET with an ETag, or with 304. Hono's `etag` reads a whole stream first, and drops headers from a 304. */
export async function cacheable(request: Request, body: string | Uint8Array, headers: HeaderMap): Promise<Response> {
  const bytes = (typeof body === "string" ? encode(body) : body) as Uint8Array<ArrayBuffer>;
  const tag = `"${(await sha256(bytes))?.slice(0, 32)}"`;
  const all: HeaderMap = { "Cache-Control": PUBLIC_CACHE, ETag: tag, ...headers };
  if (!listsAny(request, "If-None-Match", [tag, `W/${tag}`])) return reply(bytes, all);
  const { "Content-Type": _, ...unchanged } = all;
  return reply(null, unchanged, 304);
}

export function cacheableJson(request: Request, value: unknown, headers?: HeaderMap): Promise<Response> {
  return cacheable(request, JSON.stringify(value), { "Content-Type": JSON_TYPE, ...headers });
}
