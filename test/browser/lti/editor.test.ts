/** A program that is written, tried and handed in on the page. What needs no Python is in JavaScript, which starts at once. */
import { strFromU8, unzipSync } from "fflate";
import type { Frame, Locator } from "playwright-core";
import { expect } from "vitest";
import { ltiPage as zh } from "../../../src/locales/zh/lti-page.ts";
import { ltiProgram as zhProgram } from "../../../src/locales/zh/lti-program.ts";
import { BALL_IN_JAVASCRIPT, BALL_IN_PYTHON } from "../../lti/ball-programs.ts";
import { gradeOf } from "../../lti/live/course.ts";
import { student, TEACHER } from "../../lti/mock/site.ts";
import { axeFaults } from "../axe.ts";
import { textOf } from "../fixture.ts";
import { overflowOf, PHONE } from "../phone.ts";
import { button, savedBy } from "../playground.ts";
import { test } from "./fixture.ts";
import { caseOf, focusedText, inputsIn, screenshot, standing, yourClass } from "./school.ts";

const BALL = { problem: "ball", count: "4", attempts: "2" };
const person = student("7");
const editor = (frame: Frame): Locator => frame.locator(".cm-content");
const report = (frame: Frame): Locator => frame.getByRole("region", { name: "Report" });
const programIn = (frame: Frame) =>
  expect.poll(async () => (await frame.locator(".cm-line").allTextContents()).join("\n"));

async function write(frame: Frame, program: string): Promise<void> {
  await frame.getByLabel("Written in").selectOption("javascript");
  // Typing over a selection has Chromium try an inline style, which the page's policy refuses aloud.
  await editor(frame).press("Control+a");
  await editor(frame).press("Delete");
  await editor(frame).fill(program);
}

