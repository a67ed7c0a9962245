import { readFile } from "node:fs/promises";
import type { Frame, Page } from "playwright-core";
import { expect } from "vitest";
import { gradeOf } from "../../lti/live/course.ts";
import { FLAVOURS, student, TEACHER } from "../../lti/mock/site.ts";
import { textOf } from "../fixture.ts";
import { overflowOf } from "../phone.ts";
import { button } from "../playground.ts";
import { test } from "./fixture.ts";
import { caseOf, handIn, inputsIn, outputBox, screenshot, standing, yourClass } from "./school.ts";

function keepsCookie(frame: Frame, attributes: string): Promise<boolean> {
  return frame.evaluate(`
    document.cookie = "probe=1; Secure; SameSite=None; ${attributes}";
    document.cookie.includes("probe")`);
}

test.for(FLAVOURS)("%s: from registration to the gradebook, all in frames", async (flavour, { newSchool }) => {
  const school = await newSchool({ flavour });

  const picker = await school.launch({ person: TEACHER });
  expect(await keepsCookie(picker, ""), "third-party cookies").toBe(false);
  const choice = { Problem: "valleys", Neighbours: "4", Inputs: "4", Attempts: "2" };
  for (const [label, value] of Object.entries(choice)) {
    await picker.getByLabel(label, { exact: true }).selectOption(value);
  }
  await picker.getByLabel("Language").selectOption("ca");
  await picker.locator("article[lang=ca]").waitFor();
  await button(picker, "Add to the course").click();
  await school.page.frameLocator("iframe").getByText("The activity was added.").waitFor();
  const [link] = school.lms.site.links;
  expect(link.custom).toMatchObject({ problem: "valleys", neighbours: "4", lang: "ca", count: "4", attempts: "2" });

  const exercise = await school.launch({ person: student("7"), link });
  expect(await exercise.getByRole("article").getAttribute("lang")).toBe("ca");
  await exercise.getByLabel("Llengua").selectOption("en");
  await exercise.locator("article[lang=en]").waitFor();
  const answers = await school.answersFor(exercise, link, "?neighbours=4");
  await handIn(exercise, answers.with(1, "0 0"));
  await textOf(standing(exercise)).toMatch(/^3 of 4 right.*Attempts left: 1 of 2\./);
  await textOf(caseOf(exercise, 1)).toContain("Accepted");
  await textOf(caseOf(exercise, 2)).toContain("Wrong answer");
  expect(await caseOf(exercise, 2).textContent()).not.toMatch(/Expected|Missing/);
  await expect.poll(() => gradeOf(link, "7")).toBe(75);

  const file = { name: "2.out", mimeType: "text/plain", buffer: Buffer.from(answers[1]) };
  await caseOf(exercise, 2).locator("input[type=file]").setInputFiles(file);
  await expect.poll(() => outputBox(exercise, 2).inputValue()).toBe(answers[1]);
  expect(await caseOf(exercise, 2).textContent()).not.toContain("Wrong answer");
  await button(exercise, "Hand in").click();
  await textOf(standing(exercise)).toMatch(/^4 of 4 right.*You have no attempts left\..*It is in the gradebook\.$/);
  expect(await button(exercise, "Hand in").isDisabled()).toBe(true);
  await expect.poll(() => gradeOf(link, "7")).toBe(100);

  const preview = await school.launch({ person: TEACHER, link });
  await textOf(preview.getByRole("region", { name: "Your class" })).toContain("get the answer to any input");
  await textOf(yourClass(preview).locator("tbody")).toMatch(/^74 of 42 of 2.*Done\. In the gradebook\./);
  await textOf(preview.getByRole("region", { name: "Settings" })).toContain(
    "ProblemvalleysNeighbours4BordersincludeInputs4Attempts2LanguageCatalà",
  );
});

test("a frame that keeps no cookie at all offers a new window, where the launch works", async ({ newSchool }) => {
  const school = await newSchool({ blocksFramedCookies: true });
  const link = school.addLink({ problem: "ball", count: "4" });
  const frame = await school.launch({ person: student("7"), link });
  expect(await keepsCookie(frame, "Partitioned")).toBe(false);
  await textOf(frame.getByRole("heading")).toBe("This activity needs its own window");

  const [window] = await Promise.all([school.page.waitForEvent("popup"), frame.getByRole("link").click()]);
  await handIn(window, await school.answersFor(window, link));
  await expect.poll(() => gradeOf(link, "7")).toBe(100);
});

