import { expect } from "vitest";
import { Agent } from "./agent.ts";
import { test } from "./fixture.ts";
import { expectRefusal } from "./refusal.ts";

const UNREGISTERED = { isRegistered: false };
const NOT_VALID = "This registration link is not valid: A link works once";

test.for(["", "?invitation=made-up"])(
  "a link with the query %j is refused, with no call",
  async (query, { newCourse, tool }) => {
    const course = await newCourse(UNREGISTERED);
    expectRefusal(await course.register(`${tool.url}/lti/register${query}`), 403, NOT_VALID);
    expect(course.trouble.calls).toEqual([]);
  },
);

test("an invitation works once, even in a race", async ({ newCourse, tool }) => {
  const courses = await Promise.all([1, 2, 3].map(() => newCourse(UNREGISTERED)));
  const invitation = await tool.operator.invite();
  const pages = await Promise.all(courses.map((course) => course.register(invitation)));
  expect(pages.map(({ status }) => status).sort()).toEqual([200, 403, 403]);
  expectRefusal(await courses[pages.findIndex(({ status }) => status === 403)].register(invitation), 403, NOT_VALID);
});

test("a finished registration can be reloaded, with no further call", async ({ newCourse, tool }) => {
  const course = await newCourse(UNREGISTERED);
  const invitation = await tool.operator.invite();
  const { data } = await course.register(invitation);
  expect((await course.register(invitation)).data).toEqual(data);
  expect(course.trouble.calls).toHaveLength(2);
});

test.for([
  (): string => "https://canvas.instructure.com",
  (origin: string): string => origin.slice(0, -1),
  (origin: string): string => `${origin}/config`,
  (): string => "not an address",
])("a configuration that is not at its issuer's address is refused: %$", async (issuerOf, { newCourse }) => {
  const course = await newCourse(UNREGISTERED);
  course.site.issuer = issuerOf(course.site.origin);
  expectRefusal(await course.register(), 502, "configuration is not at the address of its issuer");
  expect(course.trouble.callsTo("registration")).toEqual([]);
});

test("an invitation that is merely opened is not used up", async ({ newCourse, tool }) => {
  const course = await newCourse(UNREGISTERED);
  const invitation = await tool.operator.invite();
  expectRefusal(await new Agent().open(invitation), 400, "This link is for your LMS");
  expect((await course.register(invitation)).data).toEqual({ kind: "registered", hasDeployment: true });
});

test("an invitation can repeat a platform's registration, but can't change it", async ({ course }) => {
  const before = await course.tool.operator.platformOf(course.site);
  expect((await course.register()).data).toMatchObject({ kind: "registered" });
  const body = JSON.stringify({ client_id: course.site.clientId, deployment_id: "another" });
  course.trouble.begin("registration", { status: 200, body });
  expectRefusal(await course.register(), 409, "This platform is registered already");
  expect(await course.tool.operator.platformOf(course.site)).toEqual(before);
});

test("a platform that names no deployment is registered, and launches wait for one", async ({ newCourse }) => {
  const course = await newCourse({ ...UNREGISTERED, flavour: "canvas" });
  course.trouble.begin("registration", { status: 200, body: JSON.stringify({ client_id: course.site.clientId }) });
  expect((await course.register()).data).toEqual({ kind: "registered", hasDeployment: false });
  expect(await course.tool.operator.platformOf(course.site)).toMatchObject({ deploymentIds: [] });
});

test.for([
  ["configuration", { status: 200, body: "<html>" }, "asked for its configuration, the platform sent something else"],
  ["registration", { status: 401, body: "too late" }, "the platform answered 401 and said “too late”"],
] as const)("a fault in the %s is told, and nothing is kept", async ([endpoint, fault, cause], { newCourse, tool }) => {
  const course = await newCourse(UNREGISTERED);
  course.trouble.begin(endpoint, fault);
  expectRefusal(await course.register(), 502, cause);
  expect(await tool.operator.platformOf(course.site)).toBeUndefined();
});
