/** All of a teacher's definition but its input: refusals, answers, judging, `verify` and the statement. */
import { describe, expect, test, vi } from "vitest";
import { toLatex } from "../../src/exports/latex.ts";
import {
  bigint,
  cases,
  check,
  choice,
  count,
  createApp,
  DefinitionError,
  defineProblem,
  field,
  grade,
  graph,
  grid,
  int,
  list,
  matrix,
  type Problem,
  permutation,
  real,
  rows,
  solve,
  solveText,
  tests,
  text,
  tree,
  tuple,
  word,
  yesNo,
} from "../../src/index.ts";
import { toHtmlFragment } from "../../src/problem/statement/html.ts";
import { statementOf } from "../../src/problem/statement/index.ts";
import { verifyProblem } from "../../src/problem/verify.ts";

const DOUBLE = {
  id: "double",
  title: "Double",
  statement: "Double `n`. That is all.",
  input: [{ n: int(1, 1000) }],
  output: [{ twice: int() }],
  samples: ["3"],
  solve: ({ n }: any) => ({ twice: 2 * n }),
};
const define = (changes: object): Problem => defineProblem({ ...DOUBLE, ...changes } as any);
/** A problem that always gives this answer. */
const answering = (output: object[], answer: unknown, more = {}) => define({ output, solve: () => answer, ...more });
const judge = (problem: Problem, output: string) => check(problem, { input: "3", output });

function expectRefusal(changes: object, member: string, cure: string) {
  expect(() => define(changes)).toThrow(DefinitionError);
  expect(() => define(changes)).toThrow(new RegExp(`^${member}: `));
  expect(() => define(changes)).toThrow(cure);
}

