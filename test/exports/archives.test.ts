import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { toLatex } from "../../src/exports/latex.ts";
import { solutionOf } from "../../src/exports/programs.ts";
import { defaultOptions } from "../../src/problem/problem.ts";
import { statementOf } from "../../src/problem/statement/index.ts";
import { problems } from "../../src/problems/index.ts";
import { valleys } from "../../src/problems/valleys/index.ts";
import { LANGUAGES } from "../../src/text/language.ts";
import { call } from "../support.ts";
import { bytesAt, exportPath, filesAt, testsOf } from "./helpers.ts";

const icpc = (id: string, query = "", headers = {}) => filesAt(exportPath(id, `icpc.zip${query}`), headers);

/** The inputs and outputs among some files, in the order in which a judge would run them. */
function casesIn(files: Record<string, string>, folder: string, outputExtension: string) {
  const inputs = Object.keys(files).filter((path) => path.startsWith(folder) && path.endsWith(".in"));
  return inputs.sort().map((path) => ({ input: files[path], output: files[path.replace(/in$/, outputExtension)] }));
}

const casesOf = async (id: string, query = "") =>
  (await testsOf(id, query)).map(({ input, output }) => ({ input, output }));

/** Reads a zip's central directory, which fflate does not show. The archive must have no comment. */
function entriesOf(zip: Uint8Array) {
  const view = new DataView(zip.buffer);
  const short = (offset: number) => view.getUint16(offset, true);
  let at = view.getUint32(zip.length - 6, true);
  return Array.from({ length: short(zip.length - 12) }, () => {
    const path = new TextDecoder().decode(zip.subarray(at + 46, at + 46 + short(at + 28)));
    const entry = { path, system: zip[at + 5], time: short(at + 12), date: short(at + 14), mode: short(at + 40) };
    at += 46 + short(at + 28) + short(at + 30) + short(at + 32);
    return entry;
  });
}

describe("tests.zip", () => {
  it.each(problems)("holds the suite of $id, and nothing else", async ({ id }) => {
    const query = "?seed=7b&count=30&generator=1";
    const [files, cases] = [await filesAt(exportPath(id, `tests.zip${query}`)), await casesOf(id, query)];
    expect(casesIn(files, "", "out")).toEqual(cases);
    expect(Object.keys(files)).toHaveLength(2 * cases.length);
  });

  it.each([
    ["ball", 1, "01.in", "01.out"],
    ["ball", 99, "01.in", "99.out"],
    ["ball", 100, "001.in", "100.out"],
    ["matches", 100, "01.in", "25.out"],
  ])("pads the names of %s at count=%i so that they sort", async (id, count, first, last) => {
    const paths = Object.keys(await filesAt(exportPath(id, `tests.zip?count=${count}`)));
    expect([paths[0], paths.at(-1)]).toEqual([first, last]);
    expect([...paths].sort()).toEqual(paths);
  });

  it("honours a problem's options", async () => {
    const query = "?neighbours=4&borders=exclude";
    const cases = casesIn(await filesAt(exportPath("valleys", `tests.zip${query}`)), "", "out");
    expect(cases).toEqual(await casesOf("valleys", query));
    expect(cases).not.toEqual(await casesOf("valleys"));
  });
});

