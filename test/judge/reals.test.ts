import { describe, expect, test } from "vitest";
import { flatTestFiles } from "../../src/exports/test-files.ts";
import {
  check,
  defineFunction,
  defineProblem,
  grade,
  int,
  list,
  matrix,
  real,
  rows,
  tests,
  text,
  tuple,
  word,
} from "../../src/index.ts";
import { storedProblem } from "../../src/problem/stored/index.ts";

const money = real().with({ decimals: 2 });
const BASICS = { id: "p", title: "T", statement: "S.", input: [{ n: int(1, 99) }], samples: ["1"] };
const answering = (output: unknown, answer: unknown, more = {}) =>
  defineProblem({ ...BASICS, output, solve: () => answer, ...more } as any);
const judge = (problem: any, output: string) => check(problem, { input: "1", output });

function expectVerdicts(problem: unknown, right: string[], wrong: string[]) {
  const passes = (output: string) => judge(problem, output).verdict === "accepted";
  expect([...right, ...wrong].filter(passes)).toEqual(right);
}

describe("a real that programs must round", () => {
  test.each([
    [1 / 8, "0.12 0.13", "0.11 0.14 0.125 .13 0.130"],
    [-1 / 8, "-0.12 -0.13", "0.12 0.13 -0.14"],
    [2.675, "2.67 2.68", "2.66 2.69"],
    [0.1 + 0.2 - 0.175, "0.12 0.13", "0.14"],
    [9.995, "9.99 10.00", "10 10.0"],
    [123456789.005, "123456789.00 123456789.01", "123456789.02"],
    [-0.005, "-0.01 0.00 -0.00", "0.01"],
    [0.1249999, "0.12", "0.13"],
    [0.1250001, "0.13", "0.12"],
    [-0.001, "0.00 -0.00", "0 -0.0"],
    [5, "5.00", "5 5.0 5e0 5.000 +5.00 05.00 5.00e0 5.01"],
    [1e15, "1000000000000000.00", "1000000000000000.01"],
  ])("%d is any of %s, and none of %s", (x, right, wrong) => {
    expectVerdicts(answering([{ x: money }], { x }), right.split(" "), wrong.split(" "));
  });

  test("has leeway only where it is itself at a half, with its own decimals", () => {
    const output = [{ k: int(), a: money, b: money }, { rest: rows(tuple(real().with({ decimals: 1 }), word())) }];
    const problem = answering(output, { k: 3, a: 0.12, b: 0.125, rest: [[0.25, "0.00"]] });
    expectVerdicts(
      problem,
      ["3 0.12 0.13\n0.2 0.00", "3 0.12 0.12\n0.3 0.00"],
      ["3 0.13 0.12\n0.2 0.00", "3.00 0.12 0.12\n0.2 0.00", "3 0.12 0.12\n0.20 0.00", "3 0.12 0.12\n0.2 -0.00"],
    );
    expect(judge(problem, "3 0.12 0.13 0.3 0.00").verdict).toBe("presentation_error");
  });

  test("keeps its column where the other rounding is longer or shorter", () => {
    const padded = (x: number) => answering([{ k: int(), x: money.with({ spacePad: 6 }) }], { k: 1, x });
    expectVerdicts(padded(9.995), ["1   9.99", "1  10.00"], ["1 10.00", "1  9.99", "1  10.01"]);
    expectVerdicts(padded(-0.001), ["1   0.00", "1  -0.00"], ["1  0.00", "1 -0.00"]);
    expectVerdicts(answering([{ k: int(), x: money }], { k: 1, x: 0 }), ["1 -0.00"], ["1-0.00"]);
  });

  test("may be -0 where it has no decimals, though an integer may not", () => {
    const problem = answering([{ k: int(), x: real().with({ decimals: 0 }) }], { k: 0, x: -0.3 });
    expectVerdicts(problem, ["0 0", "0 -0"], ["-0 0", "0 0.0", "0 -1"]);
  });

  test("gets a mistake's hint whichever way a half of the wrong answer is rounded", () => {
    const mistakes = [{ id: "eighth", hint: "H.", solve: () => ({ x: 0.125 }) }];
    const problem = answering([{ x: money }], { x: 1 }, { mistakes });
    expect(["0.11", "0.12", "0.13", "0.14"].map((x) => judge(problem, x).hints.length)).toEqual([0, 1, 1, 0]);
  });

  test("is found in a list, a matrix, an author's print and a streamed output", () => {
    expectVerdicts(answering([{ x: list(money) }], { x: [1, 0.125] }), ["1.00 0.13"], ["1.01 0.13"]);
    expectVerdicts(answering([{ x: matrix(money) }], { x: [[1], [0.125]] }), ["1.00\n0.13"], ["1.01\n0.13"]);
    const print = ({ x }: any) => `A1=${x.toFixed(2)}%.`;
    const [right, wrong] = [
      ["A1=0.12%.", "A1=0.13%."],
      ["A1=0.14%.", "A2=0.13%.", "A1=0.125%.", "A1=0.13"],
    ];
    expectVerdicts(answering([{ x: money }], { x: 0.125 }, { print }), right, wrong);
    const streamed = { layout: [{ x: money }], text: (x: number) => print({ x }), json: (x: number) => `{"x":${x}}` };
    expectVerdicts(answering(streamed, 0.125, { print }), right, wrong);
  });

  test("with other decimals gets the rule whatever its value, and the hint if the value is right", () => {
    const five = answering([{ k: int(), x: money }], { k: 1, x: 5 });
    const message = "Line 1 differs from the answer. That number must have exactly 2 decimals.";
    for (const x of ["5", "5.0", "5e0", "5.000001"]) {
      expect(judge(five, `1 ${x}`)).toMatchObject({ message, column: 3, hints: [{ id: "slip-decimals" }] });
    }
    expect(judge(five, "1 7.0")).toMatchObject({ message, hints: [] });
    expect(judge(five, "1 7.00")).toMatchObject({ message: "Line 1 differs from the answer.", hints: [] });
    expect(judge(five, "2 5.0").message).toBe("Line 1 differs from the answer.");
    expect(judge(five, "Enter n: 1 5.0").hints.map(({ id }) => id)).toEqual(["slip-extra-text", "slip-decimals"]);
  });

  const mean = defineProblem({
    ...BASICS,
    input: [{ n: int(1, 8) }, { values: list(real(-100, 100), "n") }],
    output: [{ mean: money }],
    samples: ["2\n0.25 0"],
    solve: ({ n, values }) => ({ mean: values.reduce((sum, value) => sum + value) / n }),
  });
  /** In whole cents, so that nothing is lost. */
  const centsOf = (input: string) =>
    input
      .trim()
      .split(/\s+/)
      .slice(1)
      .map((value) => Math.round(100 * +value));
  const sumOf = (values: number[]) => values.reduce((sum, value) => sum + value);

  test("passes a mean that is summed backwards or exactly, and fails one that is cut short", () => {
    const suite = ["0", "1", "2"].flatMap((seed) => tests(mean, { seed, count: 30 }).tests);
    const scoreOf = (program: (cents: number[]) => number) =>
      grade(
        mean,
        suite.map(({ input }) => ({ input, output: program(centsOf(input)).toFixed(2) })),
      ).score;
    expect(scoreOf((cents) => sumOf(cents.map((cent) => cent / 100).reverse()) / cents.length)).toBe(1);
    expect(scoreOf((cents) => Math.round(sumOf(cents) / cents.length) / 100)).toBe(1);
    expect(scoreOf((cents) => Math.trunc(sumOf(cents) / cents.length) / 100)).toBeLessThan(0.9);
  });

  test.each(["qingdao", "luogu", "files", "dmoj"] as const)(
    "at a half reaches %s only if it can judge one",
    (system) => {
      const exercise = {
        problem: mean,
        options: {},
        suite: { seed: "0", count: 20, generator: 1 },
        language: "en" as const,
      };
      const inputs = flatTestFiles(exercise, system).filter(({ path }) => path.endsWith(".in"));
      const halves = inputs
        .map(({ text }) => centsOf(text))
        .filter((cents) => Math.abs((sumOf(cents) / cents.length) % 1) === 0.5);
      expect([inputs.length, halves.length > 0]).toEqual([20, system === "dmoj"]);
      const always = () => flatTestFiles({ ...exercise, problem: answering([{ x: money }], { x: 0.125 }) }, system);
      if (system !== "dmoj") expect(always).toThrow("round differently");
    },
  );
});

