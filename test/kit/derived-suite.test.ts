/** Derived suite 2, on exercises that have no shapes. */
import { describe, expect, test } from "vitest";
import {
  bigint,
  choice,
  count,
  createApp,
  defineProblem,
  field,
  int,
  line,
  list,
  oneOf,
  real,
  rows,
  tests,
  text,
  withSavedInputs,
  word,
  yesNo,
} from "../../src/index.ts";
import { personalInputs } from "../../src/problem/personal-inputs.ts";
import { shortHash } from "../hash.ts";

const SEEDS = Array.from({ length: 50 }, (_, seed) => `${seed}`);

function define(input, sample, more = {}) {
  const head = { id: "own", title: "Own", statement: "Do it.", input, samples: [sample] };
  return defineProblem({ ...head, output: "text", solve: (given) => Object.values(given).join(), ...more });
}
const inputsOf = (problem, request = {}) => tests(problem, request).tests.map(({ input }) => input);
const numbersIn = (text) => text.match(/-?[\d.]+/g).map(Number);

const isDivisor = define([{ n: int(1, 1e6), m: int(1, 1e6) }], "12 4", {
  id: "is-divisor",
  output: [{ divides: yesNo("yes", "no") }],
  solve: ({ n, m }) => ({ divides: n % m === 0 }),
});
const palindrome = define([{ s: word(0, 79).with({ alphabet: "a-zA-Z-" }) }], "level", {
  id: "palindrome",
  output: [{ isPalindrome: yesNo("yes", "no") }],
  solve: ({ s }) => ({ isPalindrome: s === [...s].reverse().join("") }),
});

/** The seeds whose default suite a program passes. It takes an input as text. */
function seedsPassed(problem, program) {
  return SEEDS.filter((seed) =>
    tests(problem, { seed }).tests.every(({ input, output }) => `${program(input)}\n` === output),
  );
}

describe("catches on every seed", () => {
  const two = int().with({ zeroPad: 2 });
  const addSecond = define([line("{h}:{m}:{s}", { h: int(0, 23), m: int(0, 59), s: int(0, 59) })], "9:5:30", {
    output: [line("{h}:{m}:{s}", { h: two, m: two, s: two })],
    solve({ h, m, s }) {
      const total = (3600 * h + 60 * m + s + 1) % 86_400;
      return { h: Math.floor(total / 3600), m: Math.floor(total / 60) % 60, s: total % 60 };
    },
  });
  const clock = (...parts) => parts.map((part) => `${part}`.padStart(2, "0")).join(":");
  const nextSecond = (carriesMinutes) => (input) => {
    const [h, m, s] = numbersIn(input);
    if (s < 59) return clock(h, m, s + 1);
    if (h === 23 && m === 59) return clock(0, 0, 0);
    return m === 59 && carriesMinutes ? clock(h + 1, 0, 0) : clock(h, m + 1, 0);
  };

  test("10:59:59 that becomes 10:60:00", () => {
    expect(seedsPassed(addSecond, nextSecond(false))).toEqual([]);
    expect(seedsPassed(addSecond, nextSecond(true))).toEqual(SEEDS);
  });

  test("an erasure that skips the character after it", () => {
    const erase = (skips) => (input) => {
      const [text, erased] = input.split("\n");
      const characters = [...text];
      for (let at = 0; at < characters.length; at++)
        if (characters[at] === erased) characters.splice(skips ? at : at--, 1);
      return characters.join("").trimEnd();
    };
    const problem = define([{ s: text(1, 79) }, { c: word(1, 1) }], "banana\na", {
      solve: ({ s, c }) => `${s.replaceAll(c, "").trimEnd()}\n`,
    });
    expect(seedsPassed(problem, erase(true))).toEqual([]);
    expect(seedsPassed(problem, erase(false))).toEqual(SEEDS);
  });

  const reversed = (text) => [...text].reverse().join("");
  const says = (holds, parse) => (input) => (holds(parse(input)) ? "yes" : "no");
  test.each([
    ["only the trivial divisors", ([n, m]) => m === 1 || m === n],
    ["the numbers swapped", ([n, m]) => m % n === 0],
    ["either way round", ([n, m]) => n % m === 0 || m % n === 0],
    ["any smaller number", ([n, m]) => m <= n],
    ["no number as its own divisor", ([n, m]) => n % m === 0 && (m < n || n === 1)],
  ])("a test of divisors with %s", (_, holds) => expect(seedsPassed(isDivisor, says(holds, numbersIn))).toEqual([]));

  test.each([
    ["only the ends compared", (s) => s[0] === s.at(-1)],
    [
      "the middle pair left out",
      (s) => [...s.slice(0, Math.max(0, (s.length >> 1) - 1))].every((c, at) => c === s.at(-1 - at)),
    ],
    ["case ignored", (s) => s.toLowerCase() === reversed(s.toLowerCase())],
    ["no even length", (s) => s === reversed(s) && (s.length % 2 === 1 || new Set(s).size < 2)],
    [
      "no odd length but the sample's",
      (s) => s === reversed(s) && (s.length % 2 === 0 || new Set(s).size < 2 || s === "level"),
    ],
  ])("a test of palindromes with %s", (_, holds) =>
    expect(
      seedsPassed(
        palindrome,
        says(holds, (input) => input.trim()),
      ),
    ).toEqual([]),
  );
});

