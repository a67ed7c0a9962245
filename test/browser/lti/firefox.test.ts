import type { Frame } from "puppeteer-core";
import { expect, inject, onTestFinished, test } from "vitest";
import { BALL_IN_PYTHON } from "../../lti/ball-programs.ts";
import { answersTo } from "../../lti/live/answers.ts";
import { Course, gradeOf } from "../../lti/live/course.ts";
import { Operator } from "../../lti/live/operator.ts";
import type { RunningTool } from "../../lti/live/tool.ts";
import { startMockLms } from "../../lti/mock/index.ts";
import { prepareLaunch } from "../../lti/mock/launching.ts";
import { student, TEACHER } from "../../lti/mock/site.ts";
import { launchFirefox } from "../firefox.ts";

/** Total Cookie Protection, which is the default that Puppeteer turns off: a frame gets no third-party cookie. */
const PARTITIONED = { "network.cookie.cookieBehavior": 5 };

test("in Firefox: pick, hand in from a frame, reopen in a window and reload, and write a program", {
  timeout: 500_000,
}, async () => {
  const url = inject("workerUrl").replace("127.0.0.1", "localhost");
  const operator = new Operator(url);
  const [lms, browser] = await Promise.all([startMockLms("moodle"), launchFirefox(PARTITIONED)]);
  const { site } = lms;
  onTestFinished(async () => {
    await browser.close();
    await operator.remove(site).finally(lms.stop);
  });
  await new Course({ url, operator } as RunningTool, lms).register();
  const page = await browser.newPage();
  await page.setViewport({ width: 360, height: 440 });

  async function open(address: string): Promise<Frame> {
    await page.goto("about:blank");
    await page.evaluate((href) => location.assign(href), address);
    const find = () => page.frames().find((frame) => frame.url().startsWith(`${url}/lti/`));
    await expect.poll(() => find()?.evaluate(() => location.pathname)).toBe("/lti/resume");
    return find() as Frame;
  }
  const textIn = (frame: Frame, timeout = 30_000) =>
    expect.poll(() => frame.$eval("main", (main) => main.textContent), { timeout });

  const picker = await open(prepareLaunch(site, { person: TEACHER }).framedUrl);
  await picker.select("select:has([value=ball])", "ball");
  await picker.focus("button.primary");
  await page.keyboard.press("Enter");
  await expect.poll(() => site.links).toMatchObject([{ custom: { problem: "ball" } }]);

  const launch = { person: student("7"), link: site.links[0] };
  const frame = await open(prepareLaunch(site, launch).framedUrl);
  const inputs = await frame.$$eval(".case pre", (blocks) => blocks.map((block) => block.textContent ?? ""));
  const answer = (await answersTo(url, "ball", inputs))[0].trim();
  await frame.type("textarea", answer);
  await page.keyboard.down("Control");
  await page.keyboard.press("Enter");
  await page.keyboard.up("Control");
  await expect.poll(() => frame.evaluate(() => document.activeElement?.textContent)).toMatch(/^1 of 6 right/);
  await textIn(frame).toContain("It is in the gradebook.");
  expect(gradeOf(launch.link, "7")).toBeCloseTo(100 / 6);

  await open(prepareLaunch(site, launch).url);
  await page.reload();
  await textIn(page.mainFrame()).toContain("1 of 6 right");
  expect(await page.$eval("textarea", (area) => area.value)).toBe(answer);

  const other = await open(prepareLaunch(site, { ...launch, person: student("8") }).framedUrl);
  async function press(label: string): Promise<void> {
    await other.$$eval("button", (all, text) => all.find((each) => each.textContent === text)?.focus(), label);
    await page.keyboard.press("Enter");
  }
  expect(await other.evaluate(() => document.hasStorageAccess())).toBe(false);
  await press("Open the editor");
  await (await other.waitForSelector(".code-view >>> .cm-content"))?.focus();
  await page.keyboard.type(BALL_IN_PYTHON);
  await press("Try on the samples");
  await textIn(other, 200_000).toContain("Samples passed: 1 of 1.");
  await press("Hand in");
  await textIn(other, 120_000).toContain("6 of 6 right");
  await expect.poll(() => gradeOf(launch.link, "8")).toBe(100);
});
