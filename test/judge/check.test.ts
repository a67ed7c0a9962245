import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Random } from "../../src/format/random.ts";
import { checkOutput } from "../../src/judge/grade.ts";
import { defineProblem, int, text } from "../../src/kit.ts";
import { inputFromText } from "../../src/problem/input.ts";
import { defaultOptions, type Problem } from "../../src/problem/problem.ts";
import { generateTests } from "../../src/problem/suite.ts";
import { problems } from "../../src/problems/index.ts";
import { encode } from "../../src/text/encoding.ts";
import { inLanguage } from "../../src/text/language.ts";

const RUNS = { seed: 2008, numRuns: 60 };
const ANY_ORDER = ["bishops", "knight", "valleys"];

const problemOf = (id: string) => problems.find((problem) => problem.id === id) as Problem;

function check(id: string, input: string, output: string | Uint8Array, options = {}) {
  const problem = problemOf(id);
  const file = typeof output === "string" ? encode(output) : output;
  return checkOutput(problem, inputFromText(problem, encode(input)), file, { ...defaultOptions(problem), ...options });
}

const utf16 = (text: string) => new Uint8Array(Uint16Array.from(`\ufeff${text}`, (unit) => unit.charCodeAt(0)).buffer);

describe.each(problems)("checking $id", (problem) => {
  const { id } = problem;
  const cases = Array.from(generateTests(problem, { seed: "check", count: 40, generator: 1 }, defaultOptions(problem)))
    .filter(({ output }) => output.length < 20_000)
    .map(({ input, output }) => ({ input, lines: output.split("\n").slice(0, -1) }));
  const anyCase = fc.constantFrom(...cases);
  const withLines = fc.constantFrom(...cases.filter(({ lines }) => lines.length > 0));

  test("accepts the answer however it was saved, and in any order that is free", () => {
    const ending = fc.constantFrom("\n", "\r\n", "\r", " \n", "\t \r\n", "\u00a0\n");
    const save = fc.constantFrom(
      encode,
      utf16,
      (text: string) => encode(`\ufeff${text}`),
      (text: string) => encode(`${text}\x1a`),
    );
    fc.assert(
      fc.property(anyCase, ending, fc.nat(3), save, fc.string(), ({ input, lines }, end, finalEnds, toFile, seed) => {
        const ordered = ANY_ORDER.includes(id) ? new Random(seed).shuffled(lines) : lines;
        const file = toFile(ordered.join(end) + end.repeat(finalEnds));
        expect(check(id, input, file)).toEqual({ verdict: "accepted", message: "The output is right.", hints: [] });
      }),
      RUNS,
    );
  });

  const alter = (line: string, at: number) => {
    const places = [...line.matchAll(/\S/g)].map(({ index }) => index);
    const place = places[at % places.length];
    return line.slice(0, place) + (line[place] === "1" ? "2" : "1") + line.slice(place + 1);
  };
  test.each<[string, (line: string, at: number) => string[]]>([
    ["dropped", () => []],
    ["added", (line) => [line, "77 77"]],
    ["repeated", (line) => [line, line]],
    ["altered", (line, at) => [alter(line, at)]],
  ])("rejects an answer with a line %s", (_, change) => {
    fc.assert(
      fc.property(withLines, fc.nat(), fc.nat(), ({ input, lines }, index, at) => {
        const changed = lines.flatMap((line, place) => (place === index % lines.length ? change(line, at) : [line]));
        expect(check(id, input, changed.join("\n")).verdict).toBe("wrong_answer");
      }),
      RUNS,
    );
  });

  test("calls other white space a presentation error, except in a drawing", () => {
    fc.assert(
      fc.property(withLines, fc.constantFrom(" ", "\t", "\n"), ({ input, lines }, lead) => {
        const { verdict } = check(id, input, lead + lines.join("\n").replaceAll(" ", "  "));
        expect(verdict).toBe(id === "drawing" ? "wrong_answer" : "presentation_error");
      }),
      RUNS,
    );
  });

  test("gives a short verdict on empty and binary outputs", () => {
    const start = fc.constantFrom<number[]>([], [0xff, 0xfe], [0xfe, 0xff], [0xef, 0xbb, 0xbf]);
    fc.assert(
      fc.property(withLines, start, fc.uint8Array({ maxLength: 400, size: "max" }), ({ input }, mark, noise) => {
        const result = check(id, input, Uint8Array.from([...mark, 0x7f, ...noise]));
        expect(result.verdict).toBe("wrong_answer");
        expect(JSON.stringify(result).length).toBeLessThan(6000);
        expect(check(id, input, "").verdict).toBe("wrong_answer");
      }),
      RUNS,
    );
  });

  test("has distinct mistakes, with ids and hints", () => {
    const ids = problem.mistakes.map((mistake) => mistake.id);
    expect(new Set(ids).size).toBe(ids.length);
    for (const mistake of problem.mistakes) {
      expect(mistake.id).toMatch(/^[a-z0-9-]+$/);
      expect(inLanguage(mistake.hint)).toMatch(/[.?]$/);
    }
  });
});

