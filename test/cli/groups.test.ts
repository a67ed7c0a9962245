import { expect, test } from "vitest";
import { commentOn } from "../../src/cli/class/feedback.ts";
import { groupsOf } from "../../src/trial/groups.ts";
import { lacks, SANDBOX_FLAGS } from "./helpers.ts";
import { ballInC } from "./programs.ts";
import { classOf } from "./scores.ts";

test("the largest group leads, and keys with the same members are one group", () => {
  expect(groupsOf(["ab", "abc", "cc", "c", ""], (word) => [...word])).toEqual([
    { keys: ["c"], members: ["abc", "cc", "c"] },
    { keys: ["a", "b"], members: ["ab", "abc"] },
  ]);
});

test.skipIf(lacks("gcc"))(
  "grade groups those who fail alike, each group with its cause and a small input",
  async () => {
    const short = ballInC().replace("ways[m][0]", "ways[m - 1][0]");
    const dividing = (name: string) => ballInC({ after: `volatile int ${name} = 0; return m / ${name};` });
    const oddly = (more: number) => ballInC({ print: `printf("%lld\\n", ways[m][0] + n % 2 * (${more} + m * m));` });
    const { run } = classOf({
      ...{ "ana.c": short, "bo.c": short, "cai.c": `\n${short}` },
      ...{ "dan.c": dividing("a"), "eva.c": dividing("b") },
      ...{ "hui.c": oddly(7), "ivo.c": oddly(70) },
      ...{ "fay.c": "oops", "gus.c": "int main(" },
      ...{ "alone.c": ballInC({ after: "return 3;" }), "right.c": ballInC() },
    });
    const { stdout, stderr } = await run([
      "grade",
      "ball",
      "class",
      "--format=json",
      "--seed=0",
      "--count=30",
      ...SANDBOX_FLAGS,
    ]);
    expect(stderr.match(/\d+ fail ball alike: .*/g)).toEqual([
      "3 fail ball alike: ana.c, bo.c, cai.c",
      "2 fail ball alike: dan.c, eva.c",
      "2 fail ball alike: fay.c, gus.c",
      "2 fail ball alike: hui.c, ivo.c",
    ]);
    expect(stderr).toContain("dan.c, line 14: This divides by zero.\n  The program of dan.c fails on:\n    3 1\n");
    const groups = Object.fromEntries(JSON.parse(stdout).map((row) => [row.student, row.exercises[0].groups]));
    expect(commentOn(JSON.parse(stdout).find(({ student }) => student === "ivo.c").exercises)[0]).toMatch(/n is odd/);
    expect(groups).toMatchObject({
      "bo.c": [
        { explanations: expect.arrayContaining([expect.objectContaining({ id: "one-pass-short" })]), input: "3 1\n" },
      ],
      "gus.c": [{ explanations: [{ id: "compile_error" }] }],
      "ivo.c": [{ explanations: [{ message: expect.stringMatching(/exactly when n is odd/) }] }],
      "alone.c": [],
      "right.c": [],
    });
  },
);
