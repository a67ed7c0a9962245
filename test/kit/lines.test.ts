/** What a first course needs besides the gallery's inputs: fixed words, plain text and no input. */
import { describe, expect, test } from "vitest";
import {
  cases,
  check,
  count,
  createApp,
  defineProblem,
  field,
  grid,
  int,
  line,
  list,
  matrix,
  oneOf,
  type Problem,
  rawText,
  real,
  rowNumber,
  rows,
  solve,
  solveText,
  tests,
  text,
  word,
} from "../../src/index.ts";
import { statementOf } from "../../src/problem/statement/index.ts";
import { verifyProblem } from "../../src/problem/verify.ts";
import { gallery } from "./gallery.ts";

const BASE = { id: "a", title: "A", statement: "Go.", input: [{ n: int(1, 99) }], output: "text", samples: ["3"] };
const define = (changes: object): Problem =>
  defineProblem({ ...BASE, solve: ({ n }: any) => `${n}`, ...changes } as any);
const answering = (output: unknown, answer: unknown) => define({ output, solve: () => answer });
const verdictOf = (problem: Problem, output: string) => check(problem, { input: "3", output }).verdict;

const two = int().with({ zeroPad: 2 });
const cents = real().with({ decimals: 2 });
const roots = oneOf({
  none: line("No roots"),
  two: [line("R1 = {a}", { a: cents }), line("R2 = {b}", { b: cents })],
  one: { x: cents },
});

describe("an output", () => {
  test.each<[string, object[], object]>([
    ["TOTAL = R$ 684.54\n", [line("TOTAL = R$ {total}", { total: cents })], { total: 684.5412 }],
    ["09:05:00\n", [line("{h}:{m}:{s}", { s: two, m: two, h: two })], { h: 9, m: 5, s: 0 }],
    ["-5 -005 123\n", [{ a: two, b: int().with({ zeroPad: 4 }), c: two }], { a: -5, b: -5, c: 123 }],
    [
      "  7   1.50 3\n",
      [{ a: int().with({ spacePad: 3 }), b: cents.with({ spacePad: 6 }), c: cents.with({ decimals: 0 }) }],
      { a: 7, b: 1.5, c: 3 },
    ],
    [
      "  {1,2}  !\n",
      [line("  {{all}}  {s}!", { all: list(int()).with({ separator: "," }), s: text() })],
      { all: [1, 2], s: "" },
    ],
    ["Found:\n", [line("Found: {all}", { all: list(int()) })], { all: [] }],
    ["1\t2\n", [{ table: matrix(int()).with({ separator: "\t" }) }], { table: [[1, 2]] }],
    ["Hello\n\n", [line("Hello"), line("")], {}],
    [
      "#1\n4\n#2\n5\nEND\n",
      [{ all: cases([line("#{i}", { i: rowNumber() }), { x: int() }]).with({ until: "END" }) }],
      { all: [{ x: 4 }, { x: 5 }] },
    ],
    ["No roots\n", [{ roots }], { roots: { kind: "none" } }],
    ["R1 = 1.00\nR2 = -2.00\n", [{ roots }], { roots: { kind: "two", a: 1, b: -2 } }],
    ["one 0.50\n", [{ roots }], { roots: { kind: "one", x: 0.5 } }],
  ])("is written as %j, and its JSON has only the values", (printed, output, answer) => {
    expect(solveText(answering(output, answer), "3")).toBe(printed);
    expect(solve(answering(output, answer), { n: 3 })).toEqual(answer);
  });

  test("has its reals judged among fixed words, in whichever shape it takes", () => {
    const problem = answering([{ roots }], { roots: { kind: "two", a: 0.125, b: 2 } });
    const outputs = [
      "R1 = 0.12\nR2 = 2.00",
      "R1 = 0.13\nR2 = 2.00",
      "R1 = 0.14\nR2 = 2.00",
      "R1 = 0.12\nR2 = 2.0",
      "R1 = 0.12\nR3 = 2.00",
    ];
    expect(outputs.map((output) => verdictOf(problem, output) === "accepted")).toEqual([
      true,
      true,
      false,
      false,
      false,
    ]);
  });

  test("of plain text is what solve gives, and a sample keeps its leading spaces", () => {
    const drawing = ({ n }: any) => `${" ".repeat(n)}*\n *`;
    const mistakes = [{ id: "flat", hint: "Flat?", solve: () => "*" }];
    const samples = [
      { input: "3", output: "   *\n *" },
      { input: "1", output: "\n    *\n    *" },
    ];
    const problem = define({ solve: drawing, mistakes, samples });
    expect(solveText(problem, "2")).toBe("  *\n *\n");
    expect(solve(problem, { n: 1 })).toEqual({ text: " *\n *" });
    expect(check(problem, { input: "3", output: "*" }).hints).toMatchObject([{ id: "flat" }]);
    expect(verifyProblem(problem).map(({ member }) => member)).toEqual(["samples.1"]);
  });

  test.each<[string, unknown, unknown]>([
    ["which is text. Found 5", "text", 5],
    ["at /roots/kind", [{ roots }], { roots: { kind: "three" } }],
    ["at /roots/b", [{ roots }], { roots: { kind: "two", a: 1, b: NaN } }],
    ["at /roots.", [{ roots }], { roots: null }],
  ])("that does not fit is never sent: %s", (words, output, answer) => {
    expect(() => solveText(answering(output, answer), "3")).toThrow(words);
  });
});

