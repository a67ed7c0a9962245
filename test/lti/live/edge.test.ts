import fc from "fast-check";
import { expect, onTestFinished } from "vitest";
import { startMockLms } from "../mock/index.ts";
import { student, TEACHER } from "../mock/site.ts";
import { Agent } from "./agent.ts";
import { Course, gradeOf } from "./course.ts";
import { test } from "./fixture.ts";
import { Operator } from "./operator.ts";
import { type RunningTool, startTool } from "./tool.ts";

test("below a prefix, a teacher's own small problem is picked, solved and graded", async () => {
  const [tool, lms] = await Promise.all([startTool({ entry: "test/lti/course-worker.ts" }), startMockLms("moodle")]);
  onTestFinished(() => tool.kill().finally(lms.stop));
  const url = `${tool.url}/judge`;
  const course = new Course({ url, operator: new Operator(url) } as RunningTool, lms);
  expect(await course.register()).toMatchObject({ data: { kind: "registered" } });

  const teacher = new Agent();
  const { data: picker } = await course.launch({ person: TEACHER }, teacher);
  expect(picker.problems).toMatchObject([{ id: "double" }]);
  const { body } = await teacher.call(`${url}/lti/deep-link`, picker.ticket, {
    custom: { problem: "double", count: "4" },
  });
  await teacher.post({ action: body.returnUrl, fields: { JWT: body.jwt } });
  const [link] = course.site.links;
  expect(link).toMatchObject({ url: `${url}/lti/launch`, title: "Twice <b>" });

  const visit = await course.visit(student("7"), link);
  expect(visit.html).toContain('src="/judge/assets/lti.js"');
  expect([visit.page.inputs.length, new Set(visit.page.inputs).size]).toEqual([4, 3]);
  expect((await visit.score(3)).body).toMatchObject({ passed: 3, total: 4 });
  await expect.poll(() => gradeOf(link, "7")).toBe(75);
});

test("no call is a 500, with each key dropped or replaced in turn", async ({ course }) => {
  const { url, operator } = course.tool;
  const values = [
    undefined,
    null,
    "",
    -1,
    [],
    {},
    ...fc.sample(fc.jsonValue({ maxDepth: 1 }), { seed: 1, numRuns: 4 }),
  ];
  async function mutate(valid: object, send: (body: any) => Promise<{ status: number }>): Promise<void> {
    const changed = Object.keys(valid).flatMap((key) => values.map((value) => ({ ...valid, [key]: value })));
    for (const body of [valid, ...changed, 7, []]) {
      expect((await send(body)).status, JSON.stringify(body)).toBeLessThan(500);
    }
  }
  const queryOf = (body: any) => new URLSearchParams(JSON.parse(JSON.stringify({ ...body })));

  const link = course.addLink();
  const [learner, teacher, picking] = [
    await course.visit(student("7"), link),
    await course.visit(TEACHER, link),
    new Agent(),
  ];
  const { data: picker } = await course.launch({ person: TEACHER }, picking);
  const choice = { problem: "valleys", lang: "es", count: "5", attempts: "3", generator: "1", neighbours: "4" };
  const pick = (body: unknown) => picking.call(`${url}/lti/deep-link`, picker.ticket, body);
  await mutate(choice, (custom) => pick({ custom }));
  await mutate({ custom: choice, existing: {} }, pick);
  await mutate({ 1: "a" }, (body) => learner.agent.call(`${url}/lti/drafts`, learner.page.ticket, body));
  await mutate({ user: "7", count: 1 }, (allow) => teacher.classScores({ allow }));
  await mutate({ work: learner.page.work, outputs: ["1", "2", "3", "4"], isLast: false }, (body) =>
    learner.agent.call(`${url}/lti/submit`, learner.page.ticket, body),
  );
  await mutate({ all: true, replace: ["7"] }, teacher.classScores);

  const platform = await operator.platformOf(course.site);
  const parameters = { iss: platform.issuer, client_id: platform.clientId, login_hint: "1", state: "x", id_token: "x" };
  for (const route of ["GET login", "POST login", "GET continue", "POST launch", "GET resume", "GET register"]) {
    const [method, path] = route.split(" ");
    await mutate(parameters, (body) =>
      fetch(`${url}/lti/${path}?${queryOf(body)}`, {
        method,
        body: method === "POST" ? queryOf(body) : undefined,
        redirect: "manual",
      }),
    );
  }
  // Another client id, so that the course's own registration stays whole.
  await mutate({ ...platform, clientId: "other" }, (body) => operator.call("POST", "platforms", body));
  for (const route of ["GET links", "DELETE links", "DELETE students", "DELETE platforms"]) {
    const [method, path] = route.split(" ");
    await mutate({ id: "x", platform: "x", user: "x" }, (body) => operator.call(method, `${path}?${queryOf(body)}`));
  }
});
