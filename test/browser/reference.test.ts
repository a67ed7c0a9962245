import { expect } from "vitest";
import { test } from "./fixture.ts";
import { inputBox, textIn, visitReference } from "./playground.ts";

test("the playground leads to /docs, which makes a real call and leads back", async ({ visitor }) => {
  const page = await visitor.open("/");
  await inputBox(page).fill("1 2\nXX");
  await visitReference(page);
  await textIn(inputBox(page)).toBe("1 2\nXX");
});

test("/docs has a filter, which finds a row that is far out of view", async ({ visitor }) => {
  const page = await visitor.open("/docs");
  page.setDefaultTimeout(45_000);
  await page.getByPlaceholder("Filter by tag or path").fill("TwoStack/shrink");
  await page.locator("#operations-twostack-shrinkTwostack").waitFor();
  expect(await page.locator(".opblock").count()).toBe(1);
});
