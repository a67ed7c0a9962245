import { expect } from "vitest";
import { prepareLaunch } from "../mock/launching.ts";
import { student, TEACHER } from "../mock/site.ts";
import { Agent, formIn } from "./agent.ts";
import { gradeOf } from "./course.ts";
import { test } from "./fixture.ts";
import { LTI_VARS, Operator, SECRET } from "./operator.ts";
import { expectRefusal } from "./refusal.ts";

test.for([
  ["POST", "invitations"],
  ["GET", "platforms"],
  ["POST", "platforms"],
  ["DELETE", "platforms?id=1"],
])("%s %s needs the secret", async ([method, path], { tool }) => {
  for (const secret of ["", "wrong", SECRET.slice(0, -1), SECRET + SECRET]) {
    const reply = await new Operator(tool.url, secret).call(method, path);
    expect(reply).toMatchObject({ status: 401, body: { title: "This is for the tool's operator" } });
  }
});

test("the list gives the tool's addresses, and each platform's settings", async ({ course, tool }) => {
  const { origin, clientId, deploymentId } = course.site;
  const { body } = await tool.operator.call("GET", "platforms");
  const base = `${tool.url}/lti`;
  expect(body.tool).toEqual({ login: `${base}/login`, launch: `${base}/launch`, jwks: `${base}/jwks` });
  expect(body.platforms).toEqual([
    {
      id: expect.any(String),
      issuer: origin,
      clientId,
      deploymentIds: [deploymentId],
      authorizationUrl: `${origin}/authorize`,
      tokenUrl: `${origin}/token`,
      keysUrl: `${origin}/keys`,
    },
  ]);
});

test("a platform that is removed loses its scores, and can be added by hand", async ({
  course,
  tool: { operator },
}) => {
  const { id, ...settings } = await operator.platformOf(course.site);
  const link = course.addLink();
  const before = await course.visit(student("7"), link);
  await before.score(1);
  await expect.poll(() => gradeOf(link, "7")).toBe(25);

  expect((await operator.remove(course.site)).body.removed).toBe(id);
  expect(await operator.remove(course.site)).toMatchObject({ status: 404, body: { title: "No such platform" } });
  expect((await before.score(2)).status).toBe(409);
  const agent = new Agent();
  const login = formIn(await agent.open(prepareLaunch(course.site, { person: TEACHER }).url));
  expectRefusal(await agent.post(login), 401, "Unknown platform");

  expect((await operator.call("POST", "platforms", settings)).body.platform).toMatchObject(settings);
  expect(await (await course.watchScores(link))()).toEqual([]);
  const after = await course.visit(student("7"), link);
  expect(after.page.inputs).toEqual(before.page.inputs);
  await after.score(4);
  await expect.poll(() => gradeOf(link, "7")).toBe(100);
});

test("a platform that is edited keeps its scores", async ({ course, tool: { operator } }) => {
  const link = course.addLink();
  await (await course.visit(student("7"), link)).score(1);
  const platform = await operator.platformOf(course.site);
  await operator.call("POST", "platforms", { ...platform, deploymentIds: [] });
  expectRefusal(await course.launchWith(), 401, "which is not registered with this tool");
  await operator.call("POST", "platforms", platform);
  expect(await (await course.watchScores(link))()).toMatchObject([{ user: "7", passed: 1 }]);
});

test("settings with an address that is not allowed are refused", async ({ course, tool: { operator } }) => {
  const platform = await operator.platformOf(course.site);
  const { status, body } = await operator.call("POST", "platforms", { ...platform, tokenUrl: "ftp://127.0.0.1/" });
  expect([status, body.detail]).toEqual([422, expect.stringContaining("expected a public HTTPS address")]);
  expect(await operator.platformOf(course.site)).toEqual(platform);
});

test.for([
  ["", []],
  ["verdicts", [expect.stringContaining("without spending attempts")]],
  ["answers", [expect.stringContaining("get the answer to any input")]],
] as const)(
  "the operator and teachers are warned only if need be: LTI_PUBLIC_ACCESS=%s",
  async ([LTI_PUBLIC_ACCESS, warnings], { newCourse }) => {
    const course = await newCourse({ ownTool: { vars: { ...LTI_VARS, API_KEYS: "", LTI_PUBLIC_ACCESS } } });
    const link = course.addLink();
    expect((await course.tool.operator.call("GET", "platforms")).body.warnings).toEqual(warnings);
    expect((await course.launch({ person: TEACHER })).data.warnings).toEqual(warnings);
    expect((await course.visit(TEACHER, link)).page.instructor?.warnings).toEqual(warnings);
    await expect.poll(() => course.tool.log().includes("LTI_PUBLIC_ACCESS")).toBe(warnings.length > 0);

    const visit = await course.visit(student("7"), link);
    expect(visit.html).not.toContain("LTI_PUBLIC_ACCESS");
    expect((await visit.submit(["", "", "", ""])).status, "a student needs no key").toBe(200);
  },
);
