/** A page that Back takes from the browser's cache has missed whatever a later page did in the same tab. */
import type { Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { test, textOf } from "./fixture.ts";
import { startHost } from "./host.ts";
import { answer, button, expectAnswer, goBack, inputBox, openDownloads, tab, textIn } from "./playground.ts";

/** Leaves for the reference, and follows its link to a second playground. */
async function comeAgain(page: Page): Promise<void> {
  await page.evaluate(() => document.body.setAttribute("data-first", "true"));
  await page.getByRole("link", { name: "API reference" }).click();
  await page.locator("nav").getByText("Playground").click();
  await inputBox(page).waitFor();
}

async function backToFirst(page: Page): Promise<void> {
  await goBack(page, 2);
  await page.locator("body[data-first]").waitFor();
}

test("it does not overwrite what was typed since", async ({ visitor }) => {
  const page = await visitor.open("/");
  const sample = await inputBox(page).inputValue();
  const [older, newer] = [`${sample}\n`, `${sample}\n\n`];
  await inputBox(page).fill(older);
  await comeAgain(page);
  await inputBox(page).fill(newer);
  await backToFirst(page);
  await tab(page, "Code").click();
  await textIn(inputBox(page)).toBe(newer);
  await page.reload();
  await textIn(inputBox(page)).toBe(newer);
});

test("it has no key, answer or seed once the key is forgotten", async ({ visitor }) => {
  const { url, stop } = await startHost({ apiKeys: "teacher" });
  onTestFinished(stop);
  visitor.expectStatuses(401);
  const page = await visitor.open(`${url}/#problem=ball`);
  await page.getByLabel("API key").fill("teacher");
  await page.keyboard.press("Enter");
  await expectAnswer(page, "2\n");
  await openDownloads(page, "moodle");
  await page.getByLabel("Seed").fill("exam-seed");
  const shown = () => page.$$eval("input", (inputs) => inputs.map(({ value }) => value).join());

  await comeAgain(page);
  await expect.poll(shown).toContain("exam-seed");
  await button(page, "Forget key").click();
  await expect.poll(shown).not.toContain("exam-seed");
  await backToFirst(page);
  await textOf(page.getByRole("alert")).toBe("This server needs an API key");
  expect(await answer(page).or(button(page, "Forget key")).count()).toBe(0);
  expect((await shown()) + (await page.evaluate(() => JSON.stringify(sessionStorage)))).not.toMatch(
    /exam-seed|teacher/,
  );
});
