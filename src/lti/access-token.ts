import type { JWTPayload } from "jose";
import * as z from "zod";
import { callPlatform, parseReply, type UrlPolicy } from "./outgoing.ts";
import type { Platform } from "./store/platforms.ts";

const tokenSchema = z.object({ access_token: z.string().min(1), expires_in: z.coerce.number().catch(3600) });

/** Asks a platform for leave to use its services. */
export async function requestToken(
  { clientId, tokenUrl }: Platform,
  scope: string,
  sign: (claims: JWTPayload) => Promise<string>,
  policy: UrlPolicy,
): Promise<z.infer<typeof tokenSchema>> {
  const body = new URLSearchParams({
    grant_type: "client_credentials",
    scope,
    client_assertion_type: "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
    client_assertion: await sign({ iss: clientId, sub: clientId, aud: tokenUrl, jti: crypto.randomUUID() }),
  }).toString();
  const headers = { "Content-Type": "application/x-www-form-urlencoded" };
  return parseReply(
    await callPlatform(tokenUrl, { method: "POST", headers, body }, policy),
    "a token",
    tokenSchema.parse,
  );
}