describe("seat", () => {
  const subsets = (size: number, count: number, from = 1): number[][] =>
    count === 0
      ? [[]]
      : Array.from({ length: size - from }, (_, index) => from + index).flatMap((first) =>
          subsets(size, count - 1, first + 1).map((rest) => [first, ...rest]),
        );

  test("accepts exactly the plans that separate the most pairs", () => {
    const pair = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 4 }), fc.nat(1));
    fc.assert(
      fc.property(fc.array(pair, { maxLength: 8 }), fc.nat(4), fc.nat(4), (seats, rowAisles, colAisles) => {
        const pairs = seats.map(([row, col, down]) => [row, col, row + down, col + 1 - down]);
        const input = [[5, 5, rowAisles, colAisles, pairs.length], ...pairs].map((line) => line.join(" ")).join("\n");
        const plans = subsets(5, rowAisles).flatMap((rows) => subsets(5, colAisles).map((cols) => ({ rows, cols })));
        const scores = plans.map(
          ({ rows, cols }) => pairs.filter(([r, c, r2]) => (r2 > r ? rows.includes(r) : cols.includes(c))).length,
        );
        const accepted = plans.map(
          ({ rows, cols }) => check("seat", input, `${rows.join(" ")}\n${cols.join(" ")}`).verdict === "accepted",
        );
        expect(accepted).toEqual(scores.map((score) => score === Math.max(...scores)));
      }),
      RUNS,
    );
  });
});

const SEAT = "4 5 1 2 3\n4 2 4 3\n2 3 3 3\n2 5 2 4\n";
const TWO_BISHOPS = "2 2\nX.\n.X\n";
const LONG_ROW = `1 12\n${"5 ".repeat(11)}1\n`;
const WRONG = "wrong_answer";
const SPACING = "presentation_error";

test.each<[string, string, string, string, object]>([
  ["valleys", LONG_ROW, "11 2", WRONG, { line: 1, missing: ["1 12"], extra: ["11 2"] }],
  ["valleys", LONG_ROW, "1\n12", SPACING, {}],
  ["knight", "1 1", "3 2 2 3", SPACING, {}],
  ["knight", "1 1", "2 3\n3 2\n2 3", WRONG, { line: 3, message: /repeats/, missing: [], extra: ["2 3"] }],
  ["knight", "1 9", "invalid position", WRONG, { message: /letter case/ }],
  ["bishops", TWO_BISHOPS, "(2, 2) <-> (1, 1)\n(1, 1) <-> (2, 2)", SPACING, {}],
  ["bishops", TWO_BISHOPS, "(2,2)<->(1,1) (1,1)<->(2,2)", SPACING, {}],
  ["bishops", "1 1\n.", "\n\n", "accepted", {}],
  [
    "bishops",
    `4 4\n${"XXXX\n".repeat(4)}`,
    "x\n".repeat(12),
    WRONG,
    { message: /lacks 36 lines and has 12/, extra: Array(10).fill("x") },
  ],
  ["word", "error", "Lucky Word 2", SPACING, {}],
  ["word", "error", "LuckyWord\n2", WRONG, { line: 1, column: 6, expected: "Lucky Word", actual: "LuckyWord" }],
  ["word", "error", "Lucky word\n2", WRONG, { message: /letter case/ }],
  ["word", "error", "lucky word\n3", WRONG, { message: /^Line 1 differs/ }],
  ["word", "error", "Lucky Word", WRONG, { line: 2, expected: "2", message: /ends after 1 line/ }],
  ["ball", "3 3", "2\n2", WRONG, { line: 2, actual: "2", message: /should end/ }],
  ["ball", "3 3", "02", WRONG, {}],
  ["seat", SEAT, "2 2 4", WRONG, { line: 1, message: /too many/ }],
  ["seat", SEAT, "2\n4 2", WRONG, { line: 2, expected: "2 4", actual: "4 2", message: /ascending/ }],
  ["seat", SEAT, "2\n2\n4", WRONG, { line: 2, message: /too few/ }],
  ["seat", SEAT, "1\n2 4", WRONG, { line: 1, message: /separate 0 pairs/ }],
  ["seat", SEAT, "2\n2 5", WRONG, { line: 2, message: /"5"/ }],
  ["seat", SEAT, "2\n2 4\n3", WRONG, { line: 3, actual: "3" }],
  ["seat", "3 3 0 1 0", "\n2", "accepted", {}],
  ["seat", "3 3 0 1 0", "2", WRONG, { line: 1 }],
  ["seat", "3 3 0 1 0", " \n 2", SPACING, {}],
  ["twostack", "3\n2 3 1", "acabbd", SPACING, {}],
  ["twostack", "3\n2 3 1", "c a a b d b", WRONG, { message: /sorts, but is not the smallest/ }],
  ["twostack", "3\n2 3 1", "a a a b b b", WRONG, { message: /does not sort, at step 5: it outputs 3 where 2/ }],
  ["twostack", "3\n2 3 1", "a c a b b", WRONG, { message: /does not sort, at step 6/ }],
  ["twostack", "3\n2 3 1", "d", WRONG, { message: /at step 1: it pops stack 2/ }],
  ["twostack", "4\n2 3 4 1", "0 0", WRONG, { message: /^Line 1 differs/ }],
  ["twostack", "3\n2 3 1", "0", WRONG, { message: /but it can/ }],
  ["twostack", "3\n2 3 1", "A C A B B D", WRONG, { message: /letter case/ }],
])("%s on %j: %j is %s", (id, input, output, verdict, fields) => {
  const matchers = Object.entries(fields).map(([key, value]) => [
    key,
    value instanceof RegExp ? expect.stringMatching(value) : value,
  ]);
  expect(check(id, input, output)).toMatchObject({ verdict, ...Object.fromEntries(matchers) });
});

