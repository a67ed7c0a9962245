/** Every call to a platform goes through here. */
import * as z from "zod";
import { concat, decode } from "../text/encoding.ts";
import { quote } from "../text/faults.ts";
import { VERSION } from "../version.ts";

const TIMEOUT_MS = 10_000;
const MAX_REPLY_BYTES = 256 * 1024;

export interface UrlPolicy {
  /** For development only: lets a platform be on this machine, over plain HTTP too. */
  allowLoopback: boolean;
}

export interface UrlPolicyBindings {
  LTI_ALLOW_LOOPBACK?: string | boolean;
}

export function urlPolicyOf({ LTI_ALLOW_LOOPBACK }: UrlPolicyBindings): UrlPolicy {
  return { allowLoopback: String(LTI_ALLOW_LOOPBACK) === "true" };
}

export interface PlatformReply {
  status: number;
  statusText: string;
  headers: Headers;
  text: string;
}

/** A call that got no usable reply. Its message is a clause, fit to show to an instructor. */
export class CallError extends Error {}

export function isAllowedUrl(address: string, { allowLoopback }: UrlPolicy): boolean {
  if (!z.url().safeParse(address).success) return false;
  const { protocol, hostname, username, password } = new URL(address);
  if (username || password) return false;
  if (/^(127\.[\d.]+|\[::1\]|(.+\.)?localhost\.?)$/.test(hostname)) return allowLoopback && /^https?:$/.test(protocol);
  // A real platform has a public name. The parser has already turned every spelling of an IP address into these two.
  const isAddress = /^([\d.]+|\[.*\])$/.test(hostname);
  return protocol === "https:" && !isAddress && /\../.test(hostname);
}

export async function callPlatform(
  url: string,
  init: { method?: "POST"; headers: Record<string, string>; body?: string },
  policy: UrlPolicy,
): Promise<PlatformReply> {
  if (!isAllowedUrl(url, policy)) throw new CallError(`${quote(url)} is not a public HTTPS address`);
  const { host } = new URL(url);
  // Not AbortSignal.timeout, whose timer can't be cleared, and would keep a Durable Object awake.
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), TIMEOUT_MS);
  try {
    const headers = { "User-Agent": `answerkey/${VERSION}`, Accept: "application/json", ...init.headers };
    const response = await fetch(url, { ...init, headers, redirect: "manual", signal: deadline.signal });
    const chunks: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of response.body ?? []) {
      length += chunk.length;
      if (length > MAX_REPLY_BYTES) throw new CallError(`${host} sent more than ${MAX_REPLY_BYTES} bytes`);
      chunks.push(chunk);
    }
    const bytes = concat(chunks);
    if (response.status >= 300 && response.status < 400)
      throw new CallError(`${host} sent a redirect, which is not followed`);
    return { status: response.status, statusText: response.statusText, headers: response.headers, text: decode(bytes) };
  } catch (error) {
    if (error instanceof CallError) throw error;
    throw new CallError(`${host} ${deadline.signal.aborted ? "did not answer in time" : "could not be reached"}`);
  } finally {
    clearTimeout(timer);
  }
}

function standardTextOf(status: number): string {
  return status < 600 ? new Response(null, { status }).statusText : "";
}

/** "400 and said …", to follow "the platform answered". */
export function describeReply({ status, statusText, text }: PlatformReply): string {
  // Moodle gives its reason in the status line, followed by the JSON that it was sent.
  const reason = statusText === standardTextOf(status) ? "" : statusText.replace(/\{.*/, "");
  const said = [text, reason]
    .map((words) => words.replace(/\s+/g, " ").trim().slice(0, 200))
    .find((words) => /\w/.test(words) && !words.startsWith("<"));
  return said ? `${status} and said “${said}”` : `${status}`;
}

/** The JSON of a successful reply, if `parse` accepts it. `what` names it in messages. */
export function parseReply<T>(reply: PlatformReply, what: string, parse: (value: unknown) => T): T {
  if (reply.status >= 400) throw new CallError(`asked for ${what}, the platform answered ${describeReply(reply)}`);
  try {
    return parse(JSON.parse(reply.text));
  } catch {
    throw new CallError(`asked for ${what}, the platform sent something else`);
  }
}
