/** A function problem for each kind of parameter and result, each with a right answer in both languages. */
import {
  bigint,
  bool,
  choice,
  count,
  defineFunction,
  int,
  list,
  matrix,
  real,
  text,
  tuple,
  word,
} from "../../src/kit.ts";

const words = { title: "A function", statement: "Return it." };

export const canSkate = defineFunction({
  ...words,
  id: "can-skate",
  name: "can_skate",
  parameters: { degrees: int(-20, 20), rink_open: bool() },
  returns: bool(),
  samples: ["can_skate(-5, False) -> True", "can_skate(3, false) → false"],
  shapes: ["can_skate(-4, False)", "can_skate(0, False)", "can_skate(20, False)"],
  solve: ({ degrees, rink_open }) => degrees <= -5 || rink_open,
  mistakes: [{ id: "strict", hint: "And at just -5?", solve: ({ degrees, rink_open }) => degrees < -5 || rink_open }],
  python: { solution: "def can_skate(degrees, rink_open):\n    return degrees <= -5 or rink_open\n" },
});

export const framed = defineFunction({
  ...words,
  id: "framed",
  name: "framed",
  parameters: { s: text(0, 30), mark: choice("two words", "'\"\\é") },
  returns: text(),
  samples: ["framed(' a) -> b ', 'two words') -> ' a) -> b \\ntwo words'", "framed('', 'two words')"],
  solve: ({ s, mark }) => `${s}\n${mark}`,
  python: { solution: 'def framed(s, mark):\n    return s + "\\n" + mark\n' },
});

export const lengths = defineFunction({
  ...words,
  id: "lengths",
  name: "lengths",
  parameters: { groups: list(tuple(word(0, 3), list(int(-9, 9), [0, 3])), [0, 6]) },
  returns: list(tuple(word(), int())),
  anyOrder: true,
  samples: ["lengths([('a', [1, 2]), ('', [])]) -> [('', 0), ('a', 2)]"],
  solve: ({ groups }) => groups.map(([name, { length }]): [string, number] => [name, length]),
  python: {
    solution:
      "def lengths(groups):\n    assert all(type(g) is tuple for g in groups)\n    return [[n, len(v)] for n, v in groups[::-1]]\n",
  },
});

export const third = defineFunction({
  ...words,
  id: "third",
  name: "third",
  parameters: { x: real(-100, 100) },
  returns: real(),
  samples: ["third(3) -> 1", "third(1.0)"],
  solve: ({ x }) => x / 3,
  python: { solution: "def third(x):\n    assert type(x) is float\n    return x * (1 / 3)\n" },
});

export const eighth = defineFunction({
  ...words,
  id: "eighth",
  name: "eighth",
  parameters: { n: int(-99, 99) },
  returns: real().with({ decimals: 2 }),
  samples: ["eighth(1) -> 0.12", "eighth(3) -> 0.38"],
  solve: ({ n }) => n / 8,
  python: { solution: "def eighth(n):\n    return round(n / 8, 2)\n" },
});

export const square = defineFunction({
  ...words,
  id: "square",
  name: "square",
  parameters: { n: bigint(0n, 10n ** 30n) },
  returns: bigint(),
  samples: ["square(12345678901234567890)"],
  solve: ({ n }) => n * n,
  python: { solution: "def square(n):\n    return n * n\n" },
});

export const greeting = defineFunction({
  ...words,
  id: "greeting",
  name: "greeting",
  parameters: {},
  returns: text(),
  samples: ["greeting() -> 'Hi'"],
  solve: () => "Hi",
  python: { solution: "def greeting():\n    return 'Hi'\n" },
});

export const tally = defineFunction({
  ...words,
  id: "tally",
  name: "tally",
  parameters: { s: word(0, 8) },
  samples: ["tally('aba') -> {'b': 1, 'a': 2}", "tally('') -> None"],
  solve: ({ s }) => (s ? Object.fromEntries([...s].map((letter) => [letter, s.split(letter).length - 1])) : null),
  python: { solution: "from collections import Counter\ndef tally(s):\n    return Counter(s) or None\n" },
});

export const peak = defineFunction({
  ...words,
  id: "peak",
  name: "peak",
  parameters: { r: count(1, 4), c: count(1, 4), table: matrix(int(0, 3), "r", "c"), row: int(0, "r-1") },
  returns: int(),
  samples: ["peak([[1, 3, 3]], 0) -> 2"],
  shapes: [
    "peak([[0, 1]], 0)",
    "peak([[0, 0, 1]], 0)",
    "peak([[0, 0, 0, 1]], 0)",
    "peak([[0, 2]], 0)",
    "peak([[0, 0, 2]], 0)",
  ],
  solve: ({ table, row }) => table[row].indexOf(Math.max(...table[row])),
  check: (returned, { table, row }, answer) => table[row][returned as number] === table[row][answer] || "It is lower.",
  python: {
    solution: "def peak(table, row):\n    return max(range(len(table[row])), key=lambda i: (table[row][i], i))\n",
    checker: `import ast
def check(call, returned, answer):
    table, row = ast.literal_eval(call[4:])
    return None if dict(enumerate(table[row])).get(ast.literal_eval(returned)) == table[row][int(answer)] else "It is lower."`,
  },
});

