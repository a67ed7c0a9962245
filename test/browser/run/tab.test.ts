/** The tab "Run my program", as a student uses it. What needs no Python is tried in JavaScript, which starts at once. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Locator, Page } from "playwright-core";
import { expect, inject, onTestFinished } from "vitest";
import { axeFaults } from "../axe.ts";
import { test, textOf } from "../fixture.ts";
import { startHost } from "../host.ts";
import { overflowOf, PHONE } from "../phone.ts";
import { button, copy, dropFile, dropFiles, inputBox, picture, savedBy, select, tab, textIn } from "../playground.ts";
import { linkTo, tryProgram } from "./driver.ts";
import { UNTIDY } from "./programs.ts";
import { shippedSolution } from "./solution.ts";

const editor = (page: Page): Locator => page.getByRole("textbox", { name: "Your program" });
const report = (page: Page): Locator => page.getByRole("region", { name: "Report" });
const programIn = (page: Page) =>
  expect.poll(async () => (await page.locator(".cm-line").allTextContents()).join("\n"));
const inJavaScript = (program: string): string => `/${linkTo({ program, language: "javascript" })}`;
const WAIT = { timeout: 120_000 };

/** Its players stand in a line. */
const WRONG = `n, m = map(int, input().split())
ways = [1] + [0] * (n - 1)
for _ in range(m):
    ways = [(ways[i - 1] if i > 0 else 0) + (ways[i + 1] if i < n - 1 else 0) for i in range(n)]
print(ways[0])
`;

