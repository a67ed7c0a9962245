/** The other tests prove little unless the mock is strict. Here a test plays a careless tool. */
import { expect } from "vitest";
import { prepareLaunch, signToken } from "../mock/launching.ts";
import { SCORE_SCOPE } from "../mock/names.ts";
import { FLAVOURS, TEACHER } from "../mock/site.ts";
import { Agent, formIn } from "./agent.ts";
import { type Course, gradeOf } from "./course.ts";
import { test } from "./fixture.ts";

const SCORE = {
  userId: "7",
  scoreGiven: 7,
  scoreMaximum: 10,
  activityProgress: "Completed",
  gradingProgress: "FullyGraded",
};

function scorePoster(course: Course) {
  const { site } = course;
  const link = course.addLink();
  site.gradableUsers.add("7");
  site.accessTokens.set("token", [SCORE_SCOPE]);
  const sound = { Authorization: "Bearer token", "Content-Type": "application/vnd.ims.lis.v1.score+json" };
  const soundPath = site.isMoodle ? "lineitem/scores?type_id=4" : "scores";
  async function post(seconds: string, changes = {}, headers = {}, path = soundPath): Promise<number> {
    const body = JSON.stringify({ ...SCORE, timestamp: `2026-01-01T00:00:${seconds}Z`, ...changes });
    const init = { method: "POST", body, headers: { ...sound, ...headers } };
    return (await fetch(`${site.origin}/lineitems/${link.id}/${path}`, init)).status;
  }
  return { post, grade: () => gradeOf(link, "7") };
}

test("Moodle's rules for scores", async ({ course }) => {
  const { post, grade } = scorePoster(course);
  expect(await post("01.100", {}, {}, "lineitem?type_id=4/scores")).toBe(400);
  expect(await post("01.100", {}, { "Content-Type": "application/json" })).toBe(400);
  expect(await post("01.100", { userId: "2" })).toBe(400);
  expect([await post("01.100"), grade()]).toEqual([200, 70]);
  expect(await post("01.900")).toBe(409);
  expect([await post("02.000", { scoreGiven: 2 }), grade()]).toEqual([200, 20]);
  expect([await post("03.000", { gradingProgress: "Pending" }), grade()]).toEqual([200, Number.NaN]);
});

test("Canvas's rules for scores", async ({ newCourse }) => {
  const { post } = scorePoster(await newCourse({ flavour: "canvas" }));
  expect(await post("01")).toBe(400);
  expect(await post("01.500", {}, { "User-Agent": "" })).toBe(403);
  expect(await post("01.500", { scoreMaximum: undefined })).toBe(422);
  expect(await post("01.500")).toBe(200);
  expect(await post("01.400")).toBe(400);
});

test.for(FLAVOURS)("%s takes nothing that the tool has not signed", async (flavour, { newCourse }) => {
  const { site } = await newCourse({ flavour });
  const claims = { iss: site.clientId, sub: site.clientId, iat: 0, exp: 2 ** 32, jti: "1", nonce: "1" };
  const jwt = await signToken({ ...claims, aud: [site.issuer, `${site.origin}/token`] }, site.key);
  const fields = {
    grant_type: "client_credentials",
    client_assertion_type: "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
    scope: SCORE_SCOPE,
    client_assertion: jwt,
    JWT: jwt,
  };
  for (const path of ["token", "deep-link-return?course=5"]) {
    const page = await new Agent().post({ action: `${site.origin}/${path}`, fields });
    expect(page).toMatchObject({ status: 401, html: expect.stringContaining("no applicable key") });
  }
});

test("a message hint works once", async ({ course }) => {
  const agent = new Agent();
  const login = formIn(await agent.open(prepareLaunch(course.site, { person: TEACHER }).url));
  expect([(await agent.post(login)).status, (await agent.post(login)).status]).toEqual([200, 400]);
});
