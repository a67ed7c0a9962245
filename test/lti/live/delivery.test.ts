/** No grade is lost or lowered, whatever the platform does. The tests wait for real retries, so they run together. */
import { describe } from "vitest";
import { GRADE_SERVICE, SCORE_SCOPE } from "../mock/names.ts";
import { FLAVOURS, student, TEACHER } from "../mock/site.ts";
import type { Endpoint, Fault } from "../mock/trouble.ts";
import { gradeOf } from "./course.ts";
import { test } from "./fixture.ts";

describe.concurrent("a grade arrives", () => {
  test.for<[string, Endpoint, Fault]>([
    ["is down", "lineitems", "down"],
    ["is down when asked for a token", "token", "down"],
    ["takes the score, but its reply is lost", "lineitems", "lost-reply"],
    ["is down when asked for the present grade", "results", "down"],
    ["answers 503", "lineitems", { status: 503 }],
    ["answers 401", "lineitems", { status: 401 }],
    ["answers 401 when asked for a token", "token", { status: 401 }],
    ["answers 409", "lineitems", { status: 409 }],
    ["answers 429", "lineitems", { status: 429 }],
    ["throttles as Canvas does", "lineitems", { status: 403, body: "403 Forbidden (Rate Limit Exceeded)" }],
  ])("after the platform twice %s", async ([, endpoint, fault], { newCourse, expect }) => {
    const course = await newCourse();
    const link = course.addLink();
    const table = await course.watchScores(link);
    course.trouble.begin(endpoint, fault, 2);
    await (await course.visit(student("7"), link)).score(3);
    await expect.poll(table).toMatchObject([{ delivery: "delivered", note: null }]);
    expect(gradeOf(link, "7")).toBe(75);
    expect(course.trouble.callsTo(endpoint)).toHaveLength(3);
  });

  test("as the best of those handed in while the platform was down", async ({ course, expect }) => {
    const link = course.addLink();
    const table = await course.watchScores(link);
    course.trouble.begin("lineitems", "down");
    const { score } = await course.visit(student("7"), link);
    for (const right of [1, 3, 2]) await score(right);
    await expect
      .poll(table)
      .toMatchObject([{ passed: 3, delivery: "pending", note: expect.stringContaining("could not be reached") }]);
    course.trouble.end();
    await expect.poll(table).toMatchObject([{ delivery: "delivered" }]);
    expect(gradeOf(link, "7")).toBe(75);
  });

  test("with a new token, once the platform has revoked the old", async ({ course, expect }) => {
    const link = course.addLink();
    const { score } = await course.visit(student("7"), link);
    await score(1);
    await expect.poll(() => gradeOf(link, "7")).toBe(25);
    course.site.accessTokens.clear();
    await score(2);
    await expect.poll(() => gradeOf(link, "7")).toBe(50);
    expect(course.trouble.callsTo("results").map(({ status }) => status)).toEqual([200, 401, 200]);
  });

  test.for(FLAVOURS)(
    "on %s, though its last grade is dated ahead of our clock",
    async (flavour, { newCourse, expect }) => {
      const course = await newCourse({ flavour });
      const link = course.addLink();
      link.grades.set("7", { points: 0, at: Date.now() + 3_600_000 });
      await (await course.visit(student("7"), link)).score(4);
      await expect.poll(() => course.scoresSentFor("7")[0]?.status).toBe(flavour === "moodle" ? 409 : 400);
      link.grades.set("7", { points: 0, at: 0 });
      await expect.poll(() => gradeOf(link, "7")).toBe(100);
    },
  );

  test("once a link that had no gradebook column gets one", async ({ course, expect }) => {
    const link = Object.assign(course.addLink(), { maximum: 0 });
    expect((await (await course.visit(student("7"), link)).score(2)).body.standing?.delivery).toBe("ungraded");
    expect((await course.visit(TEACHER, link)).page.instructor?.isGraded).toBe(false);
    link.maximum = 10;
    await course.visit(TEACHER, link);
    await expect.poll(() => gradeOf(link, "7")).toBe(5);
  });
});

