/** Testing a program in the page beside testing it with the command, and what a page downloads before it is asked to. */
import assert from "node:assert/strict";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../../test/browser/chromium.ts";
import { tryProgram } from "../../test/browser/run/driver.ts";
import { shippedSolution } from "../../test/browser/run/solution.ts";
import { startCommand } from "../command.ts";
import { commandInFolder, secondsOf } from "./command.ts";
import { against, figure, printHeader, printRow } from "./report.ts";

const REPEATS = 5;
/** A student reads a report for longer than this. The page starts the next Python meanwhile. */
const READING_MS = 3000;
/** Each page's script and stylesheet in 0.2.0, which had no editor. */
const BYTES_WITHOUT_EDITOR = { playground: 95_700, lti: 74_818 };

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function benchPage(): Promise<void> {
  const { cwd, answerkey } = commandInFolder();
  const [server, browser] = await Promise.all([startCommand("dist/cli.js"), launchChromium()]);
  try {
    const program = await shippedSolution(server.url, "ball");
    writeFileSync(join(cwd, "ball.py"), program);
    const page = await browser.newPage({ locale: "en" });
    await page.goto(server.url);
    async function inPage(): Promise<number> {
      const { text, seconds } = await tryProgram(page, { program });
      assert.match(text, /Passed 20 of 20/);
      await sleep(READING_MS);
      return seconds;
    }
    const first = await inPage();
    const [pageTimes, commandTimes]: number[][] = [[], []];
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      pageTimes.push(await inPage());
      commandTimes.push(secondsOf(() => answerkey("test", "ball", "ball.py")));
    }
    const [later, command] = [median(pageTimes), median(commandTimes)];
    printHeader("Testing a right Python program, in seconds", [
      "Problem",
      "Page, first",
      "Page, later",
      "Command",
      "Ratio",
    ]);
    printRow([
      "ball",
      figure(first),
      figure(later),
      figure(command),
      against(1, later / command, "the page beside the command"),
    ]);
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }

  printHeader("What a page downloads before its editor is opened", ["Page", "Bytes", "Against 0.2.0"]);
  for (const [page, before] of Object.entries(BYTES_WITHOUT_EDITOR)) {
    const bytes = statSync(`dist/public/${page}.js`).size + statSync(`dist/public/${page}.css`).size;
    printRow([page, `${bytes}`, against(1.1, bytes / before, `the download of ${page}`)]);
  }
}
