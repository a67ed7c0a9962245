/** Launches that must not open, each with the page that says why. */
import { type JWTPayload, SignJWT, UnsecuredJWT } from "jose";
import { describe, expect } from "vitest";
import { signToken } from "../mock/launching.ts";
import { DEEP_LINKING, LTI } from "../mock/names.ts";
import { newSigningKey, type SigningKey, student, type Tampering, TEACHER } from "../mock/site.ts";
import { Agent } from "./agent.ts";
import { test } from "./fixture.ts";
import { expectRefusal } from "./refusal.ts";

const NOW = Math.floor(Date.now() / 1000);

async function signWithAnotherKey(claims: JWTPayload, { jwk }: SigningKey): Promise<string> {
  return signToken(claims, { ...(await newSigningKey()), jwk });
}

async function swapUser(claims: JWTPayload, key: SigningKey): Promise<string> {
  const [signed, wanted] = await Promise.all([signToken(claims, key), signToken({ ...claims, sub: "8" }, key)]);
  return signed.split(".").with(1, wanted.split(".")[1]).join(".");
}

function signWithPublicKey(claims: JWTPayload, { jwk }: SigningKey): Promise<string> {
  return new SignJWT(claims).setProtectedHeader({ alg: "HS256", kid: jwk.kid }).sign(Buffer.from(`${jwk.n}`));
}

describe("a token", () => {
  test.for<[string, Tampering, string]>([
    ["signed by another key", { sign: signWithAnotherKey }, "has a signature that does not verify"],
    ["changed after signing", { sign: swapUser }, "has a signature that does not verify"],
    ["with alg none", { sign: (claims) => new UnsecuredJWT(claims).encode() }, 'uses the algorithm "none"'],
    ["with alg HS256", { sign: signWithPublicKey }, 'uses the algorithm "HS256", and only RS256 is allowed'],
    ["with no kid", { sign: (claims, key) => signToken(claims, { ...key, jwk: {} }) }, "does not name the key"],
    ["that is not a JWT", { sign: () => "hello" }, "is missing, or is not a JWT"],
    ["that has expired", { claims: { iat: NOW - 120, exp: NOW - 60 } }, "has expired. Open the activity again"],
    ["from the future", { claims: { iat: NOW + 3600, exp: NOW + 3660 } }, "was issued in the future"],
    ["not yet valid", { claims: { nbf: NOW + 3600 } }, "was issued in the future"],
    ["from a wrong issuer", { claims: { iss: "https://other.example" } }, "names another issuer"],
    ["for a wrong audience", { claims: { aud: "other" } }, "is for another audience"],
    ["for a wrong party", { claims: { azp: "other" } }, "was issued to another party (azp)"],
    ["of a wrong deployment", { claims: { [`${LTI}deployment_id`]: "9" } }, 'names the deployment "9", which is not'],
    ["with a wrong nonce", { claims: { nonce: "other" } }, "has the nonce of another launch"],
    ["of a wrong version", { claims: { [`${LTI}version`]: "1.1" } }, 'has no valid claim "version"'],
    ["of a wrong type", { claims: { [`${LTI}message_type`]: "Other" } }, 'has no valid claim "message_type"'],
    ["with no link id", { claims: { [`${LTI}resource_link`]: {} } }, 'has no valid claim "resource_link.id"'],
    ["for another tool", { claims: { [`${LTI}target_link_uri`]: "https://other.example/" } }, "is for the address"],
  ])("%s is refused", async ([, tampering, fault], { course }) => {
    expectRefusal(await course.launchWith(tampering), 401, `This launch was refused: Its token ${fault}`);
  });

  test.for(["exp", "iat", "sub", `${LTI}roles`, `${LTI}deployment_id`, `${LTI}target_link_uri`])(
    "without %s is refused",
    async (claim, { course }) => {
      const page = await course.launchWith({ claims: { [claim]: undefined } });
      expectRefusal(page, 401, `has no valid claim "${claim.replace(LTI, "")}"`);
    },
  );

  test("with several audiences must name this tool as its party", async ({ course }) => {
    const { clientId } = course.site;
    const aud = ["other", clientId];
    expectRefusal(await course.launchWith({ claims: { aud } }), 401, "another party (azp)");
    expect((await course.launchWith({ claims: { aud, azp: clientId } })).data.kind).toBe("exercise");
  });

  test("for one Canvas site is refused at another, though they share an issuer and a key", async ({ newCourse }) => {
    const [ours, theirs] = await Promise.all([newCourse({ flavour: "canvas" }), newCourse({ flavour: "canvas" })]);
    const { clientId } = theirs.site;
    for (const course of [ours, theirs]) await course.shareIssuer();
    expectRefusal(await ours.launchWith({ claims: { aud: clientId, azp: clientId } }), 401, "another audience");
  });
});

