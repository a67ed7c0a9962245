import { describe, expect, test } from "vitest";
import { createApp } from "../../src/app.ts";
import { Random } from "../../src/format/random.ts";
import { assess } from "../../src/judge/grade.ts";
import { choice, count, defineProblem, int, list, rawText, real, rows, word, yesNo } from "../../src/kit.ts";
import { grade } from "../../src/library.ts";
import { defaultOptions } from "../../src/problem/problem.ts";
import { generateInputs } from "../../src/problem/suite.ts";
import { problems } from "../../src/problems/index.ts";
import { encode } from "../../src/text/encoding.ts";
import { LANGUAGES } from "../../src/text/language.ts";
import { bodyText } from "../../src/text/writer.ts";
import { ApiFailure, withQuery } from "../../src/trial/api.ts";
import { attempt } from "../../src/trial/attempt.ts";
import { confirmedPatterns } from "../../src/trial/patterns.ts";
import { ProblemClient } from "../../src/trial/problem-client.ts";

function problemOf(id: string, input, sample: string, more = {}): any {
  const output = [{ result: int() }];
  const definition = { id, title: id, statement: "A test.", input, samples: [sample], output };
  return defineProblem({ ...definition, solve: () => ({ result: 1 }), ...more });
}

const small = int(-9, 9);
const OWN = {
  number: problemOf("number", [{ n: int(1, 60) }], "1"),
  wide: problemOf("wide", [{ size: int(1, 1e9).with({ symbol: "N" }) }], "1"),
  three: problemOf("three", [{ a: small, b: small, c: small }], "1 2 3"),
  list: problemOf("list", [{ n: count(1, 30) }, { marks: list(small, "n") }], "1\n1"),
  reals: problemOf("reals", [{ n: count(1, 3) }, { xs: list(real(-2, 2).with({ decimals: 1 }), "n") }], "1\n1.0"),
  word: problemOf(
    "word",
    [{ s: word(1, 8).with({ alphabet: "a-f", name: { en: "the word", es: "la palabra" } }) }],
    "a",
  ),
  erase: problemOf(
    "erase",
    [{ s: word(1, 9).with({ alphabet: "abc" }), c: word(1, 1).with({ alphabet: "abc" }) }],
    "a a",
  ),
  ranges: problemOf("ranges", [{ q: count(1, 3) }, { asks: rows({ l: small, r: small }, "q") }], "1\n1 2"),
  sum: problemOf("sum", [{ x: small, op: choice("+", "-", "*"), y: int(0, 9) }], "1 + 2"),
  free: problemOf("free", [{ text: rawText(1, 9).with({ alphabet: "0-9" }) }], "1"),
  line: problemOf("line", [{ s: word(1, 9).with({ alphabet: "!-~" }) }], "a"),
  split: problemOf("split", [{ s: word(1, 8).with({ alphabet: "a-f" }) }], "a", {
    output: "text",
    solve: ({ s }) => s.replace(/[ab]/g, "$&\n"),
  }),
  prime: problemOf("prime", [{ n: int(2, 200) }], "2", {
    output: [{ isPrime: yesNo("yes", "no") }],
    solve: ({ n }) => ({ isPrime: isPrime(n) }),
  }),
};

function isPrime(n: number): boolean {
  return Array.from({ length: n - 2 }, (_, index) => index + 2).every((divisor) => n % divisor);
}

const answerTo = (problem, input) => bodyText(problem.writeText(problem.solve(input, defaultOptions(problem))));

function casesOf(problem, fails: (input: any) => boolean, total = 80) {
  return Array.from(generateInputs(problem, { seed: "0", count: total, generator: 1 }), ({ input, value }) => ({
    input,
    output: fails(value) ? "" : answerTo(problem, value),
  }));
}

const timesOf = (values: number[], value: number) => values.filter((each) => each === value).length;

