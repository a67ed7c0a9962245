/** What the tool hands to a browser and must be able to trust when it comes back: login states and tickets. */
import { parse } from "hono/utils/cookie";
import { base64url, errors, jwtVerify, SignJWT } from "jose";
import { encode } from "../text/encoding.ts";
import { TranslatedError } from "./errors.ts";
import type { Tool } from "./tool.ts";

const COOKIE_PREFIX = "__Host-lti-";
const DAY_SECONDS = 24 * 3600;

/** A kind of sealed value. One kind is never taken for another. */
export interface SealKind<Content> {
  audience: string;
  seconds: number;
  /** What it is to a student, in messages. */
  name: "launch" | "session";
  /** Never set: it only carries the type. */
  content?: Content;
}

export function randomToken(): string {
  return base64url.encode(crypto.getRandomValues(new Uint8Array(24)));
}

export async function mac(tool: Tool, ...parts: unknown[]): Promise<string> {
  return base64url.encode(
    new Uint8Array(await crypto.subtle.sign("HMAC", await tool.macKey(), encode(JSON.stringify(parts)))),
  );
}

/** The random cookies, as `name=value`, that mark this browser. */
export function browserCookies(request: Request): string[] {
  const cookies = Object.entries(parse(request.headers.get("Cookie") ?? ""));
  return cookies
    .filter(([name, value]) => name.startsWith(COOKIE_PREFIX) && /^[\w-]{32}$/.test(value))
    .map((pair) => pair.join("="));
}

/** Each new cookie has its own name, so that two frames that log in at once don't overwrite each other's. */
export function newCookie(): string {
  return `${COOKIE_PREFIX}${randomToken().slice(0, 8)}=${randomToken()}`;
}

/** Browsers that block third-party cookies still keep a Partitioned one, for the site around the frame. */
export function toSetCookie(cookie: string): string {
  return `${cookie}; Path=/; Max-Age=${DAY_SECONDS}; Secure; HttpOnly; SameSite=None; Partitioned`;
}

export function browserIdOf(tool: Tool, cookie: string): Promise<string> {
  return mac(tool, "browser", cookie);
}

export async function seal<Content>(
  tool: Tool,
  kind: SealKind<Content>,
  content: Content,
  browser: string,
): Promise<string> {
  return new SignJWT({ content, browser })
    .setProtectedHeader({ alg: "HS256" })
    .setAudience(kind.audience)
    .setExpirationTime(`${kind.seconds}s`)
    .sign(await tool.macKey());
}

export interface Unsealed<Content> {
  content: Content;
  browser: string;
  isThisBrowser: boolean;
}

/** Refuses what is forged or has expired, and says whether the rest was given to this browser. */
export async function inspectSeal<Content>(
  tool: Tool,
  kind: SealKind<Content>,
  sealed: string,
  request: Request,
): Promise<Unsealed<Content>> {
  const options = { algorithms: ["HS256"], audience: kind.audience };
  const { payload } = await jwtVerify<{ content: Content; browser: string }>(
    sealed,
    await tool.macKey(),
    options,
  ).catch((error) => {
    throw new TranslatedError(401, `${kind.name}${error instanceof errors.JWTExpired ? "Expired" : "Invalid"}`);
  });
  const browsers = await Promise.all(browserCookies(request).map((cookie) => browserIdOf(tool, cookie)));
  return { content: payload.content, browser: payload.browser, isThisBrowser: browsers.includes(payload.browser) };
}

export async function unseal<Content>(
  tool: Tool,
  kind: SealKind<Content>,
  sealed: string,
  request: Request,
): Promise<Unsealed<Content>> {
  const unsealed = await inspectSeal(tool, kind, sealed, request);
  if (unsealed.isThisBrowser) return unsealed;
  throw new TranslatedError(403, `${kind.name}Elsewhere`);
}
