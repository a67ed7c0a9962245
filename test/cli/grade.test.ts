import { mkdirSync, readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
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
    const { stdout, stderr, exitCode } = await run("grade ball class --format json --count 2 --time-limit 1 --jobs 2");
    expect(exitCode).toBe(0);
    expect(stderr).toMatch(/Skipped .*: notes\.pdf$/);
    const rows = JSON.parse(stdout);
    expect(rows.map(({ submission, score, verdicts }) => [submission, score, verdicts])).toEqual([
      ["Ana Puig_12_assignsubmission_file", 1, { accepted: 2 }],
      ["Bo_13_assignsubmission_file", 0, { no_program: 2 }],
      ["broken.c", 0, { compile_error: 2 }],
      ["Cai_14_assignsubmission_file", 0, { no_program: 2 }],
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
    const { stdout } = await run("grade ball . --format json --time-limit 1 --jobs 2", { env: { MARK: `${path}/.m` } });
    expect(JSON.parse(stdout)).toMatchObject([{ score: 1 }]);
  });

  test("a compile error's row gives the cause, and not a quoted line that says error", async () => {
    const { run } = folderOf({
      "a.c": "char error = 1000;\nint main(void) { return oops; }",
      "b.c": "int missing(void);\nint main(void) { return missing(); }",
      "c.js": 'console.error("a";',
    });
    const rows = JSON.parse((await run("grade ball . --format json", { env: { LC_ALL: "C" } })).stdout);
    expect(rows.map(({ message }) => message)).toEqual([
      expect.stringMatching(/^a\.c:2:\d+: error: 'oops'/),
      expect.stringMatching(/undefined reference to .missing/),
      expect.stringMatching(/^SyntaxError: /),
    ]);
  });

  test("no folder is left, though they are removed in the background", async () => {
    const before = 'char name[9]; for (int i = 0; i < 200; i++) sprintf(name, "%d", i), fclose(fopen(name, "w"));';
    const { run, path } = folderOf({ "a.c": ballInC({ before }), "b.c": ballInC({ before }) });
    const TMPDIR = `${path}/.tmp`;
    mkdirSync(TMPDIR);
    const { stdout } = await run("grade ball . --format json --count 3 --time-limit 30 --jobs 2", { env: { TMPDIR } });
    expect(JSON.parse(stdout)).toMatchObject([{ score: 1 }, { score: 1 }]);
    expect(readdirSync(TMPDIR)).toEqual([]);
  });

  test("a row names the likely mistake, and a name stays text in a spreadsheet", async () => {
    const source = ballInC().replace("ways[m][0]", "ways[m - 1][0]");
    const { run } = folderOf({ "=1+1.c": source, 'a,"b";=c.c': ballInC() });
    const [header, ...rows] = (await run("grade ball . --format csv")).stdout.split("\n");
    expect(header).toBe("\ufeffsubmission,score,passed,total,verdicts,mistake,message");
    expect(rows[0]).toMatch(/^'=1\+1\.c,0\.\d+,\d+,20,"[^"]*wrong_answer \d+[^"]*",one-pass-short,/);
    expect(rows[1]).toBe('"a,""b"";=c.c",1,20,20,accepted 20,,');
  });
});

test("a missing compiler leaves a score blank, and says so", async () => {
  const { run } = folderOf({ "a.c": ballInC(), "b.js": BALL_IN_JAVASCRIPT });
  const { stdout, stderr, exitCode } = await run("grade ball . --count 1 --time-limit 30", { env: { PATH: "/none" } });
  expect(stdout).toMatch(/\na\.c +0 +1 +not_run 1 .*\nb\.js +1 +1 +1 +accepted 1$/);
  expect(stderr).toContain("1 of 2 have no score. Can't start gcc");
  expect(exitCode).toBe(2);
});
