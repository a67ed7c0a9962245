import { readFile } from "node:fs/promises";
import type { Frame, Page } from "playwright-core";
import { expect } from "vitest";
import { answersTo } from "../../lti/live/answers.ts";
import { gradeOf } from "../../lti/live/course.ts";
import { student, TEACHER } from "../../lti/mock/site.ts";
import { axeFaults } from "../axe.ts";
import { textOf } from "../fixture.ts";
import { overflowOf } from "../phone.ts";
import { button } from "../playground.ts";
import { test } from "./fixture.ts";
import { focusedText, handIn, outputBox, screenshot, standing, yourClass } from "./school.ts";

const ODD_NAMES = ["<img src=x onerror=alert(1)>", '=SUM(1,"2")', "Ángela\n王;@x", "W".repeat(80)];

async function downloadCsv(page: Page, frame: Frame): Promise<{ name: string; csv: string }> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(frame, "Download CSV").click()]);
  return { name: download.suggestedFilename(), csv: await readFile(await download.path(), "utf8") };
}

test("a class of 500 in a small frame: the stuck come first, and names stay text", async ({ newSchool }) => {
  const school = await newSchool({ flavour: "canvas" });
  const { page, course } = school;
  const link = school.addLink({ problem: "valleys", count: "4", attempts: "2" });
  for (let id = 0; id < 500; id++) {
    school.lms.site.members.push({ ...student(`${id}`), name: ODD_NAMES[id] ?? `Student ${id}` });
  }
  await (await course.visit(student("0"), link)).score(4);
  for (const id of "123") {
    const { page: own, submit, score } = await course.visit(student(id), link);
    if (id === "3") await score(1);
    const answers = await answersTo(school.toolUrl, "valleys", own.inputs);
    await submit(answers.map((answer) => answer.replace(/\d+/g, (place) => `${Number(place) - 1}`)));
  }
  await page.setViewportSize({ width: 360, height: 440 });
  const frame = await school.launch({ person: TEACHER, link });
  const names = () => expect.poll(() => frame.getByRole("rowheader").allTextContents());
  await textOf(yourClass(frame)).toContain("Students500Out of attempts1Still trying2Not started496Done1");
  await textOf(yourClass(frame)).toMatch(
    /Commonest likely mistake \(3 students\)\. They are told: “[^”]*array indices/,
  );
  await frame.getByText("Who, and a small input that it gets wrong").click();
  await textOf(frame.getByRole("region", { name: "Input for mistake 1" })).toMatch(/^\d+ \d+\n/);
  expect(await yourClass(frame).textContent()).not.toMatch(/counts.from.zero/);
  await names().toHaveLength(20);
  await names().toEqual([ODD_NAMES[3], ODD_NAMES[1], ODD_NAMES[2], "Student 4", ...Array(16).fill(expect.any(String))]);
  expect([await overflowOf(frame), await axeFaults(frame)]).toEqual([0, []]);
  await screenshot(page, "lti-class-top");
  await frame.getByLabel("Find").evaluate((box) => box.scrollIntoView());
  await screenshot(page, "lti-class-rows");

  await button(frame, "Next").click();
  await names().toContain("Student 21");
  await frame.getByLabel("Find").fill("angela");
  await names().toEqual([ODD_NAMES[2]]);
  await frame.getByLabel("Find").fill("<img");
  await names().toEqual([ODD_NAMES[0]]);

  const { csv } = await downloadCsv(page, frame);
  expect(csv.split("\r\n")).toHaveLength(502);
  expect(csv).toMatch(/^\ufeff"Name","Id in the LMS","State","Best",/);
  expect(csv).toMatch(/\r\n"'=SUM\(1,""2""\)","1","Still trying",0,4,1,"[\d\-T:.]+Z","[^"]*array indices[^"]*",0,/);
  expect(csv).toContain(`\r\n"Ángela\n王;'@x","2",`);
  expect(csv).toContain('\r\n"Student 499","499","Not started",,,0,,,,,,,2\r\n');
});

test("nothing in the gradebook is restored or replaced in one click", async ({ newSchool }) => {
  const school = await newSchool({ flavour: "canvas" });
  const link = school.addLink({ problem: "ball", count: "4" });
  link.grades.set("7", { points: 90, at: 0, isByHand: true });
  for (const id of "78") await (await school.course.visit(student(id), link)).score(2);
  await expect
    .poll(await school.course.watchScores(link))
    .toMatchObject([{ delivery: "withheld" }, { delivery: "delivered" }]);
  link.grades.delete("8");

  const frame = await school.launch({ person: TEACHER, link });
  await button(frame, "Restore lost grades").click();
  await expect.poll(() => focusedText(frame)).toContain("Grades that are there stay");
  await button(frame, "Cancel").click();
  await expect.poll(() => focusedText(frame)).toContain("Your class");
  expect(await (await school.course.watchScores(link))()).toMatchObject([{ delivery: "withheld" }, {}]);
  await button(frame, "Restore lost grades").click();
  await button(frame, "Restore").click();
  await expect.poll(() => gradeOf(link, "8")).toBe(50);
  expect(gradeOf(link, "7")).toBe(90);

  await textOf(yourClass(frame)).toContain("The gradebook has 90%, which stays.");
  await button(frame, "Send anyway").click();
  await button(frame, "Replace").click();
  await expect.poll(() => gradeOf(link, "7")).toBe(50);
});

