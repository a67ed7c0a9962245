/**
 * ../stored/version-1 is the storage that release 0.1.0 (commit 3a9314c) left in workerd when it was killed, gzipped. Its
 * keys were made for this test. The JSON beside it has what that release showed: each student's inputs, as a hash.
 */
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, inject, onTestFinished, test } from "vitest";
import { startMockLms } from "../mock/index.ts";
import { SCORE_SCOPE } from "../mock/names.ts";
import { student } from "../mock/site.ts";
import { Course, gradeOf } from "./course.ts";
import { startTool } from "./tool.ts";

const STORED = "test/lti/stored/version-1";
const known = JSON.parse(readFileSync(`${STORED}.json`, "utf8"));

/** The mock has another port each time. SQLite does not mind text that changes and keeps its length. */
function unpack(origin: string): string {
  expect(origin).toHaveLength(known.origin.length);
  const folder = mkdtempSync(join(inject("ltiFolder"), "stored-"));
  mkdirSync(join(folder, "lti"));
  for (const name of readdirSync(STORED)) {
    const bytes = gunzipSync(readFileSync(join(STORED, name))).toString("latin1");
    writeFileSync(join(folder, "lti", name.replace(/\.gz$/, "")), bytes.replaceAll(known.origin, origin), "latin1");
  }
  return folder;
}

async function upgradedCourse(): Promise<Course> {
  const lms = await startMockLms("canvas");
  const { site, trouble } = lms;
  Object.assign(site, { issuer: known.issuer, clientId: known.clientId, deploymentId: known.deploymentId });
  site.gradableUsers.add("8");
  trouble.begin("token", "stall");
  const tool = await startTool({ ltiStorage: unpack(site.origin) });
  onTestFinished(() => tool.kill().then(lms.stop));
  const [loginUrl, launch, jwksUrl] = ["login", "launch", "jwks"].map((name) => `${tool.url}/lti/${name}`);
  const registration = { scopes: [SCORE_SCOPE], claims: [], custom: {}, canDeepLink: true };
  site.tool = { loginUrl, jwksUrl, redirectUris: [launch], targetLinkUri: launch, ...registration };
  const course = new Course(tool, lms);
  for (const custom of known.customs) course.addLink(custom);
  trouble.end();
  return course;
}

async function expectSameInputs(course: Course): Promise<void> {
  // Student 7 never saw the third link's new problem.
  for (const name of ["0/7", "0/8", "0/9", "1/7", "2/8"]) {
    const [link, user] = name.split("/");
    const { inputs } = (await course.visit(student(user), course.site.links[Number(link)])).page;
    expect(createHash("sha256").update(inputs.join("")).digest("hex").slice(0, 16), name).toBe(known.inputs[name]);
  }
}

test("the released storage opens whole, and its pending grade arrives unprompted", async () => {
  const course = await upgradedCourse();
  const [valleys, word, changed] = course.site.links;
  await expect.poll(() => gradeOf(valleys, "8")).toBe(75);
  expect(await (await fetch(`${course.tool.url}/lti/jwks`)).text()).toContain(known.kid);
  await expectSameInputs(course);

  await expect.poll(await course.watchScores(valleys)).toMatchObject([
    { user: "7", passed: 4, total: 4, attempts: 2, delivery: "delivered" },
    { user: "9", passed: 2, total: 4, attempts: 1, delivery: "refused", note: expect.stringContaining("published") },
    { user: "8", passed: 3, total: 4, attempts: 1, delivery: "delivered" },
  ]);
  expect(await (await course.watchScores(word))()).toMatchObject([{ user: "7", passed: 3, total: 4, attempts: 1 }]);
  expect(await (await course.watchScores(changed))()).toMatchObject([
    { user: "7", passed: null, attempts: 0, grade: { passed: 3, total: 4 }, delivery: "delivered" },
    { user: "8", passed: null, attempts: 1, grade: { passed: 4, total: 4 }, delivery: "delivered" },
  ]);

  const { score } = await course.visit(student("7"), word);
  expect((await score(1)).body.standing).toEqual({ passed: 3, total: 4, attempts: 2, delivery: "delivered" });
  expect(course.scoresSentFor("7")).toEqual([]);
  expect(course.tool.log()).not.toMatch(/"level":"error"|uncaught/i);
});

test("its links outlast a reinstallation before their next launch, though the old deployment is dropped", async () => {
  const course = await upgradedCourse();
  course.site.deploymentId = "2:new";
  await course.saveByHand({ deploymentIds: ["2:new"] });
  await expectSameInputs(course);
  expect((await course.visit(student("7"), course.site.links[0])).page.standing).toMatchObject({ passed: 4 });
});
