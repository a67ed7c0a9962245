/** What people do in the mock LMS's pages, and in the tool's. */
import type { Frame, Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { answersTo } from "../../lti/live/answers.ts";
import { Course } from "../../lti/live/course.ts";
import { Operator } from "../../lti/live/operator.ts";
import type { RunningTool } from "../../lti/live/tool.ts";
import type { MockLms } from "../../lti/mock/index.ts";
import { prepareLaunch } from "../../lti/mock/launching.ts";
import type { Launch, Link } from "../../lti/mock/site.ts";
import { button } from "../playground.ts";

type View = Page | Frame;

export const caseOf = (view: View, number: number): Locator => view.getByRole("region", { name: `Case ${number}` });
export const outputBox = (view: View, number: number): Locator => view.locator("textarea").nth(number - 1);
export const standing = (view: View): Locator => view.getByRole("region", { name: "Result" });
export const yourClass = (view: View): Locator => view.getByRole("region", { name: "Your class" });

export function focusedText(view: View): Promise<string | null | undefined> {
  return view.evaluate(() => (document.activeElement === document.body ? null : document.activeElement?.textContent));
}

/** Only where SCREENSHOTS names a folder. */
export async function screenshot(page: Page, name: string): Promise<void> {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
}

export async function inputsIn(view: View): Promise<string[]> {
  await outputBox(view, 1).waitFor();
  return view.locator(".case pre").allTextContents();
}

export async function handIn(view: View, outputs: string[], label = "Hand in"): Promise<void> {
  for (const [index, output] of outputs.entries()) await outputBox(view, index + 1).fill(output);
  await button(view, label).click();
}

export class School {
  readonly operator: Operator;
  /** For what others do meanwhile, without a browser. */
  readonly course: Course;

  constructor(
    readonly toolUrl: string,
    readonly lms: MockLms,
    readonly page: Page,
  ) {
    this.operator = new Operator(toolUrl);
    this.course = new Course({ url: toolUrl, operator: this.operator } as RunningTool, lms);
  }

  /** It is over when the tool asks the LMS to close its frame. */
  async register(): Promise<void> {
    const query = new URLSearchParams({ url: await this.operator.invite() });
    await this.page.goto(`${this.lms.site.origin}/add-tool?${query}`);
    await expect.poll(() => this.page.title()).toBe("org.imsglobal.lti.close");
  }

  addLink(custom: Record<string, string>): Link {
    return this.lms.site.addLink({ title: "Practice", url: `${this.toolUrl}/lti/launch`, maximum: 100, custom });
  }

  /** The tool's frame in the course's page, once it shows something. */
  async launch(launch: Launch): Promise<Frame> {
    await this.page.goto(prepareLaunch(this.lms.site, launch).framedUrl);
    await this.page.frameLocator("iframe").getByRole("main").waitFor();
    return this.page.mainFrame().childFrames()[0];
  }

  /** As an LMS that opens the tool in a window of its own. */
  async launchInWindow(launch: Launch): Promise<Page> {
    await this.page.goto(prepareLaunch(this.lms.site, launch).url);
    await this.page.waitForURL("**/lti/resume");
    return this.page;
  }

  async answersFor(view: View, link: Link, query = ""): Promise<string[]> {
    return answersTo(this.toolUrl, link.custom.problem, await inputsIn(view), query);
  }
}
