/** A `test` that gives a page, and fails on a console error, a policy violation or a request to another origin. */
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { test as base, expect, inject } from "vitest";
import { launchChromium } from "./chromium.ts";

export type Settings = BrowserContextOptions & { storage?: "working" | "blocked" };

export interface Visitor {
  /** Opens a path of the Worker, or a whole URL, in a fresh profile. Only that origin may then be asked for anything. */
  open(address: string, settings?: Settings): Promise<Page>;
  /** Chromium logs each error reply as a console error. These statuses must be seen, and no other may. */
  expectStatuses(...statuses: number[]): void;
}

const DEFAULTS: BrowserContextOptions = {
  viewport: { width: 1280, height: 900 },
  locale: "en-GB",
  permissions: ["clipboard-read", "clipboard-write"],
};

/** What a browser does when it is told to keep no site data. */
export function blockStorage(): void {
  for (const store of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, store, {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    });
  }
}

export const test = base.extend<{ browser: Browser; visitor: Visitor }>({
  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      const browser = await launchChromium();
      await use(browser);
      await browser.close();
    },
    { scope: "worker" },
  ],

  visitor: async ({ browser }, use) => {
    const faults: string[] = [];
    const seen = new Set<number>();
    const expected = new Set<number>();

    async function open(address: string, { storage, ...settings }: Settings = {}): Promise<Page> {
      const url = new URL(address, inject("workerUrl"));
      const context = await browser.newContext({ ...DEFAULTS, ...settings });
      context.setDefaultTimeout(15_000);
      context.on("weberror", (error) => faults.push(`Uncaught: ${error.error().stack}`));
      context.on("console", (message) => {
        if (message.type() !== "error") return;
        const status = /^Failed to load resource: .* status of (\d+)/.exec(message.text())?.[1];
        if (status) seen.add(Number(status));
        else faults.push(`Console: ${message.text()}`);
      });
      context.on("request", (request) => {
        const { origin, protocol } = new URL(request.url());
        if (origin !== url.origin && protocol !== "data:") faults.push(`Another origin: ${request.url()}`);
      });
      await context.addInitScript(() => {
        addEventListener("securitypolicyviolation", (event) => console.error(`Policy: ${event.violatedDirective}`));
      });
      if (storage === "blocked") await context.addInitScript(blockStorage);
      const page = await context.newPage();
      await page.goto(url.href);
      return page;
    }

    await use({
      open,
      expectStatuses(...statuses): void {
        for (const status of statuses) expected.add(status);
      },
    });
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults).toEqual([]);
    expect(seen, "the statuses of error replies").toEqual(expected);
  },
});

/** Use as `await textOf(locator).toContain(…)`: it waits until the text matches. */
export function textOf(locator: { textContent(): Promise<string | null> }): ReturnType<typeof expect.poll> {
  return expect.poll(() => locator.textContent());
}
