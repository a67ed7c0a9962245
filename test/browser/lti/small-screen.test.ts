/** Set SCREENSHOTS to a folder to keep a picture of each step. */
import type { Locator } from "playwright-core";
import { expect } from "vitest";
import { ltiPage as ca } from "../../../src/locales/ca/lti-page.ts";
import { ltiPage as es } from "../../../src/locales/es/lti-page.ts";
import { ltiPage as zh } from "../../../src/locales/zh/lti-page.ts";
import { LTI } from "../../lti/mock/names.ts";
import { student } from "../../lti/mock/site.ts";
import { overflowOf } from "../phone.ts";
import { button } from "../playground.ts";
import { test } from "./fixture.ts";
import { focusedText, handIn } from "./school.ts";

/** What the mock's own heading takes, above the frame. */
const HEADING_HEIGHT = 40;
const ENGLISH = /\b(the|is|of|your|and|not|line|expected|found|right|wrong|input|output|hand)\b/gi;

function isWhollyInSight(target: Locator): Promise<boolean> {
  return target.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight + 1;
  });
}

test.for([
  { locale: "es", t: es, height: 640 },
  { locale: "zh_cn", t: zh, height: 640 },
  { locale: "es", t: es, height: 400 },
  { locale: "zh_cn", t: zh, height: 400 },
  { locale: "ca", t: ca, height: 400 },
])(
  "in $locale at 360 × $height, the score shows right after the button",
  async ({ locale, t, height }, { newSchool }) => {
    const school = await newSchool();
    await school.page.setViewportSize({ width: 360, height: height + HEADING_HEIGHT });
    const link = school.addLink({ problem: "ball", count: "4", attempts: "3" });
    const frame = await school.launch({
      person: student("7"),
      link,
      claims: { [`${LTI}launch_presentation`]: { locale } },
    });
    async function expectInSight(step: string, target: Locator): Promise<void> {
      await expect.poll(() => isWhollyInSight(target), { message: step }).toBe(true);
      expect(await overflowOf(frame), step).toBe(0);
      const folder = process.env.SCREENSHOTS;
      if (folder) await school.page.screenshot({ path: `${folder}/lti-${locale}-${height}-${step}.png` });
    }
    expect(await isWhollyInSight(frame.getByText(t.attemptsLeft(3, 3)).first())).toBe(true);
    await expectInSight("1-first", frame.getByRole("combobox"));

    const answers = await school.answersFor(frame, link);
    await handIn(frame, ["-1", answers[1], "", answers[3]], t.handIn);
    await expect.poll(() => focusedText(frame)).toContain(t.right(2, 4));
    await expectInSight("2-score", frame.getByRole("region", { name: t.result }));
    await button(frame, t.caseName(1)).click();
    await expectInSight("3-case", frame.locator(".verdict").first());
    expect((await frame.getByRole("main").innerText()).match(ENGLISH)).toBeNull();
  },
);
