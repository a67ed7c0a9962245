import { describe, expect, test } from "vitest";
import {
  cases,
  count,
  createApp,
  defineProblem,
  graph,
  int,
  list,
  real,
  rows,
  solveText,
  tests,
  tree,
  word,
} from "../../src/index.ts";
import { problems } from "../../src/problems/index.ts";
import { postJson, postText } from "../support.ts";
import { expectFault } from "./helpers.ts";

const smaller = async (id: string, input: string): Promise<string[]> =>
  ((await (await postText(`/v1/problems/${id}/shrink`, input)).json()) as any).inputs;

describe.each(problems)("shrinking $id", (problem) => {
  test("gives at most 100 distinct contest inputs, each smaller, the smallest first", async () => {
    for (const { input } of tests(problem, { count: 12 }).tests.slice(-3)) {
      const inputs = await smaller(problem.id, input);
      expect(inputs.length).toBeLessThanOrEqual(100);
      const inOrder = [...new Set([...inputs, input])].sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
      expect([...inputs, input]).toEqual(inOrder);
      for (const each of inputs) expect(() => solveText(problem, each, { limits: "contest" })).not.toThrow();
    }
  });
});

test.each([
  ["a permutation is renumbered", "twostack", "5\n2 5 3 4 1", "4\n2 3 4 1\n"],
  ["an index follows its cell", "is-valley", "3 2\n7 8\n5 6\n3 4\n3 2", "2 2\n5 6\n3 4\n2 2\n"],
  [
    "a pair follows its rows, and one in a row that goes is dropped",
    "seat",
    "9 2 0 0 2\n1 1 1 2\n8 1 9 1",
    "8 2 0 0 1\n7 1 8 1\n",
  ],
  ["a tie closes an aisle", "seat", "4 2 2 0 2\n1 1 2 1\n3 1 4 1", "4 2 1 0 1\n1 1 2 1\n"],
  ["a new corner becomes 0", "message", "2 3\n0 3 9\n2 8 0", "2 2\n0 3\n2 0\n"],
  ["a row and a column go together", "bishops", "3 3\nX..\n...\n..X", "2 2\nX.\n.X\n"],
  ["a character goes", "word", "error", "eror\n"],
  ["a value falls", "ball", "30 30", "30 29\n"],
  ["an input past the contest limits comes inside them", "ball", "900 900", "30 30\n"],
])("%s", async (_, id, input, candidate) => {
  expect(await smaller(id, input)).toContain(candidate);
});

test("the smallest input has none, JSON is taken too, and a faulty input is refused with its place", async () => {
  expect(await smaller("ball", "3 1")).toEqual([]);
  expect(await expectFault(await postText("/v1/problems/word/shrink", "a".repeat(200_000)))).toMatchObject({
    code: "not_contest_size",
  });
  expect(await (await postJson("/v1/problems/ball/shrink", { players: 3, passes: 2 })).json()).toEqual({
    inputs: ["3 1\n"],
  });
  expect(await expectFault(await postText("/v1/problems/ball/shrink", "3 x"))).toMatchObject({ line: 1, column: 3 });
});

test.each<[string, any, string, string]>([
  [
    "a tree stays one",
    [{ n: int(1, 9) }, { edges: tree("n", int(1, 9)) }],
    "4\n1 2 5\n2 3 6\n3 4 7",
    "3\n1 2 6\n2 3 7\n",
  ],
  [
    "a graph loses a node's edges",
    [{ n: int(1, 9), m: int(0, 9) }, { edges: graph("n", "m") }],
    "4 3\n1 2\n2 3\n3 4",
    "3 1\n2 3\n",
  ],
  [
    "two lists of one length stay alike",
    [{ n: int(1, 9) }, { a: list(int(0, 9), "n") }, { b: list(word(1, 3), "n") }],
    "3\n1 2 3\nx y z",
    "2\n1 3\nx z\n",
  ],
  [
    "a query follows its list",
    [
      { n: count(1, 9), q: count(1, 9) },
      { a: list(int(0, 9), "n") },
      { asked: rows({ from: int(1, "n"), to: int("from", "n") }, "q") },
    ],
    "4 1\n5 6 7 8\n3 4",
    "2 1\n7 8\n1 2\n",
  ],
  [
    "one case of several shrinks",
    [{ t: count(1, 9) }, { all: cases([{ n: count(1, 9) }, { a: list(int(0, 9), "n") }], "t") }],
    "2\n1\n4\n2\n5 6",
    "2\n1\n4\n1\n6\n",
  ],
  ["a real loses its decimals", [{ x: real(-9, 9) }], "-7.25", "-7.00\n"],
])("in a teacher's problem, %s", async (_, input, sample, candidate) => {
  const own = defineProblem({
    id: "own",
    title: "Own",
    statement: "Print 1.",
    input,
    output: [{ one: int() }],
    samples: [sample],
    solve: () => ({ one: 1 }),
  });
  const response = await createApp({ problems: [own] }).request("/v1/problems/own/shrink", {
    method: "POST",
    body: sample,
  });
  expect(((await response.json()) as any).inputs).toContain(candidate);
});
