/** The slips that any problem has, beyond those of one number: see also hints.test.ts. */
import { describe, expect, test } from "vitest";
import { assess } from "../../src/judge/grade.ts";
import { defineFunction, defineProblem, int, line, list, real, rows, text, yesNo } from "../../src/kit.ts";
import { check, grade, solveText } from "../../src/library.ts";
import { encode } from "../../src/text/encoding.ts";

const upTo = (n: number) => Array.from({ length: n }, (_, index) => index + 1);
const two = int().with({ zeroPad: 2 });
const problemOf = (output, solve): any =>
  defineProblem({ id: "p", title: "P", statement: "P.", input: [{ n: int(1, 999) }], samples: ["2"], output, solve });

const PROBLEMS = {
  count: problemOf([{ all: rows(int()) }], ({ n }) => ({ all: upTo(n) })),
  three: problemOf([{ a: int() }, { b: int() }, { c: int() }], ({ n }) => ({ a: n, b: n + 1, c: n + 2 })),
  row: problemOf([{ all: list(int()) }], ({ n }) => ({ all: upTo(n) })),
  table: problemOf([{ all: rows(list(int())) }], ({ n }) => ({ all: upTo(3).map((row) => [row, n, 2 * n]) })),
  square: problemOf([{ square: int() }], ({ n }) => ({ square: n * n })),
  clock: problemOf([line("{h}:{m}", { h: two, m: two })], ({ n }) => ({ h: Math.floor(n / 60), m: n % 60 })),
  ends: problemOf([line("min: {a}, max: {b}", { a: int(), b: int() })], ({ n }) => ({ a: -n, b: 2 * n })),
  eighth: problemOf([{ x: real().with({ decimals: 3 }) }], ({ n }) => ({ x: n + 0.125 })),
  close: problemOf([{ x: real() }], ({ n }) => ({ x: n + 0.25 })),
  letters: problemOf([{ s: text() }], ({ n }) => ({ s: "abcdefghijklmnop".slice(0, n) })),
  bars: problemOf("text", ({ n }) => [n, 1, 2].map((length) => "*".repeat(length)).join("\n")),
  even: problemOf([{ even: yesNo("yes", "no") }], ({ n }) => ({ even: n % 2 === 0 })),
};
const INPUTS = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

type Spoiler = (answer: string, n: number) => string;

function casesOf(name: string, spoil: Spoiler) {
  return INPUTS.map((n) => ({ input: `${n}`, output: spoil(solveText(PROBLEMS[name], `${n}`).trimEnd(), n) }));
}
const namesOf = ({ hints }) => hints.map(({ id }) => id.replace("slip-", ""));
const slipsOf = (name: string, spoil: Spoiler) => namesOf(grade(PROBLEMS[name], casesOf(name, spoil)));

