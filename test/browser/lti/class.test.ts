import { readFile } from "node:fs/promises";
import { expect } from "vitest";
import { answersTo } from "../../lti/live/answers.ts";
import { gradeOf } from "../../lti/live/course.ts";
import { student, TEACHER } from "../../lti/mock/site.ts";
import { axeFaults } from "../axe.ts";
import { textOf } from "../fixture.ts";
import { overflowOf } from "../phone.ts";
import { button } from "../playground.ts";
import { test } from "./fixture.ts";
import { focusedText, yourClass } from "./school.ts";

const ODD_NAMES = ["<img src=x onerror=alert(1)>", '=SUM(1,"2")', "Ángela\n王;@x", "W".repeat(80)];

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
  await textOf(yourClass(frame)).toContain("Commonest likely mistake: counts from zero (3).");
  await names().toHaveLength(20);
  await names().toEqual([ODD_NAMES[3], ODD_NAMES[1], ODD_NAMES[2], "Student 4", ...Array(16).fill(expect.any(String))]);
  expect([await overflowOf(frame), await axeFaults(frame)]).toEqual([0, []]);
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/lti-class-top.png` });
  await frame.getByLabel("Find").evaluate((box) => box.scrollIntoView());
  if (folder) await page.screenshot({ path: `${folder}/lti-class-rows.png` });

  await button(frame, "Next").click();
  await names().toContain("Student 21");
  await frame.getByLabel("Find").fill("angela");
  await names().toEqual([ODD_NAMES[2]]);
  await frame.getByLabel("Find").fill("<img");
  await names().toEqual([ODD_NAMES[0]]);

  const [download] = await Promise.all([page.waitForEvent("download"), button(frame, "Download CSV").click()]);
  const csv = await readFile(await download.path(), "utf8");
  expect(csv.split("\r\n")).toHaveLength(502);
  expect(csv).toMatch(/^\ufeff"Name","Id in the LMS","State","Best",/);
  expect(csv).toMatch(/\r\n"'=SUM\(1,""2""\)","1","Still trying",0,4,1,"[\d\-T:.]+Z","counts-from-zero",0,/);
  expect(csv).toContain(`\r\n"Ángela\n王;'@x","2",`);
  expect(csv).toContain('\r\n"Student 499","499","Not started",,,0,,,,,\r\n');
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

  await expect
    .poll(() =>
      button(frame, "Refresh")
        .click()
        .then(() => yourClass(frame).textContent()),
    )
    .toContain("The gradebook has 90%, which stays.");
  await button(frame, "Send anyway").click();
  await button(frame, "Replace").click();
  await expect.poll(() => gradeOf(link, "7")).toBe(50);
});
