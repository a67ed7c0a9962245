import { afterAll, beforeAll, expect } from "vitest";
import { axeFaults } from "./axe.ts";
import { test, textOf } from "./fixture.ts";
import { type Host, library, startHost } from "./host.ts";
import { overflowOf, PHONE } from "./phone.ts";
import {
  answer,
  button,
  check,
  expectAnswer,
  explanation,
  inputBox,
  openDownloads,
  picture,
  savedBy,
  select,
  solve,
  verdict,
} from "./playground.ts";

const { defineProblem, int, list, real, rows } = library;
const TITLE = 'Sumas <b id="injected">& más';

const needed = defineProblem({
  id: "sums",
  title: TITLE,
  language: "es",
  statement: `Escribe cada suma parcial y su media.\n\n\`\`\`\n${"ancho ".repeat(40)}\n\`\`\``,
  input: [{ n: int(1, 50) }, { values: list(int(-9, 9), "n") }],
  output: [{ steps: rows({ sum: int(), mean: real() }) }],
  samples: ["2\n3 4"],
  solve: ({ values }) => ({
    steps: values.map((_, last) => {
      const sum = values.slice(0, last + 1).reduce((total, value) => total + value);
      return { sum, mean: sum / (last + 1) };
    }),
  }),
});

const explained = defineProblem({
  id: "bit",
  title: "Flip a bit",
  statement: "Print the other bit.",
  input: [{ bit: int(0, 1) }],
  output: [{ flipped: int() }],
  samples: ["0", "1"],
  solve: ({ bit }) => ({ flipped: 1 - bit }),
  explain: ({ bit }) => `One less ${bit}.`,
});

let host: Host;
beforeAll(async () => {
  host = await startHost({ problems: [needed, explained] });
});
afterAll(() => host.stop());

test("a problem with only the needed parts, in one language, has every part of the page that it can", async ({
  visitor,
}) => {
  visitor.expectStatuses(422);
  const page = await visitor.open(`${host.url}/`, { viewport: PHONE });
  await textOf(answer(page)).toMatch(/^3 3(\.0+)?\n7 3\.50*\n$/);
  await page.getByText("Statement", { exact: true }).click();
  await textOf(page.getByRole("article").getByRole("heading", { level: 1 })).toBe(TITLE);
  expect(await page.getByRole("article").getAttribute("lang")).toBe("es");
  await page.getByText("Limits and JSON keys").click();
  expect(
    await picture(page).or(explanation(page)).or(page.getByRole("alert")).or(page.locator("#injected")).count(),
  ).toBe(0);
  expect(await page.locator("main").innerText()).not.toMatch(/undefined|null|NaN/);
  expect(await overflowOf(page)).toBe(0);
  expect(await axeFaults(page)).toEqual([]);

  await button(page, "JSON sample").click();
  await expectAnswer(page, '{"steps":[{"sum":3,"mean":3},{"sum":7,"mean":3.5}]}');
  await button(page, "Generate").click();
  await select(page, "Generated case").waitFor();
  await solve(page, "2\n3 40");
  await button(page, "Line 2, column 3").waitFor();

  await inputBox(page).fill("2\n1 2");
  await check(page, "1 1\n3 1.50000001\n");
  await textOf(verdict(page)).toContain("Accepted");
  await check(page, "1 1\n3 2\n");
  await textOf(verdict(page)).toContain("Wrong answer");

  await openDownloads(page, "kattis");
  await page.getByText("has no Python solution").waitFor();
  expect((await savedBy(page, () => button(page, "Download this problem").click())).name).toBe("sums.zip");
});

test("an explanation that is one sentence shows without a picture, and Generate has something for a tiny problem", async ({
  visitor,
}) => {
  const page = await visitor.open(`${host.url}/#problem=bit`);
  await textOf(explanation(page)).toBe("ExplanationOne less 0.");
  expect(await picture(page).count()).toBe(0);
  await button(page, "Generate").click();
  await select(page, "Generated case").waitFor();
});
