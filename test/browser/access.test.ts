import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { axeFaults } from "./axe.ts";
import { test, textOf } from "./fixture.ts";
import { overflowOf, PHONE } from "./phone.ts";
import {
  button,
  check,
  clipboard,
  expectAnswer,
  holdBack,
  inputBox,
  openDownloads,
  outputBox,
  picture,
  select,
  selectionIn,
  solve,
  tab,
  verdict,
} from "./playground.ts";

/** Stops at each kind of view that the page has. */
async function tour(page: Page, inspect: (view: string) => Promise<void>): Promise<void> {
  await picture(page).waitFor();
  await page.getByText("Limits and JSON keys").click();
  await openDownloads(page, "moodle");
  await inspect("an answer");
  await check(page, "1 1\n".repeat(3) + "9".repeat(200));
  await verdict(page).waitFor();
  await inspect("a verdict");
  await tab(page, "Code").click();
  await inspect("code");
  await solve(page, `1 1\n${"x".repeat(200)}`);
  await page.getByRole("alert").waitFor();
  await inspect("an error");
}

test.for([
  ["light", "rgb(244, 245, 247)"],
  ["dark", "rgb(16, 19, 24)"],
] as const)("axe finds nothing in %s mode", async ([colorScheme, background], { visitor }) => {
  visitor.expectStatuses(422);
  const page = await visitor.open("/#problem=valleys", { colorScheme });
  expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe(background);
  await tour(page, async (view) => expect(await axeFaults(page), view).toEqual([]));
});

test("at 360 px, no view and no problem scrolls sideways", async ({ visitor }) => {
  visitor.expectStatuses(422);
  const page = await visitor.open("/#problem=valleys", { viewport: PHONE });
  await tour(page, async (view) => expect(await overflowOf(page), view).toBe(0));

  for (const label of await select(page, "Problem").getByRole("option").allTextContents()) {
    await select(page, "Problem").selectOption({ label });
    await expect.poll(() => page.title()).toContain(label);
    await page.getByText("Statement", { exact: true }).click();
    await page.getByRole("article").waitFor();
    await button(page, "Sample 1").click();
    await picture(page).waitFor();
    expect(await overflowOf(page), label).toBe(0);
  }
  expect(await axeFaults(page)).toEqual([]);
});

test("at 360 px, Solve stays under the finger as the editor loses the focus", async ({ visitor }) => {
  const page = await visitor.open("/#problem=word", { viewport: PHONE });
  await inputBox(page).fill("x".repeat(2000));
  await page.keyboard.press("End");
  await page.getByText("Line 1, column 2001").waitFor();
  const before = await button(page, "Solve").boundingBox();
  await inputBox(page).blur();
  await page.getByText("Line 1, column 2001").waitFor({ state: "detached" });
  expect(await button(page, "Solve").boundingBox()).toEqual(before);
});

test("a control that its own press removes hands the focus on", async ({ visitor }) => {
  visitor.expectStatuses(502);
  const page = await visitor.open("/#problem=ball&typo=1");
  async function press(name: string): Promise<void> {
    await button(page, name).press("Enter");
    await button(page, name).waitFor({ state: "detached" });
    expect(await page.evaluate(() => document.activeElement?.tagName), name).not.toBe("BODY");
  }
  await press("Dismiss");
  await picture(page).waitFor();
  await page.route("**/solve*", (route) => route.fulfill({ status: 502, body: "Bad gateway" }), { times: 1 });
  await solve(page, "4 4");
  await press("Try again");
  await button(page, "Sample 1").click();
  await press("Bring back my input");
  await holdBack(page, (_, body) => body === "5 5");
  await solve(page, "5 5");
  await press("Cancel");
});

test("Ctrl+Enter leaves the focus in the editor when the answer can be seen from there", async ({ visitor }) => {
  const page = await visitor.open("/#problem=ball");
  await inputBox(page).fill("4 4");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expectAnswer(page, "8\n");
  expect(await selectionIn(inputBox(page))).toBe("");
});

test("it works by keyboard alone", async ({ visitor }) => {
  visitor.expectStatuses(422);
  const page = await visitor.open("/#problem=seat");
  const { keyboard } = page;
  async function tabTo(target: Locator, key = "Tab"): Promise<void> {
    for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
      expect(presses, `presses to reach ${target}`).toBeLessThan(20);
      await keyboard.press(key);
    }
    expect(await target.evaluate((element) => getComputedStyle(element).outlineStyle)).toBe("solid");
  }

  await tabTo(select(page, "Problem"));
  await keyboard.press("ArrowDown");
  await expectAnswer(page, "2\n");
  await tabTo(button(page, "Skip to the input"), "Shift+Tab");
  await keyboard.press("Enter");
  await keyboard.press("ControlOrMeta+A");
  await keyboard.type("4 x");
  await keyboard.press("ControlOrMeta+Enter");

  await tabTo(button(page, "Line 1, column 3"));
  await keyboard.press("Enter");
  expect(await selectionIn(inputBox(page))).toBe("x");
  await keyboard.type("4");
  await tabTo(button(page, "Solve"));
  await keyboard.press("Space");
  await expectAnswer(page, "8\n");

  await tabTo(tab(page, "Answer"), "Shift+Tab");
  await keyboard.press("ArrowRight");
  await tabTo(outputBox(page));
  await keyboard.type("8");
  await keyboard.press("ControlOrMeta+Enter");
  await textOf(verdict(page)).toContain("Accepted");

  await tabTo(tab(page, "Check my output"), "Shift+Tab");
  await keyboard.press("End");
  await tabTo(button(page, "Copy code"));
  await keyboard.press("Enter");
  await expect.poll(() => clipboard(page)).toContain("printf '4 4'");
});
