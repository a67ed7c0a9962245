import { stat } from "node:fs/promises";
import { expect, inject } from "vitest";
import type { ProblemDetail, ProblemSummary } from "../../src/http/routes/problems.ts";
import { test, textOf } from "./fixture.ts";
import {
  answer,
  button,
  dropFile,
  expectAnswer,
  explanation,
  holdBack,
  inputBox,
  picture,
  select,
  selectionIn,
  solve,
} from "./playground.ts";

const GRID = "2 2\n0 7\n5 0\n";

function api(path: string, body?: string): Promise<Response> {
  return fetch(inject("workerUrl") + path, body === undefined ? {} : { method: "POST", body });
}

test("every problem shows its statement, and its sample's answer, picture and explanation", async ({ visitor }) => {
  const page = await visitor.open("/");
  const { problems }: { problems: ProblemSummary[] } = await (await api("/v1/problems")).json();
  expect(problems.length).toBeGreaterThanOrEqual(12);
  for (const { title, links } of problems) {
    const { samples, hasPicture, hasExplanation }: ProblemDetail = await (await api(links.self)).json();
    await select(page, "Problem").selectOption({ label: title });
    await textOf(page.getByRole("heading", { level: 1 })).toBe(title);
    await expectAnswer(page, samples[0].output);
    if (hasExplanation) await textOf(explanation(page)).not.toMatch(/object Object|undefined|[{}`]/);
    if (!hasPicture) continue;
    await expect.poll(() => picture(page).evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
    expect(await picture(page).getAttribute("alt")).not.toMatch(/^$|^A picture of the answer$/);
  }
});

test("an explanation is in words, and a long list opens on demand", async ({ visitor }) => {
  const page = await visitor.open("/#problem=valleys");
  const entries = explanation(page).getByRole("listitem");
  await solve(page, "1 3\n4 2 9\n");
  await expect.poll(() => entries.allTextContents()).toEqual(["at (1,\u00a02), value 2, lowest neighbour 4"]);

  await solve(page, `2 50\n${"0 1 ".repeat(25)}\n${"1 ".repeat(50)}\n`);
  await button(page, "Show all 25").click();
  await expect.poll(() => entries.count()).toBe(25);
});

test("loads a sample, a JSON sample and a generated input", async ({ visitor }) => {
  const page = await visitor.open("/#problem=twostack");
  await expect
    .poll(() => explanation(page).getByRole("listitem").allTextContents())
    .toEqual([1, 3, 2, 4].map((value) => `${value} → stack 1`));
  await button(page, "Sample 2").click();
  await expectAnswer(page, "0\n");
  await textOf(explanation(page)).toContain("Conflict");

  await button(page, "JSON sample").click();
  await expectAnswer(page, '{"sortable":true,"operations":"abaabbab"}');

  await button(page, "Generate").click();
  const inputs = new Set<string>();
  for (const index of [0, 5]) {
    await select(page, "Generated case").selectOption({ index });
    const input = await inputBox(page).inputValue();
    inputs.add(input);
    await expectAnswer(page, await (await api("/v1/problems/twostack/solve", input)).text());
  }
  expect(inputs.size).toBe(2);
});

test("solves a file that is dropped or opened, however it was saved", async ({ visitor }) => {
  const page = await visitor.open("/#problem=message");
  const crlf = GRID.replaceAll("\n", "\r\n");
  const utf16 = Buffer.from(`\ufeff${crlf}`, "utf16le");
  async function open(): Promise<void> {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "open one").click()]);
    await chooser.setFiles({ name: "1.in", mimeType: "text/plain", buffer: utf16 });
  }
  const drops = [Buffer.from(crlf), utf16, Buffer.from(utf16).swap16()].map(
    (bytes) => () => dropFile(inputBox(page), bytes),
  );
  for (const load of [...drops, open]) {
    await button(page, "Sample 1").click();
    await expectAnswer(page, "34\n");
    await load();
    await expectAnswer(page, "12\n");
    expect(await inputBox(page).inputValue()).toBe(GRID);
  }

  await dropFile(inputBox(page), Buffer.alloc(1000), 17_000);
  await textOf(page.getByRole("alert")).toBe("Can't open dropped.txt. At 17.0 MB, it is too large.");
  expect(await inputBox(page).inputValue()).toBe(GRID);
});

test("an error leads to its line and column, in judge text and in JSON", async ({ visitor }) => {
  visitor.expectStatuses(422);
  const page = await visitor.open("/#problem=message");
  await solve(page, `40 2\n${"0 1\n".repeat(39)}3  oops\n`);
  await button(page, "Line 41, column 4").click();
  expect(await selectionIn(inputBox(page))).toBe("oops");
  expect(await inputBox(page).evaluate((area) => area.scrollTop)).toBeGreaterThan(500);

  await solve(page, '{"grid": [\n  [0, 1],\n  [-25, 0]\n]}');
  await button(page, "Line 3, column 4").click();
  expect(await selectionIn(inputBox(page))).toBe("-25");
});

test("the link to a fault follows it through an edit, and goes once the fault is edited", async ({ visitor }) => {
  visitor.expectStatuses(422);
  const page = await visitor.open("/#problem=ball");
  await solve(page, "3 oops");
  await button(page, "Line 1, column 3").waitFor();
  await inputBox(page).fill("\n\n30 oops");
  await button(page, "Line 3, column 4").click();
  expect(await selectionIn(inputBox(page))).toBe("oops");
  await page.keyboard.type("4");
  await page.getByRole("alert").getByRole("button").waitFor({ state: "detached" });
});

test("a slow call shows progress, and its reply is dropped once a newer one is asked for", async ({ visitor }) => {
  const page = await visitor.open("/#problem=ball");
  const release = await holdBack(page, (_, body) => body === "4 4");
  await solve(page, "4 4");
  await page.getByRole("progressbar", { name: "Solving" }).waitFor();
  await button(page, "Cancel").click();
  await textOf(page.getByRole("tabpanel")).toContain("Press Solve to get the answer");

  await solve(page, "4 4");
  await page.getByRole("progressbar", { name: "Solving" }).waitFor();
  await solve(page, "3 4");
  await expectAnswer(page, "6\n");
  await release();
  expect(await answer(page).textContent()).toBe("6\n");
});

test("a late generated input does not replace what was typed since", async ({ visitor }) => {
  const page = await visitor.open("/#problem=ball");
  const release = await holdBack(page, (url) => url.includes("/tests"));
  await button(page, "Generate").click();
  await page.getByRole("progressbar", { name: "Fetching an input" }).waitFor();
  await inputBox(page).fill("my own");
  await release();
  expect(await inputBox(page).inputValue()).toBe("my own");
});

test("a call that fails on the server's side can be tried again", async ({ visitor }) => {
  visitor.expectStatuses(502);
  const page = await visitor.open("/#problem=ball");
  await picture(page).waitFor();
  await page.route("**/solve", (route) => route.fulfill({ status: 502, body: "Bad gateway" }), { times: 1 });
  await solve(page, "4 4");
  await textOf(page.getByRole("alert")).toContain("status 502");
  await button(page, "Try again").click();
  await expectAnswer(page, "8\n");
});

test("a huge answer is clipped, and downloads whole", async ({ visitor }) => {
  visitor.expectStatuses(422);
  const board = `600 600\n${`${"X".repeat(600)}\n`.repeat(600)}`;
  const { size } = await (await api("/v1/problems/bishops/solve", board)).blob();
  expect(size).toBeGreaterThan(25e6);
  const page = await visitor.open("/#problem=bishops");
  await dropFile(inputBox(page), Buffer.from(board));
  await page.getByText("no picture or explanation").waitFor();

  const shown = await answer(page).textContent();
  expect(shown).toMatch(/^\(1,1\)<->\(2,2\)\n.*\)\n$/s);
  expect(shown?.length).toBeLessThanOrEqual(50_000);
  const link = page.getByRole("link", { name: /^Download all [\d.]+ MB$/ });
  const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
  expect(download.suggestedFilename()).toBe("bishops.out");
  expect((await stat(await download.path())).size).toBe(size);
});
