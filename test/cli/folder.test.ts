/** A problem that is a folder: how it is read, and what the commands and a server make of it. */
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { createApp } from "../../src/app.ts";
import { loadFolder } from "../../src/cli/course/folder/index.ts";
import { latexToMarkdown } from "../../src/cli/course/folder/latex.ts";
import { verifyFolder } from "../../src/cli/course/folder/verify.ts";
import { verifyPython } from "../../src/cli/course/python.ts";
import type { AppSettings } from "../../src/http/settings.ts";
import { count, defineFormat, defineProblem, int, list } from "../../src/kit.ts";
import type { FormatDefinition } from "../../src/problem/stored/definition.ts";
import { SUM, SUM_FOLDER, SUM_FORMAT, SUM_INPUTS, SUM_OF_SIZES, sumOf, under } from "./folders.ts";
import { folderOf, lacks } from "./helpers.ts";

type Files = Record<string, string | Uint8Array>;

const STATEMENT = { "statement.md": "Do it." };
const settings = (yaml: string) => ({ "statement.md": `---\n${yaml}\n---\nDo it.` });
const ONE_TEST = { "tests/1.in": "1\n", "tests/1.out": "2\n" };
/** With answer files, so that nothing need run. */
const ANSWERED = {
  ...STATEMENT,
  ...Object.fromEntries(
    SUM_INPUTS.flatMap((input, n) => [
      [`tests/${n + 1}.in`, input],
      [`tests/${n + 1}.out`, sumOf(input)],
    ]),
  ),
};
const FORMAT = defineFormat({ input: [{ n: count(1, 5) }, { values: list(int(-100_000, 100_000), "n") }] });

function load(files: Files, format: FormatDefinition = {}, name = "sum") {
  return loadFolder(join(folderOf(under(name, files)).path, name), format, "server");
}

