/** Checks on the function questions for CodeRunner. */
import assert from "node:assert/strict";
import { problems } from "../../src/problems/index.ts";
import { knight } from "../../src/problems/knight/index.ts";
import { functions, RETURNS } from "../../test/kit/function-gallery.ts";
import { checkSampleAnswer } from "./coderunner.ts";
import { downloadQuestion, type Question } from "./download.ts";
import { markAll } from "./jobe.ts";

const FAULTS: [source: string, reason: RegExp, isFinal: boolean][] = [
  ["def saltocaballo(a, b): pass", /saltoCaballo\(fila, columna\) is missing.*saltocaballo/, true],
  ["def saltoCaballo(a): pass", /it is saltoCaballo\(a\), but/, true],
  ["\ndef saltoCaballo(a, b) pass", /does not compile.*"answer.py", line 2/s, true],
  ["def saltoCaballo(a, b): print([a, b])", /prints its answer/, false],
  ["def saltoCaballo(a, b): input()", /reads input/, false],
  ["def saltoCaballo(a, b): exit()", /exited first/, false],
  ["def saltoCaballo(a, b): yield a", /^<generator>/, false],
  [
    "def saltoCaballo(a, b):\n    return 1 / 0",
    /crashed.*\n.*\n {2}File "answer.py", line 2, in saltoCaballo\n/,
    false,
  ],
  ["def saltoCaballo(a, b):\n    while True: pass", /ran out of time/, true],
];

async function checkFaults(question: Question): Promise<string> {
  const marks = await markAll(
    question,
    FAULTS.map(([source]) => ({ source, language: "python3", test: question.tests[0] })),
  );
  for (const [index, { fraction, got, abort = false }] of marks.entries()) {
    assert.match(got, FAULTS[index][1]);
    assert.deepEqual([fraction, abort], [0, FAULTS[index][2]], got);
  }
  return `${marks.length} answers`;
}

/** Each answer makes a trial call too, which must do no harm. */
async function checkReturns(question: Question, name: string, rows: typeof RETURNS): Promise<string> {
  const submissions = rows.map(([, call, returned]) => ({
    source: `def ${name}(*given):\n    return ${returned}\nprint(${name}())`,
    language: "python3",
    test: question.tests.find(({ code }) => code === call) ?? assert.fail(`${call} is no test.`),
  }));
  for (const [index, { fraction, got }] of (await markAll(question, submissions)).entries())
    assert.equal(fraction, rows[index][3] ? 0 : 1, `${rows[index][1]}: ${got}`);
  return `${rows.length} values`;
}

export async function* functionTasks(): AsyncGenerator<[name: string, action: () => Promise<string>]> {
  for (const problem of [...functions, ...problems.filter(({ functionForm }) => functionForm)]) {
    const question = await downloadQuestion(
      { problem, options: problem.functionForm ? { form: "function" } : {} },
      "python3",
    );
    const rows = RETURNS.filter(([owner]) => owner === problem);
    yield [`${problem.id}, function, sample answer`, () => checkSampleAnswer(question)];
    if (rows.length > 0)
      yield [`${problem.id}, function, grader`, () => checkReturns(question, `${problem.signature?.name}`, rows)];
    if (problem === knight) yield ["knight, function, faulty answers", () => checkFaults(question)];
  }
}
