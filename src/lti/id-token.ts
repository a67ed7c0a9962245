/** Verifies the token of a launch, and reads what it asks for. */
import { decodeProtectedHeader, errors, importJWK, type JWTPayload, jwtVerify } from "jose";
import * as z from "zod";
import { quote } from "../text/faults.ts";
import { CLAIM, LTI_VERSION, RESULT_SCOPE, SCORE_SCOPE } from "./claims.ts";
import { type LtiError, TranslatedError } from "./errors.ts";
import type { Role } from "./page-data.ts";
import type { Platform } from "./store/platforms.ts";
import type { Tool } from "./tool.ts";

const ALGORITHM = "RS256";
const EXPIRY_TOLERANCE_SECONDS = 5;
/** How far ahead of ours a platform's clock may be. */
const CLOCK_LEAD_SECONDS = 300;

const id = z.string().min(1).max(255);

const optionalText = z.string().optional().catch(undefined);

const commonSchema = z.object({
  sub: id,
  [CLAIM.version]: z.literal(LTI_VERSION),
  [CLAIM.messageType]: z.enum(["LtiResourceLinkRequest", "LtiDeepLinkingRequest"]),
  [CLAIM.deploymentId]: id,
  [CLAIM.roles]: z.array(z.string()),
  // PHP writes an empty object as [], and Canvas sends null for what it lacks.
  [CLAIM.custom]: z.record(z.string(), z.unknown()).catch({}),
  [CLAIM.context]: z.object({ id }).catch({ id: "" }),
  [CLAIM.platform]: z.object({ product_family_code: z.string() }).optional().catch(undefined),
});

const resourceSchema = z.object({
  [CLAIM.targetLinkUri]: z.url(),
  [CLAIM.resourceLink]: z.object({ id, title: z.string().max(2000).catch("") }),
  [CLAIM.rosterService]: z.object({ context_memberships_url: z.string() }).optional().catch(undefined),
  [CLAIM.presentation]: z.object({ locale: z.string() }).catch({ locale: "" }),
  [CLAIM.gradeService]: z
    .object({ scope: z.array(z.string()), lineitem: z.string().min(1) })
    .optional()
    .catch(undefined),
});

const deepLinkingSchema = z.object({
  [CLAIM.resourceLink]: z.object({ id }).optional().catch(undefined),
  [CLAIM.deepLinkingSettings]: z.object({
    deep_link_return_url: z.string(),
    accept_types: z.array(z.string()),
    data: z.string().nullish(),
    title: optionalText,
    text: optionalText,
  }),
});

export interface Launcher {
  user: string;
  role: Role;
  deploymentId: string;
  contextId: string;
  custom: Record<string, unknown>;
  /** Such as "moodle" or "canvas". */
  product: string | undefined;
}

export interface ResourceLaunch extends Launcher {
  kind: "resource";
  targetLinkUri: string;
  resourceLinkId: string;
  title: string;
  locale: string;
  lineItemUrl: string | undefined;
  canReadGrades: boolean;
  rosterUrl: string | undefined;
}

export interface DeepLinkingLaunch extends Launcher {
  kind: "deep-linking";
  returnUrl: string;
  acceptTypes: string[];
  data: string | undefined;
  /** The name and description in the form that opened the picker, where the platform tells. */
  form: { title?: string; text?: string };
  /** The link that is being edited, where the platform tells. */
  resourceLinkId: string | undefined;
}

export function refuseLaunch(fault: string, notice: "badLaunch" | "staleLaunch" = "badLaunch"): LtiError {
  return new TranslatedError(401, notice, `Its token ${fault}.`);
}

function explain(error: unknown): LtiError {
  if (error instanceof errors.JWTExpired) return refuseLaunch("has expired", "staleLaunch");
  if (!(error instanceof errors.JWTClaimValidationFailed)) return refuseLaunch("has a signature that does not verify");
  if (error.claim === "nbf") return refuseLaunch("was issued in the future");
  if (error.claim === "iss") return refuseLaunch("names another issuer than the platform that began the launch");
  if (error.claim === "aud") return refuseLaunch("is for another audience than this tool's client id");
  return refuseLaunch(`has no valid claim "${error.claim}"`);
}

function headerOf(token: string): { alg?: unknown; kid?: unknown } {
  try {
    return decodeProtectedHeader(token);
  } catch {
    throw refuseLaunch("is missing, or is not a JWT");
  }
}