describe("a login's state", () => {
  test("opens one launch: a replayed nonce is refused, even in a race", async ({ course }) => {
    const agent = new Agent();
    const form = await course.logIn(agent, { person: student("7"), link: course.addLink() });
    const pages = await Promise.all([1, 2, 3, 4].map(() => agent.post(form)));
    expect(pages.map(({ status }) => status).sort()).toEqual([200, 401, 401, 401]);
    expectRefusal(await agent.post(form), 401, "This page can't be loaded twice");
  });

  test("from another browser is refused, and still works in its own", async ({ course }) => {
    const [owner, other] = [new Agent(), new Agent()];
    const link = course.addLink();
    const form = await course.logIn(owner, { person: student("7"), link });
    await course.logIn(other, { person: student("8"), link });
    for (const stranger of [other, new Agent()]) {
      expectRefusal(await stranger.post(form), 403, "This launch began in another browser");
    }
    expect((await owner.post(form)).data.kind).toBe("exercise");
  });

  test("that is made up is refused", async ({ course }) => {
    const agent = new Agent();
    const { action, fields } = await course.logIn(agent, { person: TEACHER });
    expectRefusal(
      await agent.post({ action, fields: { ...fields, state: "x" } }),
      401,
      "This launch is not valid here",
    );
  });

  test("that comes back with the platform's error shows it, as text", async ({ course }) => {
    const agent = new Agent();
    const { action, fields } = await course.logIn(agent, { person: TEACHER });
    const page = await agent.post({ action, fields: { state: fields.state, error: "<b>login_required" } });
    expectRefusal(page, 401, 'The platform refused this launch: It said "<b>login_required"');
    expect(page.html).not.toContain("<b>");
  });
});

test.for(["launch", "login"])("an LTI 1.1 launch of /lti/%s is told what it is", async (path, { tool }) => {
  const fields = { lti_message_type: "basic-lti-launch-request", lti_version: "LTI-1p0", oauth_consumer_key: "key" };
  const page = await new Agent().post({ action: `${tool.url}/lti/${path}`, fields });
  expectRefusal(page, 400, "This tool needs LTI 1.3: The LMS sent an LTI 1.1 launch");
});

test("a refusal is in the student's language, with the detail for an administrator after it", async ({ course }) => {
  const launch = { person: student("7"), link: course.addLink(), claims: { aud: "other" } };
  const page = await course.launch(launch, new Agent("es-MX,en;q=0.5"));
  expectRefusal(
    page,
    401,
    "Se ha rechazado este acceso: Enseña esto a quien administre el sitio de tu curso. (Its token",
  );
  expect(page.html).toContain('<html lang="es">');
});

describe("the picker", () => {
  test("is refused to a student", async ({ newCourse }) => {
    const course = await newCourse({ flavour: "canvas" });
    expectRefusal(await course.launch({ person: student("7") }), 403, "This page is for instructors");
  });

  test.for([
    ["https://lms.example/", "file", 400, "This place takes no LTI links"],
    ["javascript:void 0", "ltiResourceLink", 401, "which is not a public HTTPS address"],
  ] as const)("is refused where it would return to %s with a %s", async ([url, type, status, message], { course }) => {
    const claims = { [`${DEEP_LINKING}deep_linking_settings`]: { deep_link_return_url: url, accept_types: [type] } };
    expectRefusal(await course.launch({ person: TEACHER, claims }), status, message);
  });
});

test.for([
  [{ problem: "" }, "It names no problem"],
  [{ problem: "chess" }, 'It names the unknown problem "chess"'],
  [{ count: "99" }, "count"],
  [{ generator: "99" }, "generator"],
  [{ problem: "valleys", neighbours: "5" }, "neighbours"],
] as const)("a link with %o says that it is not set up", async ([custom, fault], { course }) => {
  const page = await course.launch({ person: student("7"), link: course.addLink(custom) });
  expectRefusal(page, 400, "This link is not set up");
  expect(page.message).toContain(fault);
});
