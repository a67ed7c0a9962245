import { mediaTypeOf, readBody } from "../http/body.ts";
import { parseJson } from "../http/json.ts";
import { notUtf8 } from "../http/query.ts";
import { JSON_TYPE, jsonReply } from "../http/reply.ts";
import type { Problem } from "../problem/problem.ts";
import { decode, toUtf8 } from "../text/encoding.ts";
import type { Language } from "../text/language.ts";
import { TranslatedError } from "./errors.ts";
import type { UrlPolicy } from "./outgoing.ts";
import type { LtiStore } from "./store/index.ts";
import type { Platform } from "./store/platforms.ts";

/** What an LTI route works with, made for each request. */
export interface Tool {
  problems: readonly Problem[];
  /** The path of the app that the tool is part of: empty at the root. */
  root: string;
  /** The browser's. */
  language: Language;
  /** The tool lives wherever the request found it. */
  urls: Record<"login" | "launch" | "jwks", string>;
  /** A stub serves one request, so ask for one each time. */
  store(): DurableObjectStub<LtiStore>;
  macKey(): Promise<CryptoKey>;
  operatorSecret: string;
  policy: UrlPolicy;
  /** For the operator and for instructors. */
  warnings: string[];
}

export async function requirePlatform(tool: Tool, id: string): Promise<Platform> {
  const [platform] = await tool.store().findPlatforms({ id });
  if (!platform) throw new TranslatedError(401, "unknownPlatform", "It has been removed from this tool.");
  return platform;
}

/** A GET's query, or a POST's form. */
export async function readParameters(request: Request): Promise<URLSearchParams> {
  return request.method === "POST"
    ? new URLSearchParams(decode(await readBody(request)))
    : new URL(request.url).searchParams;
}

/** For parameters that name somebody or something, in which U+FFFD can only stand for bytes that were lost. */
export function requireUtf8(parameters: URLSearchParams): URLSearchParams {
  for (const [name, value] of parameters) if (value.includes("\ufffd")) throw notUtf8(name);
  return parameters;
}

export function queryOf(request: Request): URLSearchParams {
  return requireUtf8(new URL(request.url).searchParams);
}

export async function readJsonBody(request: Request, types = [JSON_TYPE]): Promise<unknown> {
  mediaTypeOf(request, types);
  return parseJson(toUtf8(await readBody(request)));
}

export function privateJson(value: unknown): Response {
  return jsonReply(value, { "Cache-Control": "no-store" });
}
