import { describe, expect, test } from "vitest";
import { check, createApp, defineProblem, field, int, type Problem, text, word } from "../../src/index.ts";
import { verifyProblem } from "../../src/problem/verify.ts";

const DOUBLE = {
  id: "double",
  title: "Double",
  statement: "Double `n`.",
  input: [{ n: int(1, 1000) }],
  output: [{ twice: int() }],
  samples: ["3"],
  solve: ({ n }: any) => ({ twice: 2 * n }),
};
const define = (changes: object): Problem => defineProblem({ ...DOUBLE, ...changes } as any);
const finding = (member: string, words: string, level = "error") => ({
  level,
  member,
  message: expect.stringContaining(words),
});

describe("verify, of a checker", () => {
  test("fails one that lets NaN through", () => {
    const lax = (output: string, { n }: any) => !(Math.abs(Number(output) - 2 * n) > 0);
    expect(verifyProblem(define({ check: lax }))).toContainEqual(finding("check", '"abc" passes test sample-1'));
    expect(verifyProblem(define({ check: (output: string, { n }: any) => Number(output) === 2 * n }))).toEqual([]);
  });

  test("fails one that reads only the first of two numbers, and warns of one that ignores the rest", () => {
    const first = (output: string, { n }: any) => Number.parseInt(output, 10) === 2 * n;
    const pair = { output: [{ a: int(), b: int() }], solve: ({ n }: any) => ({ a: 2 * n, b: n }) };
    expect(verifyProblem(define({ ...pair, check: first }))).toEqual([finding("check", '"6 abc\\n" passes')]);
    expect(verifyProblem(define({ check: first }))).toEqual([finding("check", "what follows", "warning")]);
  });

  test("lets abc be one of many right words, but not right everywhere", () => {
    const words = {
      input: [{ n: int(1, 99) }],
      output: [{ w: word() }],
      solve: ({ n }: any) => ({ w: "x".repeat(n) }),
    };
    const ofLength = (output: string, { n }: any) => /^[a-z]+$/.test(output) && output.length === n;
    expect(verifyProblem(define({ ...words, check: ofLength }))).toEqual([]);
    const lax = (output: string, input: any) => !/^x*$/.test(output) || ofLength(output, input);
    expect(verifyProblem(define({ ...words, check: lax }))).toContainEqual(finding("shapes", '"abc" passes 20 of 20'));
  });
});

test("verify fails an answer that is over the output limit", () => {
  const long = { input: [{ n: int(1, 2) }], samples: ["1"], output: [{ line: text() }] };
  const findings = verifyProblem(
    define({ ...long, solve: ({ n }: any) => ({ line: "x".repeat(n > 1 ? 2 ** 23 : 1) }) }),
    { clock: () => 0 },
  );
  expect(findings).toEqual([finding("output", "these take 8388611")]);
});

test("verify warns of an accent that no keyboard gives", () => {
  const year = define({ output: [{ line: text() }], solve: ({ n }: any) => ({ line: `an\u0303o ${n}` }) });
  expect(verifyProblem(year)).toEqual([finding("solve", "normalize()", "warning")]);
});

describe("verify, with all four inputs in the suite", () => {
  const and = {
    input: [{ a: int(0, 1), b: int(0, 1) }],
    output: [{ both: int() }],
    samples: ["1 1"],
    solve: ({ a, b }: any) => ({ both: a & b }),
  };

  test("asks for no shape", () => {
    expect(verifyProblem(define(and))).toEqual([]);
    expect(verifyProblem(define({ ...and, samples: ["0 0", "0 1", "1 0", "1 1"] }))).toEqual([]);
    const mistakes = [{ id: "product", hint: "H.", solve: ({ a, b }: any) => ({ both: a * b }) }];
    expect(verifyProblem(define({ ...and, mistakes }))).toEqual([finding("mistakes.product", "it is no mistake")]);
  });

  test("still asks where the author's own tests leave one out", () => {
    const generators = [
      { opening: [], filler: [{ name: "zero", make: (random: any) => ({ a: 0, b: random.int(0, 1) }) }] },
    ];
    expect(verifyProblem(define({ ...and, generators }))).toContainEqual(finding("shapes", "Add shapes"));
  });
});

test("verify counts the solver's own time by the clock that it is given", () => {
  let now = 0;
  const settings = { clock: () => now };
  const slowly = <T>(result: T) => {
    now += 1500;
    return result;
  };
  const slowToCheck = [{ twice: field({ pattern: "\\d+", random: () => "1", write: slowly }) }];
  expect(verifyProblem(define({ output: slowToCheck, solve: ({ n }: any) => ({ twice: `${n}` }) }), settings)).toEqual(
    [],
  );
  const slow = define({ solve: (input: any) => slowly(DOUBLE.solve(input)) });
  expect(verifyProblem(slow, settings)).toEqual([finding("solve", "1500 ms")]);
});

describe("a member that is async", () => {
  const members = (give: (result: unknown) => () => unknown): [string, object][] => [
    ["solve", { solve: give({ twice: 6 }) }],
    ["check", { check: give(true) }],
    ["diagnose", { diagnose: give("No.") }],
    ["respace", { respace: give("6") }],
    ["print", { print: give("6") }],
    ["explain", { explain: give({}) }],
    ["picture", { picture: give("<svg/>") }],
    ["bruteForce", { bruteForce: give({ twice: 6 }) }],
    ["rules.0.mend", { rules: [{ text: "T.", mend: give({ n: 1 }) }] }],
    ["shapes.one", { shapes: [{ name: "one", make: give({ n: 1 }) }] }],
    ["mistakes.zero", { mistakes: [{ id: "zero", hint: "H.", print: give("0") }] }],
  ];

  test.each([
    ...members((result) => async () => result),
    ["statement", { statement: async () => "S." }],
    ["rules.0.check", { rules: [{ text: "T.", check: async () => true }] }],
    ["work.of", { work: { unit: "cells", limit: 1, of: async () => 1 } }],
    ["output.text", { output: { layout: DOUBLE.output, text: async function* () {}, json: () => "{}" } }],
  ] as [string, object][])("is refused: %s", (member, changes) => {
    expect(() => define(changes)).toThrow(`${member}: It is async`);
  });

  test.each(members((result) => () => Promise.resolve(result)))(
    "in all but name fails verify: %s",
    (member, changes) => {
      expect(verifyProblem(define(changes))).toEqual([finding(member, "gives a promise")]);
    },
  );

  test("gives no verdict", async () => {
    const problem = define({ check: () => Promise.reject(new Error("Late.")) });
    expect(() => check(problem, { input: "3", output: "6" })).toThrow("check: It is async");
    const request = { method: "POST", body: JSON.stringify({ input: "3", output: "6" }) };
    expect((await createApp({ problems: [problem] }).request("/v1/problems/double/check", request)).status).toBe(500);
  });
});

test.each<[string, () => unknown]>([
  ["a string", () => '{"twice": 6}\n'],
  ["chunks", () => ["{\n", '"twice": 6\n', "}\r\n", " \n"].map((line) => new TextEncoder().encode(line))],
])("an explanation joins an author's JSON that ends in a newline, as %s", async (_, json) => {
  const problem = define({ output: { layout: DOUBLE.output, text: () => "6", json }, explain: () => ({ half: 3 }) });
  const response = await createApp({ problems: [problem] }).request("/v1/problems/double/solve?explain=true", {
    method: "POST",
    body: "3",
  });
  expect(await response.json()).toEqual({ twice: 6, explanation: { half: 3 } });
});