describe("answers", () => {
  const commonest = (problem, request) => {
    const outputs = tests(problem, request).tests.map(({ output }) => output);
    return Math.max(...outputs.map((output) => outputs.filter((other) => other === output).length));
  };

  test.each([isDivisor, palindrome])("of $id are balanced on every seed", (problem) => {
    for (const seed of SEEDS) expect(commonest(problem, { seed })).toBeLessThanOrEqual(12);
  });

  test("that only a sample's words give are found from those", () => {
    const problem = define([{ s: word(0, 30) }], "xcatdogcat", {
      solve: ({ s }) => `${s.split("cat").length === s.split("dog").length}`,
    });
    for (const seed of SEEDS) expect(commonest(problem, { seed })).toBeLessThanOrEqual(14);
  });

  test("are balanced under the options that are asked for", () => {
    const problem = define([{ n: int(1, 1e6) }], "35", {
      options: { by: { description: "The divisor.", values: ["7", "11"] } },
      output: [{ divides: yesNo() }],
      solve: ({ n }, { by }) => ({ divides: n % Number(by) === 0 }),
    });
    for (const by of ["7", "11"]) expect(commonest(problem, { by, count: 40 })).toBeLessThanOrEqual(28);
  });

  test("that all differ cost one solve a test, and none on loading", () => {
    let calls = 0;
    const problem = define([{ n: int(1, 1e9) }], "5", { solve: ({ n }) => `${n + 0 * calls++}` });
    expect(calls).toBe(0);
    tests(problem);
    expect(calls).toBe(20);
  });
});

describe("fields", () => {
  test.each([2, 3, 4, 7])("of %i have each pair at each corner in the default suite", (length) => {
    const places = Array.from({ length }, (_, place) => place);
    const problem = define(
      [Object.fromEntries(places.map((place) => [`x${place}`, int(1, 999)]))],
      "5 ".repeat(length),
    );
    const suite = inputsOf(problem).map(numbersIn);
    for (const one of places) {
      for (const other of places.slice(one + 1)) {
        const corners = suite.map((values) => `${values[one]} ${values[other]}`);
        expect(corners).toEqual(expect.arrayContaining(["1 1", "1 999", "999 1", "999 999"]));
      }
    }
  });

  const WIDE = int(-1e9, 1e9);
  const word9 = word(5, 9);
  test.each([
    ["a number from a list", [{ n: count(1, 50) }, { all: list(WIDE, "n") }, { x: WIDE }], "1\n2\n3"],
    ["a number into a list", [{ x: WIDE }, { all: list(WIDE, [1, 50]) }], "3\n2"],
    ["a real", [{ x: real(-1e6, 1e6), all: real(-1e6, 1e6) }], "1.5 2.5"],
    ["a bigint", [{ x: bigint(0n, 10n ** 30n), all: bigint(0n, 10n ** 30n) }], "1 2"],
    ["a word", [{ x: word9, all: word9 }], "apple pears"],
    ["a word from rows", [{ n: count(1, 50) }, { all: rows(word9, "n") }, { x: word9 }], "1\napple\npears"],
  ])("reuse %s", (_, input, sample) => {
    // An edge would be shared by chance.
    const isInner = (x) => (typeof x === "string" ? new Set(x).size > 2 : !/^-?1?0*$/.test(`${x}`));
    const problem = define(input, sample, { solve: ({ x, all }) => `${isInner(x) && [all].flat().includes(x)} ${x}` });
    for (const seed of SEEDS.slice(0, 10))
      expect(tests(problem, { seed }).tests.some(({ output }) => output.startsWith("true"))).toBe(true);
  });

  const square = field({ pattern: "[a-h][1-8]", random: (random) => random.pick("abcdefgh") + random.int(1, 8) });
  const digit = int(0, 9);
  test.each([
    [100, [{ a: digit, b: digit }], "1 2"],
    [55, [{ a: digit, b: int("a", 9) }], "1 2"],
    [62, [{ s: word(1, 5).with({ alphabet: "ab" }) }], "a"],
    [39, [{ values: list(int(1, 3), [1, 3]) }], "1"],
    [64, [{ square }], "e4"],
    [82, [{ big: bigint(0n, 40n), kind: choice("x", "y") }], "1 x"],
    [91, [{ x: real(0, 9).with({ decimals: 1 }) }], "0.5"],
    [11, [{ command: oneOf({ push: { digit }, pop: {} }) }], "pop"],
  ])("with %i inputs give them all", (total, input, sample) => {
    const problem = define(input, sample);
    for (const seed of ["0", "1"]) expect(inputsOf(problem, { seed, count: total })).toHaveLength(total);
    expect(inputsOf(problem, { count: 100 })).toHaveLength(total);
  });
});

