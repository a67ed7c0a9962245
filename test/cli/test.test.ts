import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderOf, hasEnded, lacks } from "./helpers.ts";
import { BALL_IN_JAVA, BALL_IN_JAVASCRIPT, BALL_IN_PYTHON, ballInC } from "./programs.ts";

describe("each language", () => {
  const CASES = [
    { tool: "gcc", name: "my ball.c", source: ballInC(), broken: "int main(void) { return oops; }" },
    { tool: "g++", name: "-Ball.CPP", source: `#include <cstdio>\n${ballInC()}`, broken: "int main() { oops; }" },
    { tool: "javac", name: "ana_123_Pilota-1.java", source: Buffer.from(BALL_IN_JAVA, "latin1"), broken: "oops {" },
    { tool: "python3", name: "ball.py", source: Buffer.from(`\ufeff${BALL_IN_PYTHON}`, "utf16le"), broken: "oops(" },
    { tool: "node", name: "ball.js", source: BALL_IN_JAVASCRIPT, broken: "oops(" },
  ];
  for (const { tool, name, source, broken } of CASES) {
    test.skipIf(lacks(tool))(`${name} passes, and a broken one is a compile error`, async () => {
      const { json } = folderOf({ [name]: source, [`broken/${name}`]: broken });
      const right = await json(["test", "ball", `./${name}`, "--count", "3", "--time-limit", "30"]);
      expect(right).toMatchObject({ exitCode: 0, passed: 3, total: 3 });
      expect(right.failure).toBeUndefined();
      const wrong = await json(["test", "ball", `broken/${name}`]);
      expect(wrong).toMatchObject({ exitCode: 1, passed: 0, total: 20, failure: { verdict: "compile_error" } });
      expect(wrong.failure.message).toContain("oops");
      expect(wrong.failure.message).not.toContain("answerkey-");
    });
  }

  test("a program finds the files beside it", async () => {
    const { json } = folderOf({ "main.js": 'require("./ring.js");', "ring.js": BALL_IN_JAVASCRIPT });
    expect(await json("test ball main.js --count 1 --time-limit 30")).toMatchObject({ passed: 1 });
  });

  test("a command after -- keeps its flags, and its paths from here", async () => {
    const { json } = folderOf({ "a b.js": BALL_IN_JAVASCRIPT });
    const line = ["test", "ball", "--count=2", "--time-limit=30", "--", "node", "--no-warnings", "a b.js"];
    expect(await json(line)).toMatchObject({ exitCode: 0, passed: 2 });
  });
});

describe.skipIf(lacks("gcc"))("verdicts", () => {
  test.each([
    ["wrong_answer", { print: 'puts("7");' }, { input: "3 3\n", output: "7\n", rightOutput: "2\n", line: 1 }],
    ["presentation_error", { print: 'printf("\\n%lld", ways[m][0]);' }, { line: 1 }],
    [
      "runtime_error",
      { after: 'fflush(0); fputs("last words", stderr); raise(SIGSEGV);' },
      { signal: "SIGSEGV", stderr: "last words" },
    ],
    ["runtime_error", { after: "return 3;" }, { exitCode: 3, output: "2\n" }],
    ["output_limit", { after: 'for (;;) puts("again");' }, {}],
    ["output_limit", { after: 'for (;;) fprintf(stderr, "%9999d", 1);' }, {}],
    ["output_limit", { before: 'freopen("ball.out", "w", stdout); for (;;) puts("again");' }, {}],
  ])("%s for %j", async (verdict, parts, details) => {
    const { json, path } = folderOf({ "a.c": ballInC(parts) });
    const report = await json("test ball a.c --count 1 --no-shrink --time-limit 30");
    expect(report).toMatchObject({ exitCode: 1, passed: 0, total: 1, failure: { verdict, ...details } });
    expect(readFileSync(join(path, "ball-failed.in"), "utf8")).toBe(report.failure.input);
  });

  test("an endless program gets a time limit, and is not run on every test", async () => {
    const report = await folderOf({ "a.c": "int main(void) { for (;;); }" }).json("test ball a.c --time-limit 0.1");
    expect(report).toMatchObject({ exitCode: 1, passed: 0, total: 20, failure: { verdict: "time_limit" } });
    expect(report.tests).toHaveLength(2);
  });

  test("a NOIP program reads ID.in and writes ID.out", async () => {
    const before = 'puts("debug"); freopen("ball.in", "r", stdin); freopen("ball.out", "w", stdout);';
    expect(await folderOf({ "a.c": ballInC({ before }) }).json("test ball a.c")).toMatchObject({ passed: 20 });
  });

  test("a program that never reads its input is judged on what it prints", async () => {
    const { tests } = await folderOf({ "a.c": "int main(void) {}" }).json("test seat a.c --no-shrink");
    expect(tests).toHaveLength(20);
    // Only a room with no aisles has an empty answer.
    expect(tests.filter(({ verdict }) => verdict !== "wrong_answer")).toMatchObject([
      { name: "smallest-with-no-aisles", verdict: "accepted" },
    ]);
  });

  test("a program that fails only sometimes is called so", async () => {
    const before = 'if (access(getenv("MARK"), F_OK)) { fopen(getenv("MARK"), "w"); return 1; }';
    const { run, path } = folderOf({ "a.c": ballInC({ before }) });
    const { stdout, exitCode } = await run("test ball a.c", { env: { MARK: join(path, "mark") } });
    expect(exitCode).toBe(1);
    expect(stdout).toContain("failed on this input in only 1 of 6 runs");
    expect(stdout).toContain("Passed 19 of 20 tests.");
  });

  test("the report marks the difference, speaks the language, and sends the terminal no codes", async () => {
    const { run } = folderOf({ "a.c": ballInC({ print: 'printf("%lld\\033[2J\\n", ways[m][0]);' }) });
    const { stdout, stderr } = await run("test ball a.c --no-shrink --no-save --lang es", { env: { CI: "1" } });
    expect(stdout).toContain("Entrada\n  3 3\n\nTu salida\n  2\\x1b[2J\n   ^\n\nSalida correcta\n  2\n   ^\n");
    expect(stdout + stderr).not.toContain("\x1b");
  });

  test("stress finds what the suite misses, and its seed repeats that", async () => {
    const { json } = folderOf({ "a.c": ballInC({ after: "if (n == 17 && m > 20) return 1;" }) });
    const first = await json("stress ball a.c --duration 100 --no-shrink");
    expect(first).toMatchObject({ exitCode: 1, total: first.passed + 1 });
    expect(first.failure.input).toMatch(/^17 /);
    const again = await json(`stress ball a.c --duration 100 --no-shrink --seed ${first.seed}`);
    expect([again.passed, again.failure.input]).toEqual([first.passed, first.failure.input]);
  });

  test("stress passes a right program when its time is up", async () => {
    const report = await folderOf({ "a.c": ballInC() }).json("stress ball a.c --duration 0.2");
    expect(report).toMatchObject({ exitCode: 0, total: report.passed });
    expect(report.passed).toBeGreaterThan(0);
  });
});