const OF_FORM: [string, string, Spoiler][] = [
  ["slash-n", "count", (answer) => `${answer}\n`.replaceAll("\n", "/n")],
  ["slash-n", "square", (answer) => `${answer}\\n`],
  ["decimal-comma", "eighth", (answer) => answer.replace(".", ",")],
  ["decimal-comma", "close", (_, n) => `${n},25`],
  ["padding", "clock", (_, n) => `0:${n}`],
  ["padding", "clock", (_, n) => ` 0:${`${n}`.padStart(2)}`],
  ["padding", "square", (answer) => answer.padStart(5, "0")],
  ["separators", "clock", (answer) => answer.replace(":", "-")],
  ["separators", "row", (answer) => answer.replaceAll(" ", ";")],
  ["words", "ends", (answer) => answer.replace("min", "mínimo")],
  ["words", "ends", (_, n) => `${-n} ${2 * n}`],
  ["words", "square", (answer) => `${answer} is the square`],
  ["words", "close", (_, n) => `${n}.25 metres`],
  ["endless", "count", () => upTo(5000).join("\n")],
  ["endless", "three", (answer) => `${answer}\n`.repeat(500)],
  ["endless", "even", () => "no\n".repeat(500_000)],
  ["empty-lines", "count", (answer) => answer.replaceAll("\n", "\n\n")],
  ["line-breaks", "count", (answer) => answer.replaceAll("\n", " ")],
  ["indentation", "table", (answer) => answer.replace(/^/gm, " ")],
  ["tabs", "row", (answer) => answer.replaceAll(" ", "\t")],
  ["spaces", "row", (answer) => answer.replaceAll(" ", "")],
  ["line-breaks", "three", (answer) => answer.replaceAll("\n", "\t")],
  ["spaces", "letters", (answer) => answer.replace("c", " c")],
  ["letter-case", "letters", (answer) => answer.replace("a", "A")],
  ["no-output", "square", (answer, n) => (n === 9 ? "" : answer)],
  ["no-output", "even", (answer, n) => (n % 2 ? "" : answer)],
  ["opposite", "even", (_, n) => (n % 2 ? "yes" : "no")],
  ["garbage", "letters", (answer, n) => (n === 12 ? `${answer}\u0006` : answer)],
  ["garbage", "square", (answer) => `${answer}\u0017`],
  ["constant", "square", () => "0"],
  ["constant", "even", () => "no"],
  ["input-unchanged", "square", (_, n) => `${n}`],
  ["garbage", "letters", (_, n) => `\u0006${n}\u0002`],
  ["extra-text", "square", (_, n) => `Enter n: ${n + n}`],
  ["extra-text", "count", (_, n) => `Type a number\n${n}`],
  ["extra-text", "ends", (_, n) => `How many? min: ${n}, max: 0`],
];
const REVEALING: [string, string, Spoiler][] = [
  ["reversed", "count", (_, n) => upTo(n).reverse().join("\n")],
  ["reversed", "table", (answer) => answer.replace(/^(\d+) (\d+) (\d+)$/gm, "$3 $2 $1")],
  ["reversed", "letters", (answer) => [...answer].reverse().join("")],
  ["reordered", "row", (answer) => answer.replace("1 2", "2 1")],
  ["first-missing", "count", (answer) => answer.slice(2)],
  ["last-missing", "row", (_, n) => upTo(n - 1).join(" ")],
  ["last-missing", "table", (answer) => answer.replace(/ \d+$/gm, "")],
  ["last-missing", "letters", (answer) => answer.slice(0, -1)],
  ["first-extra", "count", (answer) => `0\n${answer}`],
  ["first-extra", "three", (answer, n) => `${n - 1}\n${answer}`],
  ["last-extra", "count", (_, n) => upTo(n + 1).join("\n")],
  ["start-missing", "count", (answer) => answer.slice(4)],
  ["end-missing", "count", (_, n) => upTo(n >> 1).join("\n")],
  [
    "start-extra",
    "square",
    (_, n) =>
      upTo(n)
        .map((each) => each * each)
        .join("\n"),
  ],
  ["end-extra", "row", (_, n) => upTo(2 * n).join(" ")],
  ["one-too-high", "square", (_, n) => `${n * n + 1}`],
  ["one-too-low", "count", (_, n) => [0, ...upTo(n - 1)].join("\n")],
  ["sign", "ends", (answer) => answer.replace("-", "")],
  ["fraction-lost", "eighth", (_, n) => `${n}.000`],
  ["few-decimals", "eighth", (_, n) => `${n}.1`],
  ["characters-missing", "letters", (answer) => answer.replace(/[be]/g, "")],
  ["first-wrong", "ends", (_, n) => `min: ${n * n}, max: ${2 * n}`],
  ["last-wrong", "three", (_, n) => `${n}\n${n + 1}\n${n * n}`],
  ["unlike-answer", "count", (_, n) => "*".repeat(n)],
  ["same-when-wrong", "square", (answer, n) => (n % 3 ? answer : "-7")],
  ["repeated", "square", (answer, n) => `${answer}\n`.repeat(n)],
  ["middle-wrong", "three", (_, n) => `${n}\n${n * n}\n${n + 2}`],
  ["characters-extra", "letters", (answer) => answer.replace("b", "bbb")],
  ["same-number", "three", (_, n) => (n % 2 ? `0\n${n}\n${n + 1}` : `${n + 1}\n${n}\n0`)],
  ["input-first", "count", (_, n) => `${n}\n`.repeat(n)],
  ["more-lines", "square", (_, n) => `${n + 1}\n${n + 2}`],
  ["fewer-lines", "three", (_, n) => `${3 * n}\n${4 * n}`],
];

test.each([...OF_FORM, ...REVEALING])("%s is named for %s (%#)", (slip, name, spoil) => {
  expect(slipsOf(name, spoil)).toEqual([slip]);
});

describe("where answers are closed", () => {
  function closed(name: string, spoil: Spoiler) {
    const cases = casesOf(name, spoil).map(({ input, output }) => ({
      name: "",
      input: { n: +input },
      output: encode(output),
    }));
    const result = assess(PROBLEMS[name], cases, {}).grade(false);
    return [...new Set([result, ...result.results].flatMap(namesOf))];
  }
  test.each(OF_FORM)("%s is still named for %s (%#)", (slip, name, spoil) => {
    expect(closed(name, spoil)).toEqual([slip]);
  });
  test.each(REVEALING)("%s is not named for %s (%#)", (_, name, spoil) => {
    expect(closed(name, spoil)).toEqual([]);
  });
});

test.each(REVEALING)("%s is not named for %s if one failure disagrees (%#)", (_, name, spoil) => {
  expect(slipsOf(name, (answer, n) => (n === 9 ? "77 z 31" : spoil(answer, n)))).toEqual([]);
});

