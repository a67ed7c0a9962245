import { expect } from "vitest";
import { type Grade, isSlip } from "../../../src/judge/grade.ts";
import { answersTo } from "../../lti/live/answers.ts";
import { student, TEACHER } from "../../lti/mock/site.ts";
import { axeFaults } from "../axe.ts";
import { textOf } from "../fixture.ts";
import { test } from "./fixture.ts";
import { focusedText, handIn, screenshot, yourClass } from "./school.ts";

test("where only a total is shown, a slip is named to the student and the teacher", async ({ newSchool }) => {
  const school = await newSchool();
  await school.page.setViewportSize({ width: 360, height: 440 });
  const link = school.addLink({ problem: "is-valley", count: "4" });
  const frame = await school.launch({ person: student("7"), link });
  await handIn(frame, ["yes", "yes", "no", "no"]);
  await expect.poll(() => focusedText(frame)).toMatch(/0 of 4.*Hint\. Write words just as the statement does/);
  expect([await frame.locator(".verdict").count(), await axeFaults(frame)]).toEqual([0, []]);
  await screenshot(school.page, "lti-slip");

  await textOf(yourClass(await school.launch({ person: TEACHER, link }))).toContain(
    "Commonest likely mistake (1 student). They are told: “Write words just as",
  );
});

test("the teacher learns that a hint is kept from those who see only a total", async ({ newSchool }) => {
  const school = await newSchool();
  const link = school.addLink({ problem: "is-valley", count: "10" });
  // Taking every height from 1000 turns the peaks into valleys.
  const upsideDown = (input: string) => {
    const [sizes, ...rest] = input.trim().split("\n");
    const rows = rest.slice(0, -1).map((row) => row.replace(/-?\d+/g, (height) => `${1000 - Number(height)}`));
    return [sizes, ...rows, rest.at(-1)].join("\n");
  };
  // Inputs are drawn afresh. On some, a second mistake or a slip fits these outputs too.
  for (let id = 1; id <= 40; id++) {
    const { page, submit } = await school.course.visit(student(`${id}`), link);
    const outputs = await answersTo(school.toolUrl, "is-valley", page.inputs.map(upsideDown));
    const cases = page.inputs.map((input, index) => ({ input, output: outputs[index] }));
    const request = {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ cases }),
    };
    const { hints } = (await (await fetch(`${school.toolUrl}/v1/problems/is-valley/grade`, request)).json()) as Grade;
    if (hints.length !== 1 || isSlip(hints[0])) continue;
    await submit(outputs);
    break;
  }
  await textOf(yourClass(await school.launch({ person: TEACHER, link }))).toContain(
    "(1 student). They see only a total, and not its hint: “",
  );
});

test("only the teacher is told that a student's numbers are 1 too high", async ({ newSchool }) => {
  const school = await newSchool();
  const link = school.addLink({ problem: "ball" });
  const { page, submit } = await school.course.visit(student("7"), link);
  const answers = await answersTo(school.toolUrl, "ball", page.inputs);
  const { body } = await submit(answers.map((answer) => `${BigInt(answer) + 1n}`));
  expect(body.results?.map(({ hints }) => hints)).toEqual(answers.map(() => []));
  await textOf(yourClass(await school.launch({ person: TEACHER, link }))).toContain(
    "so only you are told: “Each wrong number is 1 too high.",
  );
});
