/** One program's runs share a supervisor where they can, and must come out as if each had its own. */
import { readdirSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { folderOf, HAS_SANDBOX, hasEnded, lacks } from "./helpers.ts";

/** Does what its input's first letter says, and then lists its folder. */
const PROGRAM = `#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
static char block[100 << 20];
int main(void) {
  char action, word[999], here[999];
  scanf("%c %998[^\\n]", &action, word);
  switch (action) {
    case 'e': while (1);
    case 'f': creat("left", 0600); break;
    case 'g': mkdir("left", 0700); break;
    case 'h': chmod(".", 0500); break;
    case 'i': printf("%s ", getcwd(here, 999)); break;
    case 'k': { int pid = fork(); if (!pid) sleep(20), _exit(0); printf("%d", pid); return 0; }
    case 'l': for (int i = 0; i < 300000; i++) puts("123456789"), fputs("x", stderr); return 0;
    case 'm': memset(block, 1, sizeof block); while (clock() < CLOCKS_PER_SEC * 0.3); return block[rand()%9] - 1;
    case 'r': rename(getcwd(here, 999), "../moved"); symlink(word, here); break;
    case 's': abort();
  }
  DIR *folder = opendir(".");
  for (struct dirent *entry; (entry = readdir(folder));) if (*entry->d_name != '.') printf("%s", entry->d_name);
}`;

async function built(sandbox: boolean) {
  const { Runner } = await import("../../src/cli/run/runner.ts");
  const runner = await Runner.open({ sandbox, timeLimit: 0.5, memoryLimit: 256 });
  const program = await runner.build({ entry: "a.c", files: new Map([["a.c", Buffer.from(PROGRAM)]]) });
  onTestFinished(() => program.remove());
  return async (input: string) => {
    const execution = await program.run("a", input);
    return { ...execution, stdout: `${Buffer.from(execution.stdout)}` };
  };
}

const CLEAN = { stdout: "a.in", stderr: "", exitCode: 0, limit: undefined };
const isLinux = process.platform === "linux";

describe.skipIf(lacks("gcc")).each(HAS_SANDBOX ? [true, false] : [false])("with the sandbox %s", (sandbox) => {
  test("a run is not marked by the one before", async () => {
    const run = await built(sandbox);
    const endings = { e: { limit: "time_limit" }, f: {}, g: {}, h: {}, s: { signal: "SIGABRT" } };
    for (const [action, ending] of Object.entries(endings)) {
      expect(await run(action), action).toMatchObject(ending);
      expect(await run("a"), action).toMatchObject(CLEAN);
    }
    expect((await run("l")).stdout).toBe("123456789\n".repeat(300_000));
    expect(await run("a")).toMatchObject(CLEAN);
  });

  test.runIf(isLinux)("time and memory are each run's own", async () => {
    const run = await built(sandbox);
    const [first, second, light] = [await run("m"), await run("m"), await run("a")];
    for (const heavy of [first, second]) {
      expect(heavy.limit).toBeUndefined();
      expect([heavy.seconds >= 0.29, Number(heavy.megabytes) >= 100]).toEqual([true, true]);
    }
    expect([light.seconds < 0.29, Number(light.megabytes) < 50]).toEqual([true, true]);
  });

  test.runIf(isLinux)("runs share a folder, until one is left idle or two run at once", async () => {
    const run = await built(sandbox);
    const place = async () => (await run("i")).stdout;
    const first = await place();
    expect(await place()).toBe(first);
    await setTimeout(1100);
    expect(new Set([first, ...(await Promise.all([place(), place()]))]).size).toBe(3);
  });
});

describe.skipIf(lacks("gcc"))("with no sandbox", () => {
  test("a child that is left ends before the next run", async () => {
    const run = await built(false);
    const pid = Number((await run("k")).stdout);
    await vi.waitFor(() => expect(hasEnded(pid)).toBe(true), 10_000);
    expect(await run("a")).toMatchObject(CLEAN);
  });

  test("nothing keeps the command from exiting after a run", async () => {
    const [run, awaited] = [
      await built(false),
      () => process.getActiveResourcesInfo().filter((kind) => /Process|Pipe/.test(kind)),
    ];
    await vi.waitFor(() => expect(awaited()).not.toContain("ProcessWrap"), 10_000);
    const before = awaited().length;
    await run("a");
    expect(awaited().length).toBeLessThanOrEqual(before);
  });

  test("a link in place of the folder is not emptied", async () => {
    const [run, { path }] = [await built(false), folderOf({ "mine.txt": "" })];
    await run(`r ${path}`);
    expect(await run("a")).toMatchObject(CLEAN);
    expect(readdirSync(path)).toEqual(["mine.txt"]);
  });

  test("the supervisor for other systems runs each input", async () => {
    vi.resetModules();
    vi.doMock("../../src/cli/run/linux.ts", async (original) => ({ ...(await original()), SYSTEM_CALLS: undefined }));
    onTestFinished(() => vi.doUnmock("../../src/cli/run/linux.ts"));
    const run = await built(false);
    expect([await run("s"), await run("a")]).toMatchObject([{ signal: "SIGABRT" }, CLEAN]);
    expect((await run("i")).stdout).not.toBe((await run("i")).stdout);
  });
});