describe("a definition is refused, with its member and the cure", () => {
  const mistake = { id: "a", hint: "A.", solve: DOUBLE.solve };

  test.each<[string, string, object]>([
    ...Object.keys(DOUBLE).map((name): [string, string, object] => [name, "It is missing", { [name]: undefined }]),
    ["sample", "The nearest is samples", { sample: ["3"] }],
    ["id", '"two-sum"', { id: "Two Sum" }],
    ["title", "a line of text", { title: "Two\nlines" }],
    ["statement", "Markdown", { statement: { fr: { task: "Doublez." } } }],
    ["samples", "one or more inputs", { samples: [] }],
    ["samples.1", "line 1, column 1: Found 0 for n", { samples: ["3", "0"] }],
    ["samples.0", "No threes", { rules: [{ text: "No threes.", check: ({ n }: any) => n !== 3 }] }],
    ["shapes.0", "Found 1001", { shapes: ["1001"] }],
    ["shapes", "into generators", { shapes: ["1"], generators: [{ shapes: [] }] }],
    ["generators.*", "at least one filler", { generators: [{ opening: [], filler: [] }] }],
    ["rules.0.text", "check:", { rules: [{ check: () => true }] }],
    ["check", "a function", { check: "exact" }],
    ["language", "en, es, ca, zh", { language: "fr" }],
    ["options.seed", "none named", { options: { seed: { description: "S.", values: ["a"] } } }],
    ["mistakes", "its own id", { mistakes: [mistake, mistake] }],
    ["python", "solution, checker and rules", { python: { solutoin: "pass" } }],
    ["anyOrder", "Fix their order", { anyOrder: true, output: [{ xs: rows(real()) }] }],
    ["output.y", "share one tolerance", { output: [{ x: real(), y: real().with({ tolerance: 1e-3 }) }] }],
    ["output.x", "such as 1e-6", { output: [{ x: real().with({ tolerance: 0 }) }] }],
    ["input", "a list of lines", { input: [int(1, 9)] }],
    ["input", "a list of lines", { input: [{}] }],
  ])("%s: %s", (member, cure, changes) => expectRefusal(changes, member, cure));

  test.each<[string, unknown]>([
    ["not a field", int],
    ["needs both limits", int()],
    ["Give the least, then the greatest", int(9, 1)],
    ["Use real for fractions", int(0, 1e18)],
    ["The earlier keys are: n, r, c", int(1, "m")],
    ['"n-1" or "2*n"', int(1, "n/2")],
    ["as bigints", bigint(0 as any, 9 as any)],
    ["within 1e20", real(0, Infinity)],
    ["1 to 20 decimals", real(0, 1).with({ decimals: 0 })],
    ["Use int instead", count(1, 9)],
    ["needs a length", list(int(1, 9))],
    ["r is a real", list(int(1, 9), "r")],
    ["Use int for an item", list(count(1, 9), "n")],
    ["Use rows for lists or text", list(text(1, 9), "n")],
    ["There is no option unique", list(int(1, 9), "n").with({ unique: true } as any)],
    ["It takes name, description, symbol, limit, service, anySize, advice", int(1, 9).with({ alphabet: "a" } as any)],
    ["no option advice", count(1, 9).with({ advice: "A." } as any)],
    ["no option sorted", word(1, 9).with({ sorted: true } as any)],
    ["no option check", list(int(1, 9), "n").with({ check: () => true } as any)],
    ["no option directed", tree("n").with({ directed: true } as any)],
    ["no option ignoreCase", matrix(int(1, 9), 1, 1).with({ ignoreCase: true } as any)],
    ["no option ignoreCase", choice("a").with({ ignoreCase: true } as any)],
    ["Write a rule for the order", rows({ a: int(1, 9) }, "n").with({ sorted: true })],
    ["holds single values", tuple(int(1, 9), list(int(1, 9), 2))],
    ['with any "-" last', word(1, 9).with({ alphabet: "+-*/" })],
    ["visible characters", word(1, 9).with({ alphabet: "😀" })],
    ["in one case", word(1, 9).with({ alphabet: "a-zA-Z", ignoreCase: true })],
    ["can't hold spaces", choice("go on", "stop")],
    ["Give the words", choice()],
    ["A cell is a single value", matrix(tuple(int(1, 9), int(1, 9)), "n", "n")],
    ["least number of columns", matrix(int(1, 9), "n", 0)],
    ["printable ASCII", grid("█.", "n", "n")],
    ["Add directed: true", graph("n", 3).with({ acyclic: true })],
    ["the key of an earlier int", graph("c", 3)],
    ["the key of an earlier int", tree("n+1")],
    ["a random function", field({ pattern: "a" } as any)],
  ])("a field: %s", (cure, x) => {
    const input = [{ n: int(1, 9), r: real(1, 9), c: count(1, 9) }, { x }, { told: list(int(1, 9), "c") }];
    expectRefusal({ input }, "input.x", cure);
  });

  const size = { n: count(0, 9), m: count(1, 9) };
  test.each<[string, string, object[]]>([
    ["n", "Choose another key", [{ n: int(1, 9) }, { n: int(1, 9) }]],
    ["a b", "Choose another key", [{ "a b": int(1, 9) }]],
    ["constructor", "Choose another key", [{ constructor: int(1, 9) }]],
    ["all.n", "Choose another key", [{ n: int(1, 9) }, { all: cases([{ n: int(1, 9) }], "n") }]],
    ["all", "a { } of its own", [{ n: int(1, 9), all: rows(int(1, 9), "n") }]],
    ["name", "put it last", [{ name: text(1, 9), age: int(1, 9) }]],
    ["m", "always there", [size, { all: rows(list(int(1, 9), "m"), "n") }]],
    ["m", "always there", [size, { all: matrix(int(1, 9), "n", "m") }]],
  ])("input.%s: %s", (key, cure, input) => expectRefusal({ input }, `input.${key}`, cure));
});

