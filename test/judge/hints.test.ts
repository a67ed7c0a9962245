import { describe, expect, test } from "vitest";
import {
  bigint,
  builtInProblems,
  check,
  defineProblem,
  grade,
  int,
  list,
  real,
  rows,
  solveText,
  tests,
  text,
  word,
} from "../../src/index.ts";
import { defaultOptions } from "../../src/problem/problem.ts";
import { encode } from "../../src/text/encoding.ts";
import { bodyText } from "../../src/text/writer.ts";

const idsOf = ({ hints }) => hints.map(({ id }) => id);
const bare = { title: "Test", statement: "A test.", input: [{ n: int(0, 99) }], samples: ["1"] } as const;

const runs: number[] = [];
const square = defineProblem({
  ...bare,
  id: "square",
  input: [{ n: int(0, 99).with({ service: [0, 999] }) }],
  output: [{ square: int() }],
  solve: ({ n }) => ({ square: n * n }),
  work: { unit: "units", limit: 9999, of: ({ n }) => n },
  mistakes: [
    { id: "doubled", hint: "Doubled?", solve: ({ n }) => ({ square: 2 * n }) },
    { id: "plus-three", hint: "Plus three?", solve: ({ n }) => ({ square: n + 3 }) },
    { id: "silent-on-four", hint: "Silent?", print: ({ n }) => (n === 4 ? "" : `${n * n + (n === 7 ? 1 : 0)}`) },
    { id: "watched", hint: "Watched?", print: ({ n }) => `-${runs.push(n)}` },
  ],
});
const gradeSquares = (outputs: Record<number, string | number>) =>
  grade(
    square,
    Object.entries(outputs)
      .map(([input, output]) => ({ input, output: `${output}` }))
      .reverse(),
  );

test("a column and a quote count whole characters, even two that start with the same bytes", () => {
  const start = "中😀".repeat(20);
  const echo = defineProblem({ ...bare, id: "echo", output: [{ line: text() }], solve: () => ({ line: `${start}é` }) });
  expect(check(echo, { input: "1", output: `${start}è` })).toMatchObject({
    column: 41,
    expected: `…${"中😀".repeat(15)}é`,
    actual: `…${"中😀".repeat(15)}è`,
  });
});

describe("known mistakes", () => {
  test("one input that can't tell two apart says so, once", () => {
    expect(check(square, { input: "3", output: "6" }).hints).toEqual([
      { id: "doubled", message: "2 known mistakes print just this, and this input can't tell them apart. Doubled?" },
      { id: "plus-three", message: "Plus three?" },
    ]);
    expect(check(square, { input: "5", output: "10" }).hints).toEqual([{ id: "doubled", message: "Doubled?" }]);
  });

  test("a passed case rules out a mistake that would have failed it, in each case's hints too", () => {
    const result = gradeSquares({ 3: 6, 2: 4 });
    expect([result, ...result.results].map(idsOf)).toEqual([["doubled"], ["doubled"], []]);
    expect(idsOf(gradeSquares({ 3: 6, 5: 25 }))).toEqual([]);
  });

  test("a wrong output that a mistake does not print rules it out", () => {
    expect(gradeSquares({ 5: 10, 6: 13 }).results.map(idsOf)).toEqual([[], []]);
  });

  test("a case with no output, or above contest size, counts neither way", () => {
    const result = gradeSquares({ 5: 10, 6: "", 7: " \n", 8: 16, 500: 1 });
    expect([result, ...result.results].map(idsOf)).toEqual([["doubled"], [], ["doubled"], [], [], ["doubled"]]);
    expect(idsOf(gradeSquares({ 4: "", 5: 25 }))).toEqual([]);
    expect(idsOf(gradeSquares({ 4: "", 7: 50 }))).toEqual(["silent-on-four"]);
  });

  test("a mistake is dropped at the smallest wrong case, and none runs for right or empty outputs", () => {
    runs.length = 0;
    gradeSquares({ 1: 1, 9: 81, 10: "" });
    expect(runs).toEqual([]);
    gradeSquares({ 2: 4, 5: 10, 50: 100, 90: 180 });
    expect(runs).toEqual([5]);
  });
});

test("valleys' empty output is called empty, and gets no hint", () => {
  expect(check("valleys", { input: "1 1\n1000", output: "" })).toMatchObject({
    message: expect.stringMatching(/is empty/),
    hints: [],
  });
});

