import type { Page } from "playwright-core";
import { expect, inject } from "vitest";
import { test, textOf } from "./fixture.ts";
import { button, openDownloads, savedBy, select } from "./playground.ts";

const PROBLEM = "Download this problem";
const BANK = "Download a bank of all problems";

async function expectSaved(page: Page, label: string, path: string): Promise<string> {
  const saved = await savedBy(page, () => button(page, label).click());
  const served = await (await fetch(new URL(path, inject("workerUrl")))).arrayBuffer();
  expect(saved.bytes.equals(Buffer.from(served)), path).toBe(true);
  return saved.name;
}

test("each system gets the API's file for the options, language, seed and limits chosen", async ({ visitor }) => {
  const page = await visitor.open("/#problem=is-valley");
  const seed = "4º B & co/#1";
  await select(page, "Neighbours").selectOption("4");
  await openDownloads(page, "moodle");
  await select(page, "Written in").selectOption("ca");
  await page.getByLabel("Seed").fill(seed);
  await page.getByLabel("Tests").fill("12");
  await page.getByLabel("Time limit").fill("2");
  await page.getByLabel("Memory limit").fill("128");
  await select(page, "Students answer in").selectOption("multilanguage");

  const query = new URLSearchParams({ seed, count: "12", lang: "ca", neighbours: "4" });
  const limits = "timeLimit=2&memoryLimit=128";
  const bank = `/v1/exports/coderunner.xml?type=multilanguage&${limits}&${query}`;
  expect(await expectSaved(page, BANK, bank)).toBe("answerkey-coderunner.xml");
  for (const [system, file] of Object.entries({
    moodle: `coderunner.xml?type=multilanguage&${limits}&`,
    domjudge: `icpc.zip?${limits}&`,
    kattis: `icpc.zip?${limits}&`,
    hydro: `hydro.zip?${limits}&`,
    dmoj: "tests.zip?for=dmoj&",
    qingdao: "tests.zip?for=qingdao&",
    luogu: `tests.zip?for=luogu&${limits}&`,
    files: "tests.zip?",
  })) {
    await select(page, "Your system").selectOption(system);
    await expectSaved(page, PROBLEM, `/v1/problems/is-valley/exports/${file}${query}`);
    expect(await page.getByLabel("Time limit").count(), system).toBe(file.includes(limits) ? 1 : 0);
    expect(await button(page, BANK).count(), system).toBe(system === "moodle" ? 1 : 0);
  }
});

test("a system that would fail right answers gets the reason, and no file", async ({ visitor }) => {
  const page = await visitor.open("/#problem=knight");
  await openDownloads(page, "qingdao");
  await textOf(page.getByRole("alert")).toMatch(/can't be set in QingdaoU.*any order/);
  expect(await button(page, PROBLEM).count()).toBe(0);
  await select(page, "Your system").selectOption("files");
  await page.getByText("fails right answers").waitFor();
});

test("a download is in the page's language, until another is picked for it", async ({ visitor }) => {
  const page = await visitor.open("/#problem=ball", { locale: "es-ES" });
  const question = async () => `${(await savedBy(page, () => button(page, "Descargar este problema").click())).bytes}`;
  await page.getByText("Descargar para tu clase").click();
  await select(page, "Tu sistema").selectOption("moodle");
  expect(await question()).toContain("Pasar la pelota");

  await select(page, "Escrito en").selectOption("zh");
  expect(await question()).toContain("传球游戏");
});

test("too many tests are refused in the words of the page's own fields", async ({ visitor }) => {
  visitor.expectStatuses(400);
  const page = await visitor.open("/#problem=ball");
  await openDownloads(page, "moodle");
  await page.getByLabel("Tests").fill("100");
  await page.getByText("Set Tests to 50 or less").waitFor();
  expect(await button(page, BANK).isDisabled()).toBe(true);

  await select(page, "Your system").selectOption("hydro");
  await page.getByLabel("Time limit").fill("5");
  await button(page, PROBLEM).click();
  await textOf(page.getByRole("alert")).toContain("Hydro");
  expect(await page.getByRole("alert").textContent()).not.toMatch(/count=|timeLimit/);
});

test("the bank takes an option from each valley problem, until one is set back", async ({ visitor }) => {
  const page = await visitor.open("/#problem=valleys");
  await select(page, "Neighbours").selectOption("4");
  await select(page, "Problem").selectOption("is-valley");
  await expect.poll(() => select(page, "Neighbours").inputValue()).toBe("8");
  await select(page, "Borders").selectOption("exclude");
  await openDownloads(page, "moodle");
  await page.getByLabel("Tests").fill("3");
  const bank = `/v1/exports/coderunner.xml?count=3&seed=${await page.getByLabel("Seed").inputValue()}&neighbours=4`;
  await expectSaved(page, BANK, `${bank}&borders=exclude`);
  await select(page, "Borders").selectOption("include");
  await expectSaved(page, BANK, bank);
});

test("each teacher starts with a seed that nobody can guess", async ({ visitor }) => {
  const seeds = new Set<string>();
  for (const page of [await visitor.open("/"), await visitor.open("/")]) {
    await openDownloads(page, "files");
    const seed = await page.getByLabel("Seed").inputValue();
    await page.reload();
    expect(await page.getByLabel("Seed").inputValue()).toBe(seed);
    seeds.add(seed);
  }
  expect([...seeds]).toEqual(Array(2).fill(expect.stringMatching(/^\w{8,}$/)));
});

test("a Moodle file that a site may refuse comes with what to do", async ({ visitor }) => {
  const page = await visitor.open("/#problem=ball");
  await openDownloads(page, "moodle");
  const headers = { "Content-Disposition": 'attachment; filename="bank.xml"' };
  await page.route("**/v1/exports/*", (route) => route.fulfill({ headers, body: " ".repeat(2 * 2 ** 20 + 1) }));
  await savedBy(page, () => button(page, BANK).click());
  await page.getByText("many Moodle sites take at most 2 MB").waitFor();
  await savedBy(page, () => button(page, PROBLEM).click());
  expect(await page.getByText("many Moodle sites").count()).toBe(0);
});
