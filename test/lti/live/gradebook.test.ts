/** What the gradebook holds is not harmed: by a reinstallation, a restore, a late score or a clock. */
import { describe } from "vitest";
import { DATE_VARIABLES } from "../../../src/lti/exercise.ts";
import { GRADE_SERVICE, LTI, RESULT_SCOPE } from "../mock/names.ts";
import { FLAVOURS, student, TEACHER } from "../mock/site.ts";
import { gradeOf } from "./course.ts";
import { test } from "./fixture.ts";

const DAY_MS = 86_400_000;
const CANVAS = { flavour: "canvas" } as const;
const byHand = (points: number) => ({ points, at: 0, isByHand: true });

describe.concurrent("a link", () => {
  test("keeps its inputs, attempts and score when the app is installed again", async ({ newCourse, expect }) => {
    const course = await newCourse(CANVAS);
    const link = course.addLink({ problem: "word" });
    const before = await course.visit(student("7"), link);
    await before.score(4);
    course.site.deploymentId = "2:new";
    await course.saveByHand({ deploymentIds: ["2:new"] });
    const after = await course.visit(student("7"), link);
    expect(after.page.inputs).toEqual(before.page.inputs);
    expect((await after.score(1)).body.standing).toMatchObject({ passed: 4, attempts: 2 });
    await expect.poll(() => gradeOf(link, "7")).toBe(100);
  });

  test("is not one of the same id in another deployment's course", async ({ course, expect }) => {
    const link = course.addLink();
    await (await course.visit(student("7"), link)).score(4);
    await course.saveByHand({ deploymentIds: [course.site.deploymentId, "2"] });
    const claims = { [`${LTI}deployment_id`]: "2", [`${LTI}context`]: { id: "6" } };
    expect((await course.visit(student("7"), link, { claims })).page.standing).toBeUndefined();
  });

  test("sends nothing again when its column is named by another host", async ({ newCourse, expect }) => {
    const course = await newCourse(CANVAS);
    const link = course.addLink();
    await (await course.visit(student("7"), link)).score(2);
    await expect.poll(await course.watchScores(link)).toMatchObject([{ delivery: "delivered" }]);
    const lineitem = `${course.site.origin.replace("127.0.0.1", "localhost")}/lineitems/0`;
    const claims = { [GRADE_SERVICE]: { scope: course.site.tool?.scopes, lineitem } };
    expect((await course.visit(student("7"), link, { claims })).page.standing?.delivery).toBe("delivered");
  });
});

describe.concurrent("a grade set by hand", () => {
  test("is not lowered by a better score, unless the teacher says so", async ({ newCourse, expect }) => {
    const course = await newCourse(CANVAS);
    const link = course.addLink();
    const table = await course.watchScores(link);
    link.grades.set("7", byHand(90));
    await (await course.visit(student("7"), link)).score(2);
    await expect.poll(table).toMatchObject([{ delivery: "withheld", note: "The gradebook has 90%, which stays." }]);
    expect(gradeOf(link, "7")).toBe(90);
    await (await course.visit(TEACHER, link)).classScores({ replace: ["7"] });
    await expect.poll(() => gradeOf(link, "7")).toBe(50);
  });

  test.for([
    ["moodle", true],
    ["canvas", true],
    ["canvas", false],
  ] as const)(
    "on %s outlasts a restore (grades can be read: %s)",
    async ([flavour, canRead], { newCourse, expect }) => {
      const course = await newCourse({ flavour });
      if (!canRead) course.withhold(RESULT_SCOPE);
      const link = course.addLink();
      const teacher = await course.visit(TEACHER, link);
      const deliveries = async () => (await teacher.classScores()).body.scores.map((row: any) => row.delivery).join();
      for (const user of "789") await (await course.visit(student(user), link)).score(2);
      await expect.poll(deliveries).toBe("delivered,delivered,delivered");
      link.grades.set("7", byHand(0)).set("8", byHand(90)).delete("9");

      await teacher.classScores({ all: true });
      await expect.poll(deliveries).toBe(canRead ? "withheld,withheld,delivered" : "delivered,delivered,delivered");
      expect([..."789"].map((user) => gradeOf(link, user))).toEqual([0, 90, 50]);
      expect(teacher.page.instructor?.restoresSafely).toBe(true);
      expect(teacher.page.instructor?.warnings.join().includes("set by hand")).toBe(!canRead);
    },
  );
});

