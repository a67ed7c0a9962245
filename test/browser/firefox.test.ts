import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { ElementHandle } from "puppeteer-core";
import { expect, inject, onTestFinished, test } from "vitest";
import { playground as es } from "../../src/locales/es/playground.ts";
import { launchFirefox } from "./firefox.ts";
import { pack } from "./playground.ts";

/** Firefox's values for `network.cookie.cookieBehavior`: its default, and all site data refused. */
const COOKIE_BEHAVIOURS = { working: 5, blocked: 2 };

test.for(["working", "blocked"] as const)(
  "the main journeys in Firefox, with storage %s",
  { timeout: 240_000 },
  async (storage) => {
    const folder = mkdtempSync(join(tmpdir(), "answerkey-firefox-"));
    const browser = await launchFirefox({
      "network.cookie.cookieBehavior": COOKIE_BEHAVIOURS[storage],
      "intl.accept_languages": "es-ES",
      "browser.download.folderList": 2,
      "browser.download.dir": folder,
    });
    onTestFinished(() => browser.close().finally(() => rmSync(folder, { recursive: true })));
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => void errors.push(error));
    await page.setViewport({ width: 360, height: 640 });

    const press = (name: string) => page.locator(`::-p-xpath((//button|//summary)[text()="${name}"])`).click();
    const textOf = (selector: string) => expect.poll(() => page.$eval(selector, (element) => element.textContent));
    const input = () => expect.poll(() => page.$eval("textarea", (area) => area.value));
    async function type(selector: string, text: string): Promise<void> {
      await page.$eval(selector, (area) => (area as HTMLTextAreaElement).select());
      await page.type(selector, text);
    }
    const isOnScreen = (selector: string) =>
      expect.poll(() => page.$eval(selector, (element) => element.getBoundingClientRect().bottom <= innerHeight));

    await page.goto(`${inject("workerUrl")}/#problem=ball&input=${pack("3 4")}.`);
    await textOf(".answer pre").toBe("6\n");
    expect(await page.evaluate("try { sessionStorage.length, 'working' } catch { 'blocked' }")).toBe(storage);

    await type("textarea", "4 4");
    await press(es.solve);
    await textOf(".answer pre").toBe("8\n");
    await isOnScreen(".answer pre").toBe(true);
    await expect.poll(() => page.$eval(".picture img", (image) => image.naturalWidth)).toBeGreaterThan(0);

    await press(es.checkMyOutput);
    await type(".results textarea", "0");
    await press(es.check);
    await textOf(".verdict").toContain("Respuesta incorrecta");
    await isOnScreen(".verdict mark").toBe(true);

    await press(es.sample(1));
    await input().toBe("3 3\n");
    await setTimeout(400);
    await page.reload();
    await press(es.undo);
    await input().toBe("4 4");

    await page.select(".problem-picker select", "word");
    await input().toBe("error\n");
    await page.evaluate(() => history.back());
    await input().toBe("4 4");

    writeFileSync(join(folder, "mine.out"), "\ufeff8\r\n", "utf16le");
    const picker = (await page.$(".results input[type=file]")) as ElementHandle<HTMLInputElement>;
    await picker.uploadFile(join(folder, "mine.out"));
    await textOf(".verdict").toContain("Aceptado");

    await press(es.downloadForClass);
    await (await page.waitForSelector(".exports-panel select"))?.select("files");
    await press(es.downloadProblem);
    await expect.poll(() => readdirSync(folder)).toContain("ball-tests.zip");
    expect(errors).toEqual([]);
  },
);
