import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { functions, IN_JAVASCRIPT } from "../kit/function-gallery.ts";
import { folderOf, lacks, SANDBOX_FLAGS, serve } from "./helpers.ts";

const GALLERY = `${readFileSync("test/kit/function-gallery.ts", "utf8").replace("../../src/kit.ts", "answerkey")}\nexport default functions;`;
const KNIGHT = `def saltoCaballo(fila, columna):
    board = range(1, 9)
    if fila not in board or columna not in board:
        return []
    return [(r, c) for c in board for r in board if abs(r - fila) * abs(c - columna) == 2]
`;
const KNIGHT_PROGRAM = `${KNIGHT}
for move in saltoCaballo(*map(int, input().split())) or [["Invalid position"]]:
    print(*move)
`;
const QUICK = "--count 4 --time-limit 30 --no-save --no-shrink";

const tryKnight = (name, source, flags = "") =>
  folderOf({ [name]: source }).json(`test knight ${name} ${QUICK} ${flags}`.trim());

describe.skipIf(lacks("python3"))("a function", () => {
  test("gets every kind of argument, and returns every kind of value, in Python and JavaScript", async () => {
    const files = functions.flatMap(({ id, python }) => [
      [`class/ana/${id}.py`, python.solution],
      [`class/ben/${id}.js`, IN_JAVASCRIPT[id]],
    ]);
    const { run } = folderOf({ "gallery.ts": GALLERY, ...Object.fromEntries(files) });
    const line = `grade ${functions.map(({ id }) => id)} class --problems gallery.ts --count 5 --seed 0 --time-limit 30 --format json`;
    const { stdout } = await run([...line.split(" "), ...SANDBOX_FLAGS]);
    expect(JSON.parse(stdout).map(({ score, message }) => [score, message])).toEqual([
      [1, ""],
      [1, ""],
    ]);
  });

  test.each([
    ["by itself", KNIGHT],
    ["after trial calls, one of which crashes", `${KNIGHT}print(saltoCaballo(1, 1))\nprint(saltoCaballo(1))\nexit()`],
    ["with a helper named valid_input", `def valid_input(n):\n    return True\n${KNIGHT}`],
    ["as Notepad saves it", Buffer.from(`\ufeff# Año\n${KNIGHT}`.replaceAll("\n", "\r\n"), "utf16le")],
    ["in a program that reads its input", KNIGHT_PROGRAM],
  ])("passes %s, with no flag", async (_, source) => {
    expect(await tryKnight("k.py", source)).toMatchObject({ passed: 4, exitCode: 0 });
  });

  test("--function calls any other, even in a file that first asks for input", async () => {
    const source = `while True:\n    n = input()\n${KNIGHT.replace("saltoCaballo", "moves")}`;
    expect(await tryKnight("k.py", source, "--function moves")).toMatchObject({ passed: 4 });
  });

  test.each([
    [
      "asks again after a bare except",
      `while True:\n    try:\n        n = int(input())\n        break\n    except:\n        print("Again")\n${KNIGHT}`,
    ],
    [
      "fills a table after it asks for input",
      `n = input()\nboard = []\nfor k in range(1, 9):\n    board.append(k)\n${KNIGHT.replace("    board = range(1, 9)\n", "")}`,
    ],
  ])("passes in a file that %s", async (_, source) => {
    expect(await tryKnight("k.py", source, "--function saltoCaballo")).toMatchObject({ passed: 4 });
  });

  test("a program that leaves its reading to another file is still run", async () => {
    const files = {
      "k.py": `from mine import numbers\n${KNIGHT_PROGRAM}`.replace("*map(int, input().split())", "*numbers()"),
      "mine.py": "def numbers():\n    return map(int, input().split())",
    };
    const { tests, passed } = await folderOf(files).json(`test knight k.py ${QUICK}`);
    expect([tests.length, passed]).toEqual([4, 4]);
  });

  test("is not upset by a file that has a standard module's name", async () => {
    const { json } = folderOf({ "k.py": KNIGHT, "json.py": "1 / 0", "token.py": "1 / 0" });
    expect(await json(`test knight k.py ${QUICK}`)).toMatchObject({ passed: 4 });
  });

  test.each([
    [
      "k.py",
      KNIGHT.replace("saltoCaballo", "salto_cabalo"),
      "compile_error",
      /named saltoCaballo, but yours is named salto_cabalo/,
    ],
    [
      "k.py",
      KNIGHT.replace("saltoCaballo", "jumps"),
      "compile_error",
      /saltoCaballo\(fila, columna\) is missing.* only jumps/,
    ],
    [
      "k.py",
      KNIGHT.replace("fila, columna", "square"),
      "compile_error",
      /it is saltoCaballo\(square\), but it must be saltoCaballo\(fila, columna\)/,
    ],
    ["k.py", KNIGHT.replace("range(1, 9)", "range(1, 9"), "compile_error", /File "k.py", line [23]\b.*SyntaxError/s],
    [
      "k.py",
      KNIGHT.replace("return [(r", "print([(r").replace("2]", "2])"),
      "wrong_answer",
      /^saltoCaballo\(2, 8\) returned None, .* prints its answer, but it must return it/,
    ],
    ["k.py", "def saltoCaballo(a, b):\n    exit()", "runtime_error", /did not return. The program exited/],
    ["k.js", "function saltocaballo(a, b) {}", "compile_error", /yours is named saltocaballo/],
    ["k.js", "function saltoCaballo([a, b]) {}", "compile_error", /other parameters/],
    ["k.js", "function saltoCaballo(a, b) {\n", "compile_error", /^(?!.*__name).*Unexpected end of input/s],
    [
      "k.js",
      "function saltoCaballo(a, b) { console.log([a]); }",
      "wrong_answer",
      /returned undefined, .* prints its answer/,
    ],
  ])("%s: a fault is named (%#)", async (name, source, verdict, message) => {
    expect((await tryKnight(name, source)).failure).toMatchObject({ verdict, message: expect.stringMatching(message) });
  });

  test("one that reads input is told where its values come from", async () => {
    const { failure } = await tryKnight("k.py", "def f(a, b):\n    a = input()", "--function f");
    expect(failure.message).toBe(
      "f(2, 8) did not return. The function reads input, but there is none. Its values come in its parameters.",
    );
  });

  test.each([
    [
      "k.py",
      "# Mine\ndef saltoCaballo(a, b):\n    return [][a]\n",
      /^Traceback.*\n {2}File "k.py", line 3, in saltoCaballo\n {4}return \[\]\[a\]\n(.*\^.*\n)?IndexError/,
    ],
    [
      "k.js",
      "// Mine\nfunction saltoCaballo(a, b) {\n  return a.b.c;\n}",
      /^k.js:3\n.*at saltoCaballo \(k.js:3:\d+\)\n\s*Node.js/s,
    ],
  ])("%s: a crash has the student's own lines, and none of ours", async (name, source, stderr) => {
    const { failure } = await tryKnight(name, source);
    expect(failure).toMatchObject({ verdict: "runtime_error", call: "saltoCaballo(2, 8)" });
    expect(failure.stderr).toMatch(stderr);
  });

  test("the report has the shrunk call, both values and the likely mistake", async () => {
    const { run } = folderOf({ "k.py": KNIGHT.replace("fila not in board or columna not in board", "False") });
    const { stdout } = await run("test knight k.py --time-limit 30");
    expect(stdout).toMatch(
      /^saltoCaballo\(0, 0\) returned \[\(2, 1\), \(1, 2\)\], expected \[\]\. The list has too many items\.$/m,
    );
    expect(stdout).toContain("You may be trusting the square");
  });

  test("stress speaks JavaScript to a JavaScript function", async () => {
    const { json } = folderOf({ "v.js": "function esValle(a, i, j) { return 1; }" });
    const { failure } = await json("stress is-valley v.js --no-shrink --no-save --time-limit 30");
    expect(failure.message).toMatch(
      /^esValle\(\[\[.*\]\], \d+, \d+\) returned 1, expected (true|false)\. It is a number, but/,
    );
    expect(failure.rightOutput).toMatch(/^(true|false)\n$/);
  });

  test("under a student key, it is tested and no answer is shown", async () => {
    const folder = folderOf({ "k.py": KNIGHT, "bad.py": "def saltoCaballo(a, b):\n    return [[9, 9]]" });
    const url = await serve(folder, [], { API_KEYS: "the-teachers-own-key", STUDENT_KEYS: "the-whole-class-key" });
    const test = (file) =>
      folder.json(`test knight ${file} ${QUICK} --url ${url}`, { env: { ANSWERKEY_KEY: "the-whole-class-key" } });
    expect(await test("k.py")).toMatchObject({ passed: 4 });
    const { failure } = await test("bad.py");
    expect(failure.message).toMatch(/^saltoCaballo\(.*\) returned \[\[9, 9\]\]\. /);
    expect([failure.expected, failure.missing, failure.rightOutput]).toEqual([undefined, undefined, undefined]);
  });

  test("grade takes programs and functions from one class", async () => {
    const { run } = folderOf({
      "c/ana.py": KNIGHT,
      "c/ben.py": KNIGHT_PROGRAM,
      "c/cy/mine.py": KNIGHT,
      "c/cy/main.py": "import mine\nprint(mine.saltoCaballo(1, 1))",
    });
    const { stdout } = await run([
      "grade",
      "knight",
      "c",
      "--count=4",
      "--time-limit=30",
      "--format=json",
      ...SANDBOX_FLAGS,
    ]);
    expect(JSON.parse(stdout).map(({ score }) => score)).toEqual([1, 1, 1]);
  });

  test("verify calls a problem's Python solution", async () => {
    const course = `${GALLERY.replace("x * (1 / 3)", "x // 3").replace("default functions", "default [third, peak]")}`;
    const { stdout, exitCode } = await folderOf({ "two.ts": course }).run("verify two.ts");
    expect([exitCode, stdout.match(/python\.\w+: It \w+/g)]).toEqual([1, ["python.solution: It returns"]]);
  });

  test("another language gets a message, and no score", async () => {
    const { run } = folderOf({ "gallery.ts": GALLERY, "c/ana.c": "int third(int x) { return x; }" });
    const message = "The function third can be called only in a Python or JavaScript file";
    expect(await run("test third c/ana.c --problems gallery.ts")).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(message),
    });
    const { stdout } = await run(["grade", "third", "c", "--problems=gallery.ts", "--format=json", ...SANDBOX_FLAGS]);
    expect(JSON.parse(stdout)).toMatchObject([{ score: null, message: expect.stringContaining(message) }]);
    expect((await run("test ball c/ana.c --function f")).stderr).toContain("has no function to call");
  });
});
