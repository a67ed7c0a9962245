/** What the teacher's pages are given, and what the operator can erase. */
import { describe, expect } from "vitest";
import { LTI, ROSTER_SCOPE } from "../mock/names.ts";
import { FLAVOURS, student, TEACHER } from "../mock/site.ts";
import { answersTo } from "./answers.ts";
import type { Course } from "./course.ts";
import { test } from "./fixture.ts";

function enrol({ site }: Course, count: number): { user: string; name: string }[] {
  const students = Array.from({ length: count }, (_, index) => ({
    user: `${100 + index}`,
    name: `Núria & 王 ${index}`,
  }));
  site.members.push(...students.map(({ user, name }) => ({ ...student(user), name })));
  return students;
}

async function rosterOf(course: Course): Promise<any> {
  return (await (await course.visit(TEACHER, course.addLink())).get("roster")).body;
}

describe("the roster", () => {
  test.for(FLAVOURS)("on %s is read page by page, and holds only active students", async (flavour, { newCourse }) => {
    const course = await newCourse({ flavour });
    course.site.members.push({ ...TEACHER, name: "Teacher" }, { ...student("7"), name: "Gone", status: "Inactive" });
    const students = enrol(course, 500);
    expect(await rosterOf(course)).toEqual({ students, isComplete: true });
    expect(course.trouble.callsTo("members")).toHaveLength(flavour === "moodle" ? 3 : 11);
  });

  test("that is off says how to turn it on", async ({ course }) => {
    course.withhold(ROSTER_SCOPE);
    expect(await rosterOf(course)).toEqual({
      students: [],
      isComplete: false,
      note: expect.stringContaining("Names and Role"),
    });
  });

  test("without names says how to share them", async ({ course }) => {
    enrol(course, 1);
    course.site.tool?.claims.pop();
    expect(await rosterOf(course)).toEqual({
      students: [{ user: "100" }],
      isComplete: true,
      note: expect.stringContaining("Privacy"),
    });
  });

  test("that fails says why", async ({ course }) => {
    course.trouble.begin("members", { status: 500, body: "Out of order" });
    expect((await rosterOf(course)).note).toContain(
      "could not be read: asked for its roster, the platform answered 500",
    );
  });

  test.for([
    ["127.0.0.1", 40, "it has more than 40 pages"],
    ["localhost", 1, "its next page is on another site"],
  ] as const)("that always leads on to %s is cut off", async ([host, calls, cause], { course }) => {
    const headers = { Link: `<${course.site.origin.replace("127.0.0.1", host)}/members>; rel=next` };
    const body = JSON.stringify({ members: [{ user_id: 7, roles: ["Learner"], given_name: "A", family_name: "B" }] });
    course.trouble.begin("members", { status: 200, body, headers });
    const { students, note } = await rosterOf(course);
    expect([students[0], note]).toEqual([
      { user: "7", name: "A B" },
      `The roster could not be read in full: ${cause}.`,
    ]);
    expect(course.trouble.callsTo("members")).toHaveLength(calls);
  });
});

test("a student's row has the time and the likely mistake of their last hand-in", async ({ course, tool }) => {
  const link = course.addLink({ problem: "valleys" });
  const { page, submit, score } = await course.visit(student("7"), link);
  const answers = await answersTo(tool.url, "valleys", page.inputs);
  const outputs = answers.map((answer) => answer.replace(/\d+/g, (place) => `${Number(place) - 1}`));
  const before = Date.now();
  await submit(outputs);
  const { instructor } = (await course.visit(TEACHER, link)).page;
  expect(instructor?.scores).toMatchObject([{ hints: [{ id: "counts-from-zero" }] }]);
  expect(instructor?.scores[0].lastAt).toBeGreaterThanOrEqual(before);
  expect(instructor?.hints["counts-from-zero"]).toContain("array indices");
  expect(instructor?.smallInputs).toEqual({ "counts-from-zero": expect.stringMatching(/^\d+ \d+\n/) });
  await score(1);
  expect(await (await course.watchScores(link))()).toMatchObject([{ hints: [] }]);
});

