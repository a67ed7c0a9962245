import { readFile } from "node:fs/promises";
import { strFromU8, unzipSync } from "fflate";
import type { Frame, Page } from "playwright-core";
import { describe, expect } from "vitest";
import { student, TEACHER } from "../../lti/mock/site.ts";
import { textOf } from "../fixture.ts";
import { button } from "../playground.ts";
import { test } from "./fixture.ts";
import { caseOf, handIn, inputsIn, outputBox, standing } from "./school.ts";

const BALL = { problem: "ball", count: "4", attempts: "2" };
const person = student("7");

async function boxesIn(view: Frame | Page): Promise<string[]> {
  await outputBox(view, 1).waitFor();
  return view.locator("textarea").evaluateAll((areas: HTMLTextAreaElement[]) => areas.map(({ value }) => value));
}

describe.for(["working", "blocked"] as const)("with storage %s", (storage) => {
  test("reopening the activity brings back the last hand-in and its verdicts", async ({ newSchool }) => {
    const school = await newSchool({ storage });
    const link = school.addLink(BALL);
    const first = await school.launch({ person, link });
    const answers = await school.answersFor(first, link);
    const outputs = answers.with(2, "wrong");
    await handIn(first, outputs);
    await textOf(standing(first)).toContain("3 of 4 right");

    const again = await school.launch({ person, link });
    expect(await boxesIn(again)).toEqual(outputs);
    await textOf(caseOf(again, 3)).toContain("Wrong answer");
    await textOf(again.getByRole("region", { name: "Your standing" })).toContain("Attempts left: 1 of 2.");
    await outputBox(again, 3).fill(answers[2]);
    await outputBox(again, 3).press("Control+Enter");
    await textOf(standing(again)).toContain("4 of 4 right");
  });

  test("a reload of the course's page keeps drafts and corrections, for that student only", async ({ newSchool }) => {
    const school = await newSchool({ storage });
    const link = school.addLink(BALL);
    const { get } = await school.course.visit(person, link);
    const saved = () => expect.poll(async () => (await get("exercise")).body.drafts);
    const first = await school.launch({ person, link });
    await outputBox(first, 1).fill("a");
    await outputBox(first, 2).fill("b");
    await outputBox(first, 2).blur();
    await saved().toEqual({ 1: "a", 2: "b" });
    expect(await boxesIn(await school.launch({ person: student("8"), link }))).toEqual(["", "", "", ""]);

    const second = await school.launch({ person, link });
    expect(await boxesIn(second)).toEqual(["a", "b", "", ""]);
    await handIn(second, ["a", "b", "c", "d"]);
    await textOf(standing(second)).toContain("0 of 4 right");
    await outputBox(second, 2).fill("mended");
    await outputBox(second, 3).fill("");
    await outputBox(second, 3).blur();
    await saved().toMatchObject({ 2: "mended", 3: "" });

    const third = await school.launch({ person, link });
    expect(await boxesIn(third)).toEqual(["a", "mended", "", "d"]);
    await textOf(third.getByRole("main")).toContain("You have not handed it in yet.");
    expect(await third.locator(".verdict").count()).toBe(2);
  });

  test("the chosen language is there at the next launch, of any link", async ({ newSchool }) => {
    const school = await newSchool({ storage });
    const first = await school.launch({ person, link: school.addLink(BALL) });
    await first.getByLabel("Language").selectOption("zh");
    await first.locator("article[lang^=zh]").waitFor();
    const link = school.addLink({ ...BALL, lang: "ca" });
    await (await school.launch({ person, link })).getByLabel("语言").waitFor();
    await (await school.launch({ person: student("8"), link })).getByLabel("Llengua").waitFor();
  });

  test("the tool's own window can be reloaded, and asks first only if text would be lost", async ({ newSchool }) => {
    const school = await newSchool({ storage });
    const page = await school.launchInWindow({ person, link: school.addLink(BALL) });
    const dialogs: string[] = [];
    page.on("dialog", (dialog) => void dialog.dismiss().then(() => dialogs.push(dialog.type())));
    await page.route("**/drafts", (route) => route.abort());
    await outputBox(page, 1).click();
    await page.keyboard.type("12");
    await textOf(page.getByRole("main")).toContain("Your latest changes could not be saved.");
    await page.evaluate("setTimeout(() => location.reload(), 200)");
    await expect.poll(() => dialogs).toEqual(["beforeunload"]);
    await page.unroute("**/drafts");

    await handIn(page, ["12", "2", "3", "4"]);
    await textOf(standing(page)).toContain("of 4 right");
    await page.getByLabel("Language").selectOption("es");
    await page.locator("article[lang=es]").waitFor();
    await page.reload();
    await expect.poll(() => boxesIn(page)).toEqual(["12", "2", "3", "4"]);
    await page.getByText("Intentos restantes: 1 de 2.").first().waitFor();
    expect(dialogs).toHaveLength(1);

    const stranger = await page.context().newPage();
    await stranger.goto(page.url());
    await textOf(stranger.getByRole("main")).toContain("Open the activity from your course.");
  });

  test("so can a finished registration, and the picker with its choices", async ({ newSchool }) => {
    const school = await newSchool({ storage });
    await school.page.reload();
    await textOf(school.page.frameLocator("iframe").getByRole("heading")).toBe("answerkey is registered");

    const page = await school.launchInWindow({ person: TEACHER });
    await page.getByLabel("Problem").selectOption("word");
    await textOf(page.getByRole("article")).toContain("word");
    await page.reload();
    await button(page, "Add to the course").click();
    await expect.poll(() => school.lms.site.links).toMatchObject([{ custom: { problem: "word" } }]);
  });
});

