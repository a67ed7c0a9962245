import { mkdirSync, readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createApp } from "../../src/app.ts";
import { grade } from "./class.ts";
import { folderOf, lacks } from "./helpers.ts";
import { BALL_IN_JAVASCRIPT, ballInC } from "./programs.ts";

describe.skipIf(lacks("gcc"))("grade", () => {
  test("each program costs only its own row", async () => {
    const { run } = folderOf({
      "class/right.c": ballInC(),
      "class/broken.c": "int main(void) { return oops; }",
      "class/crashes-after-printing.c": ballInC({ after: "fflush(0); abort();" }),
      "class/endless.c": "#include <unistd.h>\nint main(void) { pause(); }",
      "class/floods.c": ballInC({ after: 'for (;;) printf("%9999d", 1);' }),
      "class/forks.c": ballInC({ before: "for (int i = 0; i < 5; i++) if (!fork()) sleep(60), _exit(0);" }),
      "class/half.c": ballInC({ print: 'puts("2");' }),
      "class/notes.pdf": "",
      "class/.DS_Store": "",
      "class/Ana Puig_12_assignsubmission_file/work/BALL.c": ballInC(),
      "class/Ana Puig_12_assignsubmission_file/work/seat.c": "other work",
      "class/Bo_13_assignsubmission_file/work.zip": "",
      "class/Cai_14_assignsubmission_file/a.c": ballInC(),
      "class/Cai_14_assignsubmission_file/b.c": ballInC(),
    });
    const { stdout, stderr, exitCode } = await run(grade("ball class --format json --count 2 --time-limit 1 --jobs 2"));
    expect(exitCode).toBe(2);
    expect(stderr).toMatch(
      /Skipped .*: notes\.pdf\n.*Scored 8 of 10.*\n.*2 of 10 have no score\.\n.*\[Bo\]\n.*\[Cai\]$/,
    );
    const rows = JSON.parse(stdout);
    expect(rows.map(({ submission, score, verdicts }) => [submission, score, verdicts])).toEqual([
      ["Ana Puig_12_assignsubmission_file", 1, { accepted: 2 }],
      ["Bo_13_assignsubmission_file", null, { no_program: 2 }],
      ["broken.c", 0, { compile_error: 2 }],
      ["Cai_14_assignsubmission_file", null, { no_program: 2 }],
      ["crashes-after-printing.c", 0, { runtime_error: 2 }],
      ["endless.c", 0, { time_limit: 2 }],
      ["floods.c", 0, { output_limit: 2 }],
      ["forks.c", 1, { accepted: 2 }],
      ["half.c", 0.5, { accepted: 1, wrong_answer: 1 }],
      ["right.c", 1, { accepted: 2 }],
    ]);
    expect(rows[1].message).toContain("work.zip");
    expect(rows[2].message).toContain("oops");
  });

  test("a time limit that does not come again alone is not held against the student", async () => {
    const before = 'if (access(getenv("MARK"), F_OK)) { fopen(getenv("MARK"), "w"); pause(); }';
    const { run, path } = folderOf({ "a.c": ballInC({ before }) });
    const { stdout } = await run(grade("ball . --format json --time-limit 1 --jobs 2 --no-sandbox"), {
      env: { MARK: `${path}/.m` },
    });
    expect(JSON.parse(stdout)).toMatchObject([{ score: 1 }]);
  });

  test("a compile error's row gives the cause, and not a quoted line that says error", async () => {
    const { run } = folderOf({
      "a.c": "char error = 1000;\nint main(void) { return oops; }",
      "b.c": "int missing(void);\nint main(void) { return missing(); }",
      "c.js": 'console.error("a";',
    });
    const rows = JSON.parse((await run(grade("ball . --format json"), { env: { LC_ALL: "C" } })).stdout);
    expect(rows.map(({ message }) => message)).toEqual([
      expect.stringMatching(/^a\.c:2:\d+: error: ‘oops’/),
      expect.stringMatching(/undefined reference to .missing/),
      expect.stringMatching(/^SyntaxError: /),
    ]);
  });

  test("no folder is left, though they are removed in the background", async () => {
    const before = 'char name[9]; for (int i = 0; i < 200; i++) sprintf(name, "%d", i), fclose(fopen(name, "w"));';
    const { run, path } = folderOf({ "a.c": ballInC({ before }), "b.c": ballInC({ before }) });
    const TMPDIR = `${path}/.tmp`;
    mkdirSync(TMPDIR);
    const { stdout } = await run(grade("ball . --format json --count 3 --time-limit 30 --jobs 2"), { env: { TMPDIR } });
    expect(JSON.parse(stdout)).toMatchObject([{ score: 1 }, { score: 1 }]);
    expect(readdirSync(TMPDIR)).toEqual([]);
  });

  test("a row names the likely mistake, and a name stays text in a spreadsheet", async () => {
    const source = ballInC().replace("ways[m][0]", "ways[m - 1][0]");
    const { run } = folderOf({ "=1+1.c": source, 'a,"b";=c.c': ballInC() });
    const [header, ...rows] = (await run(grade("ball . --format csv --seed 0"))).stdout.split("\n");
    expect(header).toBe("\ufeffsubmission,score,passed,total,verdicts,mistake,message,file,student,late,seed,pattern");
    expect(rows[0]).toMatch(/^'=1\+1\.c,0\.\d+,\d+,20,"[^"]*wrong_answer \d+[^"]*",one-pass-short,/);
    expect(rows[1]).toBe('"a,""b"";=c.c",1,20,20,accepted 20,,,"a,""b"";=c.c","a,""b"";=c.c",,0,');
  });
});

test("a missing compiler leaves a score blank, and says so", async () => {
  const { run } = folderOf({ "a.c": ballInC(), "b.js": BALL_IN_JAVASCRIPT });
  const { stdout, stderr, exitCode } = await run(grade("ball . --count 1 --time-limit 30 --no-sandbox"), {
    env: { PATH: "/none" },
  });
  expect(stdout).toMatch(/\na\.c +0 +1 +not_run 1 .*\nb\.js +1 +1 +1 +accepted 1 +b\.js$/);
  expect(stderr).toContain("1 of 2 have no score. Can't start gcc");
  expect(exitCode).toBe(2);
});

test("with no seed, each run draws its own, which repeats it", async () => {
  // It fails on about half of the inputs, and its row tells which.
  const { run } = folderOf({ "a.js": BALL_IN_JAVASCRIPT.replace("ways[0])", "ways[0] + (n % 2))") });
  const rowOf = async (flags = "") => {
    const { stdout, stderr } = await run(grade(`ball . --format json --count 3${flags}`));
    const [row] = JSON.parse(stdout);
    expect(stderr).toContain(`--seed ${row.seed}`);
    return row;
  };
  const [first, second] = await Promise.all([rowOf(), rowOf()]);
  expect(first.seed).not.toBe(second.seed);
  expect(await rowOf(` --seed ${first.seed}`)).toEqual(first);
});

test.skipIf(lacks("gcc"))("a table of the published tests does not pass", async () => {
  const { tests } = await (await createApp().request("/v1/problems/ball/tests")).json();
  const cases = tests.map(({ input, output }) => {
    const [n, m] = input.trim().split(" ");
    return `if (n == ${n} && m == ${m}) puts("${output.trim()}"); else`;
  });
  const { run } = folderOf({ "a.c": ballInC({ print: `${cases.join("\n")} puts("?");` }) });
  const scoreOf = async (flags) => JSON.parse((await run(grade(`ball . --format json${flags}`))).stdout)[0].score;
  expect(await scoreOf(" --seed 0")).toBe(1);
  expect(await scoreOf("")).toBeLessThan(1);
});
