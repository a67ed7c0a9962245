/** What a page's ticket lets its holder do, and no one else. */
import { expect } from "vitest";
import { student, TEACHER } from "../mock/site.ts";
import { answersTo } from "./answers.ts";
import { test } from "./fixture.ts";

const refusal = (status: number, title: string) => ({ status, body: { title, detail: expect.stringMatching(/\.$/) } });

test("a student can't read the class's scores or names, have them sent again, or allow attempts", async ({
  course,
}) => {
  const { classScores, get } = await course.visit(student("7"), course.addLink());
  expect(await classScores()).toMatchObject(refusal(403, "This page is for instructors"));
  expect(await get("roster")).toMatchObject(refusal(403, "This page is for instructors"));
  for (const action of [{}, { allow: { user: "7", count: 1 } }]) {
    expect(await classScores(action)).toMatchObject(refusal(403, "This page is for instructors"));
  }
});

test("a student's ticket signs no deep link", async ({ course, tool }) => {
  const { agent, page } = await course.visit(student("7"), course.addLink());
  const reply = await agent.call(`${tool.url}/lti/deep-link`, page.ticket, { problem: "ball" });
  expect(reply).toMatchObject(refusal(401, "This session is not valid here"));
});

test("one student's ticket is refused for another's work, and in another's browser", async ({ course, tool }) => {
  const link = course.addLink();
  const [owner, other] = await Promise.all([course.visit(student("7"), link), course.visit(student("8"), link)]);
  const body = { work: other.page.work, outputs: await answersTo(tool.url, "ball", other.page.inputs) };
  const url = `${tool.url}/lti/submit`;
  expect(await owner.agent.call(url, owner.page.ticket, body)).toMatchObject(refusal(409, "This page was out of date"));
  expect(await other.agent.call(url, owner.page.ticket, { ...body, work: owner.page.work })).toMatchObject(
    refusal(403, "This session began in another browser"),
  );
  expect(await (await course.watchScores(link))()).toEqual([]);
});

test("a ticket whose role has been edited is refused", async ({ course, tool }) => {
  const { agent, page } = await course.visit(student("7"), course.addLink());
  const parts = page.ticket.split(".");
  const edited = Buffer.from(parts[1], "base64url").toString().replace('"student"', '"instructor"');
  const reply = await agent.call(
    `${tool.url}/lti/scores`,
    parts.with(1, Buffer.from(edited).toString("base64url")).join("."),
  );
  expect(reply).toMatchObject(refusal(401, "This session is not valid here"));
});

test("a teacher sees the scores of their own link only", async ({ course }) => {
  const [ours, theirs] = [course.addLink(), course.addLink()];
  await (await course.visit(student("7"), theirs)).score(1);
  expect((await course.visit(TEACHER, ours)).page.instructor?.scores).toEqual([]);
  expect((await course.visit(TEACHER, theirs)).page.instructor?.scores).toMatchObject([{ user: "7", passed: 1 }]);
});
