import { afterAll, beforeAll, expect } from "vitest";
import { startCommand } from "../../scripts/command.ts";
import { test, textOf } from "./fixture.ts";
import { button, check, copy, expectAnswer, openDownloads, picture, savedBy, select, verdict } from "./playground.ts";
import { copySnippet, runSnippet, TOOLS } from "./snippets.ts";

const KEY = "chalk-and-board";

let server: Awaited<ReturnType<typeof startCommand>>;
beforeAll(async () => {
  server = await startCommand("dist/cli.js", { apiKeys: KEY });
});
afterAll(() => server.stop());

test("the Node command serves the playground, which asks for a key and keeps it to itself", async ({ visitor }) => {
  visitor.expectStatuses(401);
  const page = await visitor.open(`${server.url}/#problem=ball`);
  async function enter(key: string): Promise<void> {
    await page.getByLabel("API key").fill(key);
    await page.keyboard.press("Enter");
  }
  await textOf(page.getByRole("heading", { level: 1 })).toBe("Passing the ball");
  await textOf(page.getByRole("alert")).toBe("This server needs an API key");
  await enter("wrong");
  await textOf(page.getByRole("alert")).toBe("The server does not know that key");
  await enter(` ${KEY} `);
  await expectAnswer(page, "2\n");
  await picture(page).waitFor();

  await page.reload();
  await check(page, "2");
  await textOf(verdict(page)).toContain("Accepted");
  for (const tool of TOOLS) {
    const code = await copySnippet(page, tool);
    expect(code).not.toContain(KEY);
    expect(await runSnippet(tool, code.replace("YOUR_API_KEY", KEY)), tool).toBe("2\n");
  }
  await button(page, "Copy code").waitFor();
  expect(await copy(page, "Copy link")).not.toContain(KEY);
  expect(page.url() + (await page.content())).not.toContain(KEY);
  expect(await page.context().storageState()).toEqual({ cookies: [], origins: [] });
  await button(page, "Generate").click();
  await select(page, "Generated case").waitFor();

  await button(page, "Forget key").click();
  await expect.poll(() => page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(KEY);
});

test("a download waits for the key, and then starts", async ({ visitor }) => {
  visitor.expectStatuses(401);
  const page = await visitor.open(`${server.url}/#problem=ball`);
  await openDownloads(page, "moodle");
  await button(page, "Download this problem").click();
  await page.locator(".exports-panel").getByLabel("API key").fill(KEY);
  const { name, bytes } = await savedBy(page, () => page.keyboard.press("Enter"));
  expect(name).toBe("ball-coderunner.xml");
  expect(bytes.toString()).toContain("Passing the ball");
});
