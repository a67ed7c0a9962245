/** In Chinese, any word in Latin letters stands out. Spanish and Catalan have the same messages, by their type. */
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { zh } from "../../src/web/playground/messages/zh.ts";
import { test } from "./fixture.ts";
import { button, select, tab, verdict } from "./playground.ts";

/** Names, and the fixed words of some problems' outputs. */
const SAME_EVERYWHERE =
  /answerkey|API|JSON|SVG|ISBN|Ctrl\+Enter|Lucky Word|No Answer|Right|YES|Python|curl|fetch|solve|check/g;

/** In the text and the names for screen readers. The statement, the picture and text that programs read, are left out. */
async function latinWords(page: Page): Promise<string[]> {
  const text = await page.evaluate(() => {
    const copy = document.body.cloneNode(true) as HTMLElement;
    const leftOut = "article, .gist, noscript, pre, code, textarea, .difference dd, .masthead > .row > .select option";
    for (const element of copy.querySelectorAll(leftOut)) element.remove();
    const names = ["aria-label", "title"].flatMap((name) =>
      [...copy.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name)),
    );
    return [document.title, copy.innerHTML.replace(/<[^>]*>|&\w+;/g, " "), ...names].join(" ");
  });
  return text.replace(SAME_EVERYWHERE, " ").match(/[a-z]{3,}/gi) ?? [];
}

test("in Chinese, no problem's answer, explanation, fault or verdict has English", {
  timeout: 300_000,
}, async ({ visitor }) => {
  visitor.expectStatuses(422);
  const page = await visitor.open("/", { locale: "zh-CN" });
  const picker = select(page, zh.problem);
  await picker.waitFor();
  const found: Record<string, string[]> = {};
  for (const id of await picker
    .locator("option")
    .evaluateAll((all) => all.map((option) => option.getAttribute("value") ?? ""))) {
    const { title } = await (await fetch(new URL(`/v1/problems/${id}?lang=zh`, page.url()))).json();
    await picker.selectOption(id);
    await expect.poll(() => page.title()).toContain(title);
    await page.locator(".answer:not(:has(.progress))").waitFor();
    await tab(page, zh.checkMyOutput).click();
    await page.locator(".results textarea").fill("7 7");
    await button(page, zh.check).click();
    await verdict(page).waitFor();
    const words = await latinWords(page);

    await page.locator("textarea").first().fill("?");
    await button(page, zh.solve).click();
    await page.getByRole("alert").waitFor();
    const english = [...words, ...(await latinWords(page))];
    if (english.length > 0) found[id] = [...new Set(english)];
  }
  expect(found).toEqual({});
});
