import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { findSubmissions } from "../../src/cli/class/submissions.ts";
import { unpack } from "../../src/cli/class/unpack.ts";
import { canvasExport, grade, worksheet, zipOf } from "./class.ts";
import { folderOf, lacks } from "./helpers.ts";
import { BALL_IN_JAVA, BALL_IN_PYTHON, ballInC } from "./programs.ts";

const RIGHT = BALL_IN_PYTHON;
/** The first sample's answer is 2, and the second test's is not. */
const HALF = "input()\nprint(2)\n";
const MODULE = `def solve():\n${RIGHT.replace(/^(?=.)/gm, "    ")}`;
const callerOf = (module) => `from ${module} import solve\nsolve()\n`;
const QUICKLY = "--count 2 --seed 0";

async function rowsOf({ run }: ReturnType<typeof folderOf>, line: string, ...more: string[]) {
  const { stdout, stderr } = await run(grade(`${line} ${QUICKLY} --format json`, ...more));
  return stdout ? JSON.parse(stdout) : expect.fail(stderr);
}

async function filesIn(files) {
  const submissions = await findSubmissions(folderOf(files).path, ["ball"]);
  return Promise.all(
    submissions.map(async (each) => [each.student.name, ...(await unpack(each)).map(({ path }) => path).sort()]),
  );
}

const briefly = (rows) => rows.map(({ student, score, file }) => [student, score, file]);
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, data]) => [`${folder}/${name}`, data]));

