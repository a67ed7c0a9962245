import { randomBytes } from "node:crypto";
import { expect } from "vitest";
import { test, textOf } from "./fixture.ts";
import { button, check, copy, expectAnswer, inputBox, pack, select, solve, verdict } from "./playground.ts";

const MARKUP = "<i/id=injected>&amp";

test("a link restores the problem, its options and the input, all from its fragment", async ({ visitor }) => {
  const page = await visitor.open("/#problem=valleys");
  const input = "2 2\n1\u30005\n5 0\n";
  await select(page, "Neighbours").selectOption("4");
  await inputBox(page).fill(input);
  const link = await copy(page, "Copy link");
  expect(new URL(link)).toMatchObject({ pathname: "/", search: "" });

  const other = await visitor.open(link);
  await expectAnswer(other, "1 1\n2 2\n");
  expect(await inputBox(other).inputValue()).toBe(input);

  await other.goto(link.replace(/input=.*/, `input=${pack("1 2\n9 3\n")}`));
  await expectAnswer(other, "1 2\n");
});

test("a large input is packed into a link, or refused if it won't fit", async ({ visitor }) => {
  const page = await visitor.open("/#problem=word");
  const input = "ab".repeat(50_000);
  await inputBox(page).fill(input);
  const link = await copy(page, "Copy link");
  expect(link.length).toBeLessThan(1000);

  await inputBox(page).fill(randomBytes(60_000).toString("hex"));
  await button(page, "Copy link").click();
  await textOf(page.getByRole("alert")).toContain("too much text for a link");

  visitor.expectStatuses(422);
  await page.goto(link);
  await page.getByText("no picture or explanation").waitFor();
  expect(await inputBox(page).inputValue()).toBe(input);
});

test("a link that is cut short, garbled or larger than any body says so, and shows the sample", async ({ visitor }) => {
  const page = await visitor.open("/");
  for (const packed of [pack("4 4\n").slice(0, -3), "%E0%A4!", pack(" ".repeat(9 * 2 ** 20))]) {
    await select(page, "Problem").selectOption("isbn");
    await expectAnswer(page, "0-670-82162-4\n");
    await page.goto(new URL(`#problem=ball&neighbours=9&input=${packed}`, page.url()).href);
    await textOf(page.getByRole("alert")).toContain("damaged");
    await expectAnswer(page, "2\n");
  }
});

test("without a clipboard, the link is copied the older way, or else offered for copying by hand", async ({
  visitor,
}) => {
  const page = await visitor.open("/#problem=ball");
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await button(page, "Copy link").click();
  await button(page, "Copied").waitFor();
  await page.evaluate(() => Object.defineProperty(document, "execCommand", { value: () => false }));
  await button(page, "Copy link").click();
  expect(await page.getByLabel("Copy this by hand").inputValue()).toContain("#problem=ball&input=");
  await button(page, "Dismiss").click();
  await page.getByLabel("Copy this by hand").waitFor({ state: "detached" });
});

test("markup in a link, an input or an output shows as text", async ({ visitor }) => {
  visitor.expectStatuses(422);
  const page = await visitor.open(`/#problem=${encodeURIComponent(MARKUP)}`);
  async function expectAsText(selector: string): Promise<void> {
    await textOf(page.locator(selector)).toContain(MARKUP);
    expect(await page.locator("#injected").count()).toBe(0);
  }
  await expectAsText("[role=alert]");

  await page.goto(new URL(`#problem=ball&input=${pack(`3 ${MARKUP}`)}`, page.url()).href);
  await button(page, "Line 1, column 3").waitFor();
  await expectAsText("[role=alert]");
  await expectAsText(".wrapped pre");

  await solve(page, `${MARKUP} 3`);
  await button(page, "Line 1, column 1").waitFor();
  await expectAsText("[role=alert]");

  await inputBox(page).fill("3 3");
  await check(page, MARKUP);
  await verdict(page).waitFor();
  await expectAsText(".verdict");
});

test("a mistyped option in a link is pointed out", async ({ visitor }) => {
  const page = await visitor.open("/#problem=valleys&neighbors=4");
  await textOf(page.getByRole("alert")).toContain('"neighbors=4"');
});

test("punctuation that a sentence leaves on a link is ignored", async ({ visitor }) => {
  const page = await visitor.open("/");
  for (const [passes, ending] of [".", ")", ").", "%3E", "。"].entries()) {
    await page.goto(new URL(`#problem=ball&input=${pack(`3 ${passes + 4}`)}${ending}`, page.url()).href);
    await expect.poll(() => inputBox(page).inputValue()).toBe(`3 ${passes + 4}`);
  }
  await page.goto(new URL("#problem=valleys&neighbours=4).", page.url()).href);
  expect(await select(page, "Neighbours").inputValue()).toBe("4");
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("the notice of a damaged link goes with an edit or when dismissed, and a reload leaves it gone", async ({
  visitor,
}) => {
  const page = await visitor.open("/");
  for (const leave of [() => inputBox(page).fill("4 4"), () => button(page, "Dismiss").click()]) {
    await page.goto(new URL("#problem=ball&input=eJw", page.url()).href);
    await textOf(page.getByRole("alert")).toContain("damaged");
    await leave();
    await page.getByRole("alert").waitFor({ state: "detached" });
    await page.reload();
    await expectAnswer(page, "8\n");
    expect(await page.getByRole("alert").count()).toBe(0);
  }
});

test("arrowing through the problems leaves one history entry", async ({ visitor }) => {
  const page = await visitor.open("/#problem=bishops");
  await select(page, "Problem").focus();
  for (const id of ["knight", "is-valley", "valleys"]) {
    await page.keyboard.press("ArrowDown");
    await page.waitForURL(`**/#problem=${id}`);
  }
  await page.goBack();
  await textOf(page.getByRole("heading", { level: 1 })).toMatch(/bishops/i);
});