async function verifySigned(tool: Tool, platform: Platform, token: string): Promise<JWTPayload> {
  const { alg, kid } = headerOf(token);
  if (alg !== ALGORITHM)
    throw refuseLaunch(`uses the algorithm ${quote(String(alg))}, and only ${ALGORITHM} is allowed`);
  if (typeof kid !== "string") throw refuseLaunch("does not name the key that signed it");
  const lookup = await tool.store().platformKey(platform.keysUrl, kid);
  if ("fault" in lookup) throw refuseLaunch(`can't be verified: ${lookup.fault}`);
  try {
    const { kty, n, e } = lookup.key;
    const { payload } = await jwtVerify(token, await importJWK({ kty, n, e }, ALGORITHM), {
      algorithms: [ALGORITHM],
      issuer: platform.issuer,
      audience: platform.clientId,
      requiredClaims: ["exp", "iat"],
      // For nbf. The one tolerance covers exp too, which the caller checks more strictly.
      clockTolerance: CLOCK_LEAD_SECONDS,
    });
    return payload;
  } catch (error) {
    throw explain(error);
  }
}

function claimsOf<T>(schema: z.ZodType<T>, payload: JWTPayload): T {
  const result = schema.safeParse(payload);
  if (result.success) return result.data;
  throw refuseLaunch(`has no valid claim "${result.error.issues[0].path.join(".").split("/").at(-1)}"`);
}

/** Only a role in this course makes an instructor: Canvas gives the institution's to anyone who teaches any course. */
export function roleOf(roles: string[]): Role {
  const has = (pattern: RegExp): boolean =>
    roles.some((role) => pattern.test(role.replace("http://purl.imsglobal.org/vocab/lis/v2/", "")));
  if (has(/^(membership[#/])?(Instructor|ContentDeveloper|Administrator)(#\w+)?$/)) return "instructor";
  if (has(/^(membership[#/])?Learner(#\w+)?$/)) return "student";
  return has(/^(system|institution)\/person#(Administrator|SysAdmin)$/) ? "instructor" : "guest";
}

/** `nonce` is the one that the login gave out. The caller must still see that it is used only once. */
export async function verifyIdToken(
  tool: Tool,
  platform: Platform,
  token: string,
  nonce: string,
): Promise<ResourceLaunch | DeepLinkingLaunch> {
  const payload = await verifySigned(tool, platform, token);
  const needsParty = payload.azp !== undefined || (Array.isArray(payload.aud) && payload.aud.length > 1);
  if (needsParty && payload.azp !== platform.clientId)
    throw refuseLaunch("was issued to another party (azp) than this tool");
  const now = Date.now() / 1000;
  if ((payload.exp as number) < now - EXPIRY_TOLERANCE_SECONDS) throw refuseLaunch("has expired", "staleLaunch");
  if ((payload.iat as number) > now + CLOCK_LEAD_SECONDS) throw refuseLaunch("was issued in the future");
  if (payload.nonce !== nonce) throw refuseLaunch("has the nonce of another launch", "staleLaunch");

  const common = claimsOf(commonSchema, payload);
  const launcher = {
    user: common.sub,
    role: roleOf(common[CLAIM.roles]),
    deploymentId: common[CLAIM.deploymentId],
    contextId: common[CLAIM.context].id,
    custom: common[CLAIM.custom],
    product: common[CLAIM.platform]?.product_family_code,
  };
  if (!platform.deploymentIds.includes(launcher.deploymentId)) {
    throw refuseLaunch(`names the deployment "${launcher.deploymentId}", which is not registered with this tool`);
  }
  if (common[CLAIM.messageType] === "LtiDeepLinkingRequest") {
    const claims = claimsOf(deepLinkingSchema, payload);
    const { deep_link_return_url, accept_types, data, ...form } = claims[CLAIM.deepLinkingSettings];
    return {
      kind: "deep-linking",
      ...launcher,
      returnUrl: deep_link_return_url,
      acceptTypes: accept_types,
      data: data ?? undefined,
      form,
      // A variable that the platform has no value for is left as it is.
      resourceLinkId: claims[CLAIM.resourceLink]?.id ?? id.regex(/^[^$]/).safeParse(launcher.custom.link_id).data,
    };
  }
  const claims = claimsOf(resourceSchema, payload);
  const grades = claims[CLAIM.gradeService];
  return {
    kind: "resource",
    ...launcher,
    targetLinkUri: claims[CLAIM.targetLinkUri],
    resourceLinkId: claims[CLAIM.resourceLink].id,
    title: claims[CLAIM.resourceLink].title,
    locale: claims[CLAIM.presentation].locale,
    lineItemUrl: grades?.scope.includes(SCORE_SCOPE) ? grades.lineitem : undefined,
    canReadGrades: grades?.scope.includes(RESULT_SCOPE) ?? false,
    rosterUrl: claims[CLAIM.rosterService]?.context_memberships_url,
  };
}
