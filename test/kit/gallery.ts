/** A format for each kind of field, and for the ways in which they combine. Each problem gives its input back. */
import type { Rule } from "../../src/format/format.ts";
import type { Layout, ValuesOf } from "../../src/format/record.ts";
import {
  bigint,
  cases,
  choice,
  count,
  defineProblem,
  digits,
  field,
  graph,
  grid,
  int,
  line,
  list,
  matrix,
  oneOf,
  type Problem,
  permutation,
  rawText,
  real,
  rowNumber,
  rows,
  text,
  tree,
  tuple,
  word,
  yesNo,
} from "../../src/kit.ts";

export interface Exhibit {
  id: string;
  problem: Problem;
  /** One input in both forms, each written out. */
  text: string;
  json: object;
  /** Whether white space at the end of its text is part of the input. */
  keepsBlanks?: boolean;
}

function exhibit<const In extends Layout>(
  id: string,
  input: In,
  [sample, json]: [string, NoInfer<ValuesOf<In, "json">>],
  more: NoInfer<{ rules?: Rule<ValuesOf<In>>[]; python?: { rules: string } }> = {},
): Exhibit {
  const definition = { id, title: id, statement: "Print the input.", input, output: input, samples: [sample] };
  const problem = defineProblem({ ...definition, ...more, solve: (given: unknown) => given } as never);
  return { id, problem, text: sample, json };
}

const clock = field({
  pattern: "(?:[01][0-9]|2[0-3]):[0-5][0-9]",
  parse(typed, fail) {
    const [, hours, minutes] = (/^(\d\d?):(\d\d)$/.exec(typed) ?? fail("Expected a time such as 09:30.")).map(Number);
    if (minutes > 59) fail("An hour has 60 minutes.", { code: "out_of_range", character: typed.length - 2 });
    return hours > 23 ? fail("A day has 24 hours.") : 60 * hours + minutes;
  },
  write: (time) => [Math.floor(time / 60), time % 60].map((part) => `${part}`.padStart(2, "0")).join(":"),
  random: (random) => random.int(0, 24 * 60 - 1),
});
const point = field({ pattern: "\\([0-9],[0-9]\\)", random: (random) => `(${random.int(0, 9)},${random.int(0, 9)})` });
const term = field({ pattern: "[a-z] [0-9]", random: (random) => `${random.pick("xyz")} ${random.int(0, 9)}` });
const money = real(0, 100).with({ decimals: 2 });

