/** The server's side of a program that runs in the page. */
import { expect } from "vitest";
import { MAX_PROGRAM_LENGTH, type StoredProgram } from "../../../src/lti/page-data.ts";
import { zipPrograms } from "../../../src/web/lti/class/programs-zip.ts";
import { folderOf, SANDBOX_FLAGS } from "../../cli/helpers.ts";
import { BALL_IN_JAVASCRIPT } from "../ball-programs.ts";
import { student, TEACHER } from "../mock/site.ts";
import { answersTo } from "./answers.ts";
import type { Visit } from "./course.ts";
import { test } from "./fixture.ts";

function handIn({ post, page }: Visit, outputs: string[], text: string, failedRuns?: number[]) {
  return post("submit", { work: page.work, outputs, program: { language: "python", text }, failedRuns });
}

test("only a sample is checked for free", async ({ course }) => {
  const { page, post, get } = await course.visit(student("7"), course.addLink({ attempts: "1" }));
  const [{ input, output }] = page.samples;
  expect((await post("sample", { input, output })).body.verdict).toBe("accepted");
  expect((await post("sample", { input, output: "-1" })).body).toMatchObject({ expected: output.trim(), actual: "-1" });
  for (const own of page.inputs) expect((await post("sample", { input: own, output })).status).toBe(409);
  expect((await get("standing")).body).toEqual({ maxAttempts: 1 });
});

test("a failed run earns nothing by what it printed, and says so after a reload", async ({ course, tool }) => {
  const visit = await course.visit(student("7"), course.addLink());
  const { body } = await handIn(visit, await answersTo(tool.url, "ball", visit.page.inputs), "crash", [2, 4]);
  expect(body).toMatchObject({ passed: 2, standing: { passed: 2 } });
  expect(body.results[1].message).toContain("crashed or met a limit");
  expect((await visit.get("exercise")).body.last).toMatchObject({ results: body.results, program: { text: "crash" } });
});

test("the teacher alone gets the latest of a student's best programs, until the student is erased", async ({
  course,
  tool,
}) => {
  const link = course.addLink({ attempts: "3" });
  const [visit, teacher] = [await course.visit(student("7"), link), await course.visit(TEACHER, link)];
  const answers = await answersTo(tool.url, "ball", visit.page.inputs);
  const stored = async () => (await teacher.post("programs", { users: ["7", "8"] })).body;
  await handIn(visit, answers, "right");
  expect((await handIn(visit, answers, "tidied")).body.isRepeat).toBe(true);
  await handIn(visit, answers.with(0, "-1"), "broken");
  expect(await stored()).toMatchObject([{ user: "7", language: "python", text: "tidied", passed: 4 }]);

  await handIn(visit, answers, "last");
  expect((await handIn(visit, answers, "with no attempt left")).body.isRepeat).toBe(true);
  expect(await stored()).toMatchObject([{ text: "last" }]);
  expect((await teacher.classScores()).body.scores).toMatchObject([{ hasProgram: true }]);
  expect((await visit.post("programs", { users: ["7"] })).status).toBe(403);
  const otherTeacher = await course.visit(TEACHER, course.addLink());
  expect((await otherTeacher.post("programs", { users: ["7"] })).body).toEqual([]);

  const { id } = await tool.operator.platformOf(course.site);
  expect((await tool.operator.call("DELETE", `students?platform=${id}&user=7`)).status).toBe(200);
  expect(await stored()).toEqual([]);
});

test("the longest program is kept beside the longest outputs, and a longer one costs no attempt", async ({
  course,
}) => {
  const visit = await course.visit(student("7"), course.addLink({ count: "10", attempts: "1" }));
  const outputs = visit.page.inputs.map(() => "9".repeat(99_990));
  const text = "\u0001".repeat(MAX_PROGRAM_LENGTH);
  expect((await handIn(visit, outputs, `${text}#`)).status).toBe(422);
  expect((await handIn(visit, outputs, text)).body.standing.attempts).toBe(1);
  expect((await visit.get("exercise")).body.last).toMatchObject({ outputs, program: { text } });
});

test("a link can ask for a problem's function, and a link for its program is as it was", async ({ course, tool }) => {
  const { page, submit } = await course.visit(student("7"), course.addLink({ problem: "valleys", form: "function" }));
  expect(page.signature?.name).toBe("valles");
  for (const input of [...page.inputs, page.samples[0].input]) expect(input).toMatch(/^valles\(/);
  expect((await submit(await answersTo(tool.url, "valleys", page.inputs, "?form=function"))).body.passed).toBe(4);

  const other = await course.visit(TEACHER, course.addLink({ problem: "valleys", form: "program" }));
  expect(Object.keys(other.page.instructor?.exercise.options ?? {})).toEqual(["neighbours", "borders"]);
});

test("grade takes the class's zip, whatever the names, and a class of one", { timeout: 120_000 }, async () => {
  const of = (user: string, name: string | undefined, text = "print(-1)"): StoredProgram & { name?: string } => {
    return { user, name, text, language: text === BALL_IN_JAVASCRIPT ? "javascript" : "python", passed: 0, at: 0 };
  };
  const { run } = folderOf({
    "class.zip": zipPrograms("ball-programs", [
      of("7", "José O'Neil", BALL_IN_JAVASCRIPT),
      of("a", "../ann_41_901_x.py"),
      of("A", "ann/41/901/x/py"),
      of("9", undefined),
    ]),
    "one.zip": zipPrograms("ball-programs", [of("8", "李明")]),
  });
  async function scoresIn(zip: string) {
    const { stdout, stderr } = await run(["grade", "ball", zip, "--count=3", "--format=json", ...SANDBOX_FLAGS]);
    expect(stdout, stderr).not.toBe("");
    return Object.fromEntries(JSON.parse(stdout).map(({ student, score }: any) => [student, score]));
  }
  expect(await scoresIn("class.zip")).toEqual({
    "José O Neil (7)": 1,
    "ann 41 901 x py (a)": 0,
    "ann 41 901 x py (A) 2": 0,
    "Student (9)": 0,
  });
  expect(await scoresIn("one.zip")).toEqual({ "李明 (8)": 0 });
});
