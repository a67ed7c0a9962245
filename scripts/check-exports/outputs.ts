/** Outputs to try on a checker, each with the verdict of `check`. */
import assert from "node:assert/strict";
import { checkOutput } from "../../src/judge/grade.ts";
import { inputFromText } from "../../src/problem/input.ts";
import { decode, encode } from "../../src/text/encoding.ts";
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

/** Changes the first real, where there is one. */
function changeReal(change: (value: number, size: number) => number | string): (right: string) => string {
  return (right) => right.replace(/-?\d+\.\d+/, (token) => `${change(+token, Math.max(1, Math.abs(+token)))}`);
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
  "real a little off": changeReal((value, size) => value + 9e-7 * size),
  "real too far off": changeReal((value, size) => value - 11e-7 * size),
  "real just the tolerance off": changeReal((value, size) => (value + 1e-6 * size).toFixed(14)),
  "real a hundredth up": changeReal((value) => (value + 0.01).toFixed(2)),
  "real a hundredth down": changeReal((value) => (value - 0.01).toFixed(2)),
  "real without its zeros": changeReal((value) => value),
  "real with a zero more": (right) => right.replace(/\.\d+/, "$&0"),
  "real with a plus": changeReal((value) => `+${value.toFixed(2)}`),
  "negative zero": (right) => right.replace(/^0\.0+\b/m, "-$&"),
  "negative zero in a word": (right) => right.replace("v0.0", "v-0.0"),
  "real with an exponent": changeReal((value) => value.toExponential(9).toUpperCase()),
  "real with a comma": changeReal((value) => value.toFixed(8).replace(".", ",")),
  "real with an underscore": changeReal((value) => `${value.toFixed(8)}_0`),
  "real that is no number": changeReal(() => "nan"),
  "real that overflows": changeReal(() => "1e999"),
  "integer as a real": (right) => (right.includes(".") ? right.replace(/^\d+ /, (token) => `${+token}.0 `) : right),
  "two tokens swapped": (right) => right.replace(/^(\d+) (\d+)\n$/, "$2 $1\n"),
  "two tokens alike": (right) => right.replace(/^(\d+) (\d+)\n$/, "$2 $2\n"),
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

/** No generated test of seat has a tie, but a teacher's own may. These are all short plans, good or not, for two. */
export function attemptsAtTies({ problem, options }: Variant): Attempt[] {
  const lines = ["", "1", "2", "3", "1 2", "2 1", "1 1"];
  const plans = lines.flatMap((first) => lines.map((second) => encode(`${first}\n${second}\n`)));
  return ["3 4 1 2 3\n1 1 2 1\n2 1 3 1\n1 2 1 3\n", "3 3 0 1 0\n"].flatMap((text) => {
    const input = inputFromText(problem, encode(text), "service");
    const test = { input: text, output: bodyText(problem.writeText(problem.solve(input, options))) };
    const passes = (output: Uint8Array): boolean => checkOutput(problem, input, output, options).verdict === "accepted";
    assert(plans.filter(passes).length > 1, "The room has no tie.");
    return plans.map((output) => ({ kind: decode(output), test, output, passes: passes(output) }));
  });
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
