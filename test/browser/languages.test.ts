/** In Chinese, any word in Latin letters stands out. Spanish and Catalan have the same messages, by their type. */
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { playground as zh } from "../../src/locales/zh/playground.ts";
import { test } from "./fixture.ts";
import { button, select, tab, verdict } from "./playground.ts";

/** Names, and the fixed words of some problems' outputs. */
const SAME_EVERYWHERE =
  /answerkey|API|JSON|SVG|ISBN|Ctrl\+Enter|Lucky Word|No Answer|Right|YES|Python|curl|fetch|solve|check/g;

/** In the text, the names for screen readers and the picture. The statement, and text that programs read, are left out. */
async function latinWords(page: Page): Promise<string[]> {
  const text = await page.evaluate(() => {
    const copy = document.body.cloneNode(true) as HTMLElement;
    const leftOut = "article, .gist, noscript, pre, code, textarea, .difference dd, .masthead > .row > .select option";
    for (const element of copy.querySelectorAll(leftOut)) element.remove();
    const names = ["aria-label", "title", "alt"].flatMap((name) =>
      [...copy.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name)),
    );
    return [document.title, copy.innerHTML.replace(/<[^>]*>|&\w+;/g, " "), ...names].join(" ");
  });
  return text.replace(SAME_EVERYWHERE, " ").match(/[a-z]{3,}/gi) ?? [];
}

test("in Chinese, no problem's answer, picture, explanation, fault or verdict has English", {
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
    const drawn = page.waitForResponse(new RegExp(`/${id}/solve.*format=svg`));
    const { hasPicture } = await (await fetch(new URL(`/v1/problems/${id}`, page.url()))).json();
    drawn.catch(() => {});
    await picker.selectOption(id);
    const svg = hasPicture ? await (await drawn).text() : "";
    await page.locator(hasPicture ? ".picture" : ".answer").waitFor();
    await tab(page, zh.checkMyOutput).click();
    await page.locator(".results textarea").fill("7 7");
    await button(page, zh.check).click();
    await verdict(page).waitFor();
    const drawnText = svg.replace(/<style.*?<\/style>|<[^>]*>|&\w+;/gs, " ").replace(SAME_EVERYWHERE, " ");
    const words = [...(await latinWords(page)), ...(drawnText.match(/[a-z]{3,}/gi) ?? [])];

    const sample = await page.locator("textarea").first().inputValue();
    await page.locator("textarea").first().fill("?");
    await button(page, zh.solve).click();
    await page.getByRole("alert").waitFor();
    // A picture may quote its input.
    const english = [...words, ...(await latinWords(page))].filter((word) => !sample.includes(word));
    if (english.length > 0) found[id] = [...new Set(english)];
  }
  expect(found).toEqual({});
});
