/** A teacher's folder of test files, served by the command. It has no sample, and no answer to any other input. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, onTestFinished } from "vitest";
import { startCommand } from "../../../scripts/command.ts";
import { test } from "../fixture.ts";
import { button, openDownloads, savedBy } from "../playground.ts";
import { tryProgram } from "./driver.ts";

const TESTS = 23;

test("a problem that is a folder is tested and downloaded with all of its files", async ({ visitor }) => {
  const course = mkdtempSync(join(tmpdir(), "answerkey-course-"));
  mkdirSync(join(course, "double/tests"), { recursive: true });
  writeFileSync(join(course, "double/statement.md"), "---\nsamples: []\n---\n# Double\nPrint twice the number.");
  for (let number = 1; number <= TESTS; number++) {
    writeFileSync(join(course, `double/tests/${number}.in`), `${number}`);
    writeFileSync(join(course, `double/tests/${number}.out`), `${2 * number}\n`);
  }
  const server = await startCommand("dist/cli.js", { flags: ["--problems", course] });
  onTestFinished(() => server.stop().finally(() => rmSync(course, { recursive: true })));
  visitor.expectStatuses(422);
  const page = await visitor.open(server.url);
  await page.getByText("Press Solve to get the answer").waitFor();
  await openDownloads(page, "files");
  const { bytes } = await savedBy(page, () => button(page, "Download this problem").click());
  expect(Object.keys(unzipSync(bytes)).filter((name) => name.endsWith(".in"))).toHaveLength(TESTS);

  const program = 'console.log(2 * require("fs").readFileSync(0, "utf8"))';
  const attempted = { problem: "double", language: "javascript", program } as const;
  expect((await tryProgram(page, { ...attempted, input: "50" })).text).toMatch(
    /^No answer is known.*Your output100\n$/s,
  );
  expect((await tryProgram(page, attempted)).text).toContain(`Passed ${TESTS} of ${TESTS}`);
});