describe("an answer", () => {
  test("is written from an output that has no limits or lengths", () => {
    const output = [
      { k: count(), verdict: choice("not found", "found") },
      { order: list(int(), "k") },
      { table: matrix(bigint()) },
      { picture: grid("█·") },
      { lines: rows(text()) },
      { any: permutation() },
    ];
    const answer = {
      verdict: "not found",
      order: [-0, 5],
      table: [[2n ** 64n, 3]],
      picture: ["█·"],
      lines: ["", " ñ"],
      any: [2, 1],
    };
    expect(solveText(answering(output, answer), "3")).toBe("2 not found\n0 5\n18446744073709551616 3\n█·\n\n ñ\n2 1\n");
    expect(solve(answering(output, answer), { n: 3 })).toEqual({
      ...answer,
      order: [0, 5],
      table: [["18446744073709551616", "3"]],
    });
  });

  test.each([
    [0.125, "0.12"],
    [0.375, "0.38"],
    [2.675, "2.67"],
    [-0.001, "0.00"],
    [1e15, "1000000000000000.00"],
  ])("of %d is rounded as printf does, to %s", (x, printed) => {
    expect(solveText(answering([{ x: real().with({ decimals: 2 }) }], { x }), "3")).toBe(`${printed}\n`);
  });

  test.each<[string, unknown, unknown]>([
    ["Found NaN", int(), NaN],
    ["Found 1.5", int(), 1.5],
    ["Found 5n", int(), 5n],
    ["beyond 2^53", int(), 2 ** 53],
    ["from 0 to 9", int(0, 9), 10],
    ["as a string", bigint(), 2 ** 53],
    ["Found Infinity", real(), Infinity],
    ['the string "Yes"', yesNo(), "Yes"],
    ["expected one line", text(), "a\nb"],
    ['"x" is missing', list(bigint()), undefined],
    ["expected an array", list(bigint()), 5n],
    ["at /x/1.", list(int()), [1, undefined]],
    ["expected 2, since k is 2", list(int(), "k"), [1]],
    ["a second time", list(int()).with({ distinct: true }), [1, 1]],
    ["as in row 1", matrix(int()), [[1, 2], [3]]],
  ])("that does not fit is never sent: %s", (words, x, value) => {
    expect(() => solveText(answering([{ k: int() }, { x }], { k: 2, x: value }), "3")).toThrow(words);
  });

  test.each([undefined, null, 6, Promise.resolve({ twice: 6n }), { twice: 6n, thrice: 9n }])(
    "of %o is a 500",
    async (answer) => {
      const problem = answering([{ twice: int() }], answer);
      expect(() => solveText(problem, "3")).toThrow("does not fit its output");
      const response = await createApp({ problems: [problem] }).request("/v1/problems/double/solve", {
        method: "POST",
        body: "3",
      });
      expect(response.status).toBe(500);
    },
  );
});

