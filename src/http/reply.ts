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