export const charAt = defineFunction({
  ...words,
  id: "char-at",
  name: "char_at",
  parameters: { n: count(1, 9), s: word("n", "n"), index: int(0, "n-1") },
  returns: text(),
  samples: ["char_at('kitten', 5) -> 'n'"],
  solve: ({ s, index }) => s[index],
  python: { solution: "char_at = lambda s, index: s[index]" },
});

export const roots = defineFunction({
  ...words,
  id: "roots",
  name: "roots",
  parameters: { n: int(0, 99) },
  anyOrder: true,
  samples: ["roots(0)"],
  solve: ({ n }) => [-Math.sqrt(4 * n + 2), Math.sqrt(4 * n + 2)],
  python: { solution: "def roots(n):\n    return [round((4 * n + 2) ** 0.5, 7), -((4 * n + 2) ** 0.5)]\n" },
});

export const functions = [roots, charAt, canSkate, framed, lengths, third, eighth, square, greeting, tally, peak];

export const IN_JAVASCRIPT = {
  roots: "const roots = (n) => [(4 * n + 2) ** 0.5 + 1e-7, -((4 * n + 2) ** 0.5)];",
  "char-at": "var char_at = function (s, index) { return s[index]; }",
  "can-skate": "const can_skate = (degrees, open) => degrees <= -5 || open;",
  framed: "export function framed(s, mark) { return s + '\\n' + mark; }",
  lengths: "exports.lengths = (groups) => groups.map(([name, values]) => [name, values.length]);",
  third: "function third(x) { return x / 3 }",
  eighth: "'use strict';\nlet eighth = n => Math.round(n / 8 * 100) / 100 // no line end",
  square: "module.exports = function square(n) { return n * n; };",
  greeting: "#!/usr/bin/env node\nasync function greeting() { return 'Hi'; }",
  tally:
    "function tally(s) { const m = new Map(); for (const c of s) m.set(c, (m.get(c) ?? 0) + 1); return s ? m : null; }",
  peak: "function peak(table, row = 0) { return table[row].lastIndexOf(Math.max(...table[row])); }",
};

/** Returned values, and the start of what is said of each: nothing for a right one. Moodle's grader must agree. */
export const RETURNS: [problem: (typeof functions)[number], call: string, returned: string, fault?: RegExp][] = [
  [canSkate, "can_skate(-5, False)", "True"],
  [canSkate, "can_skate(-5, False)", "False", /not right/],
  [canSkate, "can_skate(-5, False)", "1", /a number, but the function must return a boolean/],
  [canSkate, "can_skate(3, False)", "0", /a number, but/],
  [canSkate, "can_skate(3, False)", "None", /gave no value back/],
  [canSkate, "can_skate(-5, False)", "'True'", /a string, but/],
  [framed, "framed('', 'two words')", '"\\ntwo words"'],
  [framed, "framed('', 'two words')", "'\\ntwo words '", /not right/],
  [lengths, "lengths([('a', [1, 2]), ('', [])])", "(['', 0.0], ('a', 2))"],
  [lengths, "lengths([('a', [1, 2]), ('', [])])", "{('', 0), ('a', 2)}"],
  [lengths, "lengths([('a', [1, 2]), ('', [])])", "[('a', 2)]", /too few/],
  [lengths, "lengths([('a', [1, 2]), ('', [])])", "[('a', 2), ('', 0), ('', 0)]", /too many/],
  [
    lengths,
    "lengths([('a', [1, 2]), ('', [])])",
    "[('a', '2'), ('', 0)]",
    /holds a string where it should hold a number/,
  ],
  [lengths, "lengths([('a', [1, 2]), ('', [])])", "[('a', 2), ('', False)]", /holds a boolean/],
  [lengths, "lengths([('a', [1, 2]), ('', [])])", "[(2, 'a'), (0, '')]", /holds a number/],
  [third, "third(3.0)", "1"],
  [third, "third(1.0)", "0.3333334"],
  [third, "third(1.0)", "0.3333", /not right/],
  [third, "third(3.0)", "True", /a boolean \(true or false\), but/],
  [roots, "roots(0)", "[1.4142136, -1.4142136]"],
  [roots, "roots(0)", "[1.4142136, 1.4142136]", /not right/],
  [roots, "roots(0)", "[1.4142, -1.4142]", /not right/],
  [roots, "roots(0)", "[1.4142136, -1.4142136, 1.4142136]", /too many|not right/],
  [eighth, "eighth(1)", "0.12"],
  [eighth, "eighth(1)", "0.13"],
  [eighth, "eighth(1)", "0.125", /not right/],
  [eighth, "eighth(1)", "'0.12'", /a string, but/],
  [square, "square(12345678901234567890)", "152415787532388367501905199875019052100"],
  [square, "square(12345678901234567890)", "1.5241578753238836e+38", /not right/],
  [tally, "tally('aba')", "{'b': 1, 'a': 2}"],
  [tally, "tally('aba')", "{'a': 2, 'c': 1}", /not right/],
  [tally, "tally('')", "None"],
  [tally, "tally('')", "{}", /not right/],
  [peak, "peak([[1, 3, 3]], 0)", "2"],
  [peak, "peak([[1, 3, 3]], 0)", "0", /It is lower/],
  [peak, "peak([[1, 3, 3]], 0)", "'1'", /a string, but/],
];