test("an exercise that is picked in that window is added, or else the teacher is told", async ({ newSchool }) => {
  const school = await newSchool({ blocksFramedCookies: true });
  async function openPicker(): Promise<Page> {
    const frame = await school.launch({ person: TEACHER });
    const [window] = await Promise.all([school.page.waitForEvent("popup"), frame.getByRole("link").click()]);
    await window.getByLabel("Problem").selectOption("word");
    return window;
  }
  const first = await openPicker();
  await Promise.all([first.waitForEvent("close"), button(first, "Add to the course").dispatchEvent("click")]);
  await school.page.frameLocator("iframe").getByText("The activity was added.").waitFor();

  const second = await openPicker();
  await school.page.goto("about:blank");
  await button(second, "Add to the course").click();
  await textOf(second.getByRole("region", { name: "Nothing was added" })).toContain("problem=word\ncount=6\n");
  expect(school.lms.site.links).toMatchObject([{ custom: { problem: "word" } }]);
});

test.for(FLAVOURS)("%s: selecting content again keeps all that was not changed", async (flavour, { newSchool }) => {
  const school = await newSchool({ flavour });
  const closing = flavour === "moodle" && { closes_at: "2099-03-01T23:59:00+01:00" };
  const custom = { problem: "valleys", count: "5", attempts: "7", lang: "ca", neighbours: "4", ...closing };
  const own = { title: "Week 3", text: "<p>Read chapter 2.</p>", maximum: flavour === "canvas" ? 10 : 100 };
  const editing = Object.assign(school.addLink(custom), own);
  const before = await school.course.visit(student("7"), editing);
  await before.submit(Array(5).fill("?"));
  await school.course.visit(TEACHER, school.addLink({ problem: "ball" }));

  const picker = await school.launch({ person: TEACHER, editing });
  expect(await picker.getByLabel("Attempts").inputValue()).toBe("7");
  await picker.getByLabel("Attempts").selectOption("10");
  await button(picker, "Add to the course").click();
  await expect.poll(() => editing).toMatchObject({ ...own, custom: { ...custom, attempts: "10" } });
  const { page } = await school.course.visit(student("7"), editing);
  expect(page).toMatchObject({ inputs: before.page.inputs, maxAttempts: 10, standing: { attempts: 1 } });
});

test("the picker asks which activity it is where it can't tell, and before a class starts again", async ({
  newSchool,
}) => {
  const school = await newSchool();
  await school.page.setViewportSize({ width: 360, height: 640 });
  const editing = Object.assign(school.addLink({ problem: "word", count: "4" }), { title: "Words ".repeat(20) });
  await school.course.visit(student("7"), editing);
  editing.title = "Renamed";
  const picker = await school.launch({ person: TEACHER, editing });
  await screenshot(school.page, "lti-picker");
  await button(picker, "Add to the course").click();
  await textOf(picker.getByRole("alert")).toBe("First choose which activity this is.");
  await picker.getByLabel("Activity", { exact: true }).selectOption({ index: 2 });
  expect([await picker.getByLabel("Problem").inputValue(), await overflowOf(picker)]).toEqual(["word", 0]);
  await picker.getByLabel("Inputs").selectOption("5");
  await button(picker, "Add to the course").click();
  await picker.getByText("the students who have begun (1)").waitFor();
  expect(editing.custom.count).toBe("4");
  await button(picker, "Change the exercise").click();
  await expect.poll(() => editing).toMatchObject({ title: "Renamed", custom: { problem: "word", count: "5" } });
});

test("an input can be downloaded, and copied though the frame may not use the clipboard API", async ({ newSchool }) => {
  const school = await newSchool();
  const frame = await school.launch({ person: student("7"), link: school.addLink({ problem: "seat" }) });
  const [, input] = await inputsIn(frame);

  const clicked = caseOf(frame, 2).getByRole("link", { name: "Download" }).click();
  const [download] = await Promise.all([school.page.waitForEvent("download"), clicked]);
  expect(download.suggestedFilename()).toBe("seat-2.in");
  expect(await readFile(await download.path(), "utf8")).toBe(input);

  // The button's own confirmation is too brief to wait for on a busy machine.
  await frame.evaluate('addEventListener("copy", () => { window.hasCopied = true })');
  await caseOf(frame, 2).getByRole("button", { name: "Copy" }).click();
  await expect.poll(() => frame.evaluate("window.hasCopied")).toBe(true);
  await outputBox(frame, 1).press("ControlOrMeta+V");
  await expect.poll(() => outputBox(frame, 1).inputValue()).toBe(input);
});

test("the teacher sees why a grade was refused, and can send it again", async ({ newSchool }) => {
  const school = await newSchool({ flavour: "canvas" });
  const link = Object.assign(school.addLink({ problem: "ball", count: "4" }), { isPublished: false });
  const exercise = await school.launch({ person: student("7"), link });
  await handIn(exercise, await school.answersFor(exercise, link));
  await textOf(standing(exercise)).toContain("4 of 4 right");

  const frame = await school.launch({ person: TEACHER, link });
  await expect
    .poll(async () => {
      await button(frame, "Refresh").click();
      return frame.getByRole("region", { name: "Your class" }).textContent();
    })
    .toContain("The platform answered 422 and said “The assignment is not published”");
  link.isPublished = true;
  await button(frame, "Send again").click();
  await expect.poll(() => gradeOf(link, "7")).toBe(100);
});
