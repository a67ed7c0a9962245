import { expect } from "vitest";
import { test, textOf } from "./fixture.ts";
import {
  button,
  check,
  copy,
  dropFile,
  dropFiles,
  inputBox,
  outputBox,
  selectionIn,
  tab,
  verdict,
} from "./playground.ts";

test("a wrong output gets its verdict, a hint and the first difference marked", async ({ visitor }) => {
  const page = await visitor.open("/#problem=ball");
  await check(page, "0\n");
  await textOf(verdict(page)).toMatch(
    /Wrong answer.*Hint\. \d+ known mistakes print just this.* Your players may be standing in a line/,
  );
  expect(await verdict(page).locator("mark").allTextContents()).toEqual(["0", "2"]);

  await outputBox(page).fill("2\n");
  await verdict(page).waitFor({ state: "detached" });
  await button(page, "Check").click();
  await textOf(verdict(page)).toContain("Accepted");
});

test("the mark is in the right place in its line, and leads to the output", async ({ visitor }) => {
  const page = await visitor.open("/#problem=isbn");
  await inputBox(page).fill("0-670-82162-0");
  await check(page, "0-670-82162-7");
  await expect.poll(() => verdict(page).locator("mark").allTextContents()).toEqual(["7", "4"]);
  await button(page, "Go to line 1").click();
  expect(await selectionIn(outputBox(page))).toBe("7");
});

test("the mark is on the aisle that is blamed, in a short line and in a clipped one", async ({ visitor }) => {
  const page = await visitor.open("/#problem=seat");
  const marks = () => expect.poll(() => verdict(page).locator("mark").allTextContents());
  await inputBox(page).fill("5 5 2 2 0");
  await check(page, "2 5\n1 3");
  await marks().toEqual(["5", "1 2"]);

  await inputBox(page).fill("99 2 60 1 0");
  await check(page, `${Array.from({ length: 59 }, (_, index) => index + 2).join(" ")} 99\n1`);
  await marks().toEqual(["99", expect.stringMatching(/^1 2 3/)]);
  const folder = process.env.SCREENSHOTS;
  if (folder) await verdict(page).screenshot({ path: `${folder}/blamed-aisle.png` });
});

test("where any order is right, it lists the missing and extra lines", async ({ visitor }) => {
  const page = await visitor.open("/#problem=knight");
  await inputBox(page).fill("1 1");
  await check(page, "3 2\n8 8\n");
  await textOf(verdict(page)).toMatch(/Missing2 3Extra8 8/);
});

test("a dropped UTF-16 output is checked at once", async ({ visitor }) => {
  const page = await visitor.open("/#problem=word");
  await tab(page, "Check my output").click();
  await dropFile(outputBox(page), Buffer.from("\ufeffLucky Word 2\r\n", "utf16le"));
  await textOf(verdict(page)).toContain("Presentation error");
});

test("an input and an output dropped together are checked, and other sets of files are refused", async ({
  visitor,
}) => {
  const page = await visitor.open("/#problem=ball");
  await dropFiles(inputBox(page), { "1.in": "3 4", "2.in": "4 4" });
  await textOf(page.getByRole("alert")).toContain("an input that ends in .in together with your output");
  await dropFiles(inputBox(page), { "mine.txt": "8\r\n", "2.in": "4 4" });
  await textOf(verdict(page)).toContain("Accepted");
  expect([await inputBox(page).inputValue(), await outputBox(page).inputValue()]).toEqual(["4 4", "8\n"]);
});

test("a faulty input leads back to the input, and JSON is turned away", async ({ visitor }) => {
  visitor.expectStatuses(422);
  const page = await visitor.open("/#problem=ball");
  await inputBox(page).fill("3 x");
  await check(page, "2");
  await button(page, "Line 1, column 3").click();
  expect(await selectionIn(inputBox(page))).toBe("x");

  await inputBox(page).fill('{"players": 3, "passes": 3}');
  await textOf(page.getByRole("tabpanel")).toContain("give the input as judge text");
});

test("a link copied beside a verdict gives the same output and verdict", async ({ visitor }) => {
  const page = await visitor.open("/#problem=ball");
  await inputBox(page).fill("4 4");
  await check(page, "7");
  const other = await visitor.open(await copy(page, "Copy link"));
  await textOf(verdict(other)).toContain("Wrong answer");
  expect([await inputBox(other).inputValue(), await outputBox(other).inputValue()]).toEqual(["4 4", "7"]);
  await outputBox(other).fill("8");
  await expect.poll(() => new URL(other.url()).hash).toBe("#problem=ball");
  await tab(page, "Answer").click();
  expect(await copy(page, "Copy link")).not.toContain("output");
});