describe.skipIf(lacks("python3"))("a download", () => {
  const MOODLE = {
    "Ana Ruiz_12_assignsubmission_file/main.py": callerOf("ball"),
    "Ana Ruiz_12_assignsubmission_file/ball.py": MODULE,
    "Ana Ruiz_12_assignsubmission_onlinetext/onlinetext.html": "<p>Here it is</p>",
    "Ana Ruiz_13_assignsubmission_file_/work.zip": zipOf({
      "lab\\inner.zip": zipOf({ "a.py": HALF }),
      "__MACOSX/._a.py": "",
    }),
    "Bo_14_assignsubmission_file_main.py": callerOf("my_util"),
    "Bo_14_assignsubmission_file_my_util.py": MODULE,
    "李明_15_assignsubmission_onlinetext/onlinetext.html": "<p>print(2)</p>",
  };

  test("from Moodle gives a row for each student", async () => {
    const rows = await rowsOf(folderOf({ "d.zip": zipOf(MOODLE) }), "ball d.zip");
    expect(briefly(rows)).toEqual([
      ["Ana Ruiz", 1, "main.py"],
      ["Ana Ruiz", 0.5, "work.zip/lab/inner.zip/a.py"],
      ["Bo", 1, "main.py"],
      ["李明", null, ""],
    ]);
    expect(rows[0].submission).toBe("Ana Ruiz_12_assignsubmission_file");
    expect(rows[3].message).toBe("Found no source file, only onlinetext.html.");
  });

  test.each([
    ["unpacked", MOODLE],
    ["unpacked beside its zip", { ...MOODLE, "all.zip": zipOf(MOODLE) }],
    ["unpacked into a folder of its own", under("Course-Lab-7", MOODLE)],
  ])("from Moodle, %s, has the same students and files", async (_name, files) => {
    expect(await filesIn(files)).toEqual(await filesIn({ "d.zip": zipOf(MOODLE) }));
  });

  test("is not Canvas's just because its names have numbers", async () => {
    const files = { "s_26_1_ana/a.py": "", "s_26_2_bo/b.py": "", "cai.zip": zipOf({ "ex_1_2_c.py": "" }) };
    expect(await filesIn(files)).toEqual([
      ["cai.zip", "cai.zip/ex_1_2_c.py"],
      ["s_26_1_ana", "a.py"],
      ["s_26_2_bo", "b.py"],
    ]);
  });

  test("by hand is not one student of Canvas's, though every name starts with the course's", async () => {
    const files = {
      "cs_101_12345_ana.py": RIGHT,
      "cs_101_12346_bo.py": HALF,
      "cs_101_12399_cai.zip": zipOf({ "a.py": "" }),
    };
    expect((await filesIn(files)).map(([student]) => student)).toEqual(Object.keys(files));
    const twoCourses = { ...files, "ma_101_555_di.py": RIGHT };
    expect((await filesIn(twoCourses)).map(([student]) => student)).toEqual(Object.keys(twoCourses));
    for (const [first, second] of [
      ["main.py", "util.py"],
      ["ball.py", "seat.py"],
    ]) {
      const other = second === "util.py" ? MODULE : HALF;
      const alone = { [`ruizana_41_901_${first}`]: RIGHT, [`ruizana_41_902_${second}`]: other };
      expect(await filesIn(alone)).toEqual([["ruizana", first, second]]);
    }
  });

  test("from Canvas gives a row for each student, with their files' own names", async () => {
    const download = zipOf({
      "ruizana_41_901_main.py": callerOf("util"),
      "ruizana_41_902_util.py": MODULE,
      "muñozbo_LATE_42_903_main-1.py": callerOf("util"),
      "muñozbo_LATE_42_904_util-2.py": MODULE,
      "licai_43_905_main.py": HALF,
      "licai_43_906_main-1.py": RIGHT,
      "LATE_anon_Ab3dE_907_1_2_task.py": RIGHT,
      "group1_44_text.html": "",
    });
    const rows = await rowsOf(folderOf({ "submissions.zip": download }), "ball .");
    expect(rows.map(({ student, score, file, late }) => [student, score, file, late])).toEqual([
      ["group1", null, "", false],
      ["anon_Ab3dE", 1, "1_2_task.py", true],
      ["licai", null, "", false],
      ["muñozbo", 1, "main-1.py", true],
      ["ruizana", 1, "main.py", false],
    ]);
  });

  test("by hand has a student in each file, folder or zip", async () => {
    const folder = folderOf({
      "add/task.py": RIGHT,
      "add/venv/bin/activate_this.py": HALF,
      "add/tools/pyvenv.cfg": "",
      "add/tools/Scripts/main.py": HALF,
      "add/venv/lib/python3.11/site-packages/pip/main.py": HALF,
      "bo.zip": zipOf({ ".venv/main.py": RIGHT, "cmake-build-debug/CMakeFiles/id.c": ballInC() }),
      "cai/a.py": HALF,
      "cai/ex1.py": RIGHT,
      "lab_1_2_dan.py": RIGHT,
      "lab_1_2_eva.py": HALF,
    });
    mkdirSync(`${folder.path}/empty`);
    mkdirSync(`${folder.path}/linked`);
    symlinkSync("../add/task.py", `${folder.path}/linked/ball.py`);
    expect(briefly(await rowsOf(folder, "ball .", "--file", "ex1*"))).toEqual([
      ["add", 1, "task.py"],
      ["bo.zip", 1, "bo.zip/.venv/main.py"],
      ["cai", 1, "ex1.py"],
      ["empty", null, ""],
      ["lab_1_2_dan.py", 1, "lab_1_2_dan.py"],
      ["lab_1_2_eva.py", 0.5, "lab_1_2_eva.py"],
      ["linked", null, ""],
    ]);
  });

  test("gives no 0 for main, when the program beside it may be the one", async () => {
    const other = "print(input())";
    const folder = folderOf({
      "a/main.py": other,
      "a/ex2.py": RIGHT,
      "b/main.py": RIGHT,
      "b/ex2.py": other,
      "c/ball.py": other,
      "c/ex2.py": HALF,
    });
    const rows = await rowsOf(folder, "ball .");
    expect(briefly(rows)).toEqual([
      ["a", null, ""],
      ["b", 1, "main.py"],
      ["c", 0, "ball.py"],
    ]);
    expect(rows[0].message).toContain("ex2.py, main.py");
  });

  test.skipIf(process.platform !== "linux")("may have names that are not UTF-8", async () => {
    const folder = folderOf();
    const path = (name) => Buffer.concat([Buffer.from(folder.path), Buffer.from(name, "latin1")]);
    mkdirSync(path("/Muñoz"));
    writeFileSync(path("/Muñoz/práctica.py"), RIGHT);
    expect(briefly(await rowsOf(folder, "ball ."))).toEqual([["Muñoz", 1, "práctica.py"]]);
  });

  test("loses only the row of a zip that is damaged or too large, and no name leads out of its folder", async () => {
    const damaged = Buffer.from(zipOf({ "ball.py": RIGHT }));
    damaged[50] ^= 1;
    const folder = folderOf({
      "class/a.zip": zipOf({ "../b/ball.py": HALF }),
      "class/b/ball.py": RIGHT,
      "class/c.zip": damaged,
      "class/d.zip": zipOf({ "ball.py": new Uint8Array(17 * 2 ** 20) }),
      "class/e.zip": "Not a zip",
    });
    const rows = await rowsOf(folder, "ball class");
    expect(rows.map(({ score, message }) => [score, message])).toEqual([
      [0.5, expect.any(String)],
      [1, ""],
      [null, expect.stringContaining("Can't read c.zip/ball.py")],
      [null, expect.stringContaining("more than 16 MiB")],
      [null, expect.stringContaining("Can't read e.zip")],
    ]);
    expect(readFileSync(`${folder.path}/class/b/ball.py`, "utf8")).toBe(RIGHT);
  });
});