describe("judging", () => {
  const [RIGHT, WRONG, SPACING] = ["accepted", "wrong_answer", "presentation_error"];
  const reals = answering([{ k: int(), small: real(), large: real() }], { k: 2, small: 0.5, large: 2e6 });

  test.each([
    ["2 0.5 2000000", RIGHT],
    ["2 0.5000009 2.0000019e6", RIGHT],
    ["2 +.4999991 1999998.1", RIGHT],
    ["2 0.5000011 2000000", WRONG],
    ["2 0.5 2000002.1", WRONG],
    ["2.0 0.5 2000000", WRONG],
    ["2 0,5 2000000", WRONG],
    ["2 nan 2000000", WRONG],
    ["2 0.5 0x1E8480", WRONG],
    ["2 0.5", WRONG],
    ["2 0.5 2000000 0", WRONG],
    ["2\n0.5000001  2e6", SPACING],
  ])("reals within 1e-6: %j is %s", (output, verdict) => expect(judge(reals, output).verdict).toBe(verdict));

  test("a wrong real is placed and quoted as it was printed", () => {
    expect(judge(reals, "2 .5 2000100")).toMatchObject({ line: 1, column: 6, actual: "2 .5 2000100" });
  });

  test.each([
    [{ decimals: 2 }, "0.67", "0.66 0.667 0.670 0.68"],
    [{ tolerance: 0.01 }, "0.66 0.676", "0.656 0.68"],
  ])("with %j, two thirds is %s and not %s", (options, right, wrong) => {
    const problem = answering([{ x: real().with(options) }], { x: 2 / 3 });
    for (const output of right.split(" ")) expect(judge(problem, output).verdict, output).toBe(RIGHT);
    for (const output of wrong.split(" ")) expect(judge(problem, output).verdict, output).toBe(WRONG);
  });

  test.each<[string, object]>([
    ["é 2\na 1\na 1", { verdict: RIGHT }],
    ["a 1 é 2 a 1", { verdict: SPACING }],
    ["a 1\né 2", { verdict: WRONG, missing: ["a 1"], extra: [] }],
    ["a 1\né 2\né 2", { verdict: WRONG, line: 3, missing: ["a 1"], extra: ["é 2"] }],
    ["", { verdict: WRONG, missing: ["a 1", "a 1", "é 2"] }],
  ])("lines in any order count their repeats: %j", (output, result) => {
    const pairs = [
      ["a", 1],
      ["a", 1],
      ["é", 2],
    ];
    expect(
      judge(answering([{ pairs: rows(tuple(word(), int())) }], { pairs }, { anyOrder: true }), output),
    ).toMatchObject(result);
  });

  const split = answering(
    [{ a: int(), b: int() }],
    { a: 1, b: 2 },
    {
      check(output: string, { n }: any) {
        const [, a, b] = /^(\d+) (\d+)$/.exec(output) as string[];
        return a === "0" ? { message: "A part is 0.", line: 1 } : a !== "9" && (+a + +b === n || "The sum is off.");
      },
    },
  );

  test.each<[string, object]>([
    ["2 1 \r\n\r\n", { verdict: RIGHT }],
    ["2   1", { verdict: SPACING }],
    ["2 2", { verdict: WRONG, message: "The sum is off." }],
    ["0 3", { verdict: WRONG, message: "A part is 0.", line: 1, actual: "0 3" }],
    ["9 9", { verdict: WRONG, message: expect.stringContaining("not a right answer") }],
    ["junk", { verdict: WRONG, message: expect.stringContaining("not in the form") }],
  ])("an author's check judges %j", (output, result) => expect(judge(split, output)).toMatchObject(result));

  test("a check may blame a late line, or give nothing", () => {
    const late = define({ check: () => ({ message: "Late.", line: 50_000 }) });
    expect(judge(late, `${"1\n".repeat(49_999)}2`)).toMatchObject({ line: 50_000, actual: "2" });
    for (const nothing of [null, undefined]) expect(judge(define({ check: () => nothing }), "6").verdict).toBe(WRONG);
  });

  test("diagnose and respace are heard, and may trip over junk", () => {
    const problem = define({
      diagnose: (output: string) => (JSON.parse(output) % 2 === 1 ? "It must be even." : undefined),
      respace: (output: string) => `${JSON.parse(output)}`,
    });
    expect(judge(problem, "7")).toMatchObject({ verdict: WRONG, message: "It must be even." });
    expect(judge(problem, " 6").verdict).toBe(SPACING);
    for (const output of ["8", "?"]) expect(judge(problem, output)).toMatchObject({ verdict: WRONG, expected: "6" });
  });

  test("a mistake's hint goes to the output that it gives", () => {
    const mistakes = [
      { id: "square", hint: "Squared?", solve: ({ n }: any) => ({ twice: n * n }) },
      { id: "worded", hint: "Only the number.", print: ({ n }: any) => `twice is ${2 * n}` },
      { id: "crash", hint: "Never shown.", print: () => JSON.parse("") },
    ];
    const hintsOf = (output: string) => judge(define({ mistakes }), output).hints;
    expect(hintsOf("9")).toEqual([{ id: "square", message: "Squared?" }]);
    expect(hintsOf("twice is 6\r\n")).toContainEqual({ id: "worded", message: "Only the number." });
    expect(hintsOf("1234")).toEqual([]);
  });
});

describe("the tests of a problem", () => {
  const inputsOf = (problem: Problem, options = {}) => tests(problem, options).tests.map(({ input }) => input);

  test("hold the sample, both ends and the author's shapes, and differ by seed", () => {
    const problem = define({
      shapes: ["777", { name: "even", make: (random: any) => ({ n: 2 * random.int(400, 410) }) }],
    });
    expect(inputsOf(problem)).toEqual(expect.arrayContaining(["3\n", "1\n", "1000\n", "777\n"]));
    expect(tests(problem).tests.find(({ name }) => name === "even")?.input).toMatch(/^8[0-2][02468]\n$/);
    expect(inputsOf(problem, { count: 5 })).toEqual(inputsOf(problem).slice(0, 5));
    expect(inputsOf(problem, { seed: "other" })).not.toEqual(inputsOf(problem));
  });

  test("end when a tiny format runs out", () => {
    expect(inputsOf(define({ input: [{ n: int(2, 4) }] })).sort()).toEqual(["2\n", "3\n", "4\n"]);
  });

  test("keep an old generator as it was", () => {
    const twice = define({ generators: [{ shapes: [] }, { shapes: ["777"] }] });
    expect(inputsOf(twice, { generator: 1 })).toEqual(inputsOf(define({}), { generator: 1 }));
    expect(inputsOf(twice)).toContain("777\n");
  });

  test("reach the greatest sizes", () => {
    const input = [{ n: int(2, 1000), m: count(1, 5000) }, { edges: graph("n", "m").with({ connected: true }) }];
    const heads = inputsOf(define({ input, samples: ["2 1\n1 2"] })).map((each) => each.split("\n")[0]);
    expect(heads).toEqual(expect.arrayContaining(["2 1", "1000 5000", "1000 999"]));
  });
});