test("a reload in the middle of typing keeps the last keys too", async ({ newSchool }) => {
  const school = await newSchool();
  const link = school.addLink(BALL);
  const page = await school.launchInWindow({ person, link });
  page.on("dialog", (dialog) => void dialog.accept());
  await outputBox(page, 1).click();
  await Promise.all([page.waitForResponse("**/drafts"), page.keyboard.type("1")]);
  await page.keyboard.type("234");
  await page.reload();
  const { get } = await school.course.visit(person, link);
  await expect.poll(async () => (await get("exercise")).body.drafts).toEqual({ 1: "1234" });
});

test("a second click and a lost reply cost no attempt, and the verdicts still show", async ({ newSchool }) => {
  const school = await newSchool();
  const page = await school.launchInWindow({ person, link: school.addLink(BALL) });
  await handIn(page, ["a", "b", "c", "d"]);
  await textOf(standing(page)).toContain("0 of 4 right");
  await button(page, "Hand in").click();
  await textOf(standing(page)).toMatch(/no attempt was used\.Attempts left: 1 of 2/);

  // The request is served, and the page hears nothing.
  await page.evaluate(`{
    const { fetch } = window;
    window.fetch = (path, init) => fetch(path, init).then((reply) => (path === "submit" ? Promise.reject() : reply));
  }`);
  await handIn(page, ["e"]);
  await textOf(standing(page)).toMatch(/^0 of 4 right.*Case 4You have no attempts left/);
  await textOf(caseOf(page, 1)).toContain("Wrong answer");
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("after a refusal the figures are fresh, and the text is still there", async ({ newSchool }) => {
  const school = await newSchool();
  const link = school.addLink({ ...BALL, attempts: "1" });
  const frame = await school.launch({ person, link });
  await (await school.course.visit(person, link)).score(2);
  await handIn(frame, ["a", "b", "c", "d"]);
  await textOf(frame.getByRole("alert")).toContain("No attempts left");
  await textOf(standing(frame)).toContain("You have no attempts left.Your best score is 2 of 4.");
  expect(await frame.getByRole("main").textContent()).not.toContain("Attempts left: 1");
  expect(await boxesIn(frame)).toEqual(["a", "b", "c", "d"]);
});

test("the page tells when the grade has landed", async ({ newSchool }) => {
  const school = await newSchool();
  const frame = await school.launch({ person, link: school.addLink(BALL) });
  school.lms.trouble.begin("lineitems", "stall");
  await handIn(frame, ["a", "b", "c", "d"]);
  await textOf(frame.getByRole("status")).toContain("on its way to the gradebook");
  school.lms.trouble.end();
  await textOf(frame.getByRole("status")).toContain("It is in the gradebook.");
});

test("all the inputs can be downloaded at once, and all the outputs dropped", async ({ newSchool }) => {
  const school = await newSchool();
  const link = school.addLink(BALL);
  const frame = await school.launch({ person, link });
  const clicked = button(frame, "Download all inputs").click();
  const [download] = await Promise.all([school.page.waitForEvent("download"), clicked]);
  const files = Object.entries(unzipSync(await readFile(await download.path())));
  expect(files.map(([name, bytes]) => [name, strFromU8(bytes)])).toEqual(
    (await inputsIn(frame)).map((input, index) => [`ball-${index + 1}.in`, input]),
  );

  async function drop(selector: string, texts: Record<string, string>): Promise<void> {
    const dataTransfer = await frame.evaluateHandle((entries) => {
      const transfer = new DataTransfer();
      for (const [name, text] of entries) transfer.items.add(new File([text], name));
      return transfer;
    }, Object.entries(texts));
    await frame.locator(selector).first().dispatchEvent("drop", { dataTransfer });
  }
  await drop("article", { "ball-4.out": "d", "ball-1.in": "input", "ball-1.out": "a" });
  await expect.poll(() => boxesIn(frame)).toEqual(["a", "", "", "d"]);
  await drop("textarea", { "out3.txt": "c", "out2.txt": "b" });
  await expect.poll(() => boxesIn(frame)).toEqual(["a", "b", "c", "d"]);
  await drop("article", { "mine.txt": "x", "2.out": "y" });
  await textOf(frame.getByRole("alert")).toContain("Can't tell which case to use for mine.txt");
  expect(await boxesIn(frame)).toEqual(["a", "b", "c", "d"]);
});