test.skipIf(lacks("javac"))("of two Java files, the one with main is run, though Canvas renamed both", async () => {
  const passes = BALL_IN_JAVA.replace(/^[\s\S]*Pilota \{/, "public class Passes { Ring ring;");
  const folder = folderOf({ "ana_41_901_Passes-1.java": passes, "ana_41_902_Ring-1.java": "public class Ring {}" });
  expect(briefly(await rowsOf(folder, "ball . --time-limit 30"))).toEqual([["ana", 1, "Passes-1.java"]]);
});

describe.skipIf(lacks("python3"))("a sheet", () => {
  const ISBN = `code = input().strip()
digit = "0123456789X"[sum(int(d) * i for i, d in enumerate(code.replace("-", "")[:9], 1)) % 11]
print("Right" if digit == code[-1] else code[:-1] + digit)
`;

  test("has one score for each student, which a part with no score leaves blank in the gradebook", async () => {
    const { run, path } = folderOf({
      "d/Ana_1_assignsubmission_file/ball.py": HALF,
      "d/Ana_1_assignsubmission_file/isbn.py": ISBN,
      "d/Bo_2_assignsubmission_file/ball.py": RIGHT,
      "d/Cai_3_assignsubmission_file/ball.py": RIGHT,
      "d/Cai_3_assignsubmission_file/second.py": ISBN,
      "w.csv": worksheet([
        [1, "Ana"],
        [2, "Bo"],
        [3, "Cai"],
      ]),
    });
    const { stdout, stderr, exitCode } = await run(
      grade(`ball,isbn d ${QUICKLY} --gradebook w.csv --feedback f --no-shrink`),
    );
    expect(parse(stdout, { columns: true }).map((row) => row.Grade)).toEqual(["7.50", "5.00", ""]);
    expect(stderr).toMatch(/1 of 3 have no score\. .* isbn: found second\.py.*\[Cai\]$/);
    expect(exitCode).toBe(2);
    expect(readFileSync(`${path}/f/Bo_2_assignsubmission_file_feedback.txt`, "utf8")).toMatch(
      /^== ball \(ball\.py\) ==\n\nPassed 2 of 2 .*\n\n== isbn ==\n\nNo program was handed in/,
    );
  });

  test("has a column for each exercise, joins a student's loose files, and gives an option to those that take it", async () => {
    const { run } = folderOf({ "ana_ball.py": RIGHT, "isbn-ana.py": ISBN });
    const { stdout } = await run(grade(`ball,isbn,valleys . ${QUICKLY} --neighbours 4 --format csv`));
    expect(parse(stdout, { columns: true, bom: true })).toMatchObject([
      { student: "ana", score: "0.6667", passed: "4", total: "6", ball: "1", isbn: "1", valleys: "0" },
    ]);
  });
});

test.skipIf(lacks("gcc"))("each student's feedback is what test prints, in the language asked for", async () => {
  const { run, path } = folderOf({
    "short.c": ballInC().replace("ways[m][0]", "ways[m - 1][0]"),
    "broken.c": "int main() { oops; }",
  });
  mkdirSync(`${path}/reports`);
  const { stdout } = await run(grade("ball . --seed 0 --lang es --feedback reports --format json --shrink-time 60"));
  expect(JSON.parse(stdout)).toHaveLength(2);
  expect(readdirSync(`${path}/reports`)).toEqual(["broken.c_feedback.txt", "short.c_feedback.txt"]);
  for (const file of ["short.c", "broken.c"]) {
    const report = await run(`test ball ${file} --lang es --no-save --shrink-time 60`);
    expect(readFileSync(`${path}/reports/${file}_feedback.txt`, "utf8")).toBe(`${report.stdout}\n`);
  }
});

describe.skipIf(lacks("gcc"))("a class of 30 goes to a filled gradebook in one command", () => {
  const KINDS = [
    { score: 1, files: { "main.c": ballInC() } },
    { score: 0.5, files: { "ball.c": ballInC({ print: 'puts("2");' }) } },
    { score: 1, files: { "work.zip": zipOf({ "lab/task.c": ballInC() }), "report.pdf": "" } },
    { score: 0, files: { "ball.c": "int main() { <b> }" } },
    { score: null, files: { "ball.rar": "" } },
    { score: null, files: {} },
  ];
  const students = Array.from({ length: 30 }, (_, index) => ({
    id: 100 + index,
    name: `Núria ${"abcde"[index % 5]}`,
    ...KINDS[index % 6],
  }));
  const roster = students.map(({ id, name }) => [id, name]).reverse();
  const gradesOutOf = (maximum) =>
    students.map(({ score }) => (score === null ? "" : (score * maximum).toFixed(2))).reverse();
  const downloadOf = (nameOf) =>
    zipOf(
      Object.fromEntries(
        students.flatMap((student) =>
          Object.entries(student.files).map(([file, data], index) => [nameOf(student, file, index), data]),
        ),
      ),
    );

  test("Moodle's", async () => {
    const download = downloadOf(({ id, name }, file) => `${name}_${id}_assignsubmission_file/${file}`);
    const { run, path } = folderOf({ "d.zip": download, "w.csv": worksheet(roster) });
    const { stderr } = await run(grade(`ball d.zip ${QUICKLY} --gradebook w.csv -o w.csv`));
    const rows = parse(readFileSync(`${path}/w.csv`), { columns: true, bom: true });
    expect(rows.map((row) => row.Grade)).toEqual(gradesOutOf(10));
    expect(rows.at(-1)["Feedback comments"]).toBe("<p>answerkey: ball (main.c): Passed 2 of 2 tests.</p>");
    expect(stderr).toContain('Grades entered in "Grade", out of 10: 20.');
  });

  test("Canvas's", async () => {
    const download = downloadOf(({ id }, file, index) => `núria_${id % 4 ? "" : "LATE_"}${id}_${id}${index}_${file}`);
    const { run } = folderOf({ "d.zip": download, "g.csv": canvasExport(roster) });
    const { stdout } = await run(grade(`ball d.zip ${QUICKLY} --gradebook g.csv --column`, "lab 2"));
    expect(parse(stdout, { from: 4 }).map((row) => row[6])).toEqual(gradesOutOf(20));
  });
});
