/** A teacher with no TypeScript, from their folder to a grade in the LMS. */
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect } from "vitest";
import { SUM, SUM_FOLDER, SUM_INPUTS, SUM_OF_SIZES, sumOf, under } from "../../cli/folders.ts";
import { folderOf, SANDBOX_FLAGS } from "../../cli/helpers.ts";
import { student } from "../mock/site.ts";
import { gradeOf } from "./course.ts";
import { test } from "./fixture.ts";

/** What `build` wrote, with this package installed beside it. */
function workerIn(path: string) {
  mkdirSync(join(path, "node_modules"));
  symlinkSync(resolve("."), join(path, "node_modules/answerkey"), "junction");
  return { entry: join(path, "dist/worker.js") };
}

test("a statement, solution.py and eight inputs are graded, exported to Moodle, and handed in through LTI", async ({
  newCourse,
}) => {
  const { path, run } = folderOf({
    ...under("problems/sum", SUM_FOLDER),
    "class/ada.py": SUM,
    "class/bob.py": SUM_OF_SIZES,
  });

  const graded = await run([..."grade sum class --problems problems --format json".split(" "), ...SANDBOX_FLAGS]);
  expect(JSON.parse(graded.stdout), graded.stderr).toMatchObject([
    { student: "ada.py", score: 1 },
    { student: "bob.py", score: 6 / 8 },
  ]);

  await run("export sum coderunner.xml --problems problems");
  const xml = readFileSync(join(path, "sum-coderunner.xml"), "utf8");
  const fields = (name: string) =>
    Array.from(xml.matchAll(new RegExp(`<${name}>\\s*<text>(?:<!\\[CDATA\\[)?([^\\]<]*)`, "g")), ([, text]) => text);
  expect([fields("stdin"), fields("expected")]).toEqual([SUM_INPUTS, SUM_INPUTS.map(sumOf)]);
  expect(xml).toContain(SUM);

  expect((await run("build")).stdout).toBe("Wrote dist/worker.js, with 1 problem.");
  const course = await newCourse({ ownTool: workerIn(path) });
  const link = course.addLink({ problem: "sum", count: "8" });
  const { page, submit } = await course.visit(student("7"), link);
  expect(page.statementHtml).toContain("Print their sum.");
  expect(page.inputs.toSorted()).toEqual(SUM_INPUTS.toSorted());
  const outputs = page.inputs.map(sumOf);
  expect((await submit(outputs.with(0, "-1").with(1, "-1"))).body).toMatchObject({ passed: 6, total: 8 });
  await expect.poll(() => gradeOf(link, "7")).toBe(75);
  expect((await submit(outputs)).body).toMatchObject({ passed: 8 });
  await expect.poll(() => gradeOf(link, "7")).toBe(100);
});

test("a format and a solution verify, and give a student inputs and their teacher a known mistake", async ({
  newCourse,
}) => {
  const { path, run } = folderOf(
    under("problems/square", {
      "statement.md": "Print the square of `n`.",
      "solution.py": "print(int(input()) ** 2)",
      "format.ts": `import { defineFormat, int } from "answerkey";
export default defineFormat({
  input: [{ n: int(3, 8) }],
  mistakes: [{ id: "doubles", hint: "Did you double it?", solve: ({ n }) => String(2 * n) }],
});`,
    }),
  );
  expect((await run("verify")).stdout).toMatch(/^ok +problems.square$/);
  await run("build");
  const course = await newCourse({ ownTool: workerIn(path) });
  const link = course.addLink({ problem: "square" });
  const { page, submit } = await course.visit(student("7"), link);
  expect(new Set(page.inputs).size).toBe(4);
  expect((await submit(page.inputs.map((n) => `${2 * +n}`))).body).toMatchObject({ passed: 0 });
  expect(JSON.stringify(await (await course.watchScores(link))())).toMatch(/doubles|Did you double/);
  expect((await submit(page.inputs.map((n) => `${(+n) ** 2}`))).body).toMatchObject({ passed: 4 });
});
