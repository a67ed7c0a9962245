/** Function exercises in the playground. */
import { expect, onTestFinished } from "vitest";
import { test, textOf } from "../fixture.ts";
import { library, startHost } from "../host.ts";
import { button, tab } from "../playground.ts";
import { tryProgram } from "./driver.ts";

const { defineFunction, int } = library;

const triangle = defineFunction({
  id: "triangle",
  title: "Triangle",
  statement: "Return the sum of the numbers from 1 to `n`.",
  name: "triangle",
  parameters: { n: int(0, 3000) },
  returns: int(),
  solve: ({ n }) => (n * (n + 1)) / 2,
  samples: ["triangle(3) -> 6"],
});

test("a function is called in Python and in JavaScript", { timeout: 400_000 }, async ({ visitor }) => {
  const { url, stop } = await startHost({ problems: [triangle] });
  onTestFinished(stop);
  const page = await visitor.open(url);
  await tab(page, "Run my program").click();
  await textOf(page.locator(".cm-placeholder")).toBe("def triangle(n):");
  const run = (program: string, input?: string) =>
    tryProgram(page, {
      problem: "triangle",
      program,
      input,
      language: program.includes("def ") ? "python" : "javascript",
    });

  const deep =
    "import functools, sys\nsys.setrecursionlimit(9999)\n@functools.cache\ndef triangle(n):\n    return n and n + triangle(n - 1)";
  expect((await run(deep)).text).toContain("Passed 20 of 20");
  const printing = await run("def triangle(n):\n    print(6)", "triangle(3)");
  expect(printing.text).toMatch(/triangle\(3\) returned None.*must return it/);
  expect(printing.boxes).toEqual({ "What the call printed": "6\n" });
  expect((await run("def triangel(n): pass", "triangle(3)")).text).toMatch(/Compile error.*misspelt/);
  for (const faulty of [
    "def triangle(n):\n    return here",
    "function triangle(n) {\n  return here;\n}",
    "function triangle(n) {\n  here here\n}",
  ]) {
    const { text, marked } = await run(faulty, "triangle(3)");
    expect(marked, text).toContain("here");
    expect(text).not.toMatch(/__name|outcome_of/);
  }
  expect((await run("const triangle = (n) => (n * n + n) / 2;")).text).toContain("Passed 20 of 20");
});

test("where a problem takes either form, a function's failing call can become the input", async ({ visitor }) => {
  const page = await visitor.open("/");
  const program = "function saltoCaballo(row, col) { return []; }";
  const { text } = await tryProgram(page, { problem: "knight", program, language: "javascript" });
  expect(text).toMatch(/Passed \d+ of 20.*saltoCaballo\(\d, \d\) returned \[\]/);
  await page.getByRole("region", { name: "Report" }).getByRole("img").waitFor();
  await button(page, "Make this my input").click();
  await tab(page, "Answer").click();
  await textOf(page.getByRole("region", { name: "Output", exact: true })).toMatch(/^\[/);
});
