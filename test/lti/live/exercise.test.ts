/** A student's inputs, attempts and verdicts. */
import { describe, expect } from "vitest";
import { student, TEACHER } from "../mock/site.ts";
import { answersTo } from "./answers.ts";
import { gradeOf } from "./course.ts";
import { test } from "./fixture.ts";

describe("inputs", () => {
  test("differ between students and between links, and are the same at each launch", async ({ course }) => {
    const [link, another] = [course.addLink({ problem: "bishops" }), course.addLink({ problem: "bishops" })];
    const { inputs } = (await course.visit(student("7"), link)).page;
    expect(inputs).toHaveLength(4);
    expect((await course.visit(student("7"), link)).page.inputs).toEqual(inputs);
    expect((await course.visit(student("8"), link)).page.inputs).not.toEqual(inputs);
    expect((await course.visit(student("7"), another)).page.inputs).not.toEqual(inputs);
  });

  test("differ between platforms that use the same ids", async ({ newCourse }) => {
    const courses = await Promise.all([newCourse(), newCourse()]);
    const [one, other] = await Promise.all(courses.map((c) => c.visit(student("7"), c.addLink({ problem: "word" }))));
    expect(one.page.inputs).not.toEqual(other.page.inputs);
  });
});

describe("attempts", () => {
  test("that race are held to the limit, and the rest get no verdict", async ({ course }) => {
    const link = course.addLink({ attempts: "3" });
    const tabs = await Promise.all([course.visit(student("7"), link), course.visit(student("7"), link)]);
    const replies = await Promise.all(Array.from({ length: 12 }, (_, index) => tabs[index % 2].score(1)));
    const judged = replies.filter(({ status }) => status === 200);
    expect(judged.map(({ body }) => body.standing?.attempts).sort()).toEqual([1, 2, 3]);

    const late = await course.visit(student("7"), link);
    expect(late.page.standing).toMatchObject({ passed: 1, attempts: 3 });
    const { status, body } = await late.score(4);
    expect(body).toEqual({ type: expect.any(String), status, title: "No attempts left", detail: expect.any(String) });
    await expect.poll(() => gradeOf(link, "7")).toBe(25);
  });

  test("are not used up by a body of the wrong shape", async ({ course }) => {
    const visit = await course.visit(student("7"), course.addLink({ attempts: "1" }));
    expect((await visit.submit(["1"])).status).toBe(422);
    expect((await visit.score(4)).body.standing).toMatchObject({ passed: 4, attempts: 1 });
  });

  test("are not used up by a repeat of the last hand-in, even of the last attempt, or in a race", async ({
    course,
  }) => {
    const { submit } = await course.visit(student("7"), course.addLink({ attempts: "2" }));
    const clicks = await Promise.all([1, 2, 3].map(() => submit(["1", "2", "3", "4"])));
    expect(clicks.map(({ body }) => body.standing?.attempts)).toEqual([1, 1, 1]);
    const { body } = await submit(["5", "6", "7", "8"]);
    expect(body).toMatchObject({ isRepeat: false, standing: { attempts: 2 } });
    const again = await submit(["5", "6", "7", "8"]);
    expect(again.body).toMatchObject({ isRepeat: true, results: body.results, standing: { attempts: 2 } });
    expect((await submit(["1", "2", "3", "4"])).status).toBe(403);
  });

  test("are not used up by the same outputs with other line ends or trailing blanks", async ({ course }) => {
    const { submit } = await course.visit(student("7"), course.addLink({ attempts: "3" }));
    await submit(["1\n2", "2", "3", ""]);
    const again = await submit(["1 \r\n2\r\n", "\ufeff2\n", "3\n\n", "\n"]);
    expect(again.body).toMatchObject({ isRepeat: true, standing: { attempts: 1 } });
    expect((await submit(["1 2", "2", "3", ""])).body).toMatchObject({ isRepeat: false, standing: { attempts: 2 } });
  });

  test("are not used up by a page that does not know that it is the last", async ({ course }) => {
    const { page, post } = await course.visit(student("7"), course.addLink({ attempts: "2" }));
    const handIn = (output: string, isLast: boolean) =>
      post("submit", { work: page.work, outputs: Array(4).fill(output), isLast });
    expect((await handIn("a", false)).status).toBe(200);
    expect((await handIn("b", false)).body).toMatchObject({ status: 409, title: "This is your last attempt" });
    expect((await handIn("b", true)).body.standing.attempts).toBe(2);
  });

  test("and scores are each exercise's own, when a link changes and changes back", async ({ course }) => {
    const link = course.addLink({ attempts: "1" });
    const first = link.custom;
    const before = await course.visit(student("7"), link);
    await before.score(3);
    link.custom = { ...first, problem: "word", count: "10" };
    const after = await course.visit(student("7"), link);
    expect(await before.score(4)).toMatchObject({ status: 409, body: { title: "This exercise has changed" } });
    const grade = { passed: 3, total: 4 };
    expect(after.page.standing).toMatchObject({ passed: null, total: 10, attempts: 0, grade });
    expect(after.page.last).toBeUndefined();
    expect((await after.score(7)).body.standing).toMatchObject({ passed: 7, total: 10, attempts: 1, grade });

    link.custom = first;
    const back = await course.visit(student("7"), link);
    expect(back.page).toMatchObject({ standing: { ...grade, attempts: 1 }, last: grade });
    expect((await back.score(4)).status).toBe(403);
    await expect.poll(() => gradeOf(link, "7")).toBe(75);
  });

  test.for([TEACHER, { id: "9", roles: ["membership#Mentor"] }])(
    "of $roles are judged, and not recorded",
    async (person, { course }) => {
      const link = course.addLink();
      const { body } = await (await course.visit(person, link)).score(4);
      expect(body).toEqual({ passed: 4, total: 4, results: expect.any(Array) });
      expect(await (await course.watchScores(link))()).toEqual([]);
    },
  );
});