describe.concurrent("a grade is not lowered", () => {
  test.for(FLAVOURS)("on %s by submissions that race", async (flavour, { newCourse, expect }) => {
    const course = await newCourse({ flavour });
    const link = course.addLink({ count: "10" });
    const { score } = await course.visit(student("7"), link);
    await score(0);
    await Promise.all([1, 2, 3, 4, 5, 6, 7, 8, 9, 8, 7, 6, 5, 4, 3, 2, 1].map(score));
    await score(0);
    await expect
      .poll(await course.watchScores(link))
      .toMatchObject([{ passed: 9, attempts: 19, delivery: "delivered" }]);
    expect(gradeOf(link, "7")).toBe(90);
    const sent = course.scoresSentFor("7");
    expect(sent).toEqual(sent.toSorted((a, b) => a.scoreGiven - b.scoreGiven));
    expect(sent.filter(({ status }) => status !== 200)).toEqual([]);
  });

  test("by a delivery that was under way when a better score came", async ({ newCourse, expect }) => {
    const course = await newCourse({ ownTool: {} });
    const link = course.addLink();
    const { score } = await course.visit(student("7"), link);
    course.trouble.begin("lineitems", "stall");
    await score(1);
    await expect.poll(() => course.scoresSentFor("7").length).toBeGreaterThan(0);
    await score(4);
    course.trouble.end();
    await expect.poll(() => gradeOf(link, "7")).toBe(100);
  });

  test.for(FLAVOURS)("on %s by a call that timed out and is served late", async (flavour, { newCourse, expect }) => {
    const course = await newCourse({ flavour, ownTool: {} });
    const link = course.addLink();
    const { score } = await course.visit(student("7"), link);
    course.trouble.begin("lineitems", "stall", 1);
    await score(1);
    await expect.poll(() => course.scoresSentFor("7").length).toBeGreaterThan(0);
    await score(4);
    await expect.poll(() => gradeOf(link, "7")).toBe(100);
    course.trouble.end();
    await expect.poll(() => course.scoresSentFor("7")[0].status).toBe(flavour === "moodle" ? 409 : 400);
    expect(gradeOf(link, "7")).toBe(100);
  });
});

describe.concurrent("a refusal that can't pass", () => {
  test.for([
    ["moodle", "The platform answered 400 and said “Incorrect score received”"],
    ["canvas", "The platform answered 422 and said “The user is not a student of the course”"],
  ] as const)(
    "on %s is shown, and not retried until the teacher asks",
    async ([flavour, note], { newCourse, expect }) => {
      const course = await newCourse({ flavour });
      const link = course.addLink();
      const teacher = await course.visit(TEACHER, link);
      const { score } = await course.visit(student("7"), link);
      course.site.gradableUsers.delete("7");
      await score(4);
      await expect.poll(await course.watchScores(link)).toMatchObject([{ delivery: "refused", note }]);

      // A later grade that needs a retry of its own is there only after any retry of the first would have been.
      course.trouble.begin("lineitems", { status: 503 }, 1);
      await (await course.visit(student("8"), link)).score(4);
      await expect.poll(() => gradeOf(link, "8")).toBe(100);
      expect(course.scoresSentFor("7")).toHaveLength(1);

      course.site.gradableUsers.add("7");
      await teacher.classScores({});
      await expect.poll(() => gradeOf(link, "7")).toBe(100);
    },
  );

  test.for(["not a URL", "ftp://127.0.0.1/1"])(
    "of the line item %j holds up no other grade",
    async (lineitem, { newCourse, expect }) => {
      const course = await newCourse({ ownTool: {} });
      const [broken, sound] = [course.addLink(), course.addLink()];
      const table = await course.watchScores(broken);
      const claims = { [GRADE_SERVICE]: { scope: [SCORE_SCOPE], lineitem } };
      await (await course.visit(student("7"), broken, { claims })).score(4);
      await expect
        .poll(table)
        .toMatchObject([{ delivery: "refused", note: expect.stringContaining("is not a public HTTPS address") }]);
      await (await course.visit(student("7"), sound)).score(4);
      await expect.poll(() => gradeOf(sound, "7")).toBe(100);
    },
  );
});

test("a grade that the gradebook has lost is restored on request, dated as it was handed in", async ({
  course,
  expect,
}) => {
  const link = course.addLink();
  const teacher = await course.visit(TEACHER, link);
  await (await course.visit(student("7"), link)).score(3);
  await expect.poll(await course.watchScores(link)).toMatchObject([{ delivery: "delivered" }]);
  link.grades.clear();
  expect((await teacher.classScores({})).body.scores).toMatchObject([{ delivery: "delivered" }]);
  await teacher.classScores({ all: true });
  await expect.poll(() => gradeOf(link, "7")).toBe(75);

  const [first, second] = course.trouble.callsTo("lineitems").map(({ body }) => JSON.parse(body));
  expect(Date.parse(first.submission.submittedAt)).toBeLessThanOrEqual(Date.parse(first.timestamp));
  expect(second.submission).toEqual(first.submission);
  expect(second.timestamp).not.toBe(first.timestamp);
});
