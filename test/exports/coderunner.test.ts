import { describe, expect, it } from "vitest";
import { QUESTION_TYPES } from "../../src/exports/coderunner.ts";
import { graderTemplateOf, solutionOf } from "../../src/exports/programs.ts";
import { xmlElement } from "../../src/exports/xml.ts";
import { defaultOptions } from "../../src/problem/problem.ts";
import { problems } from "../../src/problems/index.ts";
import { valleys } from "../../src/problems/valleys/index.ts";
import { LANGUAGES } from "../../src/text/language.ts";
import { expectError } from "../http/helpers.ts";
import { call } from "../support.ts";
import { parseXml } from "../xml.ts";
import {
  BANK_PATH,
  bytesAt,
  exerciseOf,
  exportPath,
  questionsAt,
  testcasesOf,
  testsIn,
  testsOf,
  textAt,
} from "./helpers.ts";

/** What Jobe lets a program print, by default. */
const SANDBOX_OUTPUT_BYTES = 2_000_000;

async function questionOf(id: string, query = "") {
  const questions = await questionsAt(exportPath(id, `coderunner.xml${query}`));
  expect(questions.map(({ attributes }) => attributes.type)).toEqual(["coderunner"]);
  return questions[0];
}

describe("a question", () => {
  it.each(problems)("reads back as the largest suite of $id, byte for byte", async ({ id }) => {
    const query = "?seed=7b&count=100";
    const tests = await testsOf(id, query);
    expect(testsIn(await questionOf(id, query))).toEqual(tests);
    for (const { output } of tests) expect(output.length).toBeLessThan(SANDBOX_OUTPUT_BYTES / 10);
  });

  it.each(problems)("shows the samples of $id, hides the rest, and marks each test", async ({ id, samples }) => {
    const testcases = testcasesOf(await questionOf(id));
    expect(testcases).toHaveLength(20);
    for (const [index, testcase] of testcases.entries()) {
      const [useasexample, display] = index < samples.length ? ["1", "SHOW"] : ["0", "HIDE"];
      expect({ ...testcase.attributes }).toEqual({ testtype: "0", useasexample, hiderestiffail: "0", mark: "1" });
      expect([textAt(testcase, "display", "text"), textAt(testcase, "testcode", "text")]).toEqual([display, ""]);
    }
  });

  it.each(problems)("has the settings that grade $id under each type", async (problem) => {
    for (const type of QUESTION_TYPES) {
      const question = await questionOf(problem.id, `?type=${type}`);
      const settings = Object.fromEntries(question.children.map(({ name, text }) => [name, text]));
      const allornothing = problem.id === "is-valley" ? "1" : "0";
      expect(settings).toMatchObject({ coderunnertype: type, prototypetype: "0", allornothing, twigall: "0" });
      expect(settings.answer).toEqual(
        solutionOf(problem, defaultOptions(problem)) ?? expect.stringContaining("no Python solution"),
      );
      expect(settings.acelang).toBe(type === "multilanguage" ? "c,cpp,java,python3*" : undefined);
      const isOurs = type === "multilanguage" || problem.comparison.isOrderFree || problem.python.checker;
      expect([settings.template, settings.grader, settings.iscombinatortemplate]).toEqual(
        isOurs
          ? [graderTemplateOf(exerciseOf(problem), type), "TemplateGrader", "0"]
          : [undefined, undefined, undefined],
      );
    }
  });

  it("has every sample and a hidden test, whatever the count", async () => {
    const displays = testcasesOf(await questionOf("knight", "?count=1")).map((testcase) =>
      textAt(testcase, "display", "text"),
    );
    expect(displays).toEqual(["SHOW", "SHOW", "SHOW", "SHOW", "HIDE"]);
  });

  it("has our template under multilanguage, even where the order is fixed", async () => {
    expect(textAt(await questionOf("word", "?type=multilanguage"), "grader")).toBe("TemplateGrader");
  });

  it("is python3 by default", async () => {
    expect(textAt(await questionOf("knight"), "coderunnertype")).toBe("python3");
  });

  it("follows the language and options, and leaves the table of samples to CodeRunner", async () => {
    const question = await questionOf("valleys", "?lang=es&neighbours=4");
    const statement = await (await call("/v1/problems/valleys/statement?lang=es&neighbours=4&fragment=true")).text();
    expect(textAt(question, "name", "text")).toBe("Todos los valles (neighbours=4)");
    expect(textAt(question, "questiontext", "text")).toBe(statement.replace(/<h2>Ejemplos.*<\/table>\n/s, ""));
    expect(textAt(question, "answer")).toBe(solutionOf(valleys, { neighbours: "4", borders: "include" }));
    expect(testsIn(question)).toEqual(await testsOf("valleys", "?neighbours=4"));
  });

  it.each(["", "0", " a \n\n", "]]>", "]]]>>]]", "<![CDATA[<a>&amp;]]>", "立体图"])("can hold the text %j", (text) => {
    expect(parseXml(xmlElement("text", text)).text).toBe(text);
  });
});

describe("the bank", () => {
  it("is a category, and then each problem's own question", async () => {
    const query = "?seed=x&count=9&generator=1&lang=ca&type=multilanguage";
    const [category, ...questions] = await questionsAt(`${BANK_PATH}${query}&borders=exclude`);
    expect(category.attributes.type).toBe("category");
    expect(textAt(category, "category", "text")).toBe("$course$/top/answerkey");
    const own = problems.map(({ id, options }) =>
      questionOf(id, options?.borders ? `${query}&borders=exclude` : query),
    );
    expect(questions).toEqual(await Promise.all(own));
  });

  it("holds the problems asked for, in that order", async () => {
    const [, ...questions] = await questionsAt(`${BANK_PATH}?problems=word,+knight`);
    expect(questions.map((question) => textAt(question, "name", "text"))).toEqual(["Lucky word", "Knight moves"]);
  });

  it.each(LANGUAGES)("is under 2 MB by default in %s, whatever the seed and type", async (language) => {
    for (const type of QUESTION_TYPES) {
      for (const seed of ["0", `${language} ${type}`, `${type} ${language}`]) {
        const bank = await bytesAt(`${BANK_PATH}?${new URLSearchParams({ lang: language, type, seed })}`);
        expect(bank.length).toBeLessThan(2_000_000);
      }
    }
  });

  it.each([
    ["problems=knight,bishop", 'There is no problem "bishop". The nearest id is "bishops"'],
    ["problems=ball,word,ball", 'Found "ball" twice'],
    ["problems=", "expected problem ids with commas between them"],
    ["problems=ball,", 'There is no problem ""'],
    ["count=51", "a bank holds at most 600 tests. Ask for count=50 or less"],
    ["problems=ball,word,isbn,knight,matches,seat,drawing&count=86", "Ask for count=85 or less"],
    ["problems=ball&count=101", "from 1 to 100"],
    ["generator=99", '"generator"'],
    ["type=java", "expected python3 or multilanguage"],
  ])("refuses %s", async (query, detail) => {
    expect((await expectError(await call(`${BANK_PATH}?${query}`), 400)).detail).toContain(detail);
  });

  it("takes a request just at its limit", async () => {
    const [, ...questions] = await questionsAt(`${BANK_PATH}?problems=ball,word,isbn,knight,seat,drawing&count=100`);
    expect(questions.flatMap(testcasesOf)).toHaveLength(600);
  });
});
