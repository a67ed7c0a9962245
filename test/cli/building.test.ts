import { spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { stackFlags } from "../../src/cli/run/languages/c.ts";
import { hasMain } from "../../src/cli/run/languages.ts";
import { folderOf, lacks } from "./helpers.ts";
import { BALL_IN_PYTHON, ballInC, ballInJava, JAVA_WAYS, javaMainCalling } from "./programs.ts";
import { classOf, failing, rowsIn, rowsOf, shortfalls } from "./scores.ts";

const latin1 = (text: string) => Buffer.from(text, "latin1");

const inFolders = (projects: Record<string, Record<string, string>>) =>
  Object.fromEntries(
    Object.entries(projects).flatMap(([folder, files]) =>
      Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]),
    ),
  );

test.skipIf(lacks("python3"))("Python imports from a project's root, and within a package", async () => {
  const rows = await rowsOf(
    inFolders({
      ide: {
        "lab/src/main.py": "import src.ring\nprint(end='')",
        "lab/src/ring.py": `def f(): pass\nexec(${JSON.stringify(BALL_IN_PYTHON)})`,
      },
      module: { "ball/__main__.py": `from .ring import f\n${BALL_IN_PYTHON}`, "ball/ring.py": "def f(): pass" },
      quotes: { "a.py": `${BALL_IN_PYTHON}f"{ways["0".count("1")]}"` },
      typo: { "a.py": `${BALL_IN_PYTHON}f"{ways[0}"` },
    }),
    ["--file=*main*.py"],
  );
  const hasNestedQuotes = spawnSync("python3", ["-c", 'f"{"a"}"']).status === 0;
  expect(Object.values(rows).map(({ score }) => score)).toEqual([1, 1, hasNestedQuotes ? 1 : null, 0]);
});

