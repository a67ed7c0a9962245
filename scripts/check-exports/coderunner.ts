/** Checks on a CodeRunner question. */
import assert from "node:assert/strict";
import { decode } from "../../src/text/encoding.ts";
import type { Answer } from "./answers.ts";
import type { Question, Variant } from "./download.ts";
import { checkSolution } from "./icpc.ts";
import { markAll, passesEqualityGrader } from "./jobe.ts";
import { assertSameVerdicts, attemptsAt, ENCODING_CHANGES, PLAIN_CHANGES } from "./outputs.ts";
import { save } from "./python.ts";

export async function checkSampleAnswer(question: Question): Promise<string> {
  const { answer: source = "", template } = question.settings;
  if (!template) return checkSolution(save("answer.py", source), question.tests);
  const submissions = question.tests.map((test) => ({ source, language: "python3", test }));
  for (const { fraction, got } of await markAll(question, submissions)) assert.equal(fraction, 1, got);
  return `${submissions.length} tests, through the template`;
}

export async function checkGrader(variant: Variant, question: Question): Promise<string> {
  if (!question.settings.template) {
    const attempts = attemptsAt(variant, question.tests, PLAIN_CHANGES, Number.POSITIVE_INFINITY);
    const verdicts = attempts.map(({ output, test }) => passesEqualityGrader(decode(output), test.output));
    return `${assertSameVerdicts(attempts, verdicts)}, by a model of EqualityGrader`;
  }
  const attempts = attemptsAt(variant, question.tests, { ...PLAIN_CHANGES, ...ENCODING_CHANGES }, 1);
  const submissions = attempts.map(({ output, test }) => ({
    source: `open(1, "wb").write(bytes.fromhex("${Buffer.from(output).toString("hex")}"))`,
    language: "python3",
    test,
  }));
  const marks = await markAll(question, submissions);
  for (const { fraction, got } of marks)
    if (fraction !== 1) assert(fraction === 0 && /^(Line|The output) /.test(got), got);
  const padded = attempts.findIndex(({ kind }) => kind === "real with a zero more");
  if (variant.problem.comparison.reals?.tolerance === 0) assert.match(marks[padded].got, /with exactly \d+ decimals/);
  const verdicts = marks.map(({ fraction }) => fraction === 1);
  return assertSameVerdicts(attempts, verdicts);
}

/** A right answer must pass all four samples. Each wrong one fails the first, whose square is on the edge. */
export async function checkAnswer(question: Question, { source, language, reason, isFinal }: Answer): Promise<string> {
  const tests = reason ? question.tests.slice(0, 1) : question.tests.slice(0, 4);
  const submissions = tests.map((test) => ({ source, language, test }));
  const marks = await markAll(question, submissions);
  for (const { fraction, got, abort = false } of marks) {
    assert.equal(fraction, reason ? 0 : 1, `It got ${fraction}: ${got}`);
    assert.equal(abort, isFinal ?? false, `The remaining tests are ${abort ? "skipped" : "run"}.`);
    if (reason) assert.match(got, reason);
  }
  return reason ? marks[0].got.split("\n")[0] : `${marks.length} tests`;
}