test("from an empty editor to the gradebook, and on to the teacher", { timeout: 400_000 }, async ({ newSchool }) => {
  const school = await newSchool({ storage: "blocked" });
  const { page } = school;
  await page.setViewportSize(PHONE);
  const link = school.addLink(BALL);
  const loaded: string[] = [];
  page.on("request", (request) => loaded.push(...(/(?<=assets\/run\/)[^?]+/.exec(request.url()) ?? [])));
  const frame = await school.launch({ person, link });
  await button(frame, "Open the editor").focus();
  expect(loaded).toEqual([]);
  await screenshot(page, "editor-1-way-in");
  await page.keyboard.press("Enter");
  await editor(frame).waitFor();
  for (let presses = 0; !(await frame.evaluate(() => document.activeElement?.matches(".code-view"))); presses++) {
    expect(presses).toBeLessThan(4);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.insertText(BALL_IN_PYTHON);
  await page.keyboard.press("Control+Enter");
  await frame.getByText("Samples passed: 1 of 1.").waitFor({ timeout: 200_000 });
  await textOf(standing(frame)).toBe("Attempts left: 2 of 2.");
  await screenshot(page, "editor-2-tried");

  await button(frame, "Hand in").press("Enter");
  await expect.poll(() => focusedText(frame), { timeout: 120_000 }).toMatch(/^4 of 4 right.*Attempts left: 1 of 2/);
  await expect.poll(() => gradeOf(link, "7")).toBe(100);
  expect([await overflowOf(frame), await axeFaults(frame)]).toEqual([0, []]);
  await screenshot(page, "editor-3-handed-in");

  school.lms.site.members.push({ ...person, name: "Ann Lee" });
  const teacher = await school.launch({ person: TEACHER, link });
  await teacher.getByText("Ann Lee", { exact: true }).waitFor();
  await button(teacher, "Read the program").click();
  await programIn(teacher).toBe(BALL_IN_PYTHON);
  await textOf(yourClass(teacher)).toMatch(/with 4 of 4 right.*answerkey grade ball ball-programs.zip/s);
  expect([await overflowOf(teacher), await axeFaults(teacher)]).toEqual([0, []]);
  await screenshot(page, "editor-4-teacher");
  const { bytes } = await savedBy(page, () => button(teacher, "Download programs (1)").click());
  expect(strFromU8(unzipSync(bytes)["ball-programs/Ann Lee (7)/program.py"])).toBe(BALL_IN_PYTHON);
});

test("what can't be judged costs no attempt, and a crash or an endless loop earns nothing", {
  timeout: 400_000,
}, async ({ newSchool }) => {
  const school = await newSchool();
  await school.page.setViewportSize(PHONE);
  const frame = await school.launch({ person, link: school.addLink(BALL) });
  const inputs = await inputsIn(frame);
  await button(frame, "Open the editor").click();
  async function handIn(program: string): Promise<void> {
    await write(frame, program);
    await button(frame, "Hand in").click();
  }
  await handIn(" ");
  await textOf(frame.getByRole("alert")).toBe("Write or open a program first.");
  await handIn(`// ${"x".repeat(50_000)}`);
  await textOf(frame.getByRole("alert")).toContain("at most 50,000 characters");
  await handIn("let a;\nlet b = ;");
  await textOf(report(frame)).toMatch(/Compile error.*No attempt was used/s);
  await handIn('require("net");');
  await textOf(report(frame)).toMatch(/the browser reached its own limit.*No attempt was used/s);
  await handIn("for (;;);");
  await button(frame, "Stop").click();
  await textOf(report(frame)).toBe("Stopped. No attempt was used.");

  await handIn(`console.log("n and m?");\n${BALL_IN_JAVASCRIPT}`);
  await expect.poll(() => focusedText(frame)).toMatch(/^Your program fails a sample/);
  await textOf(report(frame)).toMatch(/Samples passed: 0 of 1.*n and m\?/s);
  await button(frame, "Keep working").click();

  const crash = `if (n + " " + m === "${inputs[1].trim()}") null.length;`;
  await handIn(`${BALL_IN_JAVASCRIPT}\n${crash}\nwhile (n + " " + m === "${inputs[2].trim()}");`);
  // The time limit grows on a busy machine.
  await expect
    .poll(() => focusedText(frame), { timeout: 200_000 })
    .toMatch(/^Your program failed or printed nothing on inputs 2 and 3\./);
  await textOf(frame.locator(".error-line")).toBe(crash);
  await textOf(standing(frame)).toBe("Attempts left: 2 of 2.");
  await screenshot(school.page, "editor-5-crash");
  await button(frame, "Hand in anyway").click();
  await textOf(standing(frame)).toMatch(/^2 of 4 right.*Attempts left: 1 of 2/);
  await textOf(caseOf(frame, 2)).toContain("what it printed does not count");
});

test("a program is a draft, a file does not replace it for good, and other languages get steps", async ({
  newSchool,
}) => {
  const school = await newSchool({ storage: "blocked" });
  await school.page.setViewportSize(PHONE);
  const link = school.addLink(BALL);
  const first = await school.launch({ person, link });
  await button(first, "Open the editor").click();
  await write(first, "// mine");
  const file = { name: "ball.py", mimeType: "text/plain", buffer: Buffer.from("print(1)") };
  await first.getByRole("region", { name: "Run your program here" }).locator("[type=file]").setInputFiles(file);
  await programIn(first).toBe("print(1)");
  await button(first, "Bring back my program").click();
  await expect
    .poll(async () => (await school.course.visit(person, link)).page.drafts)
    .toEqual({ program: "// mine", language: "javascript", view: "editor" });

  const second = await school.launch({ person, link });
  await programIn(second).toBe("// mine");
  await second.getByLabel("Language", { exact: true }).selectOption("zh");
  await button(second, zhProgram.tryOnSamples).click();
  await second.getByText(zhProgram.passed(0, 1)).waitFor();
  expect(await second.getByRole("main").innerText()).not.toMatch(/\b(the|is|your|output|program)\b/i);
  await screenshot(school.page, "editor-6-chinese");
  await button(second, zhProgram.useOutputs).click();
  await button(second, zh.otherLanguage).click();
  await second.getByText("for f in ball-*.in; do ./main").waitFor();
  await second.getByText(zhProgram.openOutputs(zh.openAll, zh.handIn)).scrollIntoViewIfNeeded();
  expect([await overflowOf(second), await axeFaults(second)]).toEqual([0, []]);
  await screenshot(school.page, "editor-7-steps");
});

test("a teacher asks for a function, and a student writes only that", async ({ newSchool }) => {
  const school = await newSchool();
  const picker = await school.launch({ person: TEACHER });
  await picker.getByLabel("Problem").selectOption("valleys");
  await picker.getByLabel("Students write").selectOption("function");
  await textOf(picker.getByRole("article")).toContain("valles(a)");
  await button(picker, "Add to the course").click();
  await expect.poll(() => school.lms.site.links).toMatchObject([{ custom: { form: "function" } }]);

  const [link] = school.lms.site.links;
  const frame = await school.launch({ person, link });
  await textOf(frame.locator(".cm-placeholder")).toBe("def valles(a):");
  await write(frame, "function valles(a) { return [[9, 9]]; }");
  await button(frame, "Try on the samples").click();
  await textOf(report(frame)).toContain("returned [[9, 9]]");
  await write(
    frame,
    `const near = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).filter(([x, y]) => x || y);
const valles = (a) => a.flatMap((row, i) => row.flatMap((h, j) => near.some(([x, y]) => a[i + x]?.[j + y] <= h) ? [] : [[i, j]]));`,
  );
  await button(frame, "Hand in").click();
  await textOf(standing(frame)).toContain("6 of 6 right");
  await expect.poll(() => gradeOf(link, "7")).toBe(100);
});
