/** Problems as a teacher might write them, with the text and the Python that are hardest to carry. */
import { defineProblem, int, list, type Problem, real, rows, text } from "../../src/kit.ts";

/** Each of Twig, XML, YAML, Python, LaTeX and a shell would act on some part of it. */
export const AWKWARD = String.raw`]]> {{ 7 * 7 }} {% x {# """ \n $(a) <b>& é: #1`;

/** Reals, and a solution with no docstring, saved on Windows. */
export const mean = defineProblem({
  id: "mean",
  title: `Mean ${AWKWARD}`,
  statement: `Print n and the mean, and then the least value in halves. \`${AWKWARD}\``,
  input: [{ n: int(1, 20) }, { values: list(int(-1000, 1000), "n") }],
  output: [{ size: int(), mean: real() }, { halves: real() }],
  samples: ["3\n1 2 4"],
  solve: ({ n, values }) => ({
    size: n,
    mean: values.reduce((sum, value) => sum + value) / n,
    halves: Math.min(...values) / 2,
  }),
  python: {
    solution: `\ufeffimport sys, os.path
from statistics import (
    mean,
)
n, *values = map(int, sys.stdin.read().split())
braces = f"{{{n}}} ]]>"
print(n, f"{mean(values):.8f}")
print(f"{min(values) / 2:.8f}")`.replaceAll("\n", "\r\n"),
  },
});

/** Reals that programs must round, often at a half or just below zero, beside a word that looks like one. */
export const eighths = defineProblem({
  id: "eighths",
  title: "Eighths",
  statement: "Print n, n / 8 to two decimals, -1 / (8n) to one, and the text v0.0.",
  input: [{ n: int(1, 1000) }],
  output: [
    { size: int(), eighth: real().with({ decimals: 2 }) },
    { small: real().with({ decimals: 1 }), label: text() },
  ],
  samples: ["1"],
  solve: ({ n }) => ({ size: n, eighth: n / 8, small: -1 / (8 * n), label: "v0.0" }),
  python: {
    solution: 'n = int(input())\nprint(n, f"{n / 8:.2f}")\nprint(f"{-1 / (8 * n):.1f}".replace("-0.0", "0.0"), "v0.0")',
  },
});

/** Reals inside a token. */
export const point = defineProblem({
  id: "point",
  title: "Point",
  statement: "Print the point (1 / n, n / 10).",
  input: [{ n: int(1, 1000) }],
  output: [{ x: real(), y: real() }],
  samples: ["10"],
  solve: ({ n }) => ({ x: 1 / n, y: n / 10 }),
  print: ({ x, y }) => `P1=(${x.toFixed(8)},${y.toFixed(8)}).`,
});

/** Many right answers. Its checker prints, throws on a stray word, and has names that ours have too. */
export const twoParts = defineProblem({
  id: "two-parts",
  title: "Two parts",
  statement: "Print two positive integers whose sum is n.",
  input: [{ n: int(2, 1000) }],
  output: [{ first: int(), second: int() }],
  samples: ["5"],
  solve: ({ n }) => ({ first: 1, second: n - 1 }),
  check(output, { n }): boolean {
    const [, first, second] = /^([1-9]\d*) ([1-9]\d*)$/.exec(output) ?? [];
    return Number(first) + Number(second) === n;
  },
  python: {
    solution: "from parts import LEAST as first\nprint(first, int(input()) - first)",
    modules: { parts: 'LEAST = 1\nif __name__ == "__main__":\n    print("self-test")' },
    checker: `from __future__ import annotations
import re
from dataclasses import dataclass
from parts import LEAST

NOTE = r'''${AWKWARD}'''
assert NOTE.encode().hex() == "${Array.from(new TextEncoder().encode(AWKWARD), (byte) => byte.toString(16)).join("")}"
json = run = find_fault = None

@dataclass
class Parts:
    first: int
    second: int

def check(input, output, answer):
    print("checking", output)
    parts = Parts(*map(int, re.fullmatch(r"([1-9][0-9]*) ([1-9][0-9]*)", output).groups()))
    if parts.first < LEAST or parts.first + parts.second != int(input):
        return f"The output {{{parts.first}, {parts.second}}} ≠ n"

if __name__ == "__main__":
    raise SystemExit("self-test")
`,
  },
});

/** Lines of any text in any order, which repeat. It has no Python, and is in Spanish. */
export const chorus = defineProblem({
  id: "chorus",
  title: `Estribillo\u0085\x1b ${AWKWARD}`,
  language: "es",
  statement: "Escribe el estribillo n veces, y n una vez, en cualquier orden.",
  input: [{ n: int(1, 30) }],
  output: [{ lines: rows(text()) }],
  anyOrder: true,
  samples: ["2"],
  solve: ({ n }) => ({ lines: [...Array<string>(n).fill(`${AWKWARD} 马 "`), `${n}`] }),
});

export const course: readonly Problem[] = [mean, eighths, point, twoParts, chorus];
