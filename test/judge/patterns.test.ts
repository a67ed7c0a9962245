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
  ["sum", ({ op }) => op === "-", "exactly-when:op:is--", 'exactly when op is "-"'],
  ["prime", ({ n }) => !isPrime(n) || n === 3 || n === 61, "whenever:answer:is-no", 'whenever the answer is "no"'],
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

test("a length is not blamed where a program passes only a few short inputs", () => {
  const patternsFor = (passes: number) => {
    const all = casesOf(OWN.word, ({ s }) => s.length > 2);
    const cases = [...all.filter(({ output }) => output).slice(-passes), ...all.filter(({ output }) => !output)];
    return grade(OWN.word, cases).patterns.map(({ id }) => id);
  };
  expect([patternsFor(3), patternsFor(9)]).toEqual([[], [expect.stringContaining("s:length")]]);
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
