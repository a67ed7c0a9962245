import { expect } from "vitest";
import { test, textOf } from "./fixture.ts";
import { expectAnswer, inputBox, select, solve } from "./playground.ts";

test("the statement is in the browser's language, until another is picked", async ({ visitor }) => {
  const page = await visitor.open("/#problem=knight", { locale: "ca-ES" });
  const language = () => page.getByRole("article").getAttribute("lang");
  await expect.poll(language).toMatch(/^ca/);

  await select(page, "Llengua").selectOption({ label: "中文" });
  await textOf(page.getByRole("article").getByRole("heading", { level: 1 })).toMatch(/\p{Script=Han}/u);
  await page.reload();
  await expect.poll(language).toMatch(/^zh/);
});

test("an option changes the statement and the answer", async ({ visitor }) => {
  const page = await visitor.open("/#problem=valleys");
  await solve(page, "2 2\n1 5\n5 0\n");
  await expectAnswer(page, "2 2\n");
  const before = await page.getByRole("article").textContent();

  await select(page, "Neighbours").selectOption("4");
  await expectAnswer(page, "1 1\n2 2\n");
  await textOf(page.getByRole("article")).not.toBe(before);
});

test("Back returns to the problem before, with its input", async ({ visitor }) => {
  const page = await visitor.open("/#problem=ball");
  await solve(page, "4 4");
  await expectAnswer(page, "8\n");
  await select(page, "Problem").selectOption({ label: "Lucky word" });
  await textOf(page.getByRole("heading", { level: 1 })).toBe("Lucky word");

  await page.goBack();
  await expectAnswer(page, "8\n");
  expect(await inputBox(page).inputValue()).toBe("4 4");
});
