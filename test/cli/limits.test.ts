import { chmodSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Meter, SAMPLE_SECONDS } from "../../src/cli/run/meter.ts";
import { fromPs } from "../../src/cli/run/usage.ts";
import { folderOf, lacks } from "./helpers.ts";
import { BALL_IN_JAVASCRIPT, BALL_IN_PYTHON, ballInC, ballInJava } from "./programs.ts";
import { failing, rowsOf, shortfalls } from "./scores.ts";

const spin = (seconds: number) => `while (clock() < ${seconds} * CLOCKS_PER_SEC);`;
const touch = (megabytes: number) =>
  `volatile char *all = malloc(${megabytes} << 20); for (int at = 0; at < ${megabytes} << 20; at += 4096) all[at] = 1;`;
const inC = (before: string) => `#include <time.h>\n#include <sys/wait.h>\n${ballInC({ before })}`;

describe.skipIf(lacks("gcc"))("time", () => {
  test("it is CPU time, a child's included, with a clock for a program that waits", async () => {
    const files = {
      "naps.c": inC("usleep(400000);"),
      "waits.c": inC("pause();"),
      "spins.c": inC(spin(0.22)),
      "child.c": inC(`signal(SIGCHLD, SIG_IGN); if (!fork()) { ${spin(5)} _exit(0); } wait(0);`),
    };
    expect(await rowsOf(files, ["--time-limit=0.2"])).toMatchObject({
      "naps.c": { score: 1 },
      "waits.c": failing("time_limit", "kept waiting"),
      "spins.c": failing("time_limit", "0.2 s"),
      "child.c": failing("time_limit", "0.2 s"),
    });
  });

  test("a report gives what was measured", async () => {
    const { json } = folderOf({ "a.c": inC(`${touch(40)} ${spin(0.3)} usleep(700000);`) });
    const [{ seconds, megabytes }] = (await json("test ball a.c --count 1")).tests;
    expect(seconds).toBeGreaterThanOrEqual(0.29);
    expect(seconds).toBeLessThan(0.9);
    expect(megabytes).toBeGreaterThanOrEqual(40);
    expect(megabytes).toBeLessThan(50);
  });
});

test("waiting for a core counts for nothing", () => {
  const meter = new Meter({ seconds: 1, memoryMb: 64, maxBytes: 0 });
  const sample = (isRunnable: boolean) => meter.add([{ pid: 1, depth: 1, seconds: 0.9, bytes: 0, isRunnable }]);
  const over = (seconds: number, isRunnable: boolean) =>
    Array.from({ length: seconds / SAMPLE_SECONDS }, () => sample(isRunnable)).at(-1);
  expect([over(60, true), over(1.5, false), over(1, false)]).toEqual([undefined, undefined, "wait_limit"]);
});

test.skipIf(lacks("python3"))("Python gets longer than C's 2 s, unless the flag says otherwise", async () => {
  const { json } = folderOf({ "a.py": `import time\nwhile time.process_time() < 2.1: pass\n${BALL_IN_PYTHON}` });
  expect(await json("test ball a.py --count 1")).toMatchObject({ passed: 1 });
  const { failure } = await json("test ball a.py --count 1 --time-limit 0.1 --no-shrink");
  expect(failure.verdict).toBe("time_limit");
});