describe("verify", () => {
  const throwing = () => JSON.parse("");
  let calls = 0;

  test("finds nothing in a sound problem", () => {
    const mistakes = [{ id: "square", hint: "Squared?", solve: ({ n }: any) => ({ twice: n * n }) }];
    const bruteForce = ({ n }: any) => ({ twice: n + n });
    expect(verifyProblem(define({ mistakes, bruteForce, samples: [{ input: "3", output: "\n  6\n" }] }))).toEqual([]);
  });

  test.each<[member: string, words: string, changes: object, level?: string]>([
    ["solve", "It throws on", { solve: (input: any) => (input.n === 1000 ? throwing() : DOUBLE.solve(input)) }],
    ["solve", "does not fit", { solve: ({ n }: any) => ({ twice: n / 2 }) }],
    ["solve", "not deterministic", { solve: () => ({ twice: calls++ }) }],
    ["solve", "changes its input", { solve: (input: any) => ({ twice: input.n++ }) }],
    ["check", "the solver's own answer", { check: () => false }],
    ["shapes", "make check stricter", { check: () => true }],
    ["shapes", "One constant output", { solve: ({ n }: any) => ({ twice: +(n === 3) }) }],
    ["shapes", "The limits refuse", { shapes: [{ name: "zero", make: () => ({ n: 0 }) }] }],
    ["shapes", "It throws on", { shapes: [{ name: "bad", make: throwing }] }],
    ["shapes", "not deterministic", { shapes: [{ name: "next", make: () => ({ n: 500 + (calls++ % 499) }) }] }],
    [
      "shapes",
      "only the samples",
      {
        input: [{ n: int(1, 1e9) }],
        samples: ["123456"],
        rules: [{ text: "Just so.", check: ({ n }: any) => n === 123_456 }],
      },
      "warning",
    ],
    ["samples.0", '"7"', { samples: [{ input: "3", output: "7" }] }],
    ["mistakes.same", "passes every test", { mistakes: [{ id: "same", hint: "H.", solve: DOUBLE.solve }] }],
    [
      "mistakes.bad.variants.0",
      "It throws on",
      { mistakes: [{ id: "bad", hint: "H.", print: () => "0", variants: [throwing] }] },
    ],
    [
      "mistakes.same.variants.0",
      "passes every test",
      { mistakes: [{ id: "same", hint: "H.", print: () => "0", variants: [({ n }: any) => `${2 * n}`] }] },
    ],
    ["mistakes.bad", "It throws on", { mistakes: [{ id: "bad", hint: "H.", print: throwing }] }],
    ["bruteForce", "disagrees", { bruteForce: ({ n }: any) => ({ twice: n > 5 ? 0 : 2 * n }) }],
    ["bruteForce", "It throws on", { bruteForce: throwing }],
    ["bruteForce", "answered no input", { bruteForce: () => undefined }, "warning"],
    ["explain", "It throws on", { explain: () => ({ big: 1n }) }],
    ["picture", "It throws on", { picture: throwing }],
    [
      "solve",
      "With mode=b",
      {
        options: { mode: { description: "M.", values: ["a", "b"] } },
        solve: (input: any, { mode }: any) => (mode === "b" ? throwing() : DOUBLE.solve(input)),
      },
    ],
  ])("blames %s: %s", (member, words, changes, level = "error") => {
    expect(verifyProblem(define(changes))).toContainEqual({ level, member, message: expect.stringContaining(words) });
  });

  test("blames a slow solver", ({ onTestFinished }) => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const slow = (input: any) => vi.advanceTimersByTime(input.n === 1000 ? 1500 : 0) && DOUBLE.solve(input);
    expect(verifyProblem(define({ solve: slow }))).toMatchObject([
      { member: "solve", message: expect.stringContaining("1500 ms") },
    ]);
  });
});

test("a mistake's variants get its hint, if one of them fits every case", () => {
  const variants = [({ n }: any) => `${n + 2}`];
  const problem = define({ mistakes: [{ id: "added", hint: "Added?", print: ({ n }: any) => `${n + 1}`, variants }] });
  const hintsOf = (...outputs: string[]) =>
    grade(
      problem,
      outputs.map((output) => ({ input: "5", output })),
    ).hints.map(({ id }) => id);
  expect([hintsOf("6", "6"), hintsOf("7", "7"), hintsOf("6", "7")]).toEqual([["added"], ["added"], []]);
});

