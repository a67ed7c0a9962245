import type { JWTPayload } from "jose";
import { DEEP_LINKING, GRADE_SERVICE, LTI, ROSTER_SCOPE, ROSTER_SERVICE, VOCABULARY } from "./names.ts";
import type { Launch, Link, Site } from "./site.ts";

/** Sent with every launch, as by a site that shares more than it was asked for. */
export const PERSONAL_DETAILS = { name: "Wilhelmina Quartermaine", email: "wilhelmina@school.example" };

/** A variable without a value is left as it is, and Moodle has no value for any of these. */
function customClaim(site: Site, { link, editing }: Launch): Record<string, string> {
  const date = (time?: number) => time && new Date(time).toISOString().replace("Z", "+00:00");
  const values: Record<string, unknown> = {
    "$ResourceLink.id": (link ?? editing)?.id,
    "$ResourceLink.submission.endDateTime": date(link?.dueAt),
    "$ResourceLink.available.endDateTime": date(link?.closesAt),
  };
  const entries = Object.entries({ ...site.tool?.custom, ...link?.custom });
  return Object.fromEntries(entries.map(([name, value]) => [name, `${(!site.isMoodle && values[value]) || value}`]));
}

function resourceClaims(site: Site, link: Link): JWTPayload {
  const lineitem = `${site.origin}/lineitems/${link.id}${site.isMoodle ? "/lineitem?type_id=4" : ""}`;
  return {
    [`${LTI}message_type`]: "LtiResourceLinkRequest",
    [`${LTI}target_link_uri`]: link.url,
    [`${LTI}resource_link`]: { id: link.id, title: link.title, description: site.isMoodle ? "" : null },
    [ROSTER_SERVICE]: site.tool?.scopes.includes(ROSTER_SCOPE)
      ? { context_memberships_url: `${site.origin}/members`, service_versions: ["2.0"] }
      : undefined,
    [GRADE_SERVICE]: { scope: site.tool?.scopes, lineitem: link.maximum ? lineitem : undefined },
  };
}

function deepLinkingClaims(site: Site, editing: Link | undefined): JWTPayload {
  return {
    [`${LTI}message_type`]: "LtiDeepLinkingRequest",
    [`${DEEP_LINKING}deep_linking_settings`]: {
      deep_link_return_url: `${site.origin}/deep-link-return?course=5${editing ? `&editing=${editing.id}` : ""}`,
      accept_types: ["ltiResourceLink"],
      data: site.isMoodle ? undefined : site.deepLinkData,
      // Moodle sends what its form holds, with the tool's name for an empty one.
      ...(site.isMoodle && { title: editing?.title ?? "answerkey", text: editing?.text ?? "" }),
    },
  };
}

export function launchClaims(site: Site, launch: Launch, nonce: string): JWTPayload {
  const { person, link, claims } = launch;
  const now = Math.floor(Date.now() / 1000) + site.clockLeadSeconds;
  // Canvas tells of the roles that a person has in any course, so its students may well be instructors elsewhere.
  const roles = site.isMoodle ? person.roles : [...person.roles, "institution/person#Instructor", "system/person#User"];
  return {
    iss: site.issuer,
    aud: site.clientId,
    azp: site.isMoodle ? undefined : site.clientId,
    sub: person.id,
    iat: now,
    exp: now + (site.isMoodle ? 60 : 3600),
    nonce,
    ...PERSONAL_DETAILS,
    [`${LTI}version`]: "1.3.0",
    [`${LTI}deployment_id`]: site.deploymentId,
    [`${LTI}roles`]: roles.map((role) => VOCABULARY + role),
    [`${LTI}context`]: { id: "5", title: "Programming" },
    [`${LTI}tool_platform`]: { product_family_code: site.flavour },
    [`${LTI}custom`]: customClaim(site, launch),
    [`${LTI}launch_presentation`]: { locale: "en", document_target: "iframe" },
    ...(link ? resourceClaims(site, link) : deepLinkingClaims(site, launch.editing)),
    ...claims,
  };
}