test("more attempts, for one student or for all, add up, and a request that is sent twice adds no more", async ({
  course,
}) => {
  const link = course.addLink({ attempts: "1" });
  const [one, other, teacher] = await Promise.all(
    [student("7"), student("8"), TEACHER].map((each) => course.visit(each, link)),
  );
  const statuses = () => Promise.all([one, other].map(async ({ score }) => (await score(1)).status));
  await statuses();
  for (const _ of [1, 2]) await teacher.classScores({ allow: { user: "7", count: 1 } });
  expect([await statuses(), await statuses()]).toEqual([
    [200, 403],
    [403, 403],
  ]);
  await teacher.classScores({ allow: { user: "", count: 1 } });
  expect([await statuses(), await statuses()]).toEqual([
    [200, 200],
    [403, 403],
  ]);
  const again = (await course.visit(student("7"), link)).page;
  expect(again).toMatchObject({ inputs: one.page.inputs, maxAttempts: 3, standing: { attempts: 3 } });
  expect((await course.visit(student("9"), link)).page.maxAttempts).toBe(2);
  expect((await course.visit(student("7"), course.addLink({ attempts: "1" }))).page.maxAttempts).toBe(1);
});

describe("the picker", () => {
  test("starts from a link's settings, where the platform tells which link", async ({ newCourse }) => {
    const course = await newCourse({ flavour: "canvas" });
    const custom = { problem: "valleys", count: "5", attempts: "7", lang: "ca", neighbours: "4", borders: "exclude" };
    const editing = course.addLink(custom);
    expect((await course.launch({ person: TEACHER })).data).toMatchObject({ links: [], editing: "new" });
    expect((await course.launch({ person: TEACHER, editing })).data).toMatchObject({ links: [], editing: "unlisted" });
    const id = (await course.visit(TEACHER, editing)).page.instructor?.link;
    const claims = { [`${LTI}resource_link`]: { id: editing.id } };
    for (const launch of [{ editing }, { claims }]) {
      expect((await course.launch({ person: TEACHER, ...launch })).data).toMatchObject({
        links: [{ id, custom }],
        editing: id,
      });
    }
    expect((await course.launch({ person: TEACHER })).data.editing).toBeUndefined();
  });

  test("lists only its own course's links, and does not guess between two of one name", async ({ course }) => {
    const [editing, namesake, elsewhere] = [course.addLink(), course.addLink(), course.addLink()];
    await course.visit(student("7"), editing);
    await course.visit(student("7"), elsewhere, { claims: { [`${LTI}context`]: { id: "6" } } });
    const open = async () => (await course.launch({ person: TEACHER, editing })).data;
    const first = await open();
    expect(first).toMatchObject({ links: [{ title: "Practice", students: 1, id: first.editing }] });
    await course.visit(TEACHER, namesake);
    expect(await open()).not.toHaveProperty("editing");
  });
});

describe("the operator erases", () => {
  test("one student, from every link of a platform", async ({ course, tool }) => {
    const links = [course.addLink(), course.addLink()];
    for (const link of links) for (const user of ["a&b", "8"]) await (await course.visit(student(user), link)).score(1);
    const query = new URLSearchParams({ platform: (await tool.operator.platformOf(course.site)).id, user: "a&b" });
    expect((await tool.operator.call("DELETE", `students?${query}`)).body).toMatchObject({ removed: "a&b", links: 2 });
    expect((await tool.operator.call("DELETE", `students?${query}`)).body.title).toBe("No such student");
    for (const link of links) {
      expect(await (await course.watchScores(link))()).toMatchObject([{ user: "8" }]);
      expect((await course.visit(student("a&b"), link)).page).not.toHaveProperty("last");
    }
    expect((await tool.operator.call("DELETE", "students?user=8")).body.detail).toBe("Give platform in the query.");
  });

  test("one link, which the list and the teacher's page name", async ({ course, tool }) => {
    const [goes, stays] = [course.addLink({ problem: "word" }), course.addLink()];
    const visit = await course.visit(student("7"), goes);
    await visit.score(1);
    await (await course.visit(student("7"), stays)).score(1);
    const id = (await course.visit(TEACHER, goes)).page.instructor?.link;
    const path = `links?platform=${(await tool.operator.platformOf(course.site)).id}`;
    const list = async () => (await tool.operator.call("GET", path)).body.links;
    expect(await list()).toMatchObject([{ students: 1 }, { id, exercise: { problem: "word" }, students: 1 }]);

    expect((await tool.operator.call("DELETE", `links?id=${id}`)).body).toMatchObject({ removed: id });
    expect(await list()).toMatchObject([{ exercise: { problem: "ball" }, students: 1 }]);
    expect((await visit.score(2)).status).toBe(409);
    expect((await tool.operator.call("DELETE", `links?id=${id}`)).status).toBe(404);
    expect(await (await course.watchScores(goes))()).toEqual([]);
  });
});
