import { createLocalJWKSet, decodeProtectedHeader, type JSONWebKeySet, type JWTPayload, jwtVerify } from "jose";
import { demand } from "./replies.ts";
import type { Site } from "./site.ts";

/** Verifies a JWT of the tool's against the keys that it publishes at this moment. */
export async function verifyFromTool(site: Site, jwt: string, audience: string, claims: string[]): Promise<JWTPayload> {
  demand(site.tool, "no tool is registered");
  const response = await fetch(site.tool.jwksUrl, { headers: { Connection: "close" } }).catch(() => undefined);
  demand(response?.ok, "the tool's keys can't be fetched", 401);
  const keySet: JSONWebKeySet = await response.json();
  demand(
    keySet.keys.every(({ kid, alg, d }) => kid && alg && !d),
    "each key needs kid and alg, and must be public",
  );
  demand(decodeProtectedHeader(jwt).kid, "the JWT needs a kid");
  const rules = { algorithms: ["RS256"], issuer: site.clientId, audience, requiredClaims: ["iat", "exp", ...claims] };
  return jwtVerify(jwt, createLocalJWKSet(keySet), rules).then(
    ({ payload }) => {
      demand((payload.iat as number) <= Date.now() / 1000 + site.clockLeadSeconds, "the JWT is from the future", 401);
      return payload;
    },
    (error): never => demand(false, error.message, 401) as never,
  );
}
