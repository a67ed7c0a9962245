/**
 * ../stored has the storage that releases 0.1.0 (commit 3a9314c, version 1) and 0.2.0 (commit d16263b, version 2) left in
 * workerd when they were killed, gzipped. The second ran ../edited-worker.ts. Their keys were made for this test. The JSON
 * beside each has what that release showed: each student's inputs, as a hash, by link and user. Students 10 and 11 only
 * looked at theirs, which left no trace.
 */
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, inject, onTestFinished, test } from "vitest";
import { startMockLms } from "../mock/index.ts";
import { RESULT_SCOPE, SCORE_SCOPE } from "../mock/names.ts";
import { student, TEACHER } from "../mock/site.ts";
import { sumsOf } from "./answers.ts";
import { Course, gradeOf } from "./course.ts";
import { deployEdit, EDITED_WORKER, startTool } from "./tool.ts";

const pathOf = (version: number): string => `test/lti/stored/version-${version}`;
const knownOf = (version: number): any => JSON.parse(readFileSync(`${pathOf(version)}.json`, "utf8"));

/** The mock has another port each time. SQLite does not mind text that changes and keeps its length. */
function unpack(version: number, origin: string): string {
  const [stored, known] = [pathOf(version), knownOf(version)];
  expect(origin).toHaveLength(known.origin.length);
  const folder = mkdtempSync(join(inject("ltiFolder"), "stored-"));
  mkdirSync(join(folder, "lti"));
  for (const name of readdirSync(stored)) {
    const bytes = gunzipSync(readFileSync(join(stored, name))).toString("latin1");
    writeFileSync(join(folder, "lti", name.replace(/\.gz$/, "")), bytes.replaceAll(known.origin, origin), "latin1");
  }
  return folder;
}

async function upgradedCourse(version: number): Promise<Course> {
  const known = knownOf(version);
  const lms = await startMockLms("canvas");
  const { site, trouble } = lms;
  Object.assign(site, { issuer: known.issuer, clientId: known.clientId, deploymentId: known.deploymentId });
  site.gradableUsers.add("8");
  trouble.begin("token", "stall");
  const tool = await startTool({
    ltiStorage: unpack(version, site.origin),
    entry: version > 1 ? EDITED_WORKER : undefined,
  });
  onTestFinished(() => tool.kill().then(lms.stop));
  const [loginUrl, launch, jwksUrl] = ["login", "launch", "jwks"].map((name) => `${tool.url}/lti/${name}`);
  const scopes = version > 1 ? [SCORE_SCOPE, RESULT_SCOPE] : [SCORE_SCOPE];
  const registration = { scopes, claims: [], custom: {}, canDeepLink: true };
  site.tool = { loginUrl, jwksUrl, redirectUris: [launch], targetLinkUri: launch, ...registration };
  const course = new Course(tool, lms);
  for (const custom of known.customs) course.addLink(custom);
  trouble.end();
  return course;
}

async function expectSameInputs(course: Course, version: number): Promise<void> {
  for (const [name, hash] of Object.entries(knownOf(version).inputs)) {
    // Under version 1, student 7 never saw the third link's new problem.
    if (version === 1 && name === "2/7") continue;
    const [link, user] = name.split("/");
    const { inputs, replaced } = (await course.visit(student(user), course.site.links[Number(link)])).page;
    expect([createHash("sha256").update(inputs.join("")).digest("hex").slice(0, 16), replaced], name).toEqual([
      hash,
      [],
    ]);
  }
}

test("version 1 opens whole, and its pending grade arrives unprompted", async () => {
  const course = await upgradedCourse(1);
  const [valleys, word, changed] = course.site.links;
  await expect.poll(() => gradeOf(valleys, "8")).toBe(75);
  expect(await (await fetch(`${course.tool.url}/lti/jwks`)).text()).toContain(knownOf(1).kid);
  await expectSameInputs(course, 1);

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

test("version 1's links outlast a reinstallation before their next launch, though the old deployment is dropped", async () => {
  const course = await upgradedCourse(1);
  course.site.deploymentId = "2:new";
  await course.saveByHand({ deploymentIds: ["2:new"] });
  await expectSameInputs(course, 1);
  expect((await course.visit(student("7"), course.site.links[0])).page.standing).toMatchObject({ passed: 4 });
});

test("version 2 opens whole, with its hand-ins and mistakes, and its pending grade arrives unprompted", async () => {
  const course = await upgradedCourse(2);
  const [valleys, sum, isValley] = course.site.links;
  await expect.poll(() => gradeOf(valleys, "8")).toBe(75);
  expect(await (await fetch(`${course.tool.url}/lti/jwks`)).text()).toContain(knownOf(2).kid);
  await expectSameInputs(course, 2);

  await expect.poll(await course.watchScores(valleys)).toMatchObject([
    { user: "7", passed: 4, total: 4, attempts: 2, delivery: "delivered", hints: [] },
    { user: "9", passed: 0, attempts: 1, hints: [{ id: "counts-from-zero", isUncertain: true }] },
    { user: "8", passed: 3, attempts: 1, delivery: "delivered" },
  ]);
  expect((await (await course.watchScores(isValley))())[0].hints).toEqual([{ id: "slip-case-or-spacing" }]);

  const { page, submit } = await course.visit(student("7"), sum);
  const outputs = sumsOf(page.inputs).with(2, "wrong");
  expect(page).toMatchObject({ maxAttempts: 2, last: { passed: 5, outputs } });
  const again = await submit(outputs.map((output) => `${output}\n`));
  expect(again.body).toMatchObject({ isRepeat: true, standing: { passed: 5, attempts: 1 } });
  expect((await submit(sumsOf(page.inputs))).body.standing).toMatchObject({ passed: 6, attempts: 2 });
  expect(course.tool.log()).not.toMatch(/"level":"error"|uncaught/i);
});

test("after the upgrade, an edit leaves the inputs of those who have been back, and the others are told", async () => {
  const course = await upgradedCourse(2);
  const [, sum] = course.site.links;
  await course.visit(TEACHER, sum);
  const { inputs } = (await course.visit(student("10"), sum)).page;
  await deployEdit(course.tool, "wider");
  expect((await course.visit(student("10"), sum)).page).toMatchObject({ inputs, replaced: [] });
  expect((await course.visit(student("11"), sum)).page.replaced).toEqual([1, 2, 3, 4, 5, 6]);
  expect((await course.visit(student("11"), course.addLink(sum.custom))).page.replaced).toEqual([]);
});