describe.skipIf(lacks("gcc") || lacks("javac") || lacks("python3"))("memory", () => {
  test("each language gets the verdict past the limit, and may use most of it", async () => {
    const using = (megabytes: number) => ({
      [`${megabytes}.c`]: inC(touch(megabytes)),
      [`${megabytes}.py`]: `all = b"x" * (${megabytes} << 20)\n${BALL_IN_PYTHON}`,
      [`${megabytes}.java`]: ballInJava({ before: `byte[] all = new byte[${megabytes} << 20];` }),
      [`${megabytes}.js`]: `globalThis.all = Buffer.alloc(${megabytes} << 20, 1);\n${BALL_IN_JAVASCRIPT}`,
    });
    const more = {
      "just-over.c": inC(touch(66)),
      "children.c": inC(`fork(); fork(); ${touch(30)} pause();`),
      "untouched.c": `char spare[1 << 30];\n${ballInC({ before: "spare[rand() % 9] = 1;" })}`,
    };
    const rows = await rowsOf({ ...using(45), ...using(200), ...more }, ["--memory-limit=64", "--time-limit=20"]);
    for (const [name, row] of Object.entries(rows)) {
      expect(row).toMatchObject(/^45|^untouched/.test(name) ? { score: 1 } : failing("memory_limit", "64 MB"));
    }
    expect(Object.keys(rows)).toHaveLength(11);
  });

  test("the stack may use it: a 12 MB local array, and a search 200,000 deep", async () => {
    const deep = "int deep(int n) { volatile char pad[200]; pad[0] = n; return n ? deep(n - 1) + pad[0] : 0; }\n";
    const rows = await rowsOf(
      {
        "array.c": ballInC({ before: "volatile char all[12 << 20]; all[0] = 1;" }),
        "deep.cpp": deep + ballInC({ before: "deep(200000);" }),
        "deep.py": `def deep(n):\n    return n and deep(n - 1) + 1\ndeep(200000)\n${BALL_IN_PYTHON}`,
        "deep.js": `const deep = (n) => n && deep(n - 1) + 1;\ndeep(200000);\n${BALL_IN_JAVASCRIPT}`,
        "deep.java": ballInJava({
          members: "static int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; }",
          before: "deep(5000000);",
        }),
      },
      ["--time-limit=20"],
    );
    expect([shortfalls(rows), Object.keys(rows).length]).toEqual([[], 5]);
  });

  test("recursion without end is named", async () => {
    const rows = await rowsOf(
      {
        "a.c": "int f(int n) { volatile int pad = n; return f(n + 1) + pad; }\nint main(void) { return f(0); }",
        "a.py": "def f(): f()\nf()",
        "a.js": "(function f() { f(); })()",
        "a.java": "public class A { public static void main(String[] a) { main(a); } }",
      },
      ["--memory-limit=64", "--time-limit=20"],
    );
    for (const { message } of Object.values(rows))
      expect(message).toMatch(/recursion (went too deep|that never ends|that goes too deep)/);
    expect(Object.keys(rows)).toHaveLength(4);
    const report = await folderOf({ "a.py": "def f(): f()\nf()" }).json("test ball a.py --memory-limit 64 --no-shrink");
    expect([report.tests.length, report.total]).toEqual([2, 20]);
  });
});

test("macOS's ps is read as a tree", () => {
  const listing = "  1  0 9000 Ss 12:01.50\n 70  1 2048 Ss 0:00.01\n 71 70 4096 R+ 1:02.25\n 72  1   10 R 1-00:00:00\n";
  expect(fromPs(listing, 70)).toEqual([
    { pid: 70, depth: 0, seconds: 0.01, bytes: 2 << 20, isRunnable: false },
    { pid: 71, depth: 1, seconds: 62.25, bytes: 4 << 20, isRunnable: true },
  ]);
});

test.skipIf(process.platform === "win32")(
  "a timeout is one where ending a program gives code 1, as on Windows",
  async () => {
    const { json, path } = folderOf({
      "windows.cjs": 'Object.defineProperty(process, "platform", { value: "win32" });',
      "bin/taskkill": '#!/bin/sh\nkill "$2"',
    });
    chmodSync(`${path}/bin/taskkill`, 0o755);
    const env = {
      TEMP: path,
      NODE_OPTIONS: `--require "${path}/windows.cjs"`,
      PATH: `${path}/bin:${process.env.PATH}`,
    };
    const program = ["sh", "-c", 'trap "exit 1" TERM; while :; do sleep 0.1; done'];
    const { failure } = await json(["test", "ball", "--count=1", "--no-shrink", "--time-limit=1", "--", ...program], {
      env,
    });
    expect(failure.verdict).toBe("time_limit");
  },
);
