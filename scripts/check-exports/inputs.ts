/** Inputs to try on a validator: at and just past each limit, and damaged. */
import assert from "node:assert/strict";
import type { Problem } from "../../src/problem/problem.ts";
import { linesOf } from "../../src/text/writer.ts";

/** For each limit, an input in which it has the value `n` and nothing else is amiss. */
type Makers = Record<string, (n: number) => string>;

function grid(rows: number, cols: number, cell: string, gap: string): string {
  return `${rows} ${cols}\n${`${Array(cols).fill(cell).join(gap)}\n`.repeat(rows)}`;
}

function matrices(cell: number, after = ""): Makers {
  return {
    rows: (n) => grid(n, 2, `${cell}`, " ") + after,
    cols: (n) => grid(2, n, `${cell}`, " ") + after,
    value: (n) => `2 2\n${cell} ${n}\n${n} ${cell}\n${after}`,
  };
}

const MAKERS: Record<string, Makers> = {
  bishops: { rows: (n) => grid(n, 2, "X", ""), cols: (n) => grid(2, n, "X", "") },
  knight: { coordinate: (n) => `${n} ${n}\n` },
  "is-valley": matrices(0, "1 1\n"),
  valleys: matrices(0),
  isbn: { digits: (n) => `0-000-${"0".repeat(n - 5)}-0\n` },
  seat: {
    rows: (n) => `${n} 2 0 0 0\n`,
    cols: (n) => `2 ${n} 0 0 0\n`,
    pairs: (n) => `2 2 1 1 ${n}\n${"1 1 1 2\n".repeat(Math.max(0, n))}`,
  },
  ball: { players: (n) => `${n} 6\n`, passes: (n) => `3 ${n}\n` },
  drawing: matrices(1),
  word: { letters: (n) => `${"a".repeat(n)}\n` },
  matches: { sticks: (n) => `${n}\n` },
  message: matrices(0),
  twostack: { items: (n) => linesOf([[n], Array.from({ length: n }, (_, index) => index + 1)]) },
};

export function inputsAtLimits({ id, limits }: Problem): { inside: string[]; outside: string[] } {
  // A contest limit on cells follows from those on the sides.
  const ranges = Object.entries(limits.contest).filter(([name]) => name !== "cells");
  const makers = ranges.map(([name, range]) => {
    assert(MAKERS[id]?.[name], `No input is made for the limit on ${name}.`);
    return { make: MAKERS[id][name], ...range };
  });
  return {
    inside: makers.flatMap(({ make, min, max }) => [make(min), make(max)]),
    outside: makers.flatMap(({ make, min, max }) => [make(min - 1), make(max + 1)]),
  };
}

/** Changed digits also break the rules that are not ranges, such as a repeated item or a tie. */
const REPLACEMENTS = ["", "0", "1", "2", "5", "x", "X", " ", "\n"];
const INSERTIONS = ["0", "+", "-", " ", "\t", "\r", "\n"];

/** Every slip of one character, and other ways to save the file. Some are still valid. */
export function damagedInputs(input: string): (string | Uint8Array)[] {
  const slips = Array.from(input).flatMap((character, at) =>
    [...REPLACEMENTS, ...INSERTIONS.map((inserted) => inserted + character)].map(
      (text) => input.slice(0, at) + text + input.slice(at + 1),
    ),
  );
  return [
    ...new Set(slips),
    "",
    `${input}\n \n`,
    `${input}1\n`,
    `${input}\x1a`,
    `\ufeff${input}`,
    input + input,
    input.replaceAll("\n", "\r\n"),
    input.replaceAll("\n", "\u00a0\n"),
    input.replaceAll(" ", ","),
    input.replace(/\d/, "\u0663"),
    input.replace(/\d/, "9".repeat(5000)),
    Buffer.from(`\ufeff${input}`, "utf16le"),
    Buffer.from(`${input}\xff\0`, "latin1"),
  ];
}
