import { expect, onTestFinished } from "vitest";
import { test, textOf } from "./fixture.ts";
import { startHost } from "./host.ts";
import {
  button,
  check,
  copy,
  expectAnswer,
  openDownloads,
  picture,
  savedBy,
  select,
  solve,
  verdict,
  visitReference,
} from "./playground.ts";
import { copySnippet, runSnippet } from "./snippets.ts";

test("the playground and the reference work under a prefix, and ask for nothing outside it", async ({ visitor }) => {
  const { url, strays, stop } = await startHost();
  onTestFinished(stop);
  const page = await visitor.open(`${url}#problem=ball`);
  await textOf(page.getByRole("heading", { level: 1 })).toBe("Passing the ball");
  await button(page, "JSON sample").click();
  await expectAnswer(page, '{"ways":"2"}');
  await button(page, "Generate").click();
  await select(page, "Generated case").waitFor();
  await solve(page, "4 4");
  await picture(page).waitFor();
  await check(page, "8");
  await textOf(verdict(page)).toContain("Accepted");
  expect(await runSnippet("curl", await copySnippet(page, "curl"))).toBe("8\n");
  await openDownloads(page, "moodle");
  await page.getByLabel("Tests").fill("2");
  for (const label of ["Download this problem", "Download a bank of all problems"]) {
    expect((await savedBy(page, () => button(page, label).click())).name).toMatch(/-coderunner\.xml$/);
  }
  await button(page, "Copy code").waitFor();
  await expectAnswer(await visitor.open(await copy(page, "Copy link")), "8\n");

  await visitReference(page);
  await page.waitForURL(`${url}/`);
  expect(strays).toEqual([]);
});
