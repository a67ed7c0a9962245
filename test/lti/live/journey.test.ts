import { expect } from "vitest";
import { problems } from "../../../src/problems/index.ts";
import { FLAVOURS, student, TEACHER } from "../mock/site.ts";
import { Agent } from "./agent.ts";
import { gradeOf } from "./course.ts";
import { test } from "./fixture.ts";

test.for(FLAVOURS)("%s: a teacher picks an exercise, and a student's grade arrives", async (flavour, { newCourse }) => {
  const course = await newCourse({ flavour });
  const teacher = new Agent();
  const { data: picker } = await course.launch({ person: TEACHER }, teacher);
  expect(picker.problems).toHaveLength(problems.length);
  const choice = { problem: "knight", lang: "es", count: "5", attempts: "3" };
  const { body } = await teacher.call(`${course.tool.url}/lti/deep-link`, picker.ticket, { custom: choice });
  const returned = await teacher.post({ action: body.returnUrl, fields: { JWT: body.jwt } });
  expect(returned.html).toBe("The activity was added.");
  const [link] = course.site.links;
  expect(link).toMatchObject({ custom: choice, maximum: 100 });

  const visit = await course.visit(student("7"), link);
  expect(visit.page).toMatchObject({ role: "student", maxAttempts: 3 });
  expect(visit.page.statementHtml).toContain('lang="es"');
  expect((await visit.score(4)).body).toMatchObject({ passed: 4, total: 5, standing: { attempts: 1 } });
  await expect.poll(() => gradeOf(link, "7")).toBe(80);
  await expect.poll(await course.watchScores(link)).toEqual([
    {
      user: "7",
      hasProgram: false,
      passed: 4,
      total: 5,
      attempts: 1,
      delivery: "delivered",
      note: null,
      lastAt: expect.any(Number),
      hints: [],
    },
  ]);
  expect(course.trouble.calls.filter(({ status }) => status !== 200)).toEqual([]);
});