test.each<[string, (input: any) => boolean, string, string]>([
  ["number", ({ n }) => n >= 13, "exactly-when:n:large", "exactly when n ≥ 13"],
  ["number", ({ n }) => n % 2 === 1, "exactly-when:n:even:not", "exactly when n is odd"],
  ["number", ({ n }) => n >= 31 && n % 7 !== 0, "only-when:n:large", "only when n ≥ 31"],
  [
    "three",
    ({ a, b, c }) => timesOf([a, b, c], Math.max(a, b, c)) > 1,
    "exactly-when:a,b,c:greatest-repeats",
    "exactly when the greatest value in (a, b, c) comes twice or more",
  ],
  [
    "three",
    ({ a, b, c }) => Math.max(a, b, c) < 0,
    "exactly-when:a,b,c:all-negative",
    "exactly when every value in (a, b, c) is negative",
  ],
  ["three", ({ a, c }) => a > c, "exactly-when:a,c:greater", "exactly when a > c"],
  ["three", ({ a, b, c }) => a < 0 && b < c, "exactly-when:a:negative:and:b,c:less", "exactly when a < 0 and b < c"],
  ["three", ({ a, b }) => a < 0 || b % 2 === 0, "exactly-when:a:negative:or:b:even", "exactly when a < 0 or b is even"],
  ["three", ({ a, b, c }) => b < a && a < c, "exactly-when:b,a,c:less-less", "exactly when b < a < c"],
  ["line", ({ s }) => /[{-~]/.test(s), "exactly-when:s:after-z", "exactly when s has one of the characters { | } ~"],
  [
    "line",
    ({ s }) => /[[-`]/.test(s),
    "exactly-when:s:between-letters",
    "exactly when s has one of the characters [ \\ ] ^ _ `",
  ],
  ["split", ({ s }) => /[ab]./.test(s), "exactly-when:answer:lines", "exactly when the answer has more than one line"],
  ["list", ({ marks }) => marks.length % 2 === 0, "exactly-when:n:even", "exactly when n is even"],
  ["list", ({ marks }) => marks.includes(0), "exactly-when:marks:zero", "exactly when marks has a zero"],
  [
    "list",
    ({ marks }) => marks[0] === Math.min(...marks),
    "exactly-when:marks:least-first",
    "exactly when marks starts with its least value",
  ],
  ["reals", ({ xs }) => xs.some((x) => x < 0), "exactly-when:xs:negative", "exactly when xs has a negative number"],
  ["word", ({ s }) => s.includes("a"), "exactly-when:s:has-a", 'exactly when the word has "a"'],
  ["word", ({ s }) => s.includes("a") && s.charCodeAt(0) !== 99, "only-when:s:has-a", 'only when the word has "a"'],
  ["erase", ({ s, c }) => s.includes(c + c), "exactly-when:s,c:has-twice", "exactly when s has c twice in a row"],
  [
    "ranges",
    ({ asks }) => asks.some(({ l, r }) => l > r),
    "exactly-when:asks:some:l,r:greater",
    "exactly when asks has an item where l > r",
  ],
  ["prime", ({ n }) => !isPrime(n) || n === 3 || n === 61, "whenever:answer:is-no", 'whenever the answer is "no"'],
  ["sum", ({ op }) => op === "-", "exactly-when:op:is--", 'exactly when op is "-"'],
  [
    "number",
    ({ n }) => n % 5 === 0 || n === 7 || n === 13,
    "whenever:n:multiple-of-5",
    "whenever n is a multiple of 5",
  ],
])("%s has the pattern (%#)", (name, fails, id, words) => {
  expect(grade(OWN[name], casesOf(OWN[name], fails)).patterns).toEqual([
    { id, message: `In these cases, the program fails ${words}.` },
  ]);
});

test("a threshold claims nothing of the values between two cases", () => {
  const cases = [1, 2, 3, 5, 8, 13, 21, 34]
    .flatMap((n) => [n, n * 1111 + 2])
    .map((n) => ({ input: `${n}`, output: n < 500 ? "1" : "" }));
  expect(grade(OWN.wide, cases).patterns[0].message).toMatch(/whenever N ≥ 1113, and passes whenever N ≤ 34\.$/);
  const inputs = [...upTo(40), ...upTo(40).map((n) => n + 900)];
  const some = inputs.map((n) => ({ input: `${n}`, output: n > 900 && n % 7 > 0 ? "" : "1" }));
  expect(grade(OWN.wide, some).patterns[0].message).toMatch(/only when N ≥ 901, and passes whenever N ≤ 40\.$/);
});

const upTo = (n: number) => Array.from({ length: n }, (_, index) => index + 1);

/** The problem's answer must be 1. */
function idOn(problem, inputs: unknown[], fails: (input: any) => boolean, wrong = ""): string | undefined {
  const cases = inputs.map((input) => ({ input: `${input}`, output: fails(input) ? wrong : "1" }));
  return grade(problem, cases).patterns[0]?.id;
}

/** Different words, of these lengths. */
function wordsOf(lengths: number[]): string[] {
  const random = new Random("words");
  return lengths.map((length) => Array.from({ length }, () => random.pick([..."abcdefgh"])).join(""));
}
const LONG = problemOf("long", [{ s: word(1, 99) }], "a");

describe("an edge case", () => {
  const usual = upTo(77).map((at) => 5 + (at % 20));

  test("is named on two failures", () => {
    expect(idOn(LONG, wordsOf([...usual, 99, 99]), (s) => s.length > 80)).toBe("exactly-when:s:length:large");
    const words = wordsOf([...usual, 99, 99, 99]);
    expect(idOn(LONG, words, (s) => words.indexOf(s) > 77)).toBe("only-when:s:length:large");
  });

  test("is named on one failure only among many cases, and only the first that could be", () => {
    expect(idOn(OWN.wide, upTo(80), (n) => n === 1)).toBe("exactly-when:size:is-1");
    expect(idOn(OWN.wide, upTo(60), (n) => n === 1)).toBeUndefined();
    expect(upTo(80).filter((failing) => idOn(OWN.wide, upTo(80), (n) => n === failing))).toEqual([1]);
    const words = wordsOf([1, ...usual, 99]);
    expect(words.filter((failing) => idOn(LONG, words, (s) => s === failing))).toHaveLength(1);
  });

  test("may be a tie of three numbers", () => {
    const inputs = [
      ...upTo(79).map((at) => `${(at % 9) - 9} ${Math.floor(at / 9)} 9`),
      "2 4 4",
      "1 5 5",
      "3 3 7",
      "3 3 8",
      "4 4 2",
    ];
    expect(idOn(OWN.three, inputs, (input) => input === "4 4 2")).toBe("exactly-when:a,b,c:equal-greater");
  });

  test("is named before another condition that fits as well", () => {
    const sum = problemOf("terms", [{ n: count(0, 9), terms: list(word(1, 1), "n") }], "0");
    const inputs = ["0", ...upTo(79).map((at) => `2 ${"abcdefghi"[at % 9]} ${"jklmnopqr"[Math.floor(at / 9)]}`)];
    expect(idOn(sum, inputs, (input) => input === "0")).toBe("exactly-when:n:zero");
  });

  test.each([OWN.three, OWN.list, OWN.line])(
    "is seldom named for $id, where a program fails rarely and at random",
    (problem) => {
      const right = casesOf(problem, () => false, 100).slice(0, 80);
      const random = new Random(problem.id);
      const trials = upTo(600).map((trial) => {
        const cases = right.map((each) => (random.int(1, 80) <= 1 + (trial % 3) ? { ...each, output: "" } : each));
        return grade(problem, cases).patterns.length;
      });
      expect(trials.filter(Boolean).length).toBeLessThanOrEqual(6);
    },
  );
});

describe("a condition that may only go with the cause", () => {
  test("is not joined to another to cover an exception", () => {
    expect(idOn(OWN.wide, upTo(80), (n) => n % 2 === 0 && n > 2)).toBe("only-when:size:even");
  });

  test("is not a length that most inputs have", () => {
    const words = wordsOf(upTo(80));
    expect(idOn(LONG, words, (s) => s.length > 30 && s.length % 7 > 0)).toBeUndefined();
  });

  test("is not one that most inputs meet, unless it is exact", () => {
    expect(idOn(OWN.wide, upTo(80), (n) => n > 12 && n % 7 > 0)).toBeUndefined();
    expect(idOn(OWN.wide, upTo(80), (n) => n > 12)).toBe("exactly-when:size:large");
  });

  test("is not something that only some of the failures lack", () => {
    expect(idOn(OWN.wide, upTo(80), (n) => n % 3 > 0 || n % 7 === 0)).toBeUndefined();
  });

  test("is not what the few cases that pass have in common", () => {
    expect(idOn(OWN.wide, upTo(80), (n) => n < 76)).toBeUndefined();
    const inputs = [...wordsOf(upTo(77).map((length) => length + 2)), "a", "b", "c"];
    expect(idOn(LONG, inputs, (s) => s.length > 1)).toBeUndefined();
    expect(idOn(OWN.wide, upTo(80), (n) => n % 5 > 0)).toBeUndefined();
    expect(idOn(OWN.wide, upTo(80), (n) => n % 4 > 0)).toBe("exactly-when:size:multiple-of-4:not");
  });

  test("is not a pair that leaves out a few cases, nor one that adds to a slip", () => {
    const inputs = upTo(120);
    expect(idOn(OWN.wide, inputs, (n) => n % 2 === 1 || n % 3 > 0)).toBeUndefined();
    expect(idOn(OWN.wide, inputs, (n) => n % 2 === 0 || n % 3 === 0, "7")).toMatch(/:or:/);
    expect(idOn(OWN.wide, inputs, (n) => n % 2 === 0 || n % 3 === 0, "01")).toBeUndefined();
  });

  test("is not one of two answers, where the other often fails too", () => {
    const numbers = upTo(100).slice(1);
    const primes = numbers.filter(isPrime);
    const inputs = [...primes, ...numbers.filter((n) => !isPrime(n) && n % 7 < 3)];
    const idWhere = (failing: number[]) => {
      const outputFor = (n: number) => (isPrime(n) && failing.includes(n) ? "no" : "yes");
      const cases = inputs.map((n) => ({ input: `${n}`, output: outputFor(n) }));
      return grade(OWN.prime, cases).patterns[0]?.id;
    };
    const scattered = primes.filter((_, at) => at % 2 === 0);
    expect([idWhere(scattered.slice(3, 5)), idWhere(scattered)]).toEqual(["whenever:answer:is-no", undefined]);
  });

  test("is not where a constant output happens to be right", () => {
    const cases = casesOf(OWN.prime, () => false).map(({ input }) => ({ input, output: "no" }));
    expect(grade(OWN.prime, cases)).toMatchObject({ hints: [{ id: "slip-constant" }], patterns: [] });
  });

  test("is not what long texts happen to have, where their length fits better", () => {
    const words = wordsOf(upTo(80)).map((s) => (s.length > 24 ? `${s}z` : s));
    expect(idOn(LONG, words, (s) => s.length > 30 && s.length % 7 > 0)).toBeUndefined();
  });

  test("is not a rough bound on the answer, nor that the values are positive", () => {
    const half = problemOf("half", [{ n: int(1, 99) }], "1", { solve: ({ n }) => ({ result: (n * 37) % 81 }) });
    const cases = upTo(80).map((n) => ({
      input: `${n}`,
      output: (n * 37) % 81 > 50 || n % 9 === 4 ? "" : `${(n * 37) % 81}`,
    }));
    expect(grade(half, cases).patterns).toEqual([]);
    const inputs = upTo(80).map((at) => `2\n${(at % 9) + 1} ${Math.floor(at / 9) - 1}`);
    const fails = (input: string) => !/ (0|-1)/.test(input) || /[15] /.test(input);
    expect(idOn(OWN.list, inputs, fails)).toBeUndefined();
  });

  test("is not added to a slip that explains the failures", () => {
    const fails = (n: number) => n > 40 && n % 7 > 0;
    expect(idOn(OWN.wide, upTo(80), fails, "7")).toBe("only-when:size:large");
    expect(idOn(OWN.wide, upTo(80), fails, "01")).toBeUndefined();
  });
});

test("text with no format is read as the numbers that it is", () => {
  const cases = Array.from({ length: 30 }, (_, n) => ({ input: `${n}\n`, output: n % 2 ? "" : "1" }));
  expect(grade(OWN.free, cases).patterns[0].message).toMatch(/exactly when the input is odd/);
});

test("a pattern keeps its id in each language, and has the problem's own name for a field", () => {
  const cases = casesOf(OWN.word, ({ s }) => s.includes("a"));
  const all = LANGUAGES.map((lang) => grade(OWN.word, cases, { lang }).patterns[0]);
  expect(new Set(all.map(({ id }) => id)).size).toBe(1);
  expect(new Set(all.map(({ message }) => message)).size).toBe(LANGUAGES.length);
  expect(all[1].message).toBe("En estos casos, el programa falla exactamente cuando la palabra tiene «a».");
});

test("a few cases are no evidence, however often they are sent", () => {
  const few = casesOf(OWN.number, ({ n }) => n % 2 === 1, 6);
  expect(grade(OWN.number, Array(15).fill(few).flat()).patterns).toEqual([]);
});

test("where answers are closed, a pattern depends on the inputs and the verdicts alone", () => {
  const inputs = Array.from({ length: 80 }, (_, index) => ({ n: index + 2 }));
  const patternOf = (problem, getsAnswers: boolean) => {
    const cases = inputs.map((input) => ({
      name: "",
      input,
      output: encode(isPrime(input.n) ? "" : answerTo(problem, input)),
    }));
    return assess(problem, cases, {}).grade(getsAnswers).patterns;
  };
  expect(patternOf(OWN.prime, true)[0].id).toBe("exactly-when:answer:is-yes");
  expect(patternOf(OWN.prime, false)).toEqual(patternOf(OWN.number, true));
});

describe.each([...problems, ...Object.values(OWN)])("$id", (problem) => {
  const options = defaultOptions(problem);
  const right = Array.from(generateInputs(problem, { seed: "0", count: 60, generator: 1 }))
    .filter(({ input }) => input.length < 200)
    .map(({ name, value }) => ({ name, input: value, output: encode(answerTo(problem, value)) }))
    .filter(({ output }) => output.length < 2000);

  test("a right program gets no pattern, and one that fails at random at most once in 100 trials", () => {
    expect(assess(problem, right, options).grade(true)).toMatchObject({ score: 1, hints: [], patterns: [] });
    // The mistakes would only cost time.
    const bare = { ...problem, mistakes: [] };
    const random = new Random(problem.id);
    const trials = Array.from({ length: 100 }, (_, trial) => {
      const percent = [10, 30, 50, 70, 90][trial % 5];
      const cases = right
        .slice(0, trial % 2 ? 20 : undefined)
        .map((each) => (random.int(1, 100) <= percent ? { ...each, output: encode("?") } : each));
      return assess(bare, cases, options).pattern(true);
    });
    expect(trials.filter(Boolean).length).toBeLessThanOrEqual(1);
  });
});

describe("over the API", () => {
  const app = createApp({ problems: Object.values(OWN), apiKeys: "teacher", studentKeys: "student" });

  function clientOf(problem, key = "teacher"): ProblemClient {
    async function json(path, query = {}, body?) {
      const response = await app.request(withQuery(path, query), {
        method: "POST",
        body,
        headers: { Authorization: `Bearer ${key}` },
      });
      if (!response.ok) throw new ApiFailure(await response.json());
      return response.json() as any;
    }
    return new ProblemClient({ json, text: json }, problem.id, {}, undefined);
  }

  /** It prints the right answer, and crashes where it is to fail. */
  async function tryProgram(problem, fails, inputs: unknown[], { key = "teacher", seconds = 600, each = 0 } = {}) {
    const runs: any[] = [];
    async function run(_, text) {
      const input = problem.format("contest").read(encode(text));
      runs.push(input);
      return { exitCode: fails(input) ? 1 : 0, stdout: encode(answerTo(problem, input)), stderr: "", seconds: each };
    }
    const [client, program] = [clientOf(problem, key), { timeLimit: 1, run }];
    const results = [];
    for (const input of inputs) results.push(await attempt(client, program, `${input}`));
    const patterns = await confirmedPatterns(client, program, results, seconds);
    return { messages: patterns.map(({ message }) => message), fresh: runs.slice(inputs.length) };
  }
  const MISLEADING = [1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 42, 44, 46, 48, 50, 52, 54, 56, 58, 60];

  test("grade suggests new inputs, in turn on each side of the condition", async () => {
    const cases = MISLEADING.map((n) => ({ input: `${n}\n`, output: n % 2 ? "1" : "" }));
    const { patterns, suggestions } = await clientOf(OWN.number).patternsFor(cases, 6);
    expect(patterns?.[0].id).toBe("exactly-when:n:even");
    expect(suggestions?.map((text) => +text % 2)).toEqual([0, 1, 0, 1, 0, 1]);
    expect(suggestions?.filter((text) => MISLEADING.includes(+text))).toEqual([]);
  });

  test("a condition that only the first inputs fit gives way to the true one", async () => {
    const { messages } = await tryProgram(OWN.number, ({ n }) => n >= 33, MISLEADING);
    expect(messages).toEqual([expect.stringContaining("exactly when n ≥ 33")]);
  });

  test("a condition that does not hold on fresh inputs is dropped", async () => {
    const fails = ({ n }) => (MISLEADING.includes(n) ? n > 20 : n % 7 < 4);
    expect((await tryProgram(OWN.number, fails, MISLEADING)).messages).toEqual([]);
  });

  test("with no time left, a slow program's condition is dropped, and a quick one's is tried on four inputs", async () => {
    const tried = (each: number) => tryProgram(OWN.number, ({ n }) => n % 2 === 0, MISLEADING, { seconds: 0, each });
    expect(await tried(0.9)).toEqual({ messages: [], fresh: [] });
    expect(await tried(0.01)).toMatchObject({ messages: [expect.stringContaining("n is even")], fresh: { length: 4 } });
  });

  test("fresh inputs find a condition that one failure could not show", async () => {
    const fails = ({ a, b, c }) => a === b && a > c;
    const { messages } = await tryProgram(OWN.three, fails, ["1 2 3", "3 2 1", "5 5 -9", "-1 -4 2"]);
    expect(messages).toEqual([expect.stringMatching(/exactly when/)]);
  });

  test("a right program is not run again", async () => {
    expect(await tryProgram(OWN.number, () => false, MISLEADING)).toEqual({ messages: [], fresh: [] });
  });

  test("a student's key gets conditions on inputs, and none on answers", async () => {
    const inputs = Array.from({ length: 30 }, (_, index) => 3 + 2 * index);
    const messagesFor = async (fails, key) => (await tryProgram(OWN.prime, fails, inputs, { key })).messages.join();
    expect(await messagesFor(({ n }) => isPrime(n), "teacher")).toContain('the answer is "yes"');
    expect(await messagesFor(({ n }) => isPrime(n), "student")).not.toContain("answer");
    expect(await messagesFor(({ n }) => n > 30, "student")).toContain("n ≥ 31");
  });

  test("a student's key is not told that its numbers are one too high", async () => {
    const square = problemOf("square", [{ n: small }], "1", { solve: ({ n }) => ({ result: n * n }) });
    const served = createApp({ problems: [square], apiKeys: "teacher", studentKeys: "student" });
    const body = JSON.stringify({ cases: [1, 2, 3].map((n) => ({ input: `${n}`, output: `${n * n + 1}` })) });
    const replyTo = async (key: string) =>
      (
        await served.request("/v1/problems/square/grade", {
          method: "POST",
          body,
          headers: { Authorization: `Bearer ${key}` },
        })
      ).text();
    expect(await replyTo("teacher")).toContain("slip-one-too-high");
    expect(await replyTo("student")).not.toContain("slip-");
  });
});