describe("a statement", () => {
  const statement = (changes: object, language: "en" | "zh" = "en") => statementOf(define(changes), language, {});
  const html = (markdown: string) => toHtmlFragment(statement({ statement: markdown }));

  test("gains the limits, the rules and the tolerance", () => {
    const { body } = statement({
      input: [
        { n: int(1, 9), m: int(0, "2*n-1").with({ symbol: "M" }), s: word(1, 5) },
        { a: list(bigint(0n, 10n ** 40n), "n") },
      ],
      samples: ["1 0 a\n5"],
      rules: [{ text: "a_1 < 2*a_2." }],
      output: [{ twice: real().with({ tolerance: 1e-4 }) }],
    });
    expect(body.split("## Limits\n\n")[1].split("\n")).toEqual([
      "- 1 ≤ `n` ≤ 9",
      "- 0 ≤ `M` ≤ `2*n-1`",
      "- 1 ≤ `|s|` ≤ 5",
      "- 0 ≤ `a[i]` ≤ 10^40",
      "- `s`: at each position, a letter from a to z.",
      "- a\\_1 \\< 2\\*a\\_2.",
      "- A real number is right if its absolute or relative error is at most 0.0001.",
    ]);
  });

  test.each([
    [grid("*.", 1, 2), "*.", '`x`: at each position, "\\*" or ".".'],
    [list(choice("add", "sub"), 1), "add", '`x[i]`: "add" or "sub".'],
    [real(0, 1).with({ decimals: 1 }), "0.5", "`x`: at most 1 decimal."],
    [rows(int(1, 9), 1).with({ distinct: true }), "1", "`x`: no item comes twice."],
    [list(int(1, 9), 1).with({ sorted: true }), "1", "`x`: no item is less than the one before."],
    [rows(list(int(1, 9), 2).with({ distinct: true }), 1), "1 2", "`x[i]`: no item comes twice."],
    [rows(tuple(choice("L"), choice("on")), 1), "L on", '`x[i][2]`: "on".'],
    [rows({ kind: choice("\\") }, 1), "\\", '`x[i].kind`: "\\\\".'],
    [matrix(real(0, 1), 1, 1), "1", "`x[i][j]`: at most 2 decimals."],
    [list(real(0, 1).with({ symbol: "p" }), 1), "1", "`p`: at most 2 decimals."],
    [permutation("n"), "2 1", "`x`: each number from 1 to its length, once."],
    [tree("n"), "1 2", "`x`: a tree."],
    [
      graph("n", 1).with({ connected: true, loops: true }),
      "1 2",
      "`x`: an undirected graph; it is connected; an edge may join a node to itself; no edge comes twice.",
    ],
    [
      graph("n", 1).with({ directed: true, acyclic: true, loops: true, repeats: true }),
      "1 2",
      "`x`: a directed graph; it has no cycle; an edge may come more than once.",
    ],
  ])("says what a field asks besides its range, unless it has rules of its own: %#", (x, sample, line) => {
    const format = { input: [{ n: int(2, 9) }, { x }], samples: [`2\n${sample}`] };
    expect(statement(format).body.split("\n").at(-1)).toBe(`- ${line}`);
    expect(statement({ ...format, statement: { en: { task: "Go.", rules: [] } } }).body).not.toContain(line);
  });

  test("may be indented with the code, and gives the summary", () => {
    const indented = "\n    Add **two** `int`s.\n    Then stop.\n\n        code\n  ";
    expect(html(indented)).toContain("<p>Add <strong>two</strong> <code>int</code>s.\nThen stop.</p>\n<pre>code</pre>");
    expect(define({ statement: indented }).summary).toBe("Add two ints.");
  });

  test("in one language is given to every reader, under that language's headings", () => {
    expect(statement({ statement: "Duplica.", language: "es", source: "Clase" }, "zh")).toMatchObject({
      language: "es",
      body: expect.stringContaining("## Límites"),
      credit: "Fuente: Clase.",
    });
  });

  test.each([
    ["<script>alert(1)</script>", "&lt;script&gt;alert(1)&lt;/script&gt;"],
    ["a <img src=x onerror=alert(1)> b", "a &lt;img src=x onerror=alert(1)&gt; b"],
    ["<!-- a --> a<b and c>d", "&lt;!-- a --&gt; a&lt;b and c&gt;d"],
    ["[<b>](javascript:alert(1))", "<p>&lt;b&gt;</p>"],
    ["![x](JaVaScRiPt:alert(1))", "<p>x</p>"],
    ["<javascript:alert(1)>", "<p>javascript:alert(1)</p>"],
    ["[a][b]\n\n[b]: data:text/html,x", "<p>a</p>"],
    ['[a](https://a.test/"x "t\\"<")', '<a href="https://a.test/%22x" title="t&quot;&lt;">a</a>'],
    ['![" onerror="x](https://a.test/a.png)', 'alt="&quot; onerror=&quot;x"'],
    ['```"><b>\n</pre>\n```', "<pre>&lt;/pre&gt;</pre>"],
    ["1~9 and 2~8", "1~9 and 2~8"],
  ])("keeps %j harmless in HTML", (markdown, shown) => expect(html(markdown)).toContain(shown));

  test("keeps its title, source and samples as text", () => {
    const made = statement({
      title: "<i>_&",
      source: "<u>%",
      input: [{ n: text(1, 9) }],
      samples: ["<b>"],
      solve: () => ({ twice: 1 }),
    });
    expect(toHtmlFragment(made)).toMatch(/<h1>&lt;i&gt;_&amp;<.*<pre>&lt;b&gt;\n<.*&lt;u&gt;%/s);
    expect(toLatex(made)).toMatch(/^\\problemname\{\\textless\{\}i\\textgreater\{\}\\_\\&\}.*\\%\.\}\n$/s);
  });

  test.each([
    ["\\input{x} 5% of $a^2$ #1", "\\textbackslash{}input\\{x\\} 5\\% of \\$a\\textasciicircum{}2\\$ \\#1"],
    ["**a** *b* `c_d--e`", "\\textbf{a} \\emph{b} \\texttt{c\\_d-{}-e}"],
    ["1. [a] b\n2. c", "\\begin{enumerate}\n\\item {[}a] b\n\\item c\n\\end{enumerate}"],
    ["| a | b |\n|-|-|\n| 1 | & |", "\\begin{tabular}\n{ll}\na & b \\\\\n\\hline\n1 & \\& \\\\\n\\end{tabular}"],
    ["```\n\\end{verbatim}\n```", "\\begin{verbatim}\n\\end {verbatim}\n\\end{verbatim}"],
    ["> q\n\n### H", "\\begin{quote}\nq\n\\end{quote}\n\n\\subsection*{H}"],
    ["[a](https://a.test/~b) ![a map](https://a.test/m.png)", "a (https://a.test/\\textasciitilde{}b) a map"],
  ])("turns %j into LaTeX", (markdown, latex) => expect(toLatex(statement({ statement: markdown }))).toContain(latex));
});

