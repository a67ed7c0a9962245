/** The playground's controls, found as a visitor finds them: by role and name. */
import { readFile } from "node:fs/promises";
import { deflateSync } from "node:zlib";
import type { Frame, Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { textOf } from "./fixture.ts";

export const inputBox = (page: Page): Locator => page.getByRole("textbox", { name: "Input", exact: true });
export const outputBox = (page: Page): Locator => page.getByRole("textbox", { name: "Your output" });
export const answer = (page: Page): Locator => page.getByRole("region", { name: "Output" });
export const picture = (page: Page): Locator => page.getByRole("region", { name: "Picture" }).getByRole("img");
export const explanation = (page: Page): Locator => page.getByRole("region", { name: "Explanation" });
export const verdict = (page: Page): Locator => page.locator(".verdict");
export const button = (page: Page | Frame, name: string): Locator => page.getByRole("button", { name, exact: true });
export const select = (page: Page, name: string): Locator => page.getByRole("combobox", { name, exact: true });
export const tab = (page: Page, name: string): Locator => page.getByRole("tab", { name });

export async function solve(page: Page, input: string): Promise<void> {
  await inputBox(page).fill(input);
  await button(page, "Solve").click();
}

export async function check(page: Page, output: string): Promise<void> {
  await tab(page, "Check my output").click();
  await outputBox(page).fill(output);
  await button(page, "Check").click();
}

export async function openDownloads(page: Page, system: string): Promise<void> {
  await page.getByText("Download for your class").click();
  await select(page, "Your system").selectOption(system);
}

/** An input as a link holds it. */
export function pack(input: string): string {
  return deflateSync(input).toString("base64url");
}

export function textIn(box: Locator): ReturnType<typeof expect.poll> {
  return expect.poll(() => box.inputValue());
}

export async function dropFiles(box: Locator, files: Record<string, string>): Promise<void> {
  const dataTransfer = await box.page().evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await box.dispatchEvent("drop", { dataTransfer });
}

/** The file that an action makes the browser save. */
export async function savedBy(page: Page, action: () => Promise<void>): Promise<{ name: string; bytes: Buffer }> {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

export function clipboard(page: Page): Promise<string> {
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Presses a copy button, and gives what it copied. */
export async function copy(page: Page, name: string): Promise<string> {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.getByRole("button", { name, exact: true }).or(button(page, "Copied")).click();
  await expect.poll(() => clipboard(page)).not.toBe("");
  return clipboard(page);
}

export async function dropFile(box: Locator, bytes: Buffer, repeats = 1): Promise<void> {
  const dataTransfer = await box.page().evaluateHandle(
    ({ binary, length }) => {
      const part = Uint8Array.from(binary, (char) => char.charCodeAt(0));
      const transfer = new DataTransfer();
      transfer.items.add(new File(Array(length).fill(part), "dropped.txt"));
      return transfer;
    },
    { binary: bytes.toString("latin1"), length: repeats },
  );
  await box.dispatchEvent("dragover", { dataTransfer });
  await box.dispatchEvent("drop", { dataTransfer });
}

/** The selected text of a box, or undefined unless it has the focus. */
export function selectionIn(box: Locator): Promise<string | undefined> {
  return box.evaluate((area: HTMLTextAreaElement) =>
    area === document.activeElement ? area.value.slice(area.selectionStart, area.selectionEnd) : undefined,
  );
}

export async function expectAnswer(page: Page, text: string): Promise<void> {
  await textOf(answer(page)).toBe(text);
}

/** Goes to /docs, makes a call there, and follows its link back. */
export async function visitReference(page: Page): Promise<void> {
  await page.getByRole("link", { name: "API reference" }).click();
  // Swagger UI takes seconds over a hundred operations on a busy machine, and a search by role would add more.
  page.setDefaultTimeout(45_000);
  // It renders only the operations near the screen, so this is the first problem's.
  const operation = page.locator("#operations-bishops-solveBishops");
  await operation.locator(".opblock-summary-control").click();
  await operation.locator("button.execute").click();
  await textOf(operation.locator(".live-responses-table tbody")).toMatch(/^200.*"threats"/s);
  await page.locator("nav").getByText("Playground").click();
}

/** Playwright's `goBack` waits for a load, which a page from the back/forward cache never fires. */
export async function goBack(page: Page, steps = 1): Promise<void> {
  const arrival = page.waitForEvent("framenavigated");
  await page.evaluate((back) => history.go(-back), steps);
  await arrival;
}

/** Holds back the replies to some calls, until the function that it gives is called. */
export async function holdBack(
  page: Page,
  isHeld: (url: string, body: string) => boolean,
): Promise<() => Promise<void>> {
  const releases: (() => Promise<void>)[] = [];
  await page.route("**/v1/**", async (route) => {
    if (!isHeld(route.request().url(), route.request().postData() ?? "")) return route.continue();
    const response = route.fetch();
    releases.push(async () => route.fulfill({ response: await response }));
  });
  return async () => {
    expect(releases).not.toHaveLength(0);
    await Promise.all(releases.map((release) => release()));
    // Long enough for the page to show a late reply, if it were going to.
    await page.waitForTimeout(300);
  };
}