describe("a real with a tolerance", () => {
  test.each([
    [0.1, "0.100001 0.099999 1e-1 .1", "0.1000011 0.0999989"],
    [0, "0.000001 -0.000001 -0 0", "0.0000011"],
    [300, "300.0003 299.9997 300", "300.00031"],
  ])("%d is any of %s, and none of %s", (x, right, wrong) => {
    expectVerdicts(answering([{ x: real() }], { x }), right.split(" "), wrong.split(" "));
  });

  test("passes at just the tolerance, whatever doubles make of the two", () => {
    const x = Array.from({ length: 999 }, (_, index) => index / 1000);
    const off = (millionths: number) => x.map((_, index) => `${1000 * index + millionths}e-6`).join(" ");
    expectVerdicts(answering([{ x: list(real()) }], { x }), [off(1), off(-1)], [off(2)]);
  });

  test("is refused where its decimals are too few to hold a value that closely", () => {
    const third = (decimals: number) => answering([{ x: real().with({ decimals, tolerance: 1e-4 }) }], { x: 1 / 3 });
    expect(() => third(2)).toThrow("Give only decimals, or only tolerance.");
    expectVerdicts(third(4), ["0.3333", "0.33333333"], ["0.33"]);
  });

  test("is never near a stored number that no double can hold", () => {
    const cases = [{ input: "1\n", output: `${"9".repeat(400)}\n`, name: "long" }];
    const stored = {
      ...BASICS,
      judging: { tolerance: 1e-6 },
      python: {},
      cases,
      isGenerated: false,
      pools: [],
    };
    expectVerdicts(storedProblem(stored as any), ["9".repeat(400)], ["1.0"]);
  });

  test("passes at just the tolerance when a function returns it", () => {
    const { input: _, ...rest } = BASICS;
    const problem = defineFunction({
      ...rest,
      name: "f",
      parameters: {},
      returns: real(),
      samples: ["f()"],
      solve: () => 0.1,
    });
    const verdicts = ["0.100001", "0.1000011"].map((output) => check(problem, { input: "f()", output }).verdict);
    expect(verdicts).toEqual(["accepted", "wrong_answer"]);
  });

  test("is found inside a token, and leaves a word beside it exact", () => {
    const print = ({ x }: any) => `(${x.toFixed(8)},${x.toFixed(8)}).`;
    expectVerdicts(
      answering([{ x: real() }], { x: 2 }, { print }),
      ["(2,2.0000001)."],
      ["(2,2)", "(2;2).", "(2,2.1)."],
    );
    const labelled = answering([{ x: real(), label: text() }], { x: 1.5, label: "v1.50" });
    expectVerdicts(labelled, ["1.5 v1.50"], ["1.5 v1.5", "1.5 v1.5000001"]);
  });
});
