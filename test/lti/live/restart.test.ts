/** The Worker is killed, and started again on the same storage. */
import { expect } from "vitest";
import { student } from "../mock/site.ts";
import { Agent } from "./agent.ts";
import { gradeOf } from "./course.ts";
import { test } from "./fixture.ts";
import { LTI_VARS } from "./operator.ts";
import { expectRefusal } from "./refusal.ts";

test.concurrent.for([
  ["waits for a retry", "down"],
  ["is under way", "stall"],
] as const)("a delivery that %s goes on, with no request to prompt it", async ([, fault], { newCourse, expect }) => {
  const course = await newCourse({ ownTool: {} });
  const link = course.addLink();
  // A stalled request for a token delivers nothing when it is let go, as a stalled score would.
  course.trouble.begin("token", fault);
  await (await course.visit(student("7"), link)).score(3);
  await expect.poll(() => course.trouble.callsTo("token").length).toBeGreaterThan(0);
  await course.tool.kill();
  course.trouble.end();
  expect(gradeOf(link, "7")).toBeUndefined();

  await course.tool.startAgain();
  await expect.poll(() => gradeOf(link, "7")).toBe(75);
});

test("keys, inputs, tickets, attempts and used nonces outlive it, and a new secret", async ({ newCourse }) => {
  const course = await newCourse({ ownTool: {} });
  const { tool } = course;
  const link = course.addLink({ problem: "word" });
  const agent = new Agent();
  const publishedKeys = async () => (await agent.open(`${tool.url}/lti/jwks`)).html;
  const keys = await publishedKeys();
  const form = await course.logIn(agent, { person: student("7"), link });
  await agent.post(form);
  const visit = await course.visit(student("7"), link);
  await visit.score(3);

  await tool.kill();
  await tool.startAgain({ vars: { ...LTI_VARS, LTI_SECRET: "another" } });
  expect(await publishedKeys()).toBe(keys);
  expectRefusal(await agent.post(form), 401, "This page can't be loaded twice");
  expect((await course.visit(student("7"), link)).page.inputs).toEqual(visit.page.inputs);
  expect((await visit.score(1)).body.standing).toMatchObject({ passed: 3, attempts: 2 });
});