describe.skipIf(lacks("g++"))("C and C++", () => {
  const calling = '#include "ring.h"\nint main(void) { return play(); }';
  const [header, ring] = ["int play(void);", ballInC().replace("int main", "int play")];

  test("a program of several files is linked with just those that it needs", async () => {
    const rows = await rowsOf({
      "c/ball.c": calling,
      "c/ring.h": header,
      "c/ring.c": ring,
      "c/old/ring.c": "int play(void) { return 1; }",
      "c/seat.c": "int main(void) { return oops; }",
      "c/notes.c": "not C at all",
      "cpp/src/main.cpp": calling,
      "cpp/include/ring.h": header,
      "cpp/src/ring.cc": ring,
      "included/main.c": '#include "ring.c"\nint main(void) { return play(); }',
      "included/ring.c": ring,
      "broken/main.c": calling,
      "broken/ring.h": header,
      "broken/ring.c": "int play(void) { return oops; }",
    });
    expect(shortfalls(rows)).toEqual([expect.stringMatching(/^broken: ring\.c:1:\d+: .*oops/)]);
    expect(Object.keys(rows)).toHaveLength(4);
  });

  test("projects that build on their authors' machines build here", async () => {
    const [project, stale] = [{ "main.c": calling, "ring.h": header, "ring.c": ring }, "int play(void) { return 1; }"];
    const projects = {
      copies: { ...project, "old_ring.c": stale, "ring (1).c": stale, "ring - copia.c": stale },
      ownTests: { ...project, "ring.c": `${ring}#ifdef TEST\nint main(void) { return 0; }\n#endif` },
      common: { ...project, "ring.h": `int calls;${header}`, "ring.c": `#include "ring.h"\n${ring}` },
      mixed: { "main.cpp": calling, "ring.h": `extern "C" ${header}`, "ring.c": ring },
      windows: { "main.c": calling.replace("ring.h", "Lib\\Ring.h"), "lib/ring.h": header, "ring.c": ring },
      c23: { "main.c": ballInC({ before: "bool isRight = true;" }) },
      cpp20: { "main.cpp": `#include <set>\n${ballInC({ before: "std::set<int>().contains(1);" })}` },
    };
    const rows = await rowsOf(inFolders(projects));
    expect([shortfalls(rows), Object.keys(rows).length]).toEqual([[], 7]);
  });

  test("a standard that the teacher names is kept to, and a vendor's function gives no score", async () => {
    const files = {
      "a.c": ballInC({ before: "bool isRight = true;" }),
      "b.c": ballInC().replace("scanf", "scanf_s"),
      "c.cpp": ballInC().replace("scanf", "scanf_s"),
      "d.cpp": ballInC({ before: "max_s = 0;" }),
      "e/main.c": `int calls = 1;\n${calling}`,
      "e/ring.h": header,
      "e/ring.c": `int calls = 2;\n${ring}`,
    };
    const unscored = { score: null, message: expect.stringContaining("needs scanf_s") };
    expect(Object.values(await rowsOf(files, [], { env: { CFLAGS: "-std=gnu11" } }))).toMatchObject([
      ...[failing("compile_error", "bool"), unscored, unscored],
      ...[failing("compile_error", "max_s"), failing("compile_error", /multiple definition|duplicate|linker/)],
    ]);
  });

  test("test finds them too", async () => {
    const { json } = folderOf({ "a.c": calling, "ring.h": header, "lib/ring.c": ring, "b.c": ballInC() });
    expect(await json("test ball a.c --count 1")).toMatchObject({ passed: 1 });
  });

  test("gcc's extensions, ONLINE_JUDGE, and .C for either language", async () => {
    const cpp = ballInC({ before: "struct Seat { int at() { return 0; } };" });
    const rows = await rowsOf({
      ...{ "a.c++": cpp, "b.cp": cpp, "c.C": cpp, "d.C": ballInC({ before: "int *new = malloc(4);" }) },
      "e.c": ballInC({ before: '\n#ifndef ONLINE_JUDGE\nfreopen("in.txt", "r", stdin);\n#endif' }),
    });
    expect([shortfalls(rows), Object.keys(rows).length]).toEqual([[], 5]);
  });

  test("C that a newer compiler refuses by default is built", async () => {
    const env = { CC: "gcc -Werror=implicit-function-declaration -Werror=implicit-int" };
    const older = ballInC({ before: "toupper(0);" }).replace("int main", "main");
    expect(await rowsOf({ "a.c": older }, [], { env })).toMatchObject({ "a.c": { score: 1 } });
  });

  test("CC, CXX and their flags are heeded, with paths from here", async () => {
    const source = `#include <course.h>\n${ballInC({ before: "if (BY_SCRIPT + sizeof NAME != 5) return 1;" })}`;
    const script = (compiler: string) => `#!/bin/sh\nexec ${compiler} -DBY_SCRIPT=1 "$@"`;
    const folder = classOf(
      { "a.c": source, "b.cpp": source },
      { cc: script("gcc"), cxx: script("g++"), "h/course.h": "" },
    );
    for (const name of ["cc", "cxx"]) chmodSync(`${folder.path}/${name}`, 0o755);
    const flags = `-Ih '-DNAME="a b"'`;
    const rows = await rowsIn(folder, [], { env: { CC: "./cc", CXX: "./cxx", CFLAGS: flags, CXXFLAGS: flags } });
    expect(rows).toMatchObject({ "a.c": { score: 1 }, "b.cpp": { score: 1 } });
  });

  test.each([
    [{ CFLAGS: "--no-such-flag" }, /even an empty C program: .*no-such-flag/],
    [{ CC: "no-such-compiler" }, /Can't start no-such-compiler/],
  ])("%j costs a student nothing", async (env, message) => {
    const rows = await rowsOf({ "a.c": ballInC() }, [], { env });
    expect(rows["a.c"]).toMatchObject({ score: null, message: expect.stringMatching(message) });
  });

  test("bits/stdc++.h is supplied where the library lacks it", async () => {
    const folder = folderOf({
      "a.cpp": `#include <bits/stdc++.h>\n${ballInC({ before: "if (FROM_VECTOR != 7) return 1;" })}`,
      "library/vector": "#define FROM_VECTOR 7",
    });
    const env = { CXXFLAGS: "-nostdinc++ -Ilibrary -D_GLIBCXX_STDLIB_H" };
    expect(await folder.json("test ball a.cpp --count 1", { env })).toMatchObject({ passed: 1 });
  });

  test("the stack is set by the linker where the system can't", () => {
    expect(stackFlags("darwin", 2048)).toEqual(["-Wl,-stack_size,0x20000000"]);
    expect(stackFlags("win32", 256)).toEqual(["-Wl,--stack,0x10000000"]);
    expect(stackFlags("linux", 256)).toEqual([]);
  });
});

describe.skipIf(lacks("javac"))("Java", () => {
  const main = (ways: string) =>
    `public class Main { public static void main(String[] args) { ${javaMainCalling(ways)} } }`;

  test("packages, helpers with a main, and classes in files of other names", async () => {
    const rows = await rowsOf({
      "package/lab/Main.java": `package lab;\n${main("Ring.ways")}`,
      "package/lab/Ring.java": `package lab;\npublic class Ring { ${JAVA_WAYS} }`,
      "package/lab/Seat.java": "package lab;\npublic class Seat { oops }",
      "helper.java": `class Ring { ${JAVA_WAYS} public static void main(String[] a) {} }\n${main("Ring.ways")}`,
      "renamed/Main.java": main("Ring.ways"),
      "renamed/Tools (1).java": `class Seat {}\nclass Ring { ${JAVA_WAYS} }`,
      "copies/Main.java": main("Ring.ways"),
      "copies/Ring (1).java": "public class Ring {}",
      "copies/Ring - Copy.java": "public class Ring {}",
      "copies/Ring.java": `public class Ring { ${JAVA_WAYS} }`,
      "demo/Main.java": main("Ring.ways"),
      "demo/Demo.java": `class Ring { ${JAVA_WAYS} }\npublic class Demo { public static void main(String[] a) {} }`,
    });
    expect([shortfalls(rows), Object.keys(rows).length]).toEqual([[], 5]);
  });

  test("test finds another package, and prints UTF-8 in any locale", async () => {
    const { json } = folderOf({
      "src/app/Main.java": `package app;\npublic class Main { public static void main(String[] a) { util.Año.yes(); } }`,
      "src/util/Any.java": 'package util;\npublic class Año { public static void yes() { System.out.print("Sí"); } }',
    });
    const { failure } = await json("test ball src/app/Main.java --count 1 --no-shrink", { env: { LC_ALL: "C" } });
    expect(failure.output).toBe("Sí");
  });

  const version = Number(/\d+/.exec(`${spawnSync("javac", ["--version"]).stdout}`)?.[0]);
  test.skipIf(version < 25)("Java 25's void main()", async () => {
    const body = `${JAVA_WAYS} void main() { ${javaMainCalling("ways")} }`;
    const rows = await rowsOf({ "my ball-1.java": `record Seat(int at) {}\n${body}`, "b.java": `class B { ${body} }` });
    expect([shortfalls(rows), Object.keys(rows).length]).toEqual([[], 2]);
  });
});

test.each([
  ["a.c", "main(argc, argv) int argc; char **argv; {}", true],
  ["a.c", "int main(void);\n// int main() {}\nint f() { return main(); }", false],
  ["a.cpp", "auto main() -> int try {} catch (...) {}", true],
  ["a.java", "void main() {}", true],
  ["a.java", "class A { public static void main(final String... a) {} }", true],
  ["a.java", 'class A { void main(int n) {} String s = """\n void main() {}"""; }', false],
  ["a.py", "def main(): pass", undefined],
])("%s: %s has a main: %s", (name, code, expected) => {
  expect(hasMain(name, Buffer.from(code))).toBe(expected);
});

describe("a row names the cause", () => {
  test.skipIf(lacks("g++"))("in C and C++", async () => {
    const rows = await rowsOf({
      "exit.c": ballInC({ after: "return 2;" }),
      "case.c": ballInC({ before: 'freopen("Ball.out", "w", stdout);' }),
      "latin.c": latin1(ballInC({ print: 'puts("Sí");' })),
      "throws.cpp": "#include <array>\nint main(int count, char **) { return std::array<int, 1>().at(count); }",
    });
    expect(rows).toMatchObject({
      "exit.c": failing("runtime_error", /output was right.* exit code 2\. .*return 0/),
      "case.c": failing("wrong_answer", /wrote to the file Ball\.out.* ball\.out/),
      "latin.c": failing("wrong_answer", "latin.c is not saved as UTF-8"),
      "throws.cpp": failing("runtime_error", "out_of_range"),
    });
  });

  test.skipIf(lacks("python3"))("in Python and JavaScript", async () => {
    const rows = await rowsOf({
      "pause.py": `${BALL_IN_PYTHON}input()`,
      "file.py": 'print("Done")\nopen("output.txt", "w").write("2")',
      "latin.py": latin1(`# Muñoz\n${BALL_IN_PYTHON}print("", end="ñ"[1:])`),
      "declared.py": latin1(`# coding: latin-1\n# Muñoz\n${BALL_IN_PYTHON}`),
      "raises.py": "n = int(input())",
      "throws.js": "null.length",
    });
    expect(rows).toMatchObject({
      "pause.py": failing("runtime_error", /output was right.* a last input\(\)/),
      "file.py": failing("wrong_answer", "wrote to the file output.txt"),
      "latin.py": failing("compile_error", "latin.py is not saved as UTF-8"),
      "declared.py": { score: 1 },
      "raises.py": failing("runtime_error", "ValueError: invalid literal for int()"),
      "throws.js": failing("runtime_error", "TypeError: Cannot read properties of null"),
    });
  });

  test.skipIf(lacks("javac"))("in Java", async () => {
    const rows = await rowsOf({
      "a.java": ballInJava({ after: "in.nextInt();" }),
      "b.java": ballInJava({ before: "args[0] = null;" }),
    });
    expect(rows).toMatchObject({
      "a.java": failing("runtime_error", "read past the end of its input"),
      "b.java": failing("runtime_error", "It said: ArrayIndexOutOfBoundsException: Index 0"),
    });
  });
});
