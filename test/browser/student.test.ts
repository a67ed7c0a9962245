import { expect, onTestFinished } from "vitest";
import { axeFaults } from "./axe.ts";
import { test, textOf } from "./fixture.ts";
import { startHost } from "./host.ts";
import { button, check, expectAnswer, inputBox, select, tab, verdict } from "./playground.ts";
import { copySnippet } from "./snippets.ts";

test("a student's key checks outputs and gets inputs, and is offered nothing that it can't open", async ({
  visitor,
}) => {
  const { url, stop } = await startHost({ apiKeys: "teacher", studentKeys: "class-4b" });
  onTestFinished(stop);
  visitor.expectStatuses(401, 403);
  const page = await visitor.open(`${url}/#problem=ball`);
  await page.getByLabel("API key").fill("class-4b");
  await page.keyboard.press("Enter");
  await page.getByText("It does not show the answers").waitFor();
  expect(await page.getByRole("tab").allTextContents()).toEqual(["Check my output", "Run my program", "Code"]);
  expect(
    await button(page, "Solve").or(page.getByText("Download for your class")).or(page.getByRole("alert")).count(),
  ).toBe(0);
  expect(await page.evaluate(() => document.activeElement?.tagName)).not.toBe("BODY");

  await inputBox(page).fill("3 10");
  await check(page, "0");
  await textOf(verdict(page)).toMatch(/Wrong answer.*Hint\./);
  expect(await page.content()).not.toContain("342");
  expect(await axeFaults(page)).toEqual([]);
  await check(page, "342");
  await textOf(verdict(page)).toContain("Accepted");
  expect(await copySnippet(page, "curl")).toContain("/ball/check");

  await page.reload();
  await page.getByText("It does not show the answers").waitFor();
  await button(page, "Generate").click();
  await select(page, "Generated case").waitFor();
  await button(page, "JSON sample").waitFor({ state: "detached" });

  await inputBox(page).fill("4 4");
  await button(page, "Forget key").click();
  await button(page, "Solve").click();
  await page.getByLabel("API key").fill("teacher");
  await page.keyboard.press("Enter");
  await expectAnswer(page, "8\n");
  expect(await tab(page, "Answer").getAttribute("aria-selected")).toBe("true");
});

test("Generate, pressed before a student's key is given, then gives an input", async ({ visitor }) => {
  const { url, stop } = await startHost({ apiKeys: "teacher", studentKeys: "class-4b" });
  onTestFinished(stop);
  visitor.expectStatuses(401, 403);
  const page = await visitor.open(`${url}/#problem=ball`);
  await button(page, "Generate").click();
  await page.locator(".text-box").getByLabel("API key").fill("class-4b");
  await page.keyboard.press("Enter");
  await select(page, "Generated case").waitFor();
  expect(await page.getByRole("alert").count()).toBe(0);
});