function commandsReport(program: string) {
  const cwd = mkdtempSync(join(tmpdir(), "answerkey-page-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, "program.py"), program);
  const line = [resolve("dist/cli.js"), "test", "ball", "program.py", "--json", "--shrink-time", "60"];
  try {
    return execFileSync(process.execPath, line, { cwd });
  } catch (error) {
    return JSON.parse((error as { stdout: string }).stdout);
  }
}

test("Python gets the command's report, and every shipped solution passes", { timeout: 600_000 }, async ({
  visitor,
}) => {
  const page = await visitor.open("/#problem=ball");
  const loaded: string[] = [];
  page.on("request", (request) => loaded.push(...(/(?<=assets\/run\/)[^?]+/.exec(request.url()) ?? [])));
  await picture(page).waitFor();
  await tab(page, "Run my program").click();
  await editor(page).fill(WRONG);
  expect(loaded).toEqual(["playground-run-panel.js"]);
  await button(page, "Test my program").click();
  await page.getByText(/(Downloading.* of 13\.\d MB|Starting)…/).waitFor();

  const { passed, failure } = commandsReport(WRONG);
  await report(page).getByText(`Passed ${passed} of 20 tests.`).waitFor(WAIT);
  for (const said of [`Wrong answer on the test ${failure.name}`, failure.message, failure.hints[0].message]) {
    await textOf(report(page)).toContain(said);
  }
  for (const [name, text] of [
    ["Input", failure.input],
    ["Your output", failure.output],
    ["Right output", failure.rightOutput],
  ]) {
    await textOf(report(page).getByRole("region", { name, exact: true })).toBe(text);
  }
  await report(page).getByRole("region", { name: "Picture" }).getByRole("img").waitFor();
  expect(await axeFaults(page)).toEqual([]);
  await button(page, "Make this my input").click();
  await textIn(inputBox(page)).toBe(failure.input);

  const { problems } = await (await fetch(`${inject("workerUrl")}/v1/problems`)).json();
  for (const { id } of problems) {
    const { text } = await tryProgram(page, { problem: id, program: await shippedSolution(inject("workerUrl"), id) });
    expect(text, id).toContain("Passed 20 of 20");
  }
  expect(loaded.filter((name) => name.startsWith("python")).sort()).toEqual([
    "python-library.zip",
    "python.js",
    "python.wasm",
  ]);
});

test("the keyboard alone writes a program, tests it, finds its fault and leaves", async ({ visitor }) => {
  const page = await visitor.open("/#problem=ball");
  const { keyboard } = page;
  await tab(page, "Run my program").click();
  await select(page, "Written in").selectOption("javascript");
  await select(page, "Written in").focus();
  await keyboard.press("Tab");
  await keyboard.type("if (true) {\nmissing();\n}");
  await programIn(page).toBe("if (true) {\n    missing();\n}");
  await keyboard.press("ControlOrMeta+Enter");
  await button(page, "Go to line 2").waitFor(WAIT);
  await textOf(page.locator(".error-line")).toContain("missing");
  await keyboard.press("Tab");
  expect(
    await button(page, "open one")
      .last()
      .evaluate((element) => element === document.activeElement),
  ).toBe(true);
  await button(page, "Go to line 2").press("Enter");
  await keyboard.type(" // x");
  await programIn(page).toBe("if (true) {\n    missing(); // x\n}");
  await textOf(report(page)).toContain("before your last change");
  expect(await page.locator(".error-line").count()).toBe(0);
});

test.for(["working", "blocked"] as const)("with storage %s, no program is lost", async (storage, { visitor }) => {
  const page = await visitor.open("/#problem=ball", { storage });
  await tab(page, "Run my program").click();
  await editor(page).fill("print('año')");
  await select(page, "Problem").selectOption("word");
  await textIn(inputBox(page)).toBe("error\n");
  await select(page, "Problem").selectOption("ball");
  await programIn(page).toBe("print('año')");

  await dropFiles(editor(page), { "Ball.java": "class Ball {}" });
  await textOf(page.getByRole("alert")).toContain("Can't run Ball.java here");
  await dropFiles(editor(page), { "ball.js": "\ufeffconsole.log(1);\r\n" });
  await programIn(page).toBe("console.log(1);\n");
  await page.waitForTimeout(400);
  await page.reload();
  await textIn(select(page, "Written in")).toBe("javascript");
  await button(page, "Bring back my program").click();
  await programIn(page).toBe("print('año')");
  await textIn(select(page, "Written in")).toBe("python");
  const { name, bytes } = await savedBy(page, () => button(page, "Save as a file").click());
  expect([name, `${bytes}`]).toEqual(["ball.py", "print('año')"]);
});

test("a program from a link waits to be asked, and an endless one can be stopped", async ({ visitor }) => {
  const sender = await visitor.open(inJavaScript("for (;;);"));
  await programIn(sender).toBe("for (;;);");
  const page = await visitor.open(await copy(sender, "Copy link"));
  await programIn(page).toBe("for (;;);");
  await page.reload();
  await programIn(page).toBe("for (;;);");
  expect(await page.locator("iframe").or(button(page, "Stop")).count()).toBe(0);

  await button(page, "Test my program").dblclick();
  await page.getByText("If that may be an endless loop").waitFor();
  await button(page, "Stop").click();
  await textOf(report(page)).toBe("Stopped.");
  await expect.poll(() => page.locator("iframe").count()).toBe(0);
});

test("an input that is not valid still shows what the program printed", async ({ visitor }) => {
  visitor.expectStatuses(422);
  const page = await visitor.open(inJavaScript("console.log('<b>mine</b>')"));
  await inputBox(page).fill("3 x");
  await button(page, "Run on my input").click();
  await textOf(report(page)).toMatch(/^Invalid input.*Line 1, column 3.*Your output<b>mine<\/b>\n$/);
});

test("a file that was saved in an older encoding is named as the cause", async ({ visitor }) => {
  const page = await visitor.open(inJavaScript(""));
  await editor(page).waitFor();
  await dropFile(editor(page), Buffer.from('console.log("año")', "latin1"));
  await programIn(page).toContain("console");
  await button(page, "Run on my input").click();
  await textOf(report(page)).toContain("is not saved as UTF-8");
});

test("under a prefix and a student's key, it tests a program and shows no answer", async ({ visitor }) => {
  const { url, strays, stop } = await startHost({ apiKeys: "teacher", studentKeys: "class-4b" });
  onTestFinished(stop);
  visitor.expectStatuses(401, 403);
  const program = UNTIDY.javascript.replace("String(ways[0])", "n === 3 && m === 10 ? 0 : String(ways[0])");
  const page = await visitor.open(url + inJavaScript(program), { viewport: PHONE, colorScheme: "dark" });
  await button(page, "Test my program").click();
  await report(page).getByLabel("API key").fill("class-4b");
  await page.keyboard.press("Enter");
  await report(page)
    .getByText(/Passed \d+ of 20/)
    .waitFor(WAIT);
  await inputBox(page).fill("3 10");
  await button(page, "Run on my input").click();
  await textOf(report(page)).toMatch(/^✗ Wrong answer/);
  expect(await page.locator("main").textContent()).not.toMatch(/342|Right output/);
  // The heading of the page is in it.
  await page.getByText("Statement", { exact: true }).click();
  expect([await overflowOf(page), await axeFaults(page), strays]).toEqual([0, [], []]);
});

test("the report says when the program fails", async ({ visitor }) => {
  const program = UNTIDY.javascript.replace("String(ways[0])", "m % 2 ? -m : String(ways[0])");
  const page = await visitor.open(inJavaScript(program));
  await button(page, "Test my program").click();
  await report(page)
    .getByText(/Passed \d+ of 20/)
    .waitFor(WAIT);
  await textOf(report(page)).toContain("When it fails. In these cases, the program fails exactly when m is odd.");
});

test("a download that fails says so, and can be tried again", async ({ visitor }) => {
  visitor.expectStatuses(502);
  const page = await visitor.open(inJavaScript("console.log(2)"));
  await page.route("**/javascript.js*", (route) => route.fulfill({ status: 502 }), { times: 1 });
  await button(page, "Run on my input").click();
  await textOf(report(page)).toContain("could not be loaded (HTTP 502)");
  await button(page, "Try again").click();
  await textOf(report(page)).toContain("Accepted");
});

test("a download that stalls is given up", async ({ visitor }) => {
  const page = await visitor.open(inJavaScript("console.log(2)"));
  await editor(page).waitFor();
  await page.clock.install();
  await page.route("**/javascript.js*", () => {});
  await button(page, "Run on my input").click();
  await page.getByText(/Downloading/).waitFor();
  await page.clock.fastForward(31_000);
  await textOf(report(page)).toContain("it took too long");
});

test("a visitor to a deployed course is told that testing needs no key, and it does not", async ({ visitor }) => {
  const { url, stop } = await startHost({ apiKeys: "teacher", publicAccess: "verdicts" });
  onTestFinished(stop);
  visitor.expectStatuses(401);
  const page = await visitor.open(url + inJavaScript("console.log(-1)"));
  await tab(page, "Answer").click();
  await page.getByText("You need no key for “Run my program”").waitFor();
  await tab(page, "Run my program").click();
  await button(page, "Test my program").click();
  await report(page).getByText("Passed 0 of 20").waitFor(WAIT);
  expect(await report(page).textContent()).not.toMatch(/Right output|API key/);
});