test("a problem with no input has one test, and takes an empty body or object", async () => {
  const problem = define({ input: [], samples: [""], solve: () => "Hello" });
  const post = (body: string) =>
    createApp({ problems: [problem] }).request("/v1/problems/a/solve?limits=contest", { method: "POST", body });
  expect([await (await post("")).text(), await (await post("{}")).json()]).toEqual(["Hello\n", { text: "Hello" }]);
  expect((await post("1")).status).toBe(422);
  expect(tests(problem).tests).toMatchObject([{ input: "", output: "Hello\n" }]);
  expect(verifyProblem(problem)).toEqual([]);
  expect(statementOf(problem, "en", {}).body).toContain("There is no input.");
});

test("verify says when no test has a list of its greatest length", () => {
  const rules = [{ text: "Short.", check: ({ n }: any) => n.length < 50 }];
  const findings = verifyProblem(define({ input: [{ n: list(int(1, 9), [1, 50]) }], rules }));
  expect(findings).toMatchObject([{ level: "warning", message: expect.stringContaining("has |n| = 50.") }]);
});

test.each([
  ["to-the-end", "`values`: 0 to 50 items; they go on to the end of the line."],
  ["uncounted", "`lines`: 1 to 20 rows; they go on to the end of the input."],
  ["sentinels", '`pairs`: 1 to 20 rows; "0 0" ends them, and is not one of them.'],
  ["uncounted", "1 ≤ `|lines[i][j]|` ≤ 30"],
  ["sentinels", "`names`: 0 to 9 rows; an empty line ends them."],
  ["raw", "`story`: any number of lines, to the end of the input, with tabs too."],
  ["commands", '`commands[i]`: it starts with "2", "insert", "deleteFirst", "go" or "fill".'],
  ["numbered", "`marks[i].id`: its place in the list, counting from 0."],
  ["worded", "`h`: with leading zeros up to 2 digits."],
])("the statement of %s says %s", (id, sentence) => {
  const { problem } = gallery.find((each) => each.id === id) as (typeof gallery)[0];
  expect(statementOf(problem, "en", {}).body).toContain(`- ${sentence}`);
});

const digit = int(0, 9);
test.each<[string, () => object[]]>([
  ["so put it last, or end it", () => [{ x: rows(digit, [1, 9]) }, { y: digit }]],
  ["so put it last, or end it", () => [{ x: cases([{ y: rows(digit, [1, 9]) }], 2) }]],
  ["rest of the input, so put it last", () => [{ x: rawText(0, 9) }, { y: digit }]],
  ["put it last in its { }", () => [{ x: list(digit, [1, 9]), y: digit }]],
  ["put it last in its { }", () => [{ x: word(0, 9), y: digit }]],
  ["never empty", () => [{ x: list(word(0, 9), 2) }]],
  ["as in [1, 100]", () => [{ x: list(digit, [-1, 9]) }]],
  ["Give the least, then the greatest", () => [{ x: list(digit, [9, 1]) }]],
  ['Found "1,9"', () => [{ x: grid("#.", [1, 9] as any, 2) }]],
  ["give the length as a range", () => [{ x: rows(digit, 3).with({ until: "0" }) }]],
  ['until: "0 0"', () => [{ x: rows(digit, [1, 9]).with({ until: 0 as any }) }]],
  ['until: "0 0"', () => [{ x: list(digit, [1, 9]).with({ until: "" }) }]],
  ["Only an output has a separator", () => [{ x: list(digit, 2).with({ separator: "," }) }]],
  ["Only an output has spacePad", () => [{ x: digit.with({ spacePad: 2 }) }]],
  ["the width to pad to", () => [{ x: digit.with({ zeroPad: true as any }) }]],
  ["inside rows or cases", () => [{ i: rowNumber(), x: digit }]],
  ["names each field once", () => [line("{x} {y}", { x: digit })]],
  ["Give one line", () => [line("a\nb")]],
  ["Put a space or a word after it", () => [line("{x}{y}", { x: digit, y: digit })]],
  ['"." ends it', () => [line("{x}.", { x: text(1, 9) })]],
  ['"." ends it', () => [line("{x}.", { x: real(0, 9) })]],
  ["none called kind", () => [{ x: oneOf({ a: { kind: digit } }) }]],
  ["Give an object of fields", () => [{ x: oneOf({ a: digit as any }) }]],
  ["starts with a word of its own", () => [{ x: oneOf({ a: line("a{y}", { y: digit }) }) }]],
  ["starts with a word of its own", () => [{ x: oneOf({ "a b": {} }) }]],
  ["start with different words", () => [{ x: oneOf({ a: {}, b: line("a b") }) }]],
  ["always there", () => [{ n: count(1, 9) }, { x: oneOf({ a: { y: list(digit, "n") }, b: {} }) }]],
  ["check: It is async", () => [{ x: rows(digit, 1).with({ check: (async () => true) as any }) }]],
  ["parse: It is async", () => [{ x: field({ pattern: "a", parse: async () => 1, random: async () => 1 }) }]],
  ["gives a promise", () => [{ x: rows(digit, 1).with({ check: () => Promise.resolve(true) as any }) }]],
])("a format is refused: %s", (cure, input) => expect(() => define({ input: input() })).toThrow(cure));
