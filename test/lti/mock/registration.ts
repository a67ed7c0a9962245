import { type Context, Hono } from "hono";
import { TOOL_CONFIGURATION } from "./names.ts";
import { demand, demandValues, framing } from "./replies.ts";
import type { Site, ToolRegistration } from "./site.ts";

function readRegistration(body: any): ToolRegistration {
  demandValues(body, {
    application_type: "web",
    response_types: ["id_token"],
    token_endpoint_auth_method: "private_key_jwt",
  });
  for (const grant of ["implicit", "client_credentials"])
    demand(body.grant_types?.includes(grant), `${grant} is needed`);
  for (const name of ["initiate_login_uri", "client_name", "jwks_uri", "scope"]) {
    demand(typeof body[name] === "string", `${name} is needed`);
  }
  const { domain, target_link_uri, claims, messages, custom_parameters } = body[TOOL_CONFIGURATION] ?? {};
  demand([body.redirect_uris, claims, messages].every(Array.isArray), "redirect_uris, claims and messages are lists");
  demand(domain === new URL(target_link_uri).host, "domain must match target_link_uri, port included");
  return {
    loginUrl: body.initiate_login_uri,
    redirectUris: body.redirect_uris,
    jwksUrl: body.jwks_uri,
    targetLinkUri: target_link_uri,
    scopes: body.scope.split(" "),
    claims,
    custom: custom_parameters ?? {},
    canDeepLink: messages.some(
      ({ type, placements }: any) => type === "LtiDeepLinkingRequest" && placements?.includes("assignment_selection"),
    ),
  };
}

/** Where the LMS sends its administrator's browser, once they have pasted the tool's link. */
export function registrationUrl(site: Site, invitationUrl: string): string {
  const url = new URL(invitationUrl);
  url.searchParams.set("openid_configuration", `${site.origin}/configuration`);
  url.searchParams.set("registration_token", site.registrationToken);
  return url.href;
}

export function registrationRoutes(site: Site): Hono {
  const demandToken = ({ req }: Context): void =>
    demand(req.header("Authorization") === `Bearer ${site.registrationToken}`, "the registration token is needed", 401);

  return new Hono()
    .get("/add-tool", (c) => c.html(framing(registrationUrl(site, c.req.query("url") ?? ""))))
    .get("/configuration", (c) => {
      if (!site.isMoodle) demandToken(c);
      return c.json({
        issuer: site.issuer,
        authorization_endpoint: `${site.origin}/authorize`,
        token_endpoint: `${site.origin}/token`,
        jwks_uri: `${site.origin}/keys`,
        registration_endpoint: `${site.origin}/registration`,
        id_token_signing_alg_values_supported: ["RS256"],
      });
    })
    .post("/registration", async (c) => {
      demandToken(c);
      demand(c.req.header("Content-Type") === "application/json", "JSON is needed");
      const body = await c.req.json();
      site.tool = readRegistration(body);
      const deployment = { deployment_id: site.deploymentId };
      const extra = site.isMoodle
        ? { [TOOL_CONFIGURATION]: { ...body[TOOL_CONFIGURATION], ...deployment } }
        : deployment;
      return c.json({ ...body, client_id: site.clientId, ...extra });
    });
}
