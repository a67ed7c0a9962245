/** A teacher edits a problem, and deploys it while students are at work. */
import { expect } from "vitest";
import { student, TEACHER } from "../mock/site.ts";
import { sumsOf } from "./answers.ts";
import { gradeOf } from "./course.ts";
import { test } from "./fixture.ts";
import { deployEdit, EDITED_WORKER } from "./tool.ts";

const ownTool = { entry: EDITED_WORKER };
const SUM = { problem: "sum", count: "10", attempts: "1" };
const isWithin500 = (input: string): boolean => input.split(" ").every((value) => Math.abs(Number(value)) <= 500);

test("a wider limit, a new shape or new samples change no student's inputs", async ({ newCourse }) => {
  const course = await newCourse({ ownTool });
  const link = course.addLink(SUM);
  const edits = ["wider", "shape", "sample"];
  const visits = await Promise.all(edits.map((edit) => course.visit(student(edit), link)));
  const previews = () =>
    Promise.all(["2", "3", "4"].map(async (id) => (await course.visit({ ...TEACHER, id }, link)).page.inputs));
  const before = await previews();
  for (const [index, edit] of edits.entries()) {
    const { page, submit } = visits[index];
    await deployEdit(course.tool, edit);
    expect(await previews(), `${edit} changes what is generated`).not.toEqual(before);
    expect((await course.visit(student(edit), link)).page).toMatchObject({ inputs: page.inputs, replaced: [] });
    expect((await submit(sumsOf(page.inputs))).body).toMatchObject({ passed: 10 });
    await expect.poll(() => gradeOf(link, edit)).toBe(100);
  }
});

test("an input that an edit makes invalid is replaced, the student is told, and no attempt is spent", async ({
  newCourse,
}) => {
  const course = await newCourse({ ownTool });
  const link = course.addLink(SUM);
  const { page, submit } = await course.visit(student("7"), link);
  const invalid = page.inputs.flatMap((input, index) => (isWithin500(input) ? [] : [index + 1]));
  expect([invalid.length > 0, invalid.length < 10]).toEqual([true, true]);

  await deployEdit(course.tool, "narrower");
  expect((await submit(sumsOf(page.inputs))).body).toMatchObject({ status: 409, title: "This page was out of date" });
  const after = await course.visit(student("7"), link);
  const { inputs, replaced, standing } = after.page;
  expect({ replaced, standing }).toEqual({ replaced: invalid, standing: undefined });
  expect(inputs.filter((_, index) => !invalid.includes(index + 1))).toEqual(page.inputs.filter(isWithin500));
  expect(new Set(inputs.filter(isWithin500)).size).toBe(10);

  await deployEdit(course.tool);
  expect((await after.submit(sumsOf(inputs))).body).toMatchObject({ passed: 10, standing: { attempts: 1 } });
  expect((await after.get("exercise")).body).toMatchObject({ inputs, replaced: [] });

  await deployEdit(course.tool, "layout");
  expect((await after.submit(sumsOf(inputs))).body, "outputs stay right in a new layout").toMatchObject({ passed: 10 });
  const { body } = await after.get("exercise");
  expect(body.inputs).toEqual(Array(10).fill(expect.stringMatching(/^-?\d+\n-?\d+\n$/)));
  expect(body.standing).toMatchObject({ passed: 10, attempts: 1 });
});

test("the same outputs, once a faulty solver is mended, get their score and cost no attempt", async ({ newCourse }) => {
  const course = await newCourse({ ownTool });
  await deployEdit(course.tool, "bug");
  const link = course.addLink(SUM);
  const { page, submit } = await course.visit(student("7"), link);
  expect((await submit(sumsOf(page.inputs))).body).toMatchObject({ passed: 0 });
  await deployEdit(course.tool);
  expect((await submit(sumsOf(page.inputs))).body).toMatchObject({
    isRepeat: true,
    standing: { passed: 10, attempts: 1 },
  });
  await expect.poll(() => gradeOf(link, "7")).toBe(100);
});

test("an input that an author's shape draws outside the limits is not replaced at each visit", async ({
  newCourse,
}) => {
  const course = await newCourse({ ownTool });
  await deployEdit(course.tool, "stray");
  const link = course.addLink(SUM);
  // Whether a student gets it is a matter of chance.
  let visit = await course.visit(student("0"), link);
  for (let id = 1; id < 200 && !visit.page.inputs.includes("5000 1\n"); id++) {
    visit = await course.visit(student(`${id}`), link);
  }
  const { page, submit } = visit;
  expect(page.inputs).toContain("5000 1\n");
  expect((await submit(sumsOf(page.inputs))).body).toMatchObject({ passed: 10 });
});

test("an option that an edit adds has its default, and students keep their drafts and attempts", async ({
  newCourse,
}) => {
  const course = await newCourse({ ownTool });
  const link = course.addLink(SUM);
  const { page, submit, post } = await course.visit(student("7"), link);
  await post("drafts", { program: "mine" });
  await deployEdit(course.tool, "option");
  expect.soft((await submit(sumsOf(page.inputs))).body).toMatchObject({ passed: 10 });
  const kept = { inputs: page.inputs, drafts: { program: "mine" }, standing: { passed: 10, attempts: 1 } };
  expect((await course.visit(student("7"), link)).page).toMatchObject(kept);

  link.custom.sign = "minus";
  expect((await course.visit(student("7"), link)).page.standing).toMatchObject({ attempts: 0 });
});