test("the last hand-in comes back with its verdicts, but for an output over 100 kB", async ({ course, tool }) => {
  const link = course.addLink();
  const { page, submit } = await course.visit(student("7"), link);
  const [answer] = await answersTo(tool.url, "ball", page.inputs);
  const outputs = [answer, "", "错\u0000".repeat(11_000), "错\u0000".repeat(11_200)];
  const { body } = await submit(outputs);
  const { last } = (await course.visit(student("7"), link)).page;
  expect(last).toMatchObject({ passed: 1, total: 4, outputs: [...outputs.slice(0, 3), null] });
  expect(last?.results?.slice(0, 3)).toEqual(body.results?.slice(0, 3));
});

test("a verdict comes with its hint", async ({ course, tool }) => {
  const { page, submit } = await course.visit(student("7"), course.addLink({ problem: "valleys" }));
  const answers = await answersTo(tool.url, "valleys", page.inputs);
  const { body } = await submit(answers.map((answer) => answer.replace(/\d+/g, (place) => `${Number(place) - 1}`)));
  const hint = { id: "counts-from-zero", message: expect.stringContaining("array indices") };
  expect(body.results).toMatchObject(Array(4).fill({ verdict: "wrong_answer", hints: expect.arrayContaining([hint]) }));
});

test("drafts are one student's own, box by box, for one exercise", async ({ course }) => {
  const link = course.addLink();
  const draftsOf = async (person = student("7")) => (await course.visit(person, link)).page.drafts;
  const [tab, otherTab] = [await course.visit(student("7"), link), await course.visit(student("7"), link)];
  await tab.post("drafts", { 1: "a", 2: "错\u0000\n" });
  await otherTab.post("drafts", { 1: "", 3: "c" });
  for (const body of [{ 5: "e" }, { 1: "a".repeat(100_001) }])
    expect((await tab.post("drafts", body)).status).toBe(422);
  expect(await draftsOf()).toEqual({ 1: "", 2: "错\u0000\n", 3: "c" });
  expect(await draftsOf(student("8"))).toEqual({});
  expect((await (await course.visit(TEACHER, link)).post("drafts", { 1: "a" })).body).toEqual({ isSaved: false });

  link.custom = { ...link.custom, problem: "word" };
  expect(await draftsOf()).toEqual({});
  expect((await tab.post("drafts", { 1: "a" })).body).toEqual({ isSaved: false });
});
