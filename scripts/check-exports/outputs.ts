/** Outputs to try on a checker, each with the verdict of `check`. */
import assert from "node:assert/strict";
import { inputFromText } from "../../src/problem/input.ts";
import { checkOutput } from "../../src/problem/judge.ts";
import { encode } from "../../src/text/encoding.ts";
import { bodyText } from "../../src/text/writer.ts";
import type { Test, Variant } from "./download.ts";

export interface Attempt {
  kind: string;
  test: Test;
  output: Uint8Array;
  passes: boolean;
}

type Changes = Record<string, (right: string) => string | Uint8Array>;

function changeLines(change: (lines: string[]) => string[]): (right: string) => string {
  return (right) => `${change(right.split("\n").slice(0, -1)).join("\n")}\n`;
}

function utf16(right: string): Buffer {
  return Buffer.from(`\ufeff${right}`, "utf16le");
}

/** What a program that prints plain text might get right or wrong. */
export const PLAIN_CHANGES: Changes = {
  right: (right) => right,
  reversed: changeLines((lines) => lines.reverse()),
  "last line dropped": changeLines((lines) => lines.slice(0, -1)),
  "first line repeated": changeLines((lines) => [...lines, lines[0] ?? "1 1"]),
  "first line in place of the last": changeLines((lines) => [...lines.slice(0, -1), lines[0]]),
  "CRLF and trailing blanks": (right) => `${right.replaceAll("\n", " \t\r\n")}\r\n \n`,
  "no final line end": (right) => right.trimEnd(),
  "empty first line": (right) => `\n${right}`,
  "empty line between": (right) => right.replace("\n", "\n\n"),
  indented: (right) => ` ${right}`,
  "two spaces": (right) => right.replace(" ", "  "),
  "on one line": (right) => right.replaceAll("\n", " "),
  "other case": (right) => (right === right.toLowerCase() ? right.toUpperCase() : right.toLowerCase()),
  "leading zero": (right) => right.replace(/\d/, "0$&"),
  empty: () => "",
};

export const ENCODING_CHANGES: Changes = {
  "byte order mark": (right) => `\ufeff${right}`,
  "two byte order marks": (right) => `\ufeff\ufeff${right}`,
  "UTF-16LE": utf16,
  "UTF-16BE": (right) => utf16(right).swap16(),
  "UTF-16 cut short": (right) => utf16(right).subarray(0, -1),
  "CR alone": (right) => right.replaceAll("\n", "\r"),
  "final Ctrl-Z": (right) => `${right}\x1a\r\n`,
  "Ctrl-Z and a blank": (right) => `${right}\x1a `,
  "wide trailing blanks": (right) => right.replaceAll("\n", "\u00a0\u2007\u202f\u3000\n"),
  "form feeds": (right) => right.replaceAll("\n", "\f\n"),
  "trailing NUL": (right) => `${right}\0`,
  "invalid UTF-8": (right) => Buffer.from(`${right}\xc2`, "latin1"),
  binary: () => Uint8Array.from({ length: 512 }, (_, index) => index * 167),
};

/** Of each change and each known mistake, the first `count` attempts that pass and the first `count` that fail. */
export function attemptsAt({ problem, options }: Variant, tests: Test[], changes: Changes, count: number): Attempt[] {
  const attempts: Attempt[] = [];
  const uses = new Map<string, number>();
  for (const test of tests) {
    const input = inputFromText(problem, encode(test.input), "contest");
    const printed = [
      ...Object.entries(changes).map(([kind, change]) => ({ kind, text: change(test.output) })),
      ...problem.mistakes.map(({ id, print }) => ({ kind: id, text: bodyText(print(input, options)) })),
    ];
    for (const { kind, text } of printed) {
      const output = Buffer.from(text);
      if (kind !== "right" && output.equals(encode(test.output))) continue;
      const passes = checkOutput({ ...problem, mistakes: [] }, input, output, options).verdict === "accepted";
      const use = (uses.get(`${kind} ${passes}`) ?? 0) + 1;
      uses.set(`${kind} ${passes}`, use);
      if (use <= count) attempts.push({ kind, test, output, passes });
    }
  }
  return attempts;
}

export function assertSameVerdicts(attempts: Attempt[], verdicts: boolean[]): string {
  for (const [index, { kind, test, passes }] of attempts.entries()) {
    const where = `"${kind}" for ${JSON.stringify(test.input.slice(0, 60))}`;
    assert.equal(verdicts[index], passes, `Only check ${passes ? "passes" : "fails"} ${where}.`);
  }
  const passed = attempts.filter(({ passes }) => passes).length;
  assert(passed > 0 && passed < attempts.length, "Every output has the same verdict.");
  return `${passed} outputs pass and ${attempts.length - passed} fail`;
}
