import { test as base, expect } from "vitest";
import { startMockLms } from "../mock/index.ts";
import type { Flavour } from "../mock/site.ts";
import { Course } from "./course.ts";
import { type RunningTool, startTool, type ToolSettings } from "./tool.ts";

interface CourseSettings {
  flavour?: Flavour;
  /** Gives the course a Worker of its own, for a test that would disturb the others. */
  ownTool?: ToolSettings;
  isRegistered?: boolean;
}

interface Fixtures {
  /** Shared by the tests of a file. */
  tool: RunningTool;
  newCourse(settings?: CourseSettings): Promise<Course>;
  /** A Moodle that the tool is registered with. */
  course: Course;
}

async function finish(tool: RunningTool): Promise<void> {
  await tool.kill();
  expect(tool.log(), "the Worker's log").not.toMatch(/"level":"error"|uncaught/i);
}

export const test = base.extend<Fixtures>({
  tool: [
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      const tool = await startTool();
      await use(tool);
      await finish(tool);
    },
    { scope: "file" },
  ],

  newCourse: async ({ tool: sharedTool }, use) => {
    const cleanUps: (() => Promise<unknown>)[] = [];
    await use(async ({ flavour = "moodle", ownTool, isRegistered = true } = {}) => {
      const [lms, tool] = await Promise.all([startMockLms(flavour), ownTool ? startTool(ownTool) : sharedTool]);
      // The tool must stop calling the mock's port before anything else can take it.
      cleanUps.push(() => (ownTool ? finish(tool) : tool.operator.remove(lms.site)).finally(lms.stop));
      const course = new Course(tool, lms);
      if (isRegistered) expect(await course.register()).toMatchObject({ data: { kind: "registered" } });
      return course;
    });
    await Promise.all(cleanUps.map((cleanUp) => cleanUp()));
  },

  course: async ({ newCourse }, use) => use(await newCourse()),
});