test("quoted text is clipped around the first difference", () => {
  const input = `200\n${Array.from({ length: 200 }, (_, index) => index + 1).join(" ")}`;
  const { column, expected, actual } = check("twostack", input, `${"a b ".repeat(100)}c d ${"a b ".repeat(99)}`);
  expect(column).toBe(401);
  expect(expected).toMatch(/^…[ab ]{80}…$/);
  expect(actual).toMatch(/^…[ab ]{30}c d [ab ]{46}…$/);
});

test("a long line is quoted around the place that a checker blames", () => {
  const aisles = Array.from({ length: 59 }, (_, index) => index + 2).join(" ");
  const { column, actual } = check("seat", "99 2 60 1 0", `${aisles} 99\n1`);
  expect([column, actual]).toEqual([aisles.length + 2, `…${aisles.slice(-29)} 99`]);
});

test("a long answer is accepted across its chunks, in reverse order too", () => {
  const side = 150;
  const input = `${side} ${side}\n${`${"X".repeat(side)}\n`.repeat(side)}`;
  const lines = [];
  for (let row = 1; row < side; row++) {
    for (let col = 1; col < side; col++) {
      for (const [from, to] of [
        [col, col + 1],
        [col + 1, col],
      ]) {
        lines.push(`(${row},${from})<->(${row + 1},${to})`, `(${row + 1},${to})<->(${row},${from})`);
      }
    }
  }
  expect(check("bishops", input, lines.reverse().join("\n")).verdict).toBe("accepted");
  expect(check("bishops", input, lines.slice(1).join("\n"))).toMatchObject({
    verdict: WRONG,
    missing: [lines[0]],
    extra: [],
  });
});

test.each([
  ["año", "an\u0303o", "Line 2 holds ñ as a letter and a separate accent"],
  ["an\u0303o", "año", "Line 2 holds ñ as one character"],
  ["año", "an\u0301o", "Line 2 differs"],
  ["año", "añoo", "Line 2 differs"],
])("where the answer is %j, the accent of %j is explained as: %s", (word, printed, message) => {
  const problem = defineProblem({
    id: "year",
    title: "Year",
    statement: "Translate it.",
    input: [{ n: int(1, 9) }],
    output: [{ n: int() }, { word: text() }],
    samples: ["1"],
    solve: ({ n }) => ({ n, word }),
  });
  expect(checkOutput(problem, { n: 1 }, encode(`1\n${printed}`), {}).message).toContain(message);
});
