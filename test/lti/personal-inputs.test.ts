import { describe, expect, test } from "vitest";
import { checkOutput } from "../../src/judge/grade.ts";
import { COUNTS } from "../../src/lti/exercise.ts";
import { personalInputs } from "../../src/problem/personal-inputs.ts";
import type { Options, Problem } from "../../src/problem/problem.ts";
import { problems } from "../../src/problems/index.ts";
import { encode } from "../../src/text/encoding.ts";
import { bodyText } from "../../src/text/writer.ts";
import { shortHash } from "../hash.ts";
import { expectPinned } from "../judge/pins.ts";

const EVERY_COUNT = Array.from({ length: COUNTS.max - COUNTS.min + 1 }, (_, step) => COUNTS.min + step);
const SEEDS = ["a", "b", "c"];

function everyChoice({ options = {} }: Problem): Options[] {
  return Object.entries(options).reduce<Options[]>(
    (choices, [name, { values }]) => choices.flatMap((choice) => values.map((value) => ({ ...choice, [name]: value }))),
    [{}],
  );
}

const variants = problems.flatMap((problem) =>
  everyChoice(problem).map((options) => [[problem.id, ...Object.values(options)].join(" "), problem, options] as const),
);

describe.for(variants)("%s", ([, problem, options]) => {
  const inputsFor = (seed: string, count: number, generator = problem.generators.length) =>
    personalInputs(problem, { problem: problem.id, options, count, generator, attempts: 0 }, seed);
  const textsOf = (inputs: readonly unknown[]) => inputs.map((input) => problem.writeInput(input));

  test("a student's inputs are distinct, none is a sample, and one constant answer scores little", () => {
    const samples = textsOf(problem.samples);
    for (const count of EVERY_COUNT) {
      for (const seed of SEEDS) {
        const inputs = inputsFor(`${seed}${count}`, count);
        expect(inputs).toHaveLength(count);
        expect(new Set(textsOf(inputs).filter((text) => !samples.includes(text))).size).toBe(count);

        const scoreOf = (output: string): number =>
          inputs.filter((input) => checkOutput(problem, input, encode(output), options).verdict === "accepted").length;
        const answers = inputs.map((input) => bodyText(problem.writeText(problem.solve(input, options))));
        const limit = problem.isYesOrNo ? Math.ceil(count / 2) : count / 4;
        expect(Math.max(...[...new Set(answers)].map(scoreOf))).toBeLessThanOrEqual(limit);
        expect(scoreOf("")).toBe(0);
      }
    }
  });

  test("each of a class of 30 gets a set of their own, and at least 110 of 120 do", () => {
    const sets = Array.from({ length: 120 }, (_, seed) =>
      textsOf(inputsFor(`${seed}`, COUNTS.default))
        .sort()
        .join(),
    );
    expect(new Set(sets.slice(0, 30)).size).toBe(30);
    expect(new Set(sets).size).toBeGreaterThanOrEqual(110);
  });

  test("they are frozen", async () => {
    const hashes = problem.generators.map((_, index) =>
      shortHash(EVERY_COUNT.map((count) => textsOf(inputsFor(`pinned ${count}`, count, index + 1)))),
    );
    expectPinned(problem.id, ["inputs", ...Object.values(options)].join(" "), await Promise.all(hashes));
  });
});