describe.each(builtInProblems as any[])("$id", (problem) => {
  const suite = tests(problem).tests;
  const answered = suite.filter(({ output }) => output.trim());

  test("calls an empty output empty, with no hint", () => {
    const { hints, results } = grade(
      problem,
      answered.map(({ input }) => ({ input, output: "\n" })),
    );
    expect([hints, new Set(results.map(({ message }) => message))]).toEqual([
      [],
      new Set(["The output is empty, but the answer goes on."]),
    ]);
  });

  test("names a prompt or a debug line before any right answer", () => {
    for (const { input, output } of answered) {
      for (const prompt of ["Enter the input: ", "请输入：", "n = 3\n\n"]) {
        expect(idsOf(check(problem, { input, output: prompt + output })), input).toEqual(["slip-extra-text"]);
      }
    }
  });

  test("keeps a mistake's hint through a crash, and never takes one answer for another's slip", () => {
    const read = (input) => problem.format("contest").read(encode(input));
    for (const { id, print } of problem.mistakes) {
      const cases = suite.map(({ input }) => ({
        input,
        output: bodyText(print(read(input), defaultOptions(problem))),
      }));
      const shown = cases.filter(({ output }, at) => output.trim() && output !== suite[at].output);
      if (shown.length > 1) shown[0].output = "";
      if (grade(problem, cases).results.some(({ verdict }, at) => verdict !== "accepted" && cases[at].output.trim())) {
        expect(idsOf(grade(problem, cases))).toContain(id);
      }
    }
    const shifted = suite.map(({ input }, at) => ({ input, output: suite[(at + 1) % suite.length].output }));
    expect(idsOf(grade(problem, shifted))).toEqual([]);
  });
});

const own = {
  power: defineProblem({ ...bare, id: "p", output: [{ p: bigint() }], solve: ({ n }) => ({ p: 3n ** BigInt(n) }) }),
  pair: defineProblem({ ...bare, id: "l", output: [{ l: list(int()) }], solve: ({ n }) => ({ l: [n, n + 1] }) }),
  names: defineProblem({ ...bare, id: "w", output: [{ w: rows(word()) }], solve: () => ({ w: ["ann", "bob"] }) }),
  half: defineProblem({ ...bare, id: "h", output: [{ h: real() }], solve: ({ n }) => ({ h: n / 2 }) }),
  greeting: defineProblem({ ...bare, id: "g", output: [{ g: text() }], solve: () => ({ g: "¡Hola！ 1" }) }),
};
const BOWL = "3 3\n9 5 5\n9 4 5\n8 7 6\n";

test.each([
  ["ball", "3 3", "Enter n and m: 2", ["extra-text"]],
  ["ball", "3 3", "Result=2", ["extra-text"]],
  ["ball", "3 3", "The answer is 2", ["extra-text"]],
  ["ball", "3 3", "3 3\n2", ["extra-text"]],
  ["ball", "3 3", "2.0", ["decimal-point"]],
  ["ball", "3 3", "2.000000", ["decimal-point"]],
  ["ball", "3 3", "[2]", ["collection"]],
  ["ball", "3 3", "n? [2.0]", ["extra-text", "collection", "decimal-point"]],
  ["ball", "3 3", "Enter n and m: 3", ["extra-text"]],
  ["ball", "3 3", "Enter n and m: 12", ["extra-text"]],
  ["ball", "3 3", "1\n2\n3", []],
  ["ball", "3 3", "2.05", []],
  ["valleys", "1 1\n5", "(1, 1)", ["collection"]],
  ["valleys", "1 2\n5 5", "[]", ["collection"]],
  ["valleys", "1 2\n5 5", "No valleys", ["extra-text"]],
  ["valleys", BOWL, "3 3\n2 2", []],
  ["knight", "1 1", "[(3, 2), (2, 3)]", ["collection"]],
  ["bishops", "2 2\nX.\n.X", "['(1,1)<->(2,2)', '(2,2)<->(1,1)']", ["collection"]],
  ["seat", "4 5 1 2 3\n4 2 4 3\n2 3 3 3\n2 5 2 4", "[2]\n[2, 4]", ["collection"]],
  ["twostack", "3\n2 3 1", "['a', 'c', 'a', 'b', 'b', 'd']", ["collection"]],
  ["word", "error", "lucky word 2", ["case-or-spacing"]],
  ["word", "error", "LuckyWord\n2", ["case-or-spacing"]],
  ["word", "error", "lucky word 3", []],
  ["power", "21", "1870418611", ["wrapped-32"]],
  ["power", "20", "-808182895", ["wrapped-32"]],
  ["power", "40", "-6289078614652622815", ["wrapped-64"]],
  ["power", "21", "1870418612", []],
  ["pair", "4", "[4, 5]", ["collection"]],
  ["pair", "4", "3\n4 5", []],
  ["names", "1", "eve\nann\nbob", []],
  ["names", "1", "n: ann\nbob", ["extra-text"]],
  ["half", "3", "Half: 1.5", ["extra-text"]],
])("%s on %j: %j shows the slips %j", (id, input, output, slips) => {
  const found = idsOf(check(own[id] ?? id, { input, output })).filter((each) => each.startsWith("slip-"));
  expect(found).toEqual(slips.map((slip) => `slip-${slip}`));
});