async function serving(files: Files, format?: FormatDefinition, app: AppSettings = {}) {
  const folder = await load(files, format);
  const { request } = createApp({ problems: [folder.problem], ...app });
  const call = (route: string, body?: string | object) =>
    request(route.startsWith("/openapi") ? route : `/v1/problems/sum${route}`, {
      method: body === undefined ? "GET" : "POST",
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
  const json = async (route: string, body?: string | object): Promise<any> => (await call(route, body)).json();
  const verdict = async (input: string, output: string) => (await json("/check", { input, output })).verdict;
  return { ...folder, call, json, verdict };
}

describe("reading a folder", () => {
  test("files give the same cases however they were saved, in the order that people number them", async () => {
    const { stored } = await load({
      "Statement.md": Buffer.from("\ufeff---\r\nsamples: [02]\r\nlayout: page\r\n---\r\n# Año\r\nSuma.\r\n", "utf16le"),
      "tests/10.IN": "\ufeffc\r\nñ\r\n",
      "tests/10.OUT": Buffer.from("\ufeff3\r\n", "utf16le"),
      "tests/9.in": "b\r",
      "tests/9.ans": "2",
      "tests/9.out": "what a program printed",
      "tests/02.in": " a \n\n",
      "tests/02.out": "1\n",
      "tests/._9.in": new Uint8Array([0, 5, 22, 7]),
      "tests/más casos/sin fin (1).in": "d",
      "tests/más casos/sin fin (1).out": "",
    });
    expect(stored).toMatchObject({ title: "Año", statement: { en: { task: "Suma." } } });
    expect(stored.cases).toEqual([
      { name: "02", input: " a \n\n", output: "1\n", isSample: true },
      { name: "9", input: "b\n", output: "2\n" },
      { name: "10", input: "c\nñ\n", output: "3\n" },
      { name: "mas-casos-sin-fin-1", input: "d", output: "" },
    ]);
  });

  test("its name gives its id, and tests may lie beside the statement", async () => {
    const { problem } = await load(
      { ...STATEMENT, "example1.in": "1", "example1.out": "2", "a.out": "" },
      {},
      "01 Añadir",
    );
    expect([problem.id, problem.title, problem.samples.length]).toEqual(["p01-anadir", "01 Añadir", 1]);
  });

  test("a statement has its translations and its pictures", async () => {
    const { call } = await serving({
      ...ONE_TEST,
      "statement.md": "# Sum\n![a](a.png) ![b](../b.png)",
      "statement.es.md": "# Suma\nHazlo.",
      "a.png": "abc",
      "../b.png": "private",
    });
    expect(await (await call("/statement?lang=es")).text()).toContain("Hazlo.");
    const english = await (await call("/statement")).text();
    expect(english.match(/data:image[^)"]*/g)).toEqual(["data:image/png;base64,YWJj"]);
  });

  test.for<[string, Files, RegExp]>([
    ["no statement", ONE_TEST, /sum: It has no statement\.md/],
    ["no tests", { ...STATEMENT, "solution.py": SUM }, /It has no tests.*1\.in/],
    ["no answer", { ...STATEMENT, ...ONE_TEST, "tests/2.in": "2" }, /2\.in: It has no answer\. Add 2\.out/],
    ["no input", { ...STATEMENT, ...ONE_TEST, "tests/2.out": "2" }, /2\.out: It has no input/],
    [
      "two answers",
      { ...STATEMENT, ...ONE_TEST, "tests/2.in": "1\n", "tests/2.out": "3" },
      /2\.in: .* same input as .*1\.in/,
    ],
    [
      "Latin-1",
      { ...STATEMENT, ...ONE_TEST, "tests/1.out": Buffer.from("\naño", "latin1") },
      /1\.out: At line 2.*0xF1/,
    ],
    ["a misspelt setting", { ...ONE_TEST, ...settings("any_order: true") }, /any_order: .* nearest is anyOrder/],
    ["a decimal comma", { ...ONE_TEST, ...settings("tolerance: 0,01") }, /tolerance: .* such as 0\.001/],
    ["broken settings", { ...ONE_TEST, ...settings("samples: [1") }, /statement\.md: It is not valid YAML/],
    ["an unknown sample", { ...ONE_TEST, ...settings("samples: 3") }, /lists the sample 3/],
    ["a crash", { ...SUM_FOLDER, "tests/3.in": "1\nx\n" }, /solution\.py: It fails on .*3\.in.*ValueError/],
    ["a syntax error", { ...SUM_FOLDER, "solution.py": "print 1" }, /solution\.py: It does not compile/],
    ["a solution that only defines", { ...SUM_FOLDER, "solution.py": "def f(): pass" }, /Every answer is empty/],
    [
      "a wrong solution",
      { ...SUM_FOLDER, "tests/2.out": "4" },
      /disagrees with .*2\.out\. .* "3", and the file has "4"/,
    ],
  ])("%s is refused, with its cause", async ([, files, cause]) => {
    await expect(load(files)).rejects.toThrow(cause);
  });

  test("an input outside the format is refused, with its place", async () => {
    await expect(load({ ...SUM_FOLDER, "tests/9.in": "2\n1 x" }, FORMAT)).rejects.toThrow(/9\.in: At line 2, column 3/);
    expect(() => defineFormat({ solve: () => "" } as never)).toThrow(/solve: .*leave it out/);
  });

  test.for([
    ["solution.js", "node", 'console.log(2 * require("fs").readFileSync(0, "utf8"))'],
    ["solution.c", "gcc", '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); printf("%d", 2 * n); }'],
  ])("%s gives the answers", async ([name, tool, source], { skip }) => {
    skip(lacks(tool));
    const { stored } = await load({ ...STATEMENT, [name]: source, "tests/1.in": "21" });
    expect(stored.cases).toMatchObject([{ input: "21\n", output: "42\n" }]);
  });

  test("the solution runs again only for a new input, or once it is edited", async () => {
    const { path } = folderOf(under("sum", { ...STATEMENT, "tests/1.in": "1\n7\n" }));
    const [folder, log] = [join(path, "sum"), join(path, "log")];
    const solution = `open(${JSON.stringify(log)}, "a").write("x")\n${SUM}`;
    async function after(name: string, text: string) {
      writeFileSync(join(folder, name), text);
      const { stored } = await loadFolder(folder, {}, "server");
      return [readFileSync(log, "utf8").length, stored.cases.map(({ output }) => output).join("")];
    }
    expect(await after("solution.py", solution)).toEqual([1, "7\n"]);
    expect(await after("solution.py", solution.replaceAll("\n", "\r\n"))).toEqual([1, "7\n"]);
    expect(await after("tests/2.in", "1\n-8\n")).toEqual([2, "7\n-8\n"]);
    expect(await after("solution.py", solution.replace("sum(map", "1 + sum(map"))).toEqual([4, "8\n-7\n"]);
    expect(await after(".answers.json", "<<<<<<< HEAD")).toEqual([6, "8\n-7\n"]);
  });
});

describe("a server with stored cases", () => {
  test("answers its own inputs, and judges no other", async () => {
    const { call, json, verdict } = await serving(ANSWERED);
    expect(await (await call("/solve", "2\r\n1 2")).text()).toBe("3\n");
    expect(await json("/solve", { text: "2\n1 2\n" })).toEqual({ text: "3\n" });
    expect([await verdict("2\n1 2", "3"), await verdict("2\n1 2", "4")]).toEqual(["accepted", "wrong_answer"]);
    const unknown = { input: "2\n1  2\n", output: "3" };
    const refusal = { status: 422, type: "urn:answerkey:error:no-answer" };
    expect(await json("/solve", unknown.input)).toMatchObject(refusal);
    expect((await json("/check?lang=es", unknown)).detail).toContain("no se ha evaluado nada");
    expect(await json("/grade", { cases: [{ input: "1\n7", output: "7" }, unknown] })).toMatchObject({
      ...refusal,
      errors: [{ code: "no_answer", pointer: "/cases/1/input" }],
    });
    expect(await json("")).toMatchObject({ hasEveryAnswer: false, testCount: 8, samples: [] });
    expect((await json("/shrink", "2\n-4 9")).inputs).toEqual(["1\n7\n", "2\n1 2\n"]);

    const { inputs, fingerprint } = await json("/inputs?seed=ada");
    const outputs = inputs.map(({ input }: { input: string }) => sumOf(input));
    expect(await json("/grade", { seed: "ada", fingerprint, outputs })).toMatchObject({ passed: 6, total: 6 });
  });

  test("takes a test that is JSON for text, and gives a student long inputs where it has no others", async () => {
    const input = `{"name": "${"x".repeat(200_000)}"}`;
    const { call, json } = await serving({ ...STATEMENT, "tests/1.in": input, "tests/1.out": "x" });
    expect(await (await call("/solve", input)).text()).toBe("x\n");
    expect((await json("/inputs")).inputs).toEqual([{ name: "input-1", input }]);
  });

  test("leaves no test out of a suite or an export", async () => {
    const numbers = Array.from({ length: 120 }, (_, n) => n);
    const files = numbers.flatMap((n) => [
      [`tests/${n}.in`, `${n}`],
      [`tests/${n}.out`, `${-n}`],
    ]);
    const { call, json, problem } = await serving({ ...STATEMENT, ...Object.fromEntries(files) });
    expect((await json("/tests")).tests.map(({ input }: { input: string }) => +input)).toEqual(numbers);
    expect(Object.keys(unzipSync(await (await call("/exports/tests.zip")).bytes()))).toHaveLength(240);
    const bank = await createApp({ problems: [problem] }).request("/v1/exports/coderunner.xml");
    expect((await bank.text()).match(/<testcase /g)).toHaveLength(120);
  });

  test.for<[string, Files, FormatDefinition]>([
    ["no sample", SUM_FOLDER, {}],
    ["a sample", { ...ANSWERED, "solution.py": SUM_FOLDER["solution.py"], ...settings("samples: 3") }, {}],
    ["a format", { ...STATEMENT, "tests/1.in": "2\n811 100000", "tests/1.out": "100811" }, FORMAT],
  ])("with %s, tells a stranger no secret answer and no solution", async ([, files, format]) => {
    const { call } = await serving(files, format, { publicAccess: "verdicts" });
    const wrong = { input: "2\n811 100000\n", output: "1" };
    const open = await Promise.all([
      ...["", "/statement", "/exports", "/inputs?count=100", "/openapi.json", "/openapi.yaml"].map((route) =>
        call(route),
      ),
      ...[call("/check", wrong), call("/grade", { cases: [wrong] }), call("/shrink", wrong.input)],
    ]);
    expect(open.map(({ status }) => status)).toEqual(open.map(() => 200));
    const texts = await Promise.all(open.map((response) => response.text()));
    expect(texts.join()).not.toMatch(/100811|\b2706\b|teacher's own/);
    expect(texts[4], "the spec has no secret input").not.toMatch(/"1\\n7\\n"|901 902|811 100000/);
    const closed = [
      call("/solve", wrong.input),
      call("/tests"),
      call("/exports/coderunner.xml"),
      call("/exports/icpc.zip"),
    ];
    expect((await Promise.all(closed)).map(({ status }) => status)).toEqual([401, 401, 401, 401]);
  });

  test("knows when there are only two answers, so that LTI shows only a total", async () => {
    const { problem } = await load({ ...SUM_FOLDER, "solution.py": 'print("yes" if int(input()) % 2 else "no")' });
    expect([problem.isYesOrNo, (await load(ANSWERED)).problem.isYesOrNo]).toEqual([true, undefined]);
  });

  test("with a format, gives suites, personal inputs and smaller inputs that it can all judge", async () => {
    const { json, verdict, path } = await serving(SUM_FOLDER, FORMAT);
    const textsOf = (all: { input: string }[]) => all.map(({ input }) => input);
    const suites = await Promise.all(["0", "a", "b"].map(async (seed) => (await json(`/tests?seed=${seed}`)).tests));
    expect(new Set(suites.map((tests) => `${textsOf(tests)}`)).size).toBe(3);
    for (const tests of suites) {
      expect(tests).toHaveLength(28);
      expect(textsOf(tests).slice(1, 9)).toEqual(SUM_INPUTS);
      expect(tests.map(({ output }: { output: string }) => output)).toEqual(textsOf(tests).map(sumOf));
    }
    const personal = textsOf((await json("/inputs?seed=ada&count=30")).inputs);
    const smaller: string[] = (await json("/shrink", SUM_INPUTS[6])).inputs;
    expect([new Set(personal).size, smaller.length > 10]).toEqual([30, true]);
    for (const input of [...personal, ...smaller]) expect(await verdict(input, sumOf(input))).toBe("accepted");
    expect(await json("/solve", { values: [1, 2] })).toEqual({ text: "3\n" });
    expect((await json("/solve", "2\n31415 92653")).type).toMatch(/no-answer$/);
    expect((await json("/solve", "2\n1 x")).type).toMatch(/invalid-input$/);

    const { problem } = await loadFolder(path, FORMAT, "command");
    const inCommand = await createApp({ problems: [problem] }).request("/v1/problems/sum/tests");
    expect(((await inCommand.json()) as any).tests, "the default seed is the same in the command").toEqual(suites[0]);
  });
});

describe("judging", () => {
  const kattis = (yaml: string, answer: string) => ({
    "problem.yaml": `name: {sv: Summa, en: Sum}\n${yaml}`,
    "problem_statement/problem.en.tex": "Do it.",
    "data/secret/group/1.in": "1\n",
    "data/secret/group/1.ans": answer,
    "data/invalid_input/1.in": "x",
  });
  const own = (yaml: string, answer: string) => ({ ...ONE_TEST, ...settings(yaml), "tests/1.out": answer });

  test.for<[string, Files, string[], string[]]>([
    ["exactly", own("title: Sum", "1 2\n0.50"), ["1 2 \r\n0.50"], ["1 2 0.50", "1 2\n0.5"]],
    ["in any order", own("anyOrder: true", "a\nb"), ["b\na"], ["a\na", "b"]],
    [
      "within a tolerance",
      own("tolerance: 1e-3", "A=1.5 5 1e-07 5000"),
      ["A=1.5004 5.0 0.000 5000", "A=1.5 5 0 5e3"],
      ["A=1.51 5 0 5000", "A=1.5 5.1 0 5000", "A=1.5 5 0 5001"],
    ],
    ["as Kattis does", kattis("", "Yes 1\n2.0"), ["yes\n 1  2.0"], ["yes 1 2", "yes 1", "yes 1 2.0 3"]],
    [
      "by Kattis's flags",
      kattis("validator_flags: case_sensitive space_change_sensitive", "Yes 1"),
      [],
      ["yes 1", "Yes  1"],
    ],
    [
      "by Kattis's tolerance",
      kattis("validator_flags: float_tolerance 1e-2", "2 100"),
      ["2.01\n100.9"],
      ["2.1 100", "nan 100"],
    ],
    [
      "by a group's absolute tolerance",
      {
        ...kattis("", "100"),
        "data/secret/test_group.yaml": "output_validator_args: [float_absolute_tolerance, '0.01']",
      },
      ["100.005"],
      ["100.5"],
    ],
  ])("%s, and the exported validator agrees", async ([, files, right, wrong]) => {
    const { call, verdict } = await serving(files);
    const archive = unzipSync(await (await call("/exports/icpc.zip")).bytes());
    const { path } = folderOf(archive);
    const stem = Object.keys(archive)
      .find((name) => name.endsWith(".in"))
      ?.slice(0, -3);
    const python = (args: string[], input: string) => spawnSync("python3", args, { cwd: path, input }).status;
    expect(python(["input_validators/validate.py"], "1\nñ\n")).toBe(42);
    for (const output of [...right, ...wrong]) {
      const status = python(["output_validators/compare/compare.py", `${stem}.in`, `${stem}.ans`, "."], output);
      const isRight = right.includes(output);
      expect([(await verdict("1", output)) === "accepted", status], output).toEqual([isRight, isRight ? 42 : 43]);
    }
  });

  test("a package gives its name, its samples and an accepted program in Python 3", async () => {
    const { stored } = await load({
      ...kattis("", "2"),
      "data/sample/1.in": "1\n",
      "data/secret/2.in": "21",
      "submissions/accepted/a.py": "print 2 * int(raw_input())",
      "submissions/accepted/b.py": "print(2 * int(input()))",
      "submissions/accepted/c.hs": "",
    });
    expect(stored.title).toBe("Sum");
    expect(stored.cases).toMatchObject([
      { isSample: true, output: "2\n" },
      { name: "2", output: "42\n" },
    ]);
  });

  test("a package that runs a program to judge is refused, until its author says how to judge", async () => {
    await expect(load(kattis("type: interactive", "2"))).rejects.toThrow(/is interactive/);
    await expect(load(kattis("validation: custom", "2"))).rejects.toThrow(/validator of its own/);
    const unique = await serving({ ...kattis("validation: custom", "2"), ...settings("oneAnswer: true") });
    const checked = await serving(
      kattis("validation: custom", "2"),
      defineFormat({ check: (output, { text }) => +output > +text }),
    );
    expect([await unique.verdict("1", "3"), await checked.verdict("1", "3")]).toEqual(["wrong_answer", "accepted"]);
  });

  test("formulas in Markdown become plain, but prices and code stay", async () => {
    const others = "$5 or $10, R$ 2, `$a$`\n```\n$b$\n```";
    const { stored } = await load({
      ...ONE_TEST,
      "statement.md": `$1 \\leq n \\le 10^{9}$, $ 2 \\times 3 $, ${others}`,
    });
    expect(stored.statement.en?.task).toBe(`\`1 ≤ n ≤ 10^9\`, \`2 × 3\`, ${others}`);
  });

  test("a plain LaTeX statement becomes Markdown", () => {
    const latex = String.raw`\problemname{Sum} % a note
\newcommand{\maxn}{10^{5}}
Print \emph{the \texttt{--a\_b}} of $a_{i+1} \le 10\,000$ and \(\frac{n+1}{2} \leq \maxn\).
\section*{Input}
\begin{itemize}
  \item 5\% of \$3
\end{itemize}
\begin{tabular}{|l|l|} \hline A & B \\ \hline $1$ & 2 \\ \hline \end{tabular}`;
    expect(latexToMarkdown(latex).trim().split(/\n+/)).toEqual([
      "# Sum",
      "Print *the `--a_b`* of `a_(i+1) ≤ 10 000` and `(n+1)/2 ≤ 10^5`.",
      "## Input",
      String.raw`- 5\% of \$3`,
      "| A | B |",
      "|:-|:-|",
      "| `1` | 2 |",
    ]);
  });
});

describe("verify", () => {
  const SAMPLED = { ...STATEMENT, "solution.py": SUM, "tests/sample.in": "2\n3 4\n", "tests/1.in": "1\n7\n" };

  test.for<[string, Files, string, RegExp]>([
    [
      "an answer file that the solution disputes",
      { ...STATEMENT, "solution.py": SUM, "tests/sample.in": "1\n7", "tests/sample.out": "8" },
      "error",
      /disagrees with .*sample\.out/,
    ],
    [
      "a solution that varies",
      { ...SAMPLED, "solution.py": "import os; print(os.urandom(9).hex())" },
      "error",
      /own output is refused/,
    ],
    [
      "a prompt",
      { ...SAMPLED, "solution.py": SUM.replace("input()", "input('How many? ')") },
      "warning",
      /prompt "How many\? "/,
    ],
    [
      "an empty last line",
      { ...ANSWERED, ...settings("samples: 2"), "tests/1.in": "1\n7\n\n" },
      "warning",
      /an empty line/,
    ],
    ["no sample", ANSWERED, "warning", /None is a sample/],
    [
      "one answer to all",
      {
        ...ANSWERED,
        ...settings("samples: 1"),
        ...Object.fromEntries(SUM_INPUTS.map((_, n) => [`tests/${n + 1}.out`, "42"])),
      },
      "warning",
      /always prints "42\\n" passes 8 of 8/,
    ],
    [
      "a float that is compared exactly",
      { ...STATEMENT, "sample.in": "3", "sample.out": "0.30000000000000004" },
      "warning",
      /holds 0\.30000000000000004.*tolerance: /,
    ],
    ["LaTeX", { ...SAMPLED, "statement.md": "With $\\binom{n}{2}$." }, "warning", /LaTeX is not typeset/],
    ["a missing picture", { ...SAMPLED, "statement.md": "![](a.png)" }, "warning", /a\.png will not show/],
  ])("finds %s", async ([, files, level, message]) => {
    expect((await verifyFolder(await load(files)))[0]).toMatchObject({
      level,
      message: expect.stringMatching(message),
    });
  });

  test("finds that a solution which runs here would not run in an export", async () => {
    const { problem } = await load({
      ...SAMPLED,
      "solution.py": "import helper\nhelper.go()",
      "helper.py": "def go(): print(input())",
    });
    expect(await verifyPython(problem, 10)).toMatchObject([
      { member: "python.solution", message: expect.stringContaining("helper") },
    ]);
    const joined = await load({
      ...SAMPLED,
      "solution.py": "from helper import go\ngo()",
      "helper.py": "def go(): print(input())",
    });
    expect(await verifyPython(joined.problem, 10)).toEqual([]);
  });

  const split = (python: object) =>
    defineProblem({
      id: "split",
      title: "Split",
      statement: "Print two numbers that add up to n.",
      samples: ["3"],
      input: [{ n: int(2, 5) }],
      output: [{ a: int(), b: int() }],
      solve: ({ n }) => ({ a: 0, b: n }),
      check: (output, { n }) => /^\d+ \d+$/.test(output) && output.split(" ").reduce((sum, x) => sum + +x, 0) === n,
      python,
    });
  const checker = (body: string) => `def check(input, output, answer):\n    ${body}\n`;

  test.for<[object, RegExp | undefined]>([
    [
      {
        solution: "print(int(input()) - 1, 1)",
        checker: checker('a, b = map(int, output.split()); return None if a + b == int(input) else "No."'),
      },
      undefined,
    ],
    [{ solution: "print(42)" }, /^python\.solution: It prints "42\\n", but the answer is "0 3\\n", on test sample-1/],
    [{ solution: "print(" }, /^python\.solution: It does not compile/],
    [{ checker: checker("return None") }, /^python\.checker: It accepts the wrong output/],
    [
      { checker: checker('return None if output == answer else "No."') },
      /^python\.checker: It refuses the right output "3 0"/,
    ],
    [{ checker: checker("return True") }, /^python\.checker: It fails on .*must return None or a reason/],
  ])("runs a definition's Python: %j", async ([python, fault]) => {
    const findings = (await verifyPython(split(python), 10)).map(({ member, message }) => `${member}: ${message}`);
    expect(findings).toEqual(fault ? [expect.stringMatching(fault)] : []);
  });
});

describe("the command", () => {
  const DOUBLE = (head = "", more = "") => `import { defineProblem, int } from "answerkey"; ${head}
export default defineProblem({ id: "double", title: "Double", statement: "Twice.", samples: ["4"],
  input: [{ n: int(1, 3000) }], output: [{ twice: int() }], solve: ({ n }) => ({ twice: 2 * n }), ${more} });`;

  test("new --from starts a folder, which verifies once it has an input", async () => {
    const { path, run } = folderOf({ "mine.py": SUM });
    expect((await run("new sum --from mine.py")).stdout).toContain("sample.in");
    expect((await run("new sum --from mine.py")).stderr).toContain("already exists");
    expect((await run("new other --from nothing.py")).exitCode).toBe(2);
    expect(existsSync(join(path, "problems/other"))).toBe(false);
    expect((await run("verify")).stdout).toContain("It has no tests");
    writeFileSync(join(path, "problems/sum/tests/sample.in"), "2\n3 4");
    expect(await run("verify problems/sum")).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining("does not say yet"),
    });
  });

  test("with a format, the solution answers fresh inputs, so a failure is shrunk", async () => {
    const { run, json } = folderOf({
      ...under("sum", { ...SUM_FOLDER, "format.ts": SUM_FORMAT }),
      "wrong.py": SUM_OF_SIZES,
    });
    const { total, failure } = await json("test sum wrong.py --problems sum --seed any --shrink-time 100");
    expect([total, failure.input, failure.rightOutput]).toEqual([28, "1\n-1\n", "-1\n"]);
    expect((await run("solve sum --problems .", { input: "2 31415 92653" })).stdout).toBe("124068");
  });

  test("without one, it answers a new input too, or says how it fails", async () => {
    const { run } = folderOf(under("sum", SUM_FOLDER));
    expect((await run("solve sum --problems sum", { input: "2\n40 2" })).stdout).toBe("42");
    const crashed = await run("solve sum --problems sum", { input: "2" });
    expect([crashed.exitCode, crashed.stderr]).toEqual([2, expect.stringMatching(/solution\.py: It fails on "2\\n"/)]);
  });

  test("one broken problem stops no command about another", async () => {
    const { run } = folderOf({
      ...under("problems/sum", { ...STATEMENT, ...ONE_TEST }),
      "problems/double.ts": DOUBLE('import solution from "./double/solution.py";', "python: { solution }"),
      "problems/double/solution.py": "print(42)",
      "problems/double/statement.md": "A file's own folder is no problem.",
      "problems/syntax.ts": "export default {",
      "problems/throws.ts": 'throw new Error("oops")',
      "problems/bare/tests/1.in": "1",
      "problems/bare/statement.md": "Do it.",
    });
    expect((await run("solve double --problems problems", { input: "21" })).stdout).toBe("42");
    expect((await run("export sum tests.zip --problems problems")).exitCode).toBe(0);
    expect((await run("statement syntax --problems problems")).stderr).toMatch(
      /^answerkey: problems.syntax\.ts:1:\d+: [^\n]*$/,
    );
    expect((await run("build")).stderr).toMatch(/no answer.*syntax\.ts.*oops/s);
    const { stdout, stderr } = await run("verify");
    expect([stdout, stderr]).toEqual([
      expect.stringMatching(/python\.solution: It prints "42.*ok +problems.sum/s),
      "answerkey: 4 of 5 failed.",
    ]);
  });

  test("build refuses Node's modules, and more cases than a Worker holds", async () => {
    const large = Object.fromEntries(
      [1, 2, 3].flatMap((n) => [
        [`${n}.in`, `${n}`.repeat(6e6)],
        [`${n}.out`, "1"],
      ]),
    );
    const { path, run } = folderOf({
      "double.ts": DOUBLE('import { EOL } from "node:os"; console.log(EOL);'),
      ...under("large", { ...STATEMENT, ...large }),
    });
    expect((await run("build double.ts")).stderr).toMatch(/double\.ts: It imports node:os/);
    expect((await run("build large")).stderr).toMatch(
      /take 17\.2 MB, and a Worker has room for 16\. Most are in large/,
    );
    expect(existsSync(join(path, "dist"))).toBe(false);
  });
});
