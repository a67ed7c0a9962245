import { describe, expect, test } from "vitest";
import { shrink } from "../../src/trial/shrink.ts";
import { folderOf, lacks } from "./helpers.ts";
import { SEAT_SORTING_STRINGS, twostackInCpp } from "./programs.ts";

describe.skipIf(lacks("g++"))("on real programs", () => {
  const failureOf = async (id: string, name: string, source: string) =>
    (await folderOf({ [name]: source }).json(`test ${id} ${name} --shrink-time 100 --time-limit 30`)).failure;

  test("a twostack program that pops too early ends on four items", async () => {
    const { input, hints, explanation } = await failureOf("twostack", "a.cpp", twostackInCpp({ order: "bdac" }));
    expect(input).toMatch(/^4\n\d \d \d \d\n$/);
    expect(hints.map(({ id }) => id)).toEqual(["pops-too-early"]);
    expect(explanation).toBeDefined();
  });

  test("a seat program that sorts its aisles as strings ends on at most three lines", async () => {
    const { input, verdict } = await failureOf("seat", "a.c", SEAT_SORTING_STRINGS);
    expect(verdict).toBe("wrong_answer");
    expect(input.trimEnd().split("\n").length).toBeLessThanOrEqual(3);
  });

  test("a program whose arrays are too small ends just past their size", async () => {
    const { input, verdict } = await failureOf("twostack", "a.cpp", twostackInCpp({ size: 100 }));
    expect([verdict, input.split("\n")[0]]).toEqual(["runtime_error", "101"]);
  });
});

describe("the loop", () => {
  const shrinker = {
    candidatesOf: (input: string) => (input.length > 1 ? [input.slice(1)] : []),
    failureOn: (input: string) => ({ input }),
    maxRuns: 100,
    seconds: 100,
  };

  test("it stops at its limits, and says so", async () => {
    const failures = [{ input: "abcdef" }];
    expect(await shrink(failures, shrinker)).toEqual({ smallest: { input: "f" }, runs: 5, isComplete: true });
    const cut = { smallest: { input: "cdef" }, runs: 2, isComplete: false };
    expect(await shrink(failures, { ...shrinker, maxRuns: 2 })).toEqual(cut);
    expect(await shrink(failures, { ...shrinker, seconds: 0 })).toMatchObject({ runs: 0, isComplete: false });
  });

  test("when the first failure is stuck, it goes on from a shorter one", async () => {
    const failureOn = (input: string) => (input.endsWith("z") ? { input } : undefined);
    const { smallest } = await shrink([{ input: "abcdef" }, { input: "xyz" }], { ...shrinker, failureOn });
    expect(smallest.input).toBe("z");
  });
});
