import { chmodSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { Inspector } from "../../src/cli/run/defects/inspector.ts";
import { warningsIn } from "../../src/cli/run/defects/warnings.ts";
import { Runner } from "../../src/cli/run/runner.ts";
import { errorLineIn } from "../../src/trial/error-line.ts";
import { folderOf, HAS_SANDBOX, lacks } from "./helpers.ts";
import { ballInC } from "./programs.ts";

const runner = await Runner.open({ memoryLimit: 64, sandbox: HAS_SANDBOX });

/** The first file is the entry. Gives a function from an input to what is found, in the sandbox. */
function inspect(texts: Record<string, string>) {
  const files = new Map(Object.entries(texts).map(([name, text]) => [name, Buffer.from(text)]));
  const source = { entry: Object.keys(texts)[0], files };
  const inspector = new Inspector(runner, source);
  onTestFinished(() => inspector.remove());
  const defectsIn = async (input: string, stderr = "", verdict = "runtime_error") =>
    (await inspector.defectsIn("ball", { input, stderr, verdict })).map(
      ({ id, file, code, message }) => `${id} | ${file} | ${code} | ${message}`,
    );
  return { source, defectsIn };
}

/** A program whose input picks which of the lines it runs. */
const choosing = (head: string, lines: string[]) => `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
${head}
int main(void) {
  int which, n;
  if (scanf("%d %d", &which, &n) != 2) return 0;
${lines.map((line, index) => `if (which == ${index}) {\n  ${line}\n}`).join("\n")}
}`;

describe.skipIf(lacks("g++"))("a checked run names the line", () => {
  async function expectEach(name: string, head: string, cases: string[][], others = {}) {
    const { defectsIn } = inspect({
      [name]: choosing(
        head,
        cases.map(([line]) => line),
      ),
      ...others,
    });
    for (const [index, [line, id, words = "", place = `${name} | ${line}`]] of cases.entries()) {
      const [found] = await defectsIn(`${index} 3`);
      expect(found).toContain(`${id} | ${place} | `);
      expect(found).toContain(words);
    }
    return defectsIn;
  }

  test("in C", async () => {
    const deep = "int deep(int n) { return n < 0 ? 0 : deep(n + 1) + 1; }";
    const cases = [
      ["int a[3] = {0}; return a[n];", "out-of-bounds", "index 3 of an array whose indices go from 0 to 2"],
      ['char s[3]; sprintf(s, "%d", 100 * n);', "out-of-bounds"],
      ["return n * 1000000000;", "overflow", "3 * 1000000000 does not fit in the type int"],
      ["return 5 / (n - 3);", "division-by-zero"],
      ["int *p = (int *)(long)(8 * n); *p = 1;", "bad-address"],
      ["int *p = malloc(4); free(p); return *p;", "freed-memory"],
      ['char s[] = "abcdef"; strcpy(s, s + 1);', "overlapping-copy", "strcpy"],
      ["return deep(n);", "full-stack", "", `my ball.c | ${deep}`],
      ["return share(n - 3);", "division-by-zero", "", "lib/share.c | int share(int n) { return 9 / n; }"],
      ['sprintf(global, "%d", 100 * n);', "out-of-bounds"],
    ];
    const others = { "lib/share.c": "int share(int n) { return 9 / n; }" };
    const defectsIn = await expectEach("my ball.c", `int share(int);\nchar global[3];\n${deep}`, cases, others);
    // Neither a sound run, nor a stack that only the checks filled.
    expect([await defectsIn("99 3"), await defectsIn("7 3", "", "wrong_answer")]).toEqual([[], []]);
  });

  test("in C++, and not a line of the library", async () => {
    await expectEach("a.cpp", "#include <vector>", [
      ["std::vector<int> v(3); v.reserve(9); v[n] = 1;", "out-of-bounds"],
      ["return std::vector<int>(3).at(n);", "out-of-bounds"],
      ["return std::vector<int>().back();", "empty-container"],
    ]);
  });
});

describe.skipIf(lacks("gcc"))("warnings", () => {
  const head = "int sign(int n) { if (n) return n > 0; }";
  const foundIn = async (lines: string[], start = "") =>
    (await inspect({ "a.c": choosing(start, lines) }).defectsIn("99 3")).map((found) => found.split(" | ")[0]).sort();

  test.each([
    [
      ["int sum; while (n) sum += n--; return sum;", 'double x; scanf("%f", &x);', 'scanf("%d", n);'],
      "",
      ["unset-variable", "wrong-format", "wrong-format"],
    ],
    [
      ["if (n = 2) return n;", "return 1 < n < 5;", "if (n > 1);"],
      "",
      ["assignment-as-condition", "chained-comparison", "empty-if"],
    ],
    [
      ['char s[9] = ""; return s == "no";', "putchar('/n');"],
      head,
      ["long-character", "no-return", "string-comparison"],
    ],
  ])("these mean a bug: %j", async (lines, start, ids) => {
    expect(await foundIn(lines, start)).toEqual(ids);
  });

  test("harmless ones are left out", async () => {
    const lines = [
      'char s[9]; scanf("%s", &s); printf("%d %lld", strlen(s), 1L);',
      "int unused; while (n = getchar());",
    ];
    expect(await foundIn(lines)).toEqual([]);
  });
});

test("clang's warnings are read too", () => {
  const log = `a.c:1:9: warning: format specifies type 'int *' but the argument has type 'int' [-Wformat]
a.c:2:9: warning: variable 'sum' is uninitialized when used here [-Wuninitialized]
a.c:2:9: warning: format specifies type 'int' but the argument has type 'size_t' (aka 'unsigned long') [-Wformat]`;
  expect(warningsIn(log, new Map([["a.c", "one\ntwo"]]))).toMatchObject([
    { line: 1, message: expect.stringContaining("put &") },
    { line: 2, message: "sum is used before it is given a value." },
  ]);
});

test.for([
  [
    "python3",
    "ValueError",
    "ring.py | return random.randrange(0)",
    { "a.py": "import ring\nring.f()", "ring.py": "import random\ndef f():\n    return random.randrange(0)" },
  ],
  ["python3", "", "a.py | raise Done", { "a.py": "class Done(Exception): pass\nraise Done" }],
  ["node", "", 'a.js | throw "oops";', { "a.js": '\nthrow "oops";' }],
  ["node", "TypeError", "año 1.mjs | null.x;", { "año 1.mjs": "\nnull.x;" }],
  [
    "javac",
    "EmptyStackException",
    "ana.java | new java.util.Stack<>().peek();",
    {
      "ana.java": `public class Stack { public static void main(String[] a) {\nnew java.util.Stack<>().peek();\n}}${"\n".repeat(200)}`,
    },
  ],
] as const)("an exception's line is the student's own, in %s", async ([tool, name, place, texts], { skip }) => {
  skip(lacks(tool));
  const { source, defectsIn } = inspect(texts);
  const program = await runner.build(source);
  const { stderr } = await program.run("ball", "").finally(() => program.remove());
  expect(await defectsIn("", stderr)).toEqual([
    `exception | ${place} | The program stopped here${name && ` with ${name}`}.`,
  ]);
});

test("a line past the end of a file is not the student's", () => {
  const report = "Error\n    at f (program.js:9)\n    at program.js:2";
  expect(errorLineIn(report, new Map([["program.js", "a\r\n  b"]]))).toEqual({
    file: "program.js",
    line: 2,
    code: "b",
  });
});

describe.skipIf(lacks("gcc"))("test's report", () => {
  const files = { "a.c": ballInC({ print: 'int a[3] = {0}; a[n] = 1; printf("%f\\n", a[0] - 1);' }) };
  const line = "test ball a.c --count 1 --no-shrink --memory-limit 64";

  test("shows the line, in the student's language", async () => {
    const { stdout } = await folderOf(files).run(`${line} --lang es`);
    expect(stdout).toMatch(/Dónde\n +a\.c, línea 13: int a\[3\].*\n +Aquí se usa el índice 3 /);
    expect(stdout).toMatch(/El compilador avisa\n.*\n +El formato pide el tipo double, pero recibe int\./);
  });

  test("is the same but for that where the compiler has no checks", async () => {
    const folder = folderOf({
      ...files,
      cc: '#!/bin/sh\ncase "$*" in *-fsanitize*|*-fno-tree*) echo unknown >&2; exit 1; esac\nexec gcc "$@"',
    });
    chmodSync(`${folder.path}/cc`, 0o755);
    const { stdout, stderr, exitCode } = await folder.run(`${line} --json`, { env: { CC: "./cc" } });
    const { verdict, defects } = JSON.parse(stdout).failure;
    expect([verdict, defects.map(({ foundBy }) => foundBy), stderr, exitCode]).toEqual([
      "wrong_answer",
      ["warning"],
      "",
      1,
    ]);
  });
});