test("a grade names a slip that any case shows, once", () => {
  expect(idsOf(gradeSquares({ 2: "4.0", 3: "9.0", 5: "7.0", 6: "" }))).toEqual(["slip-decimal-point"]);
});

test.each([
  ["yes", "case-or-spacing"],
  [" NO", "case-or-spacing"],
  ["['YES']", "collection"],
  ["Valley? NO", "extra-text"],
  ["True", "not-an-answer"],
  ["YES\n\u200b", "not-an-answer"],
])("is-valley names the slip in %j alike, whichever answer is right", (output, slip) => {
  const [yes, no] = ["2 2", "1 1"].map((cell) =>
    check("is-valley", { input: BOWL + cell, output }).hints.filter(({ id }) => id.startsWith("slip-")),
  );
  expect(yes).toEqual(no);
  expect(idsOf({ hints: yes })).toEqual([`slip-${slip}`]);
});

test.each([
  ["ball", "3 3", "2\u200b", /^Line 1 holds U\+200B, a character that can't be seen/],
  ["ball", "3 3", "2\0", /U\+0000/],
  ["ball", "3 3", "\ufeff\ufeff2", /U\+FEFF, a byte order mark too many/],
  ["ball", "3 3", "２", /U\+FF12, a full-width "2"/],
  ["bishops", "2 2\nX.\n.X", "(2,2)<->(1,1)\n(1，1)<->(2,2)", /^Line 2 holds "，" \(U\+FF0C, a full-width ","/],
  ["knight", "1 1", "2\u00a03\n3 2", /U\+00A0/],
  ["word", "error", "Lucky Word\r\r\n2\r\r\n", /\\r\\r\\n/],
  ["knight", "1 1", "2 3\r\r\n3 2\r\r\n", /\\r\\r\\n/],
  ["ball", "3 3", "3\r\r\n", /^Line 1 differs/],
  ["word", "error", "No Answer\n0\u200b", /^Line 1 differs/],
  ["ball", "3 3", "答案：3", /^Line 1 differs/],
  ["greeting", "1", "¡Hola！ 2", /^Line 1 differs/],
])("%s on %j: what can't be seen in %j is named, if it is the fault", (id, input, output, message) => {
  expect(check(own[id] ?? id, { input, output }).message).toMatch(message);
});

test.each([[[0x32, 0xf1, 0x0a]], [[0xff, 0xfe, 0x32, 0, 0, 0xd8]]])(
  "an output of the bytes %j is told what such an input is",
  (bytes) => {
    const file = Uint8Array.from(bytes);
    const { message } = check("ball", { input: "3 3", output: file });
    expect(() => solveText("ball", file)).toThrow(expect.objectContaining({ message }));
  },
);

test("a message does not tell how much of a line is right", () => {
  const messages = ["1\u200b", "9\u200b"].map((output) => check("ball", { input: "3 5", output }).message);
  expect(messages[0]).toBe(messages[1]);
});

test.each([
  ["seat", "4 5 1 2\n4 2 4 3\n2 3 3 3\n2 5 2 4", "missing_value", 1, 8, /number of pairs \(D\)/],
  ["seat", "4 5 1 2\n4 2 4 3", "missing_value", 1, 8, /number of pairs \(D\)/],
  ["valleys", "3\n9 5 5\n9 4 5\n8 7 6", "missing_value", 1, 2, /number of columns/],
  ["valleys", "2\n-1 5\n5 0", "missing_value", 1, 2, /number of columns/],
  ["valleys", "2\n0\n1 5\n5 0", "out_of_range", 2, 1, /number of columns/],
  ["valleys", "2\n2\n1 5\n5", "wrong_shape", 4, 2, /row 2/],
  ["knight", "2\n7 8", "extra_value", 2, 3, /"8"/],
  ["knight", "2，7", "not_an_integer", 1, 2, /full-width ","/],
  ["knight", "２ ７", "not_an_integer", 1, 1, /full-width "2"/],
])("the fault in %s's input %j is placed at its cause", (id, input, code, line, column, detail) => {
  expect(() => solveText(id as any, input)).toThrow(
    expect.objectContaining({ faults: [{ code, line, column, detail: expect.stringMatching(detail) }] }),
  );
});

test("seat marks the aisle that it blames", () => {
  expect(check("seat", { input: "5 5 2 2 1\n1 1 2 1", output: "2 5\n1 3" })).toMatchObject({
    message: expect.stringContaining('"5"'),
    line: 1,
    column: 3,
  });
});
