/** What must not reach a student, and what must not reach the disk. */
import { expect } from "vitest";
import { problems } from "../../../src/problems/index.ts";
import { PERSONAL_DETAILS } from "../mock/claims.ts";
import { student, TEACHER } from "../mock/site.ts";
import { answersTo } from "./answers.ts";
import { gradeOf } from "./course.ts";
import { test } from "./fixture.ts";

const PROBLEMS = problems.filter(({ isYesOrNo }) => !isYesOrNo).map(({ id }) => id);
const YES_OR_NO = problems.filter(({ isYesOrNo }) => isYesOrNo).map(({ id }) => id);
const SHOWN = ["verdict", "message", "hints", "line"];

test.for(PROBLEMS)(
  "%s: a verdict neither quotes the answer nor points into a line",
  async (problem, { course, tool }) => {
    const visit = await course.visit(student("7"), course.addLink({ problem }));
    const answers = await answersTo(tool.url, problem, visit.page.inputs);
    const { body } = await visit.submit(["", "?", "?\n?\n?", answers[3]]);
    expect(body.results?.map(({ verdict }) => verdict === "accepted")).toEqual([false, false, false, true]);
    expect((await visit.get("exercise")).body.last.results).toEqual(body.results);
    for (const [index, result] of (body.results ?? []).entries()) {
      expect(SHOWN).toEqual(expect.arrayContaining(Object.keys(result)));
      // A short line, such as 2, can be in a message by chance.
      const telling = answers[index].split("\n").filter((line) => line.length >= 5);
      expect(telling.filter((line) => JSON.stringify(result).includes(line))).toEqual([]);
    }
  },
);

test("a student's page holds no answer, no seed, and nothing of the class", async ({ course }) => {
  const link = course.addLink();
  await (await course.visit(student("8"), link)).score(4);
  const { page } = await course.visit(student("7"), link);
  expect(Object.keys(page).sort().join(" ")).toBe(
    "drafts inputs kind language maxAttempts now problem replaced role samples showsOnlyTotal statementHtml ticket title work",
  );
  const { content } = JSON.parse(Buffer.from(page.ticket.split(".")[1], "base64url").toString());
  expect(Object.keys(content)).toEqual(["link", "user", "role", "exercise"]);
});

test.for(YES_OR_NO)("%s shows only the total", async (problem, { course }) => {
  const { page, submit, get } = await course.visit(student("7"), course.addLink({ problem }));
  expect(page.showsOnlyTotal).toBe(true);
  const outputs = page.inputs.map(() => "YES");
  const standing = { passed: 2, total: 4, attempts: 1, delivery: "pending" };
  expect((await submit(outputs)).body).toEqual({ passed: 2, total: 4, standing, maxAttempts: 0, isRepeat: false });
  expect((await get("exercise")).body.last).toEqual({ passed: 2, total: 4, outputs });
});

test("a slip of form is named beside the total, in the student's language", async ({ course }) => {
  const link = course.addLink({ problem: "is-valley", lang: "es" });
  const { submit } = await course.visit(student("7"), link);
  const { body } = await submit(["yes", "no", "NO", ""]);
  expect(body.results).toBeUndefined();
  expect(body.slips?.map(({ id }) => id)).toEqual(["slip-case-or-spacing"]);
  expect((await course.visit(student("7"), link)).page.last?.slips).toEqual([
    { id: "slip-case-or-spacing", message: expect.stringContaining("mayúsculas") },
  ]);
});

test("no e-mail address is asked for, and no name is stored or logged", async ({ course, tool }) => {
  const link = course.addLink();
  course.site.members.push({ ...student("an-opaque-id"), name: PERSONAL_DETAILS.name });
  const visit = await course.visit(student("an-opaque-id"), link);
  await visit.score(4);
  await expect.poll(() => gradeOf(link, "an-opaque-id")).toBe(100);
  const { html, get } = await course.visit(TEACHER, link);
  expect((await get("roster")).body).toEqual({
    students: [{ user: "an-opaque-id", name: PERSONAL_DETAILS.name }],
    isComplete: true,
  });

  expect(course.site.tool?.claims).toEqual(["iss", "sub", "name"]);
  const everything = [tool.stored(), tool.log(), html, visit.html].join();
  expect(tool.stored().includes("an-opaque-id"), "the id is on disk").toBe(true);
  expect(Object.values(PERSONAL_DETAILS).filter((detail) => everything.includes(detail))).toEqual([]);
});