test.concurrent("a grade arrives though the platform refuses to show its own", async ({ course, expect }) => {
  const link = course.addLink();
  course.trouble.begin("results", { status: 404 });
  await (await course.visit(student("7"), link)).score(2);
  await expect.poll(() => gradeOf(link, "7")).toBe(50);
});

describe.concurrent("Canvas's dates", () => {
  test("hold back a better score that is late, until the teacher sends it", async ({ newCourse, expect }) => {
    const course = await newCourse(CANVAS);
    const link = course.addLink(DATE_VARIABLES);
    // The score that was in time must arrive even if the late one overtakes it.
    course.trouble.begin("lineitems", "down");
    await (await course.visit(student("7"), link)).score(3);
    link.dueAt = Date.now() - 2.5 * DAY_MS;
    const { score } = await course.visit(student("7"), link);
    // The page has its date now. The mock would count the first score as late too, so it goes without for a while.
    const { dueAt } = link;
    link.dueAt = undefined;
    expect((await score(4)).body.standing).toMatchObject({ passed: 4, delivery: "late", grade: { passed: 3 } });
    course.trouble.end();
    await expect.poll(() => gradeOf(link, "7")).toBe(75);

    link.dueAt = dueAt;
    const teacher = await course.visit(TEACHER, link);
    await teacher.classScores({ all: true });
    expect((await teacher.classScores({ replace: ["7"] })).body.scores).toMatchObject([{ delivery: "pending" }]);
    await expect.poll(() => gradeOf(link, "7")).toBe(70);
  });

  test("let a late score through that has nothing to lower", async ({ newCourse, expect }) => {
    const course = await newCourse(CANVAS);
    const link = Object.assign(course.addLink(DATE_VARIABLES), { dueAt: Date.now() - DAY_MS / 2 });
    const { score } = await course.visit(student("7"), link);
    await score(0);
    await score(4);
    await expect.poll(() => gradeOf(link, "7")).toBe(90);
  });

  test("close a page that is still open, at no cost", async ({ newCourse, expect }) => {
    const course = await newCourse(CANVAS);
    const link = Object.assign(course.addLink(DATE_VARIABLES), { closesAt: Date.now() + DAY_MS });
    const outputs = ["1", "2", "3", "4"];
    await (await course.visit(student("7"), link)).submit(outputs);
    link.closesAt = Date.now() - 1;
    const { score, submit } = await course.visit(student("7"), link);
    expect(await score(4)).toMatchObject({ status: 403, body: { title: "This exercise has closed" } });
    expect((await submit(outputs)).body).toMatchObject({ isRepeat: true, standing: { attempts: 1 } });
  });

  test.for(FLAVOURS)("on %s, are missed with a warning only if it has them", async (flavour, { newCourse, expect }) => {
    const course = await newCourse({ flavour });
    const isWarned = async (custom: Record<string, string>) =>
      (await course.visit(TEACHER, course.addLink(custom))).page.instructor?.warnings.join().includes("late policy");
    expect([await isWarned({}), await isWarned(DATE_VARIABLES)]).toEqual([flavour === "canvas", false]);
  });
});

test.concurrent("a date that is typed by hand counts, or else the teacher is told", async ({ course, expect }) => {
  const open = async (closes_at: string) => (await course.visit(TEACHER, course.addLink({ closes_at }))).page;
  const [sound, loose] = [await open("2027-03-01T23:59:00+01:00"), await open("1/3/2027")];
  expect([sound.closesAt, loose.closesAt]).toEqual([Date.UTC(2027, 2, 1, 22, 59), undefined]);
  expect([sound, loose].map(({ instructor }) => instructor?.warnings.join().includes("ignored"))).toEqual([
    false,
    true,
  ]);
});

test.concurrent.for([30, -30])("a platform's clock may be %i s ahead", async (seconds, { course, expect }) => {
  course.site.clockLeadSeconds = seconds;
  const link = course.addLink();
  const claims = { nbf: Math.floor(Date.now() / 1000) + seconds };
  await (await course.visit(student("7"), link, { claims })).score(4);
  await expect.poll(() => gradeOf(link, "7")).toBe(100);
  expect(course.trouble.callsTo("token")).toHaveLength(1);
});