export const gallery: Exhibit[] = [
  exhibit(
    "integers",
    [
      { low: int(-1e15, 1e15), high: int("low", 1e15) },
      { año: int(1, 50), step: int("año-1", "2*año+1") },
    ],
    ["-5 7\n3 2\n", { low: -5, high: 7, año: 3, step: 2 }],
  ),
  exhibit(
    "big",
    [
      { a: bigint(-(10n ** 30n), 10n ** 30n), n: count(1, 5) },
      { more: list(bigint(0n, 10n ** 20n - 1n), "n").with({ sorted: true }) },
    ],
    ["-123456789012345678901 2\n9 10\n", { a: "-123456789012345678901", more: ["9", "10"] }],
  ),
  exhibit("huge", [{ a: bigint(0n, 10n ** 5000n) }], ["12\n", { a: "12" }]),
  exhibit(
    "reals",
    [{ x: real(-0.5, 1000).with({ decimals: 3 }), y: real("x", 1e9).with({ decimals: 3 }) }],
    ["-0.250 2.000\n", { x: -0.25, y: 2 }],
  ),
  exhibit(
    "words",
    [
      { n: count(1, 50), first: word(1, 8) },
      { names: rows(word(1, 5).with({ alphabet: "a-cñé中" }), "n").with({ distinct: true }) },
    ],
    ["2 ann\nñé中\nab\n", { first: "ann", names: ["ñé中", "ab"] }],
  ),
  exhibit(
    "cased",
    [{ n: int(1, 30) }, { dna: word("n", "n").with({ alphabet: "ACGT", ignoreCase: true }) }],
    ["3\nGAT\n", { n: 3, dna: "GAT" }],
  ),
  exhibit("brackets", [{ line: word(1, 200).with({ alphabet: "(){}[]^\\-" }) }], ["{[^\\-]}\n", { line: "{[^\\-]}" }]),
  exhibit(
    "prose",
    [{ title: text(1, 40) }, { n: count(0, 20) }, { lines: rows({ age: int(0, 99), said: text(1, 30) }, "n") }],
    [
      '{a, b}; "c",\n2\n7 one,  two\n8 9\n',
      {
        title: '{a, b}; "c",',
        lines: [
          { age: 7, said: "one,  two" },
          { age: 8, said: "9" },
        ],
      },
    ],
  ),
  exhibit(
    "choices",
    [
      { q: count(1, 100), isStrict: yesNo("sí", "no") },
      { steps: rows({ kind: choice("add", "add2", "*"), by: money, isLoud: yesNo() }, "q") },
    ],
    [
      "2 no\nadd2 1.50 No\n* 0.00 Yes\n",
      {
        isStrict: false,
        steps: [
          { kind: "add2", by: 1.5, isLoud: false },
          { kind: "*", by: 0, isLoud: true },
        ],
      },
    ],
  ),
  exhibit(
    "lists",
    [
      { n: count(0, 300) },
      { a: list(int(-9, 9), "n") },
      { b: list(int(1, 1000), "2*n").with({ distinct: true, sorted: true }) },
      { rgb: list(int(0, 255), 3) },
    ],
    ["1\n-4\n5 6\n0 9 255\n", { a: [-4], b: [5, 6], rgb: [0, 9, 255] }],
  ),
  exhibit(
    "ragged",
    [{ n: count(0, 30) }, { sets: rows({ k: count(0, 9), items: list(tuple(int(1, "k"), word(1, 2)), "k") }, "n") }],
    [
      "3\n2 1 a 2 bc\n0\n1 1 z\n",
      {
        sets: [
          {
            items: [
              [1, "a"],
              [2, "bc"],
            ],
          },
          { items: [] },
          { items: [[1, "z"]] },
        ],
      },
    ],
  ),
  exhibit(
    "nested",
    [{ n: count(0, 9), m: int(0, 9) }, { table: rows(list(int(0, 9), "m"), "n") }, { last: int(0, 1) }],
    ["2 0\n\n\n1\n", { m: 0, table: [[], []], last: 1 }],
  ),
  exhibit(
    "cases",
    [
      { t: count(1, 20) },
      {
        cases: cases(
          [
            { n: count(1, 30), k: int(1, "n") },
            { order: permutation("n") },
            { spans: rows(tuple(int(1, "n"), int(1, "k")), "k") },
          ],
          "t",
        ),
      },
      { n: count(1, 5) },
      { after: list(int(0, 9), "n") },
    ],
    [
      "2\n2 1\n2 1\n2 1\n1 1\n1\n1 1\n3\n7 8 9\n",
      {
        cases: [
          { k: 1, order: [2, 1], spans: [[2, 1]] },
          { k: 1, order: [1], spans: [[1, 1]] },
        ],
        after: [7, 8, 9],
      },
    ],
  ),
  exhibit(
    "matrices",
    [
      { r: count(1, 40), c: count(1, 40) },
      { a: matrix(int(0, "c"), "r", "c").with({ maxCells: 200 }) },
      { b: matrix(money, "c", 2) },
    ],
    ["2 1\n0\n1\n0.50 99.99\n", { a: [[0], [1]], b: [[0.5, 99.99]] }],
  ),
  exhibit(
    "maze",
    [{ n: count(1, 30) }, { maze: grid("#.,a", "n", "n").with({ ignoreCase: "service" }) }, { row: int(1, "n") }],
    ["2\n#,\na.\n2\n", { maze: ["#,", "a."], row: 2 }],
  ),
  exhibit(
    "tree",
    [{ n: count(1, 200) }, { edges: tree("n", int(-5, 5)) }],
    [
      "3\n1 2 -5\n3 2 0\n",
      {
        edges: [
          [1, 2, -5],
          [3, 2, 0],
        ],
      },
    ],
  ),
  exhibit(
    "network",
    [{ n: int(1, 30), m: count(0, 200) }, { edges: graph("n", "m").with({ connected: true, first: 0 }) }],
    [
      "3 3\n0 1\n2 1\n0 2\n",
      {
        n: 3,
        edges: [
          [0, 1],
          [2, 1],
          [0, 2],
        ],
      },
    ],
  ),
  exhibit(
    "dag",
    [{ m: int(1, 100), n: int(2, 30) }, { edges: graph("n", "m", money).with({ directed: true, acyclic: true }) }],
    [
      "3 3\n1 2 0.10\n2 3 0.20\n1 3 0.30\n",
      {
        m: 3,
        n: 3,
        edges: [
          [1, 2, 0.1],
          [2, 3, 0.2],
          [1, 3, 0.3],
        ],
      },
    ],
  ),
  exhibit(
    "multigraph",
    [{ n: int(1, 9), m: count(0, 99) }, { edges: graph("n", "m").with({ loops: true, repeats: true }) }],
    [
      "2 3\n1 1\n1 2\n2 1\n",
      {
        n: 2,
        edges: [
          [1, 1],
          [1, 2],
          [2, 1],
        ],
      },
    ],
  ),
  exhibit(
    "own",
    [{ at: clock, place: point }, { terms: rows(term, 2) }],
    ["09:30 (1,2)\nx 1\ny 2\n", { at: "09:30", place: "(1,2)", terms: ["x 1", "y 2"] }],
  ),
  exhibit(
    "rules",
    [
      { n: count(1, 100) },
      {
        spans: rows({ from: int(1, 1000), to: int(1, 1000) }, "n").with({
          noun: "span",
          check: ({ from, to }) => from !== to || "A span has two ends.",
        }),
      },
      { total: int(1, 1e5) },
    ],
    [
      "2\n1 5\n4 2\n5\n",
      {
        spans: [
          { from: 1, to: 5 },
          { from: 4, to: 2 },
        ],
        total: 5,
      },
    ],
    {
      rules: [
        {
          text: "The total is that of the starts.",
          check: ({ spans, total }) =>
            total === sumOfStarts(spans) ? true : [{ detail: "The total is off.", at: ["total"] }],
          mend: ({ spans }) => ({ spans, total: sumOfStarts(spans) }),
        },
        { text: "No span ends at 7.", check: ({ spans }) => spans.every(({ to }) => to !== 7), contestOnly: true },
      ],
      python: {
        rules: `def check_rules(values):
    if any(span["to"] in (7, span["from"]) for span in values["spans"]):
        return "A span ends where it may not."
    if values["total"] != sum(span["from"] for span in values["spans"]):
        return "The total is off."
`,
      },
    },
  ),
  exhibit("to-the-end", [{ values: list(int(-9, 99), [0, 50]) }], ["3 -1 4\n", { values: [3, -1, 4] }]),
  exhibit(
    "uncounted",
    [
      { some: list(word(1, 3), [0, 9]).with({ distinct: true }) },
      { most: int(1, 9), terms: list(tuple(choice("+", "-"), bigint(0n, 99n)), [0, "most"]) },
      { lines: rows(list(digits(1, 30), [1, 5]), [1, 20]) },
    ],
    ["\n2 + 7\n007 0\n10\n", { some: [], most: 2, terms: [["+", "7"]], lines: [["007", "0"], ["10"]] }],
  ),
  exhibit(
    "sentinels",
    [
      { values: list(real(-1, 1).with({ decimals: 1 }), [0, 20]).with({ until: "0" }), last: int(0, 9) },
      { pairs: rows({ a: int(0, 3), b: int(0, 3) }, [1, 20]).with({ until: "0 0" }) },
      { sets: cases([{ n: count(0, 5) }, { items: list(int(0, 9), "n") }], [0, 9]).with({ until: "0" }) },
      { names: rows(text(1, 9), [0, 9]).with({ until: "" }) },
      { notes: rows(text(0, 9), [0, 9]).with({ until: "THE END" }) },
    ],
    [
      "0.5 0 7\n0 1\n0 0\n1\n0\n0\na b\n\n\nEND\n\nTHE END\n",
      {
        values: [0.5],
        last: 7,
        pairs: [{ a: 0, b: 1 }],
        sets: [{ items: [0] }],
        names: ["a b"],
        notes: ["", "END", ""],
      },
    ],
  ),
  exhibit(
    "tables-to-the-end",
    [{ all: cases([{ r: count(1, 4), c: count(1, 4) }, { cells: matrix(int(0, 9), "r", "c") }, line("")], [1, 9]) }],
    ["1 2\n3 4\n\n2 1\n5\n6\n\n", { all: [{ cells: [[3, 4]] }, { cells: [[5], [6]] }] }],
  ),
  exhibit(
    "empty",
    [
      { first: word(0, 5) },
      { second: text(0, 9) },
      { n: count(0, 5), rest: text(0, 5) },
      { a: list(int(0, 9), "n") },
      { last: word(0, 3) },
    ],
    ["\na b\n0\n\nx\n", { first: "", second: "a b", rest: "", a: [], last: "x" }],
  ),
  {
    ...exhibit("empty-lines", [{ lines: rows(text(0, 9), [1, 30]) }], ["\nab\n\n", { lines: ["", "ab", ""] }]),
    keepsBlanks: true,
  },
  {
    ...exhibit(
      "raw",
      [{ k: int(0, 9) }, { story: rawText(0, 500).with({ alphabet: "a-zñ ,\t" }) }],
      ["1\n  añ,\tb\n\nc\n", { k: 1, story: "  añ,\tb\n\nc\n" }],
    ),
    keepsBlanks: true,
  },
  exhibit(
    "commands",
    [
      { n: int(1, 9), q: count(1, 50) },
      {
        commands: rows(
          oneOf({
            insert: { x: bigint(0n, 99n) },
            deleteFirst: {},
            2: { from: int(1, "n"), to: int("from", "n") },
            move: line("go to {place}!", { place: text(1, 9).with({ alphabet: "a-z " }) }),
            fill: [{ k: count(1, 5) }, { items: list(word(1, 3), "k") }],
          }),
          "q",
        ),
      },
    ],
    [
      "3 5\ninsert 5\ndeleteFirst\n2 1 3\ngo to my bed!\nfill 2\na b\n",
      {
        n: 3,
        commands: [
          { kind: "insert", x: "5" },
          { kind: "deleteFirst" },
          { kind: "2", from: 1, to: 3 },
          { kind: "move", place: "my bed" },
          { kind: "fill", items: ["a", "b"] },
        ],
      },
    ],
  ),
  exhibit(
    "numbered",
    [
      { n: count(1, 20) },
      { nodes: rows({ id: rowNumber(), k: count(0, "n"), next: list(int(1, "n"), "k") }, "n") },
      { marks: rows({ id: rowNumber(0), mark: int(0, 10) }, [0, 20]) },
    ],
    ["2\n1 1 2\n2 0\n0 7\n1 9\n", { nodes: [{ next: [2] }, { next: [] }], marks: [{ mark: 7 }, { mark: 9 }] }],
  ),
  exhibit(
    "worded",
    [
      line("Día {day}, at {h}:{m}", {
        day: int(1, 31),
        h: int(0, 23).with({ zeroPad: 2 }),
        m: int(0, 59).with({ zeroPad: 2 }),
      }),
      line("{from}-{to} (R$ {price})", { from: int(-9, 9), to: int(-9, 9), price: money }),
      line("{said}.", { said: text(0, 9).with({ alphabet: "a-z ," }) }),
      { groups: rows(line("Group {i}: {members}", { i: rowNumber(), members: list(int(1, 9), [0, 5]) }), [0, 9]) },
    ],
    [
      "Día 5, at 09:05\n-3--1 (R$ 2.50)\nso, no.\nGroup 1: 4 2\nGroup 2:\n",
      {
        day: 5,
        h: 9,
        m: 5,
        from: -3,
        to: -1,
        price: 2.5,
        said: "so, no",
        groups: [{ members: [4, 2] }, { members: [] }],
      },
    ],
  ),
];

function sumOfStarts(spans: { from: number }[]): number {
  return spans.reduce((sum, { from }) => sum + from, 0);
}