describe("icpc.zip", () => {
  it.each(problems)("is a whole legacy package for $id", async ({ id, samples, source, title, python }) => {
    const query = "?seed=7b&count=100";
    const [files, cases] = [await icpc(id, query), await casesOf(id, query)];
    expect(casesIn(files, "data/sample/", "ans")).toEqual(cases.slice(0, samples.length));
    expect(casesIn(files, "data/secret/", "ans")).toEqual(cases.slice(samples.length));
    expect(Object.keys(files).filter((path) => !path.startsWith("data/"))).toEqual([
      "problem.yaml",
      "problem_statement/problem.en.tex",
      "problem.html",
      "domjudge-problem.ini",
      "input_validators/validate.py",
      "output_validators/compare/compare.py",
      "output_validators/compare/run",
      python.solution ? "submissions/accepted/solution.py" : "README.md",
    ]);
    expect(parse(files["problem.yaml"])).toEqual({
      name: title,
      uuid: expect.stringMatching(/^[\da-f]{8}-[\da-f]{4}-8[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/),
      source: source || undefined,
      validation: "custom",
      limits: { memory: 512 },
    });
    expect(files["domjudge-problem.ini"]).toBe("timelimit = 3\n");
    for (const [path, text] of Object.entries(files)) {
      for (const name of path.split("/")) expect(name).toMatch(/^[a-z\d][\w.-]*[a-z\d]$/i);
      if (path.startsWith("data/")) expect(path).toMatch(/^data\/(sample|secret)\/\d[\w-]*\.(in|ans)$/);
      expect(text, path).toMatch(/^(|[^\r\uFEFF]*\n)$/);
    }
  });

  it.each(problems)("has every sample and a secret test of $id, however small the count", async ({ id, samples }) => {
    const cases = await casesOf(id, `?count=${samples.length + 1}`);
    for (const count of [1, samples.length, samples.length + 1]) {
      const files = await icpc(id, `?count=${count}`);
      expect(casesIn(files, "data/", "ans")).toEqual(cases);
      expect(casesIn(files, "data/secret/", "ans")).toHaveLength(1);
    }
  });

  it("marks just the programs as executable, and stamps every file with one local time", async () => {
    const entries = entriesOf(await bytesAt(exportPath("ball", "icpc.zip")));
    expect(entries).toHaveLength(48);
    for (const { path, ...entry } of entries) {
      const mode = /(\.py|\/run)$/.test(path) ? 0o100755 : 0o100644;
      expect(entry, path).toEqual({ system: 3, mode, time: 12 << 11, date: (28 << 9) | (11 << 5) | 15 });
    }
  });

  it("keeps its uuid across counts and languages, but not across problems, seeds or options", async () => {
    const uuidOf = async (id: string, query = "") => parse((await icpc(id, query))["problem.yaml"]).uuid;
    const uuid = await uuidOf("valleys");
    expect(await uuidOf("valleys", "?count=5&lang=ca")).toBe(uuid);
    const others = [uuidOf("is-valley"), uuidOf("valleys", "?seed=1"), uuidOf("valleys", "?neighbours=4")];
    expect(new Set([uuid, ...(await Promise.all(others))]).size).toBe(4);
  });

  it.each(LANGUAGES)("has the statements for %s, under the options in force", async (language) => {
    const query = "?neighbours=4&borders=exclude";
    const options = { neighbours: "4", borders: "exclude" };
    const typeset = language === "zh" ? "en" : language;
    const files = await icpc("valleys", query, { "Accept-Language": language });
    const page = await call(`/v1/problems/valleys/statement${query}&lang=${language}`);
    expect(files["problem.html"]).toBe(await page.text());
    expect(files[`problem_statement/problem.${typeset}.tex`]).toBe(toLatex(statementOf(valleys, typeset, options)));
    expect(parse(files["problem.yaml"]).name).toBe(statementOf(valleys, language, options).title);
    expect(files["submissions/accepted/solution.py"]).toBe(solutionOf(valleys, options));
    expect(casesIn(files, "data/", "ans")).toEqual(await casesOf("valleys", query));
  });
});

describe("LaTeX", () => {
  it("escapes text and code, but not what is preformatted", () => {
    const latex = toLatex({
      ...statementOf(valleys, "en", defaultOptions(valleys)),
      title: "A & B",
      body: "50% of $x_1 #{}\n\n`a\\b^~<|>` ≤ 2×3 -- -1\n\n- \\[x]\n\n```\n+--_\n|  %\n```\n\n## Input\n\nn",
      credit: "Us",
    });
    expect(latex).toBe(String.raw`\problemname{A \& B}

50\% of \$x\_1 \#\{\}

\texttt{a\textbackslash{}b\textasciicircum{}\textasciitilde{}\textless{}\textbar{}\textgreater{}} $\le$ 2$\times$3 -{}- -1

\begin{itemize}
\item {[}x]
\end{itemize}

\begin{verbatim}
+--_
|  %
\end{verbatim}

\section*{Input}

n

\noindent\emph{Us}
`);
  });

  it("leaves no control character anywhere, and no blank line in a command's argument", () => {
    const latex = toLatex({
      ...statementOf(valleys, "en", defaultOptions(valleys)),
      title: "A\x1bB\u0085C\n\nD",
      body: "a\0b\x7fc `d\x08e`\n\n```\nf\fg\th\n```",
      credit: "Us\r\rand\n\nthem",
    });
    expect(latex.split("\n\n")).toEqual([
      "\\problemname{A B C  D}",
      "a b c \\texttt{d e}",
      "\\begin{verbatim}\nf g\th\n\\end{verbatim}",
      "\\noindent\\emph{Us  and  them}\n",
    ]);
  });

  it.each([
    ["\\\nafter", "\\leavevmode\\newline\nafter"],
    ["| a |\n|---|\n| b |\n| *c |", "b \\\\\n{*}c"],
  ])("keeps %j from being misread", (body, latex) => {
    expect(toLatex({ ...statementOf(valleys, "en", defaultOptions(valleys)), body })).toContain(latex);
  });

  it.each(problems)("of $id has only characters that a Latin font has", (problem) => {
    for (const language of ["en", "es", "ca"] as const) {
      const latex = toLatex(statementOf(problem, language, defaultOptions(problem)));
      expect(latex.match(/[^\n -~¡«·»¿À-ÿ“”]/g)).toBeNull();
    }
  });
});