describe("around the program", () => {
  test("it gets none of our keys", async () => {
    const env = { ANSWERKEY_KEY: "hush", API_KEYS: "hush", STUDENT_KEYS: "hush", LTI_SECRET: "hush", COURSE: "kept" };
    const { failure } = await folderOf().json("test ball --count 1 --no-shrink -- env", { env });
    expect(failure.output).toContain("COURSE=kept");
    expect(failure.output).not.toContain("hush");
  });

  test.each(["its end", "Ctrl-C"])("its children and its folder are gone after %s", async (when) => {
    const { run, path } = folderOf();
    const [temporary, pidFile] = [join(path, "tmp"), join(path, "pid")];
    mkdirSync(temporary);
    const script = `sleep 100 & echo $! > "$PID_FILE"${when === "Ctrl-C" ? "; wait" : ""}`;
    const line = ["test", "ball", "--count=1", "--no-shrink", "--time-limit=100", "--", "sh", "-c", script];
    const running = run(line, { env: { TMPDIR: temporary, PID_FILE: pidFile } });
    const pid = () => Number(existsSync(pidFile) && readFileSync(pidFile, "utf8"));
    await expect.poll(pid, { timeout: 60_000 }).toBeGreaterThan(0);
    if (when === "Ctrl-C") running.kill("SIGINT");
    expect((await running).exitCode).toBe(when === "Ctrl-C" ? 130 : 1);
    await expect.poll(() => hasEnded(pid())).toBe(true);
    expect(readdirSync(temporary)).toEqual([]);
  });

  test("--wrap goes around both compiling and running", async () => {
    const { json, path } = folderOf({ "a.js": BALL_IN_JAVASCRIPT, "wrap.sh": 'echo "$*" >> "$0.log"; exec "$@"' });
    const line = ["test", "ball", "a.js", "--count=1", "--time-limit=30", "--wrap", `sh "${path}/wrap.sh"`];
    expect(await json(line)).toMatchObject({ passed: 1 });
    expect(readFileSync(join(path, "wrap.sh.log"), "utf8")).toMatch(/^.* --check .*a\.js\n.*a\.js\n$/);
  });

  test.each([
    ["test ball a.c", { PATH: "/nowhere" }, /Can't start gcc\. Check that it is installed/],
    ["test ball a.c --wrap no-such-sandbox", {}, /no-such-sandbox/],
    ["test ball --wrap env -- no-such-program", {}, /Can't start no-such-program/],
    ["test ball -- no-such-program", {}, /Can't start no-such-program/],
    ["test ball b.c", {}, /Can't read b\.c: no such file/],
    ["test ball a.rs", {}, /Can't tell the language of a\.rs.* after --/],
    ["test bal a.c", {}, /ball/],
    ["test ball a.c --time-limt 1", {}, /Unknown option --time-limt/],
    ["test ball a.c --time-limit 0", {}, /Expected seconds above 0/],
    ["test valleys a.c --neighbours 5", {}, /neighbours/],
    ["test ball", {}, /Expected: answerkey test .*<id>/],
  ])("%s could not run", async (line, env, message) => {
    const { exitCode, stderr, stdout } = await folderOf({ "a.c": ballInC(), "a.rs": "" }).run(line, { env });
    expect([exitCode, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(message);
  });
});
