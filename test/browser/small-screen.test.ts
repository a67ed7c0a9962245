/** Set SCREENSHOTS to a folder to keep a picture of each step. */
import type { Locator, Page } from "playwright-core";
import { describe, expect } from "vitest";
import { playground as ca } from "../../src/locales/ca/playground.ts";
import { playground as es } from "../../src/locales/es/playground.ts";
import { playground as zh } from "../../src/locales/zh/playground.ts";
import { test } from "./fixture.ts";
import { overflowOf } from "./phone.ts";
import { button, check, inputBox, picture, tab, verdict } from "./playground.ts";

/** Whether a finger could touch its first character: it is on the screen, and neither scrolled away nor covered. */
function isInSight(target: Locator): Promise<boolean> {
  return target.evaluate((element) => {
    const { left, top } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + 3, top + 10));
  });
}

function focusedName(page: Page): Promise<string | null | undefined> {
  return page.evaluate(() => document.activeElement?.getAttribute("aria-label"));
}

describe.for([
  { locale: "es-ES", t: es, height: 640 },
  { locale: "zh-CN", t: zh, height: 640 },
  { locale: "es-ES", t: es, height: 400 },
  { locale: "zh-CN", t: zh, height: 400 },
  { locale: "ca-ES", t: ca, height: 640 },
])("in $locale at 360 × $height", ({ locale, t, height }) => {
  test("the language picker is on the first screen, and each result shows right after its button", async ({
    visitor,
  }) => {
    visitor.expectStatuses(422);
    const page = await visitor.open("/#problem=ball", { locale, viewport: { width: 360, height } });
    async function expectInSight(step: string, target: Locator): Promise<void> {
      await expect.poll(() => isInSight(target), { message: step }).toBe(true);
      expect(await overflowOf(page), step).toBe(0);
      const folder = process.env.SCREENSHOTS;
      if (folder) await page.screenshot({ path: `${folder}/${locale}-${height}-${step}.png` });
    }
    async function press(name: string, box: string, text: string): Promise<void> {
      await page.getByRole("textbox", { name: box, exact: true }).fill(text);
      await button(page, name).click();
    }
    await page.locator(".picture").waitFor();
    await expectInSight("1-first", page.getByRole("banner").getByRole("combobox").last());

    await press(t.solve, t.input, "4 x");
    await expectInSight("2-fault", page.getByRole("alert").getByRole("button"));
    await press(t.solve, t.input, "4 4");
    await page.locator(".picture").waitFor();
    await expectInSight("3-answer", page.getByRole("region", { name: t.output, exact: true }).getByText("8"));
    expect(await focusedName(page)).toBe(t.answer);

    await tab(page, t.checkMyOutput).click();
    await press(t.check, t.yourOutput, "5");
    await expectInSight("4-verdict", verdict(page).locator("mark").last());
    expect(await isInSight(verdict(page).locator(".heading"))).toBe(true);
    expect(await focusedName(page)).toBe(t.verdict);
  });
});

test("a difference far along a wide line is scrolled into sight", async ({ visitor }) => {
  const page = await visitor.open("/#problem=drawing", { viewport: { width: 360, height: 640 } });
  const input = `1 30\n${"1 ".repeat(30)}\n`;
  const right = await (
    await fetch(new URL("/v1/problems/drawing/solve", page.url()), { method: "POST", body: input })
  ).text();
  await picture(page).waitFor();
  await inputBox(page).fill(input);
  await check(page, `${right.slice(0, 100)}#${right.slice(101)}`);
  for (const shown of [
    verdict(page).locator("mark").first(),
    verdict(page).locator("mark").last(),
    verdict(page).getByText("Yours"),
  ]) {
    await expect.poll(() => isInSight(shown)).toBe(true);
  }
  expect(
    await verdict(page)
      .getByRole("region")
      .evaluate((scroller) => scroller.scrollLeft),
  ).toBeGreaterThan(0);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/wide.png` });
});