describe("generators", () => {
  const input = [{ n: count(1, 5000) }, { values: list(int(0, 99), "n") }];
  const output = { output: [{ isEven: yesNo() }], solve: ({ values }) => ({ isEven: values[0] % 2 === 0 }) };
  const withVersions = (...all) => define(input, "1\n7", { ...output, generators: all.map((shapes) => ({ shapes })) });
  const personal = (problem, generator) =>
    personalInputs(problem, { count: 6, generator, options: {} }, "ada").map(problem.writeInput);
  const given = (problem, generator) => [inputsOf(problem, { generator }), personal(problem, generator)];
  const versions = [["1\n1"], ["1\n1", "1\n2"]];
  const saves = [["2\n41 42\n"], Array.from({ length: 30 }, (_, value) => `2\n43 ${value}\n`)];
  const grown = withSavedInputs(withVersions(...versions, ["1\n3"]), { own: saves });

  test("of 0.2.0 give its tests and personal inputs, whatever is added", async () => {
    for (const problem of [withVersions(...versions), grown])
      expect(await shortHash([given(problem, 1), given(problem, 2)])).toBe("e288edb642dcef43");
  });

  test("keep their meaning when a version is appended or inputs are saved", () => {
    const once = withSavedInputs(withVersions(...versions), { own: saves.slice(0, 1) });
    expect([withVersions(...versions), once, grown].map((problem) => tests(problem).generator)).toEqual([
      202, 1202, 2203,
    ]);
    for (const number of [201, 202]) expect(given(grown, number)).toEqual(given(withVersions(...versions), number));
    for (const number of [1201, 1202]) expect(given(grown, number)).toEqual(given(once, number));
    expect(inputsOf(once)).toContain(saves[0][0]);
  });

  test("give a prefix for a smaller count, the largest size by 20, and every saved input in the end", () => {
    const all = inputsOf(grown, { count: 100 });
    for (const count of [1, 7, 20, 41]) expect(inputsOf(grown, { count })).toEqual(all.slice(0, count));
    expect(all.slice(0, 20).some((text) => text.startsWith("5000\n"))).toBe(true);
    expect(all).toEqual(expect.arrayContaining(saves.flat()));
  });

  test("are listed when a request names another", async () => {
    const app = createApp({ problems: [withVersions(...versions)] });
    const detail = async (path, init?) => (await (await app.request(`/v1/${path}`, init)).json()).detail;
    expect(await detail("problems/own/tests?generator=3")).toContain("1, 201, 2 or 202");
    expect(await detail("exports/coderunner.xml?generator=3")).toContain("1, 2, 201 or 202");
    const body = JSON.stringify({ seed: "a", count: 1, generator: 3, outputs: ["Yes"] });
    const init = { method: "POST", body, headers: { "Content-Type": "application/json" } };
    expect(await detail("problems/own/grade", init)).toMatch(/1, 201, 2,? or 202/);
  });

  test("refuse a saved input that the format no longer allows", () => {
    expect(() => withSavedInputs(withVersions([]), { own: [["1\n100"]] })).toThrow(
      /saved input "1\\n100" is not valid/,
    );
  });
});
