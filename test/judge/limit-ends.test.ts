import { describe, expect, test } from "vitest";
import * as kit from "../../src/kit.ts";
import { unreachedEnds } from "../../src/problem/limit-ends.ts";
import { DEFAULT_COUNT, generateInputs } from "../../src/problem/suite.ts";
import { verifyProblem } from "../../src/problem/verify.ts";

const { bigint, cases, count, graph, grid, int, list, matrix, permutation, real, rows, tree, tuple, word } = kit;

const define = (input: any, sample: string, rest: any = {}) =>
  kit.defineProblem({
    id: "own",
    title: "Own",
    statement: "Count the characters.",
    input,
    output: [{ length: int() }],
    samples: [sample],
    solve: (given: any) => ({ length: JSON.stringify(given).length }),
    ...rest,
  });

const FORMATS: Record<string, [input: any, sample: string, unreachedBySample: string[]]> = {
  "a list that may be empty": [
    [{ n: count(0, 200) }, { a: list(int(-9, 9), "n") }],
    "1\n9",
    ["n = 0", "n = 200", "a[i] = -9"],
  ],
  "dependent ranges": [
    [{ n: int(2, 90), k: int(0, "n-1"), j: int("k", "2*n") }],
    "5 4 4",
    ["n = 2", "n = 90", "k = 0", "j = 2*n"],
  ],
  queries: [
    [
      { n: int(1, 99), q: count(0, 99) },
      { p: permutation("n") },
      { ranges: rows({ l: int(1, "n"), r: int("l", "n") }, "q") },
    ],
    "2 1\n2 1\n1 2",
    ["n = 1", "n = 99", "q = 0", "q = 99", "l = n", "r = l"],
  ],
  "a matrix": [
    [{ r: count(1, 9), c: count(1, 9) }, { m: matrix(int(0, 99), "r", "c") }],
    "1 1\n0",
    ["r = 9", "c = 9", "m[i][j] = 99"],
  ],
  "a grid": [[{ r: count(1, 9), c: count(2, 9) }, { g: grid("#.", "r", "c") }], "1 2\n#.", ["r = 9", "c = 9"]],
  "words, reals and big integers": [
    [{ w: word(2, 30), x: real(0.5, 2), b: bigint(1n, 9n ** 9n) }],
    "ab 2.00 387420489",
    ["|w| = 30", "x = 0.5", "b = 1"],
  ],
  cases: [
    [
      { t: count(1, 5) },
      { all: cases([{ n: count(1, 50) }, { points: rows(tuple(int(0, 7), int(0, 7)), "n") }], "t") },
    ],
    "1\n1\n0 7",
    ["t = 5", "n = 50"],
  ],
  "a tree": [[{ n: int(1, 60) }, { edges: tree("n", int(1, 9)) }], "2\n1 2 9", ["n = 1", "n = 60", "weight = 1"]],
  "a graph": [
    [{ n: int(2, 60), m: count(0, 200) }, { edges: graph("n", "m") }],
    "3 1\n1 2",
    ["n = 2", "n = 60", "m = 0", "m = 200", "u, v = n"],
  ],
};

describe.each(Object.entries(FORMATS))("%s", (_, [input, sample, unreached]) => {
  test("the ends that one input misses are named", () => {
    expect(unreachedEnds(define(input, sample).format("contest"), [sample])).toEqual(unreached);
  });

  test.each([0, 9])("the derived suite reaches every end, beside %i shapes of the author's", (own) => {
    const problem = define(input, sample);
    const chosen = Array.from(generateInputs(problem, { seed: "own", count: 40, generator: 1 }), (each) => each.input);
    const shaped = define(input, sample, { shapes: chosen.slice(40 - own) });
    for (let turn = 0; turn < 60; turn++) {
      const suite = generateInputs(shaped, {
        seed: `${turn >> 1}`,
        count: DEFAULT_COUNT,
        generator: turn % 2 ? 1 : 201,
      });
      expect(
        unreachedEnds(
          shaped.format("contest"),
          Array.from(suite, (each) => each.input),
        ),
      ).toEqual([]);
    }
  });
});

describe("verify warns", () => {
  const input = [{ n: int(1, 50), k: int(0, "n-1") }];
  const solve = ({ n, k }: any) => ({ length: 100 * n + k });

  test("of ends that the suite misses", () => {
    const filler = [{ name: "middle", make: (random: kit.Random) => ({ n: random.int(10, 50), k: random.int(1, 8) }) }];
    const generators = [{ opening: [{ name: "largest", make: () => ({ n: 50, k: 49 }) }], filler }];
    expect(verifyProblem(define(input, "2 1", { solve, generators }))).toEqual([
      { level: "warning", member: "shapes", message: expect.stringContaining("has n = 1, or k = 0. Add a shape") },
    ]);
  });

  test("of two mistakes that the suite can't tell apart, until a shape does", () => {
    const mistakes = [
      { id: "no-k", hint: "?", solve: ({ n }: any) => ({ length: n }) },
      { id: "nearly-no-k", hint: "?", solve: ({ n, k }: any) => ({ length: n === 37 && k === 23 ? 0 : n }) },
    ];
    expect(verifyProblem(define(input, "2 1", { solve, mistakes }))).toEqual([
      { level: "warning", member: "mistakes.nearly-no-k", message: expect.stringContaining("the same as no-k") },
    ]);
    expect(verifyProblem(define(input, "2 1", { solve, mistakes, shapes: ["37 23"] }))).toEqual([]);
  });
});
