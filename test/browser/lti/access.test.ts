import type { Frame, Locator } from "playwright-core";
import { expect } from "vitest";
import { student, TEACHER } from "../../lti/mock/site.ts";
import { axeFaults } from "../axe.ts";
import { textOf } from "../fixture.ts";
import { overflowOf, PHONE } from "../phone.ts";
import { button } from "../playground.ts";
import { test } from "./fixture.ts";
import { focusedText, handIn, outputBox, standing } from "./school.ts";

test.for([
  ["light", { width: 1280, height: 900 }],
  ["dark", PHONE],
] as const)("in %s mode at %o, every page fits and axe finds nothing", async ([colorScheme, size], { newSchool }) => {
  const school = await newSchool({ flavour: "canvas" });
  await school.page.emulateMedia({ colorScheme });
  await school.page.setViewportSize(size);
  async function inspect(view: string, frame: Frame): Promise<void> {
    expect(await axeFaults(frame), view).toEqual([]);
    expect(await overflowOf(frame), view).toBe(0);
  }

  const picker = await school.launch({ person: TEACHER });
  await picker.getByLabel("Problem").selectOption("is-valley");
  await textOf(picker.getByRole("article")).toContain("valley");
  await inspect("picker", picker);

  const link = Object.assign(school.addLink({ problem: "knight", count: "4", attempts: "3" }), {
    isPublished: false,
  });
  const exercise = await school.launch({ person: student("535fa085-f22b-4655-b48c-d5a36a9215f6"), link });
  const answers = await school.answersFor(exercise, link);
  await handIn(exercise, [answers[0], "9".repeat(200), answers[2].replaceAll(" ", "  "), ""]);
  await textOf(standing(exercise)).toContain("1 of 4 right");
  await inspect("student", exercise);
  await expect.poll(() => school.lms.trouble.callsTo("lineitems")[0]?.status).toBe(422);

  school.lms.site.members.push({ ...student("8"), name: "Ann" });
  const preview = await school.launch({ person: TEACHER, link });
  await preview.getByText("Ann", { exact: true }).waitFor();
  await inspect("instructor", preview);
  await inspect("refusal", await school.launch({ person: student("7"), link, claims: { aud: "another tool" } }));
});

test("a student needs only the keyboard, and the focus is never dropped", async ({ newSchool }) => {
  const school = await newSchool();
  const link = school.addLink({ problem: "ball", count: "4", attempts: "1" });
  const frame = await school.launch({ person: student("7"), link });
  const answers = await school.answersFor(frame, link);
  const { keyboard } = school.page;
  async function tabTo(target: Locator): Promise<void> {
    for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
      expect(presses).toBeLessThan(40);
      await keyboard.press("Tab");
    }
  }
  await tabTo(outputBox(frame, 1));
  await keyboard.type(answers[0].trim());
  await keyboard.press("Control+Enter");
  await expect
    .poll(() => focusedText(frame))
    .toContain("This is your last attempt, and outputs 2, 3, and 4 are empty.");
  expect(await axeFaults(frame)).toEqual([]);
  await tabTo(button(frame, "Keep working"));
  await keyboard.press("Enter");
  await expect.poll(() => focusedText(frame)).toMatch(/^Output 2/);

  await tabTo(button(frame, "Hand in"));
  await keyboard.press("Enter");
  await tabTo(button(frame, "Hand in anyway"));
  await keyboard.press("Enter");
  await expect.poll(() => focusedText(frame)).toMatch(/^1 of 4 right.*You have no attempts left/);
  await tabTo(button(frame, "Case 3"));
  await keyboard.press("Enter");
  await expect.poll(() => focusedText(frame)).toMatch(/^Output 3.*Wrong answer/);
});