test("a crash, which prints nothing, does not disagree", () => {
  expect(slipsOf("square", (_, n) => (n === 9 ? "" : `${n * n + 1}`))).toEqual(["one-too-high"]);
});

test.each([
  ["square", "3", "10", []],
  ["square", "3", "90", []],
  ["square", "3", "nan", []],
  ["square", "3", "Hello, world", []],
  ["square", "3", "3\n9", ["extra-text"]],
  ["count", "3", "0\n1\n2\n3", ["first-extra"]],
  ["three", "1", "0\n1\n2\n3", ["first-extra"]],
  ["row", "3", "2 3 1", ["reordered"]],
  ["row", "3", "3 2 1", ["reordered"]],
  ["row", "3", "1 2 3 \b", ["last-extra"]],
  ["row", "4", "4 3 2 1", ["reversed"]],
  ["three", "1", "1\n2\n3\n".repeat(400), ["endless"]],
  ["ends", "3", "min: 0, max: 0\nmin: -3, max: 6", ["first-extra"]],
  ["ends", "3", "max: -3, min: 6", ["reordered"]],
  ["clock", "5", "Minutes? 0:5", ["extra-text", "padding"]],
])("one output of %s on %s (%#)", (name, input, output, slips) => {
  expect(namesOf(check(PROBLEMS[name], { input, output }))).toEqual(slips);
});

test("a long output is not searched for a stray number", () => {
  const slipsAt = (ends: number[]) =>
    namesOf(
      grade(
        PROBLEMS.row,
        ends.map((n) => ({ input: `${n}`, output: upTo(n).join(" ").replace("2", "0") })),
      ),
    );
  expect(slipsAt([7, 8, 9])).toEqual(["same-number"]);
  expect(slipsAt([7, 8, 999])).toEqual([]);
});

