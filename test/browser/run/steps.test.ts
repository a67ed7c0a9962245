/** Follows the steps for C, C++ and Java with real compilers. Those for macOS have Linux's commands; Windows's are not run. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { axeFaults } from "../axe.ts";
import { test, textOf } from "../fixture.ts";
import { overflowOf, PHONE } from "../phone.ts";
import { button, inputBox, savedBy, select, tab, verdict } from "../playground.ts";

const PROGRAMS = {
  C: '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); printf("%d\\n", 2 * n); }',
  "C++": "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << 2 * n; }",
  Java: "public class Main { public static void main(String[] a) { System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }",
};

test.for(Object.entries(PROGRAMS))(
  "the steps take a program in %s to a verdict",
  async ([language, program], { visitor }) => {
    const cwd = mkdtempSync(join(tmpdir(), "my exercise "));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    const page = await visitor.open("/#problem=ball", { viewport: PHONE });
    await inputBox(page).fill("4 4");
    await tab(page, "Run my program").click();
    await page.getByText("My program is in C, C++ or Java").click();
    await select(page, "My language").selectOption(language);
    const steps = page.locator(".terminal-steps");
    await select(page, "My computer").selectOption("Windows");
    await textOf(steps).toMatch(/type cmd.*for %f in \(ball-\*\.in\) do .* < "%f" > "%~nf\.out"/);
    await select(page, "My computer").selectOption("Linux");
    // The heading of the page is in it.
    await page.getByText("Statement", { exact: true }).click();
    expect([await overflowOf(page), await axeFaults(page)]).toEqual([0, []]);

    writeFileSync(join(cwd, /main\.\w+/i.exec(await steps.locator("li").first().innerText())?.[0] ?? ""), program);
    const { name, bytes } = await savedBy(page, () => button(page, "Save my input").click());
    writeFileSync(join(cwd, name), bytes);
    for (const command of await steps.locator("code").allTextContents()) execFileSync("sh", ["-c", command], { cwd });
    await tab(page, "Check my output").click();
    await page.getByRole("tabpanel").locator("input[type=file]").setInputFiles(join(cwd, "ball-1.out"));
    await textOf(verdict(page)).toContain("Accepted");
  },
);
