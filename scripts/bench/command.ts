/** What the `answerkey` command adds to a program's own time. */
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createApp } from "../../src/app.ts";
import type { Suite } from "../../src/problem/suite.ts";
import { against, figure, printHeader, printRow } from "./report.ts";

const CLI = resolve("dist/cli.js");
const REPEATS = 3;

/** Right for any problem's suite, since it prints the file that is named for its input's hash. Without one, it is wrong. */
const programFor = (answers: string): string => `#include <stdio.h>
int main(void) {
  unsigned hash = 0;
  for (int byte; (byte = getchar()) != EOF;) hash = hash * 131 + byte;
  char path[4096];
  sprintf(path, "%s/%u", ${JSON.stringify(answers)}, hash);
  FILE *answer = fopen(path, "r");
  if (!answer) return puts("?") < 0;
  for (int byte; (byte = getc(answer)) != EOF;) putchar(byte);
}
`;

function answerFile(folder: string, input: string): string {
  return join(folder, `${Buffer.from(input).reduce((sum, byte) => (sum * 131 + byte) >>> 0, 0)}`);
}

async function writeAnswers(id: string, folder: string): Promise<string[]> {
  const { tests } = (await (await createApp().request(`/v1/problems/${id}/tests`)).json()) as Suite;
  for (const { input, output } of tests) writeFileSync(answerFile(folder, input), output);
  return tests.map(({ input }) => input);
}

export function secondsOf(action: () => unknown): number {
  const start = performance.now();
  action();
  return (performance.now() - start) / 1000;
}

function median(action: () => unknown): number {
  return Array.from({ length: REPEATS }, () => secondsOf(action)).sort((a, b) => a - b)[REPEATS >> 1];
}

/** Builds the command, and gives a folder to run it in. */
export function commandInFolder(): { cwd: string; answerkey(...args: string[]): string } {
  execFileSync("npm", ["run", "--silent", "script", "--", "scripts/build-package.ts"]);
  const cwd = mkdtempSync(join(tmpdir(), "answerkey-"));
  process.on("exit", () => rmSync(cwd, { recursive: true }));
  return { cwd, answerkey: (...args) => `${execFileSync(process.execPath, [CLI, ...args], { cwd, stdio: "pipe" })}` };
}

export async function benchCommand(ids: string[]): Promise<void> {
  const { cwd, answerkey } = commandInFolder();
  writeFileSync(join(cwd, "right.c"), programFor(cwd));
  execFileSync("gcc", ["-O2", "-o", "right", "right.c"], { cwd });

  const columns = ["Problem", "Alone", "Under test", "Added", "Added by explaining a failure, and its builds"];
  printHeader("answerkey test on a compiled program, in seconds", columns);
  for (const id of ids) {
    const inputs = await writeAnswers(id, cwd);
    const alone = median(() => inputs.map((input) => execFileSync("./right", { cwd, input })));
    const tested = median(() => answerkey("test", id, "--", "./right"));
    // From its source, so that the failure is run again under the compiler's checks.
    const passing = median(() => answerkey("test", id, "right.c"));
    // It now fails every other test, and every fresh input, so the search for a pattern goes on as long as it can.
    for (const input of inputs.filter((_, index) => index % 2)) rmSync(answerFile(cwd, input), { force: true });
    const failing = median(() => {
      const line = [CLI, "test", id, "--no-shrink", "--no-save", "right.c"];
      assert.equal(spawnSync(process.execPath, line, { cwd }).status, 1);
    });
    printRow([
      id,
      figure(alone),
      figure(tested),
      against(1, tested - alone, `what test adds to ${id}`),
      against(3, failing - passing, `what explaining adds to ${id}`),
    ]);
  }
}
