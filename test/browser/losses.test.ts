/** Each way in which the playground could lose a visitor's work. */
import type { Page } from "playwright-core";
import { describe, expect } from "vitest";
import { test, textOf } from "./fixture.ts";
import {
  button,
  check,
  dropFile,
  dropFiles,
  expectAnswer,
  goBack,
  inputBox,
  openDownloads,
  outputBox,
  pack,
  savedBy,
  select,
  solve,
  tab,
  textIn,
  verdict,
} from "./playground.ts";

const GRID = "2 2\n1 5\n5 0\n";

/** After the moment that a hand takes to reach the key. Without storage, the page saves a few times a second. */
async function reload(page: Page): Promise<void> {
  await page.waitForTimeout(400);
  await page.reload();
}

function follow(page: Page, fragment: string): Promise<unknown> {
  return page.goto(new URL(fragment, page.url()).href);
}

describe.for(["working", "blocked"] as const)("with storage %s", (storage) => {
  test("a reload keeps the input, the output, the options, the tab and other problems' work", async ({ visitor }) => {
    const page = await visitor.open("/#problem=ball", { storage });
    await inputBox(page).fill("4 4");
    await select(page, "Problem").selectOption("valleys");
    await select(page, "Neighbours").selectOption("4");
    await inputBox(page).fill(GRID);
    await check(page, "1 1\n");
    await verdict(page).waitFor();
    await reload(page);
    await textIn(inputBox(page)).toBe(GRID);
    await textIn(outputBox(page)).toBe("1 1\n");
    await tab(page, "Answer").click();
    await expectAnswer(page, "1 1\n2 2\n");

    await select(page, "Problem").selectOption("ball");
    await expectAnswer(page, "8\n");
  });

  test("a shared input outlives a keystroke and a reload, and its link still gives it as shared", async ({
    visitor,
  }) => {
    const link = `/#problem=ball&input=${pack("5 1")}`;
    const page = await visitor.open(link, { storage });
    await inputBox(page).press("End");
    await page.keyboard.type("2");
    await reload(page);
    await textIn(inputBox(page)).toBe("5 12");
    await follow(page, link);
    await textIn(inputBox(page)).toBe("5 1");
  });

  test("Back and Forward find what was typed on each side of a link", async ({ visitor }) => {
    const page = await visitor.open("/#problem=ball", { storage });
    await inputBox(page).fill("7 7");
    await follow(page, `#problem=ball&input=${pack("5 6")}`);
    await textIn(inputBox(page)).toBe("5 6");
    await inputBox(page).fill("5 20");
    await select(page, "Problem").selectOption("word");
    await textIn(inputBox(page)).toBe("error\n");
    await page.goBack();
    await textIn(inputBox(page)).toBe("5 20");
    await page.goBack();
    await textIn(inputBox(page)).toBe("7 7");
    await reload(page);
    await textIn(inputBox(page)).toBe("7 7");
    await page.goForward();
    await textIn(inputBox(page)).toBe("5 20");

    await page.waitForTimeout(400);
    await follow(page, "/v1/problems");
    await goBack(page);
    await textIn(inputBox(page)).toBe("5 20");
  });

  test("an input that examples or a file replaced can be brought back, even after a reload", async ({ visitor }) => {
    const page = await visitor.open("/#problem=ball", { storage });
    await inputBox(page).fill("4 4");
    await button(page, "Sample 1").click();
    await button(page, "Generate").click();
    await select(page, "Generated case").waitFor();
    await reload(page);
    await button(page, "Bring back my input").click();
    await textIn(inputBox(page)).toBe("4 4");

    await button(page, "Sample 1").click();
    await inputBox(page).press("ControlOrMeta+z");
    await textIn(inputBox(page)).toBe("4 4");

    await dropFile(inputBox(page), Buffer.from("3 4"));
    await expectAnswer(page, "6\n");
    for (const input of ["4 4", "3 4"]) {
      await button(page, "Bring back my input").click();
      await textIn(inputBox(page)).toBe(input);
    }
  });

  test("an output that a file replaced can be brought back, even after a reload", async ({ visitor }) => {
    const page = await visitor.open("/#problem=ball", { storage });
    await check(page, "7");
    await dropFile(outputBox(page), Buffer.from("2"));
    await textOf(verdict(page)).toContain("Accepted");
    await dropFiles(outputBox(page), { "1.in": "4 4", "1.out": "8" });
    await textIn(outputBox(page)).toBe("8");
    await reload(page);
    for (const output of ["2", "7", "8"]) {
      await button(page, "Bring back my output").click();
      await textIn(outputBox(page)).toBe(output);
    }
  });

  test("a secret seed and the language outlive a change of problem and a reload", async ({ visitor }) => {
    const page = await visitor.open("/#problem=ball", { storage });
    await openDownloads(page, "domjudge");
    await page.getByLabel("Seed").fill("secret");
    await select(page, "Problem").selectOption("word");
    await textOf(page.getByRole("heading", { level: 1 })).toBe("Lucky word");
    await select(page, "Language").selectOption("es");
    await reload(page);
    await textIn(page.getByLabel("Semilla")).toBe("secret");
    expect(page.url()).not.toContain("secret");
  });

  test("no download is cancelled by a second one or by a change of problem, or doubled by a second press", async ({
    visitor,
  }) => {
    const page = await visitor.open("/#problem=ball", { storage });
    const saved: string[] = [];
    page.on("download", (download) => saved.push(download.suggestedFilename()));
    const held: (() => Promise<void>)[] = [];
    await page.route("**/exports/*", (route) => void held.push(() => route.continue()));
    await openDownloads(page, "files");
    await button(page, "Download this problem").dblclick();
    await select(page, "Your system").selectOption("moodle");
    await button(page, "Download this problem").click();
    await expect.poll(() => held.length).toBe(2);
    await select(page, "Problem").selectOption("word");
    await textIn(inputBox(page)).toBe("error\n");
    await Promise.all(held.map((release) => release()));
    await expect.poll(() => saved.toSorted()).toEqual(["ball-coderunner.xml", "ball-tests.zip"]);
    expect(held).toHaveLength(2);
  });

  test("the bank keeps the valley rules while another problem is on screen", async ({ visitor }) => {
    const page = await visitor.open("/#problem=valleys", { storage });
    await select(page, "Neighbours").selectOption("4");
    await select(page, "Problem").selectOption("ball");
    await expectAnswer(page, "2\n");
    await reload(page);
    await openDownloads(page, "moodle");
    await page.getByLabel("Tests").fill("3");
    await page.getByLabel("Seed").fill("0");
    await page.getByText("the rules that you chose: Neighbours = 4").waitFor();
    const { bytes } = await savedBy(page, () => button(page, "Download a bank of all problems").click());
    const served = await fetch(new URL("/v1/exports/coderunner.xml?count=3&neighbours=4", page.url()));
    expect(bytes.toString() === (await served.text())).toBe(true);
  });
});

test("an input that a full store refuses outlives a reload too", async ({ visitor }) => {
  const page = await visitor.open("/#problem=ball");
  await solve(page, "3 4");
  await expectAnswer(page, "6\n");
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        sessionStorage.setItem(`filler${size}`, "x".repeat(size));
      } catch {}
    }
  });
  const input = `4${" ".repeat(1000)}4`;
  await inputBox(page).fill(input);
  await reload(page);
  await textIn(inputBox(page)).toBe(input);
  expect(await page.evaluate(() => JSON.stringify(history.state))).toContain(input);
});