describe("a checker of one's own", () => {
  const anyEven = {
    samples: [{ input: "3", output: "10" }],
    check: (output: string) => /^\d*[02468]$/.test(output) || "Expected an even number.",
  };

  test("gets the output with no line end after it, and the statement shows the author's right output", () => {
    const problem = define(anyEven);
    expect(check(problem, { input: "3", output: "4 \r\n\r\n" }).verdict).toBe("accepted");
    expect(statementOf(problem, "en", {}).samples).toEqual([{ input: "3\n", output: "10\n" }]);
    const wrong = define({ ...anyEven, samples: [{ input: "3", output: "7" }] });
    expect(statementOf(wrong, "en", {}).samples).toEqual([{ input: "3\n", output: "6\n" }]);
  });

  test("is quoted when it refuses the solver, and no sample is blamed", () => {
    const findings = verifyProblem(define({ ...anyEven, check: () => "Never." }));
    expect(findings).toMatchObject([{ member: "check", message: expect.stringMatching(/Never\.$/) }]);
  });
});

test("a wrong real is told the tolerance, print needs no last line end, and a bare answer is told its keys", () => {
  const root = define({ output: [{ root: real() }], solve: ({ n }: any) => ({ root: Math.sqrt(n) }) });
  expect(check(root, { input: "2", output: "1.41" }).message).toContain("at most 0.000001");
  expect(solveText(define({ print: () => "NONE" }), "3")).toBe("NONE\n");
  const [{ message }] = verifyProblem(define({ solve: () => 6 }));
  expect(message).toMatch(/^It gives a faulty answer .* \{ twice \}/);
});
