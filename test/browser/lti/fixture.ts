/** A `test` that gives a mock LMS, the tool under another site name, and a Chromium that blocks third-party cookies. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect, inject } from "vitest";
import { startMockLms } from "../../lti/mock/index.ts";
import type { Flavour } from "../../lti/mock/site.ts";
import { launchProfile } from "../chromium.ts";
import { blockStorage } from "../fixture.ts";
import { School } from "./school.ts";

interface SchoolSettings {
  flavour?: Flavour;
  /** Refuses even Partitioned cookies to the tool inside the LMS's pages, as some browsers do. */
  blocksFramedCookies?: boolean;
  storage?: "working" | "blocked";
  /** A Worker of the test's own, which has no static files. */
  ownToolUrl?: string;
}

const BLOCK_THIRD_PARTY = 1;
const BLOCK = 2;

export const test = base.extend<{ newSchool(settings?: SchoolSettings): Promise<School> }>({
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
  newSchool: async ({}, use) => {
    const faults: string[] = [];
    let cleanUp = async (): Promise<void> => {};

    await use(async ({ flavour = "moodle", blocksFramedCookies = false, storage, ownToolUrl } = {}) => {
      const toolUrl = ownToolUrl ?? inject("workerUrl").replace("127.0.0.1", "localhost");
      const lms = await startMockLms(flavour);
      const folder = mkdtempSync(join(tmpdir(), "answerkey-profile-"));
      const cookies = blocksFramedCookies ? { [`${toolUrl},${lms.site.origin}`]: { setting: BLOCK } } : {};
      const context = await launchProfile(folder, {
        profile: { cookie_controls_mode: BLOCK_THIRD_PARTY, content_settings: { exceptions: { cookies } } },
      });
      context.setDefaultTimeout(30_000);
      context.on("weberror", (error) => faults.push(`Uncaught: ${error.error().stack}`));
      context.on("console", (message) => {
        if (/Content Security Policy/.test(message.text())) faults.push(message.text());
      });
      if (storage === "blocked") await context.addInitScript(blockStorage);
      if (ownToolUrl) {
        await context.route("**/assets/**", async (route) => {
          const url = route.request().url().replace(ownToolUrl, inject("workerUrl"));
          await route.fulfill({ response: await route.fetch({ url }) });
        });
      }
      const school = new School(toolUrl, lms, await context.newPage());
      cleanUp = async () => {
        await context.close();
        await school.operator.remove(lms.site).finally(lms.stop);
        rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
      };
      await school.register();
      return school;
    });
    await cleanUp();
    expect(faults).toEqual([]);
  },
});
