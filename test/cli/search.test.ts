/** The search that `verify` makes for inputs, and what becomes of those that it saves. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { instrument } from "../../src/cli/course/search/instrument.ts";
import { PROBE, Probe } from "../../src/cli/course/search/probe.ts";
import { folderOf, serve } from "./helpers.ts";

const NEXT_DATE = `import { defineProblem, int } from "answerkey";

const isLeap = (year: number): boolean => year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
const daysIn = (month: number, year: number): number =>
  month === 2 ? (isLeap(year) ? 29 : 28) : [4, 6, 9, 11].includes(month) ? 30 : 31;

export default defineProblem({
  id: "next-date", title: "The next day", statement: "Print the date after this one.",
  input: [{ day: int(1, 31), month: int(1, 12), year: int(1583, 9999) }],
  rules: [{ text: "The date exists.", check: ({ day, month, year }) => day <= daysIn(month, year) }],
  output: [{ day: int(), month: int(), year: int() }],
  samples: ["14 3 2021"],
  solve({ day, month, year }) {
    if (day < daysIn(month, year)) return { day: day + 1, month, year };
    return month < 12 ? { day: 1, month: month + 1, year } : { day: 1, month: 1, year: year + 1 };
  },
});
`;

function nextDate(isLeap: (year: number) => boolean, input: string): string {
  const [day, month, year] = input.split(" ").map(Number);
  const days = [31, isLeap(year) ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1];
  const next = day < days ? [day + 1, month, year] : month < 12 ? [1, month + 1, year] : [1, 1, year + 1];
  return `${next.join(" ")}\n`;
}

function problem(members: string): string {
  return `import { defineProblem, int, word } from "answerkey";
export default defineProblem({ id: "own", title: "Own", statement: "Do it.", samples: ["5"],
  input: [{ n: int(1, 1000000) }], output: [{ result: int() }], ${members} });`;
}

test("saved inputs catch wrong leap years on every seed, and reach the server and the Worker", async () => {
  const course = folderOf({ "problems/date.ts": NEXT_DATE });
  const file = join(course.path, "problems/date.inputs.json");
  const deploy = () => course.run("build", { env: { WRANGLER_COMMAND: "deploy" } });
  await deploy();
  const offered = await course.run("verify");
  expect(offered.exitCode).toBe(0);
  expect(offered.stdout).toMatch(/"28 2 \d\d00" .*`year % 100 !== 0`.* at problems.date.ts:3\n.*with --save$/s);
  expect(() => readFileSync(file)).toThrow();

  await course.run("verify --save");
  const [saved, ...others]: string[][] = JSON.parse(readFileSync(file, "utf8"))["next-date"];
  expect([saved.map((input) => `"${input.trim()}"`), others]).toEqual([offered.stdout.match(/"[\d ]+"/g), []]);
  expect((await course.run("verify")).stdout).toMatch(/^ok +problems.date.ts$/);

  const url = `${await serve(course, ["--problems", "problems"])}/v1/problems/next-date/tests`;
  const rules = [
    (year: number) => year % 4 === 0,
    (year: number) => year % 4 === 0 && year % 100 !== 0,
    (year: number) => new Date(year, 1, 29).getDate() === 29,
  ];
  for (let seed = 0; seed < 50; seed++) {
    const suite = (await (await fetch(`${url}?seed=${seed}`)).json()) as {
      generator: number;
      tests: { input: string; output: string }[];
    };
    const passes = rules.map((isLeap) => suite.tests.every(({ input, output }) => nextDate(isLeap, input) === output));
    expect([suite.generator, ...passes]).toEqual([1201, false, false, true]);
  }

  expect((await deploy()).stderr).toContain("next-date gained a new default generator");
  await course.run("build --accept next-date");
  expect(readFileSync(join(course.path, "dist/worker.js"), "utf8")).toContain(JSON.stringify(saved[0]));

  writeFileSync(file, '\ufeff{"next-date": [["31 2 2000"]]}\r\n');
  expect((await course.run("build")).stderr).toMatch(
    /date.inputs.json: next-date: The saved input "31 2 2000" is not valid/,
  );
  writeFileSync(file, "<<<<<<< HEAD");
  expect((await course.run("build")).stderr).toMatch(/Can't read problems.date.inputs.json as JSON/);
});

test("the search outlasts mutants that loop, hang in the engine or fill the memory", async () => {
  const solve = `solve({ n }) {
    let digits = 0;
    for (let rest = n; rest > 0; rest = Math.floor(rest / 10)) digits++;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, Number(n === n));
    if (Number.isNaN(n)) process.abort();
    return { result: n === 31337 ? 0 : digits + n };
  }`;
  const { stdout, exitCode } = await folderOf({ "problems/own.ts": problem(solve) }).run("verify");
  expect([exitCode, stdout]).toEqual([0, expect.stringContaining('"31337" makes `n === 31337` true')]);
});

test("the search finds the call that exposes a function's mistake", async () => {
  const course = folderOf({
    "problems/a.ts": `import { defineFunction, int } from "answerkey";
export default defineFunction({ id: "own", title: "Own", statement: "Do it.", name: "f", samples: ["f(1, 2)"],
  parameters: { a: int(-999, 999), b: int(-999, 999) }, returns: int(),
  solve: ({ a, b }) => (a === 417 && b < 0 ? 0 : a + b),
  mistakes: [{ id: "plain-sum", hint: "Read it again.", solve: ({ a, b }) => a + b }] });`,
  });
  const saving = await course.run("verify --save");
  expect([saving.exitCode, saving.stdout]).toEqual([1, expect.stringMatching(/passes every test.*"f\(417, -\d+\)"/s)]);
  expect((await course.run("verify --no-search")).exitCode).toBe(0);
});

test("the search tries words and options, and offers nothing for another right answer", async () => {
  const course = folderOf({
    "problems/a.ts": problem(`input: [{ s: word(1, 9) }], samples: ["a"],
      options: { strict: { description: "Strict.", values: ["no", "yes"] } },
      solve: ({ s }, { strict }) => ({ result: strict === "yes" && s.includes("quit") ? 0 : s.charCodeAt(0) })`),
    "problems/b.ts": problem(`id: "near", solve: ({ n }) => ({ result: n + Number(n < 4242) }),
      check: (output, { n }) => [n, n + 1].includes(Number(output)) || "It is not near."`),
  });
  const { stdout } = await course.run("verify");
  expect(stdout).toMatch(/"\w*quit\w*" .* at problems.a.ts:5/);
  expect(stdout).toMatch(/ok +problems.b.ts$/);
  expect((await course.run("verify problems/a.ts --no-search")).stdout).toMatch(/^ok +problems.a.ts$/);
});

test("instrumented code means what it did, and each mutant runs", () => {
  const code = `return (n) => {
    class Box { #size = 2; 7 = 1; constructor({ extra = 1 } = {}) { this.all = this.#size + extra; } static has(x) { return #size in x; } }
    function* steps() { for (let i = 0; ; i++) if (i > 2) return; else yield (i, i * 2); }
    const { a = 3, ...rest } = { n, 1: -(2 ** 3) };
    let total = 1..valueOf() + Number(5n % 3n);
    outer: for (const step of steps()) do { if (step === 2) continue outer; total += step; } while (false);
    switch (n % 3) { case 0: case 1: total++; default: total--; }
    const pair = () => ({ n: n ?? 0, text: \`\${n - 1}\` + "x" });
    return JSON.stringify([new Box().all, Box.has({}), a, rest, total, pair(), (n && 0) || Math.max(n, 4), n?.[0]]);
  };`.replace("return ", "globalThis.solve = ");
  const load = (text: string, probe?: Probe) => {
    const scope = {} as { solve(n: number): string };
    new Function("globalThis", PROBE, text)(scope, probe);
    return scope.solve;
  };
  const { goals, sites, code: instrumented } = instrument(code, ({ line }) => `${line}`);
  const probe = new Probe(sites);
  const [plain, probed] = [load(code), load(instrumented, probe)];
  for (const n of [0, 1, 2, 9]) expect(probe.run(() => probed(n), 1000)).toBe(plain(n));
  const outputOf = (description: string) =>
    probe.run(() => probed(9), 1000, goals.find((goal) => goal.description.includes(description)) as never);
  expect(outputOf("min in place of max")).toBe(plain(9).replace("9,null]", "4,null]"));
  expect(outputOf("`i > 2` always false")).toBeUndefined();
});
