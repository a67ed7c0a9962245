/** No attempt is spent on nothing, and a page does not look open when it is not. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { sumsOf } from "../../lti/live/answers.ts";
import { deployEdit, EDITED_WORKER, startTool } from "../../lti/live/tool.ts";
import { student } from "../../lti/mock/site.ts";
import { axeFaults } from "../axe.ts";
import { textOf } from "../fixture.ts";
import { overflowOf } from "../phone.ts";
import { button } from "../playground.ts";
import { test } from "./fixture.ts";
import { caseOf, handIn, inputsIn, outputBox, screenshot, standing } from "./school.ts";

const BALL = { problem: "ball", count: "4", attempts: "2" };
const person = student("7");

test("a program, an input or a console's transcript is recognised before it costs an attempt", async ({
  newSchool,
}) => {
  const school = await newSchool();
  await school.page.setViewportSize({ width: 360, height: 640 });
  const link = school.addLink(BALL);
  const frame = await school.launch({ person, link });
  const [inputs, answers] = [await inputsIn(frame), await school.answersFor(frame, link)];
  const fileOf = (name: string, text: string) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await outputBox(frame, 2).fill("mine");
  for (const file of [fileOf("exercise1.py", "x = 1"), fileOf("ball-2.in", inputs[1])]) {
    await caseOf(frame, 2).locator("input[type=file]").setInputFiles(file);
    await textOf(caseOf(frame, 2).getByRole("alert")).toContain(`${file.name} is an input or a program`);
    expect(await outputBox(frame, 2).inputValue()).toBe("mine");
  }
  const all = [fileOf("exercise1.py", "x = 1"), fileOf("3.out", "c")];
  await frame.getByRole("region", { name: "All the files" }).locator("input[type=file]").setInputFiles(all);
  await frame.getByText("Filled output 3.").waitFor();
  expect(await outputBox(frame, 1).inputValue()).toBe("");

  const idle = `========= RESTART: C:/Users/ana/ball.py =========\n${inputs[0]}${answers[0]}>>> `;
  const pyCharm = `${answers[3]}\nProcess finished with exit code 0\n`;
  await handIn(frame, [idle, inputs[1], "n, m = map(int, input().split())", pyCharm]);
  await textOf(frame.getByRole("alert")).toMatch(
    /^Output 1 has a line from your editor.*RESTART.*Check cases 2, 3,? and 4 too/,
  );
  await screenshot(school.page, "lti-transcript");
  await textOf(caseOf(frame, 2)).toContain("Output 2 is the same as input 2.");
  await textOf(caseOf(frame, 3)).toContain("Output 3 looks like a program.");
  await textOf(caseOf(frame, 4)).toContain("“Process finished with exit code 0”");
  expect([await overflowOf(frame), await axeFaults(frame)]).toEqual([0, []]);
  await button(frame, "Keep working").click();
  await screenshot(school.page, "lti-transcript-case");

  await handIn(frame, answers);
  await textOf(standing(frame)).toMatch(/^4 of 4 right.*Attempts left: 1 of 2/);
  await handIn(
    frame,
    answers.map((answer) => `${answer}\n`),
  );
  await textOf(standing(frame)).toMatch(/no attempt was used\.Attempts left: 1 of 2/);
});

test("a tab that does not know that one attempt is left asks before it uses it", async ({ newSchool }) => {
  const school = await newSchool();
  const link = school.addLink(BALL);
  const frame = await school.launch({ person, link });
  const otherTab = await school.course.visit(person, link);
  await otherTab.score(1);
  await handIn(frame, ["a", "b"]);
  await textOf(frame.getByRole("alert")).toMatch(/^You have only one attempt left now.*outputs 3 and 4 are empty/);
  expect((await otherTab.get("standing")).body.standing.attempts).toBe(1);
  await button(frame, "Hand in anyway").click();
  await textOf(standing(frame)).toMatch(/^0 of 4 right.*You have no attempts left/);
});

test("a page that is closed or out of attempts says so, and takes nothing", async ({ newSchool }) => {
  const school = await newSchool({ flavour: "canvas" });
  const [closed, spent] = [
    school.addLink({ ...BALL, closes_at: "2020-03-01T23:59:00Z" }),
    school.addLink({ ...BALL, attempts: "1" }),
  ];
  await (await school.course.visit(person, spent)).score(1);
  for (const [link, notice] of [
    [closed, /^This exercise has closed.*Closed: /],
    [spent, /^You have no attempts left/],
  ] as const) {
    const frame = await school.launch({ person, link });
    await textOf(frame.getByRole("region", { name: "Your standing" })).toMatch(notice);
    expect(await frame.getByRole("main").textContent()).not.toMatch(
      /Attempts left|Run your program|Ctrl\+Enter|Open all|To mend/,
    );
    expect([await outputBox(frame, 1).isEditable(), await button(frame, "Hand in").isDisabled()]).toEqual([
      false,
      true,
    ]);
  }
});

test("an open page closes on time by the server's clock, whatever the browser's says", async ({ newSchool }) => {
  const school = await newSchool();
  await school.page.clock.install({ time: "2099-01-01" });
  const link = school.addLink({ ...BALL, closes_at: new Date(Date.now() + 3_600_000).toISOString() });
  const page = await school.launchInWindow({ person, link });
  await textOf(page.getByRole("region", { name: "Your standing" })).toMatch(/^Attempts left: 2 of 2/);
  await page.clock.fastForward("01:01:00");
  await textOf(page.getByRole("region", { name: "Your standing" })).toMatch(/^This exercise has closed/);
});

test("inputs that an edit makes invalid are replaced under an open page, which says so", async ({ newSchool }) => {
  const folder = mkdtempSync(join(tmpdir(), "answerkey-edited-"));
  const tool = await startTool({ entry: EDITED_WORKER }, folder);
  onTestFinished(() => tool.kill().then(() => rmSync(folder, { recursive: true })));
  const school = await newSchool({ ownToolUrl: tool.url });
  const link = school.addLink({ problem: "sum", count: "10", attempts: "1" });
  const finished = await school.course.visit(student("8"), link);
  await finished.submit(sumsOf(finished.page.inputs));
  const frame = await school.launch({ person, link });
  const outputs = sumsOf(await inputsIn(frame));
  await deployEdit(tool, "narrower");
  await handIn(frame, outputs);
  await textOf(frame.getByRole("alert")).toContain("This page was out of date. No attempt was used.");
  await textOf(frame.getByRole("main")).toMatch(/has been edited, so inputs? [\d, and]+ (is|are) new/);
  expect(await outputBox(frame, 1).inputValue()).toBe(outputs[0]);

  await handIn(frame, sumsOf(await inputsIn(frame)));
  await frame
    .getByRole("alert")
    .getByText(/^Input \d+ is new\./)
    .waitFor();
  await button(frame, "Hand in anyway").click();
  await textOf(standing(frame)).toContain("10 of 10 right");
  expect(await frame.getByRole("main").textContent()).not.toMatch(/is new|are new/);

  const later = await school.launch({ person: student("8"), link });
  expect(await inputsIn(later)).not.toEqual(finished.page.inputs);
  await textOf(standing(later)).toMatch(/^10 of 10 rightYou have no attempts left/);
});