test("Refresh brings the present limit and roster, and an outage of the roster shows", async ({ newSchool }) => {
  const school = await newSchool();
  const { site, trouble } = school.lms;
  const link = school.addLink({ problem: "ball", count: "4", attempts: "1" });
  site.members.push({ ...student("7"), name: "Ana" });
  await (await school.course.visit(student("7"), link)).score(1);
  const frame = await school.launch({ person: TEACHER, link });
  await textOf(yourClass(frame)).toContain("Students1Out of attempts1Still trying0Not started0");

  link.custom.attempts = "3";
  site.members.push({ ...student("8"), name: "Bo" });
  await school.course.visit(student("8"), link);
  await button(frame, "Refresh").click();
  await textOf(yourClass(frame)).toContain("Students2Out of attempts0Still trying1Not started1");
  await textOf(frame.getByRole("region", { name: "Settings" })).toContain("Attempts3");
  expect(await downloadCsv(school.page, frame)).toEqual({
    name: "ball-class.csv",
    csv: expect.not.stringContaining("Incomplete"),
  });

  trouble.begin("members", { status: 503 });
  await button(frame, "Refresh").click();
  await textOf(yourClass(frame)).toContain("StudentsAt least 1Out of attempts0Still trying1Not startedUnknown");
  expect(await downloadCsv(school.page, frame)).toEqual({
    name: "ball-class-incomplete.csv",
    csv: expect.stringContaining('\r\n"Incomplete: '),
  });
});

test("a row that is on its way arrives by itself", async ({ newSchool }) => {
  const school = await newSchool();
  const link = school.addLink({ problem: "ball", count: "4" });
  school.lms.trouble.begin("lineitems", "stall");
  await (await school.course.visit(student("7"), link)).score(1);
  const frame = await school.launch({ person: TEACHER, link });
  await textOf(yourClass(frame)).toContain("On its way.");
  school.lms.trouble.end();
  await textOf(yourClass(frame)).toContain("In the gradebook.");
});

test("mistakes that fit equally well are all listed, and none is called likely", async ({ newSchool }) => {
  const school = await newSchool();
  const link = school.addLink({ problem: "ball", count: "10" });
  // One wrong output and no other: several mistakes give 0 for some of ball's inputs.
  let hints: unknown[] = [];
  for (let id = 0; hints.length < 2 && id < 50; id++) {
    const { page, submit } = await school.course.visit(student(`${id}`), link);
    for (let at = 0; hints.length < 2 && at < page.inputs.length; at++) {
      const { results = [] } = (await submit(page.inputs.map((_, index) => (index === at ? "0" : "")))).body;
      hints = results[at].hints;
    }
    if (hints.length < 2) await submit(Array(10).fill("?"));
  }
  const frame = await school.launch({ person: TEACHER, link });
  await frame.getByText(`${hints.length} mistakes fit equally well`).click();
  expect(await frame.locator("details p:visible").count()).toBe(hints.length);
  expect(await yourClass(frame).textContent()).not.toMatch(/likely mistake/i);
});

test("the teacher allows one student, and then all, another attempt, and an open page finds out", async ({
  newSchool,
}) => {
  const school = await newSchool();
  const link = school.addLink({ problem: "ball", count: "4", attempts: "1" });
  const [seven, eight] = [await school.course.visit(student("7"), link), await school.course.visit(student("8"), link)];
  await seven.score(1);
  await eight.score(2);
  const limits = () =>
    expect.poll(() => Promise.all([seven, eight].map(async ({ get }) => (await get("standing")).body.maxAttempts)));
  const frame = await school.launch({ person: TEACHER, link });
  await frame.locator("tbody").first().getByRole("button", { name: "Allow another attempt" }).click();
  await button(frame, "Allow").click();
  await limits().toEqual([2, 1]);
  await textOf(yourClass(frame)).toContain("Out of attempts1Still trying1");
  await button(frame, "Allow everyone another attempt").click();
  await button(frame, "Allow").click();
  await limits().toEqual([3, 2]);
  await textOf(frame.getByRole("region", { name: "Settings" })).toContain("1, and 1 more for everyone");

  await eight.score(2);
  const page = await school.launchInWindow({ person: student("8"), link });
  expect(await outputBox(page, 1).isEditable()).toBe(false);
  await (await school.course.visit(TEACHER, link)).classScores({ allow: { user: "8", count: 1 } });
  await expect
    .poll(() => page.evaluate('dispatchEvent(new Event("focus"))').then(() => outputBox(page, 1).isEditable()))
    .toBe(true);
  await handIn(page, await school.answersFor(page, link));
  await textOf(standing(page)).toContain("4 of 4 right");
});
