import { mediaTypeOf, readBody } from "../http/body.ts";
import { parseJson } from "../http/json.ts";
import { JSON_TYPE, reply } from "../http/reply.ts";
import { decode, toUtf8 } from "../text/encoding.ts";
import type { UrlPolicy } from "./outgoing.ts";
import type { LtiStore } from "./store/index.ts";

/** What every LTI route works with. */
export interface Tool {
  /** A stub serves one request, so ask for one each time. */
  store(): DurableObjectStub<LtiStore>;
  macKey(): Promise<CryptoKey>;
  operatorSecret: string;
  policy: UrlPolicy;
  /** For the operator and for instructors. */
  warnings: string[];
}

/** The tool lives wherever the request found it. */
export function toolUrls(request: Request): Record<"login" | "launch" | "jwks", string> {
  const { origin } = new URL(request.url);
  return { login: `${origin}/lti/login`, launch: `${origin}/lti/launch`, jwks: `${origin}/lti/jwks` };
}

/** A GET's query, or a POST's form. */
export async function readParameters(request: Request): Promise<URLSearchParams> {
  return request.method === "POST"
    ? new URLSearchParams(decode(await readBody(request)))
    : new URL(request.url).searchParams;
}

export async function readJsonBody(request: Request, types = [JSON_TYPE]): Promise<unknown> {
  mediaTypeOf(request, types);
  return parseJson(toUtf8(await readBody(request)), () => "");
}

export function privateJson(value: unknown, status = 200): Response {
  return reply(JSON.stringify(value), { "Content-Type": JSON_TYPE, "Cache-Control": "no-store" }, status);
}