test("a slip that is within each line says so", () => {
  const messageOf = (spoil: Spoiler) => grade(PROBLEMS.table, casesOf("table", spoil)).hints[0].message;
  expect(messageOf((answer) => answer.replace(/ \d+$/gm, ""))).toMatch(/^Take each line by itself\. The answer's last/);
  expect(messageOf((answer) => answer.replace(/ \d+$/, ""))).toMatch(/^The answer's last/);
});

test("one wrong output that looks like a prompt's is no habit", () => {
  expect(slipsOf("square", (answer, n) => (n === 9 ? `9\n${answer}` : `${n * 7 - 50}`))).toEqual([]);
});

describe("a slip that may be chance", () => {
  const gradeOn = (name: string, inputs: number[], spoil: Spoiler) =>
    grade(
      PROBLEMS[name],
      inputs.map((n) => ({ input: `${n}`, output: spoil(solveText(PROBLEMS[name], `${n}`).trimEnd(), n) })),
    );
  const scattered = (n: number) => `${n % 2 ? n * n + 7 * n : -n}`;

  test("is named if nearly all of many failures show it, for those alone, and says so", () => {
    const spoilt = (every: number) =>
      gradeOn("row", upTo(30), (answer, n) => (n % every ? `${answer} 0` : n % 2 ? "77 z" : "z"));
    const { hints, results } = spoilt(15);
    expect(hints).toEqual([{ id: "slip-last-extra", message: expect.stringMatching(/most of the wrong outputs/) }]);
    expect(results.map(({ hints }) => hints.length)).toEqual(upTo(30).map((n) => (n % 15 ? 1 : 0)));
    expect(spoilt(5).hints).toEqual([]);
  });

  test("is not named for most drawings of one character", () => {
    const moved: Spoiler = (answer, n) => (n % 5 ? answer.replace("\n", "") : "*\n*\n*\n*");
    expect(namesOf(gradeOn("bars", upTo(30), moved))).toEqual([]);
  });

  test("is not that a drawing is split wrongly, where it has another shape", () => {
    const turned: Spoiler = (_, n) => `***\n* *\n${"*\n".repeat(n - 2)}`;
    expect(namesOf(gradeOn("bars", [4, 5, 6], turned))).toEqual([]);
    expect(slipsOf("bars", (answer) => answer.replaceAll("\n", ""))).toEqual(["line-breaks"]);
  });

  test("is not that characters are missing, where a few lie scattered in a long answer", () => {
    const inputs = upTo(20).map((n) => n + 20);
    expect(namesOf(gradeOn("row", inputs, (_, n) => `${2 + (n % 7)}`))).toEqual([]);
  });

  test("is no habit of printing, where most outputs are empty and none is right", () => {
    const cases = upTo(12).map((n) => ({ input: `${n}`, output: n > 10 ? `${n}\n`.repeat(9000) : "" }));
    expect(namesOf(grade(PROBLEMS.count, cases))).toEqual([]);
  });

  test("is not that an answer follows the program's own words, where none does", () => {
    const messageOf = (spoil: Spoiler) => gradeOn("square", INPUTS, spoil).hints[0].message;
    expect(messageOf((answer) => `Sum: ${answer}`)).toContain("before its answer");
    expect(messageOf((_, n) => `Sum: ${n + n}`)).toMatch(/^The output starts with words/);
  });

  test("is not named for one number that happens to be spelt otherwise", () => {
    expect(slipsOf("square", (answer, n) => (n === 9 ? `0${answer}` : scattered(n)))).toEqual([]);
  });

  test("is named for one number that lacks the padding of the samples", () => {
    expect(slipsOf("clock", (_, n) => `${n === 9 ? 0 : n}:${n}`)).toEqual(["padding"]);
  });

  test("is not named for one number that is 1 off, however long its line", () => {
    expect(slipsOf("three", (answer, n) => (n === 9 ? "9\n11\n11" : answer))).toEqual([]);
  });

  test("is not that the answer stops too soon, where only its spacing is wrong", () => {
    expect(slipsOf("row", (answer, n) => answer.replace(" ", n % 2 ? "\n" : "  "))).toEqual([]);
  });

  test("is not that the order is wrong, where most outputs have it right", () => {
    const tabbed: Spoiler = (answer, n) => answer.replace("1 2", n === 9 ? "2\t1" : "1\t2");
    expect(slipsOf("row", tabbed)).toEqual([]);
  });

  test("is not a lost fraction, where the number is always 0", () => {
    const pair = problemOf([{ n: int(), x: real().with({ decimals: 2 }) }], ({ n }) => ({ n, x: n / 20 }));
    const { hints } = grade(
      pair,
      [3, 4, 5].map((n) => ({ input: `${n}`, output: `${n} 0.00` })),
    );
    expect(hints).toEqual([{ id: "slip-same-number", message: expect.stringContaining("has a 0 that") }]);
  });

  test("is not what follows from a slip that is named already", () => {
    expect(slipsOf("square", (answer, n) => `Type n:\n${n === 9 ? 1 : answer}`)).toEqual(["extra-text"]);
    expect(slipsOf("count", (answer, n) => (n > 5 ? "1\n".repeat(9000) : `${answer}\n0`))).toEqual(["endless"]);
  });

  test("is not a constant output, where many are empty", () => {
    expect(slipsOf("even", (_, n) => (n > 8 ? "" : "no"))).toEqual(["no-output"]);
  });
});

describe("one wrong number that is in the input", () => {
  const slipsFor = (solve: (values: number[]) => number, input: string, output: string) => {
    const problem = defineProblem({
      id: "p",
      title: "P",
      statement: "P.",
      input: [{ values: list(int(-9, 9), 3) }],
      samples: ["1 2 3"],
      output: [{ result: int() }],
      solve: ({ values }) => ({ result: solve(values) }),
    });
    return namesOf(check(problem, { input, output }));
  };
  const least = (values: number[]) => Math.min(...values);

  test("is traced to its place, where the task is to choose one", () => {
    expect(slipsFor(least, "2 2 7", "7")).toEqual(["input-last"]);
    expect(slipsFor(least, "7 2 2", "7")).toEqual(["input-first"]);
  });

  test("is not, if it could have come from elsewhere", () => {
    expect(slipsFor(least, "7 2 7", "7")).toEqual([]);
    expect(slipsFor(least, "-2 -2 0", "0")).toEqual([]);
    expect(slipsFor(([a, b, c]) => a + b + c, "2 2 7", "7")).toEqual([]);
  });
});

test("a function's result is compared by its values, and gets no slip of printing", () => {
  const counted = defineFunction({
    id: "counted",
    title: "Counted",
    statement: "Count.",
    name: "counted",
    parameters: { n: int(1, 99) },
    returns: list(int()),
    samples: ["counted(2) -> [1, 2]"],
    solve: ({ n }) => upTo(n),
  });
  const slipsFor = (returned: (n: number) => unknown) =>
    namesOf(
      grade(
        counted,
        INPUTS.map((n) => ({ input: `counted(${n})`, output: JSON.stringify(returned(n)) })),
      ),
    );
  expect(slipsFor((n) => upTo(n - 1))).toEqual(["last-missing"]);
  expect(slipsFor((n) => upTo(n).join(" "))).toEqual([]);
  expect(slipsFor(() => "Enter n: 5")).toEqual([]);
});

test("boxes that are left empty do not hide a prompt in the one that is filled", () => {
  const cases = upTo(6).map((n) => ({ input: `${n}`, output: n === 3 ? "Enter n: 9" : "" }));
  expect(namesOf(grade(PROBLEMS.square, cases))).toEqual(["extra-text"]);
});
