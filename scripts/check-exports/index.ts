/** Unpacks every export, and runs the Python in it. Arguments are problem ids, to check only those. */
import { availableParallelism } from "node:os";
import { QUESTION_TYPES } from "../../src/exports/coderunner.ts";
import type { Options, Problem } from "../../src/problem/problem.ts";
import { MAX_COUNT } from "../../src/problem/suite.ts";
import { problems } from "../../src/problems/index.ts";
import { knight } from "../../src/problems/knight/index.ts";
import { check, finish } from "../checks.ts";
import { answers } from "./answers.ts";
import { checkAnswer, checkGrader, checkSampleAnswer } from "./coderunner.ts";
import { downloadPackage, downloadQuestion, downloadTests, type Variant } from "./download.ts";
import { checkFaultyInputs, checkOutputValidator, checkSolution, checkValidInputs, testsAtLimits } from "./icpc.ts";

type Task = [name: string, action: () => Promise<string>];

/** The defaults come first. */
function variantsOf(problem: Problem): Variant[] {
  let choices: Options[] = [{}];
  for (const [name, { values }] of Object.entries(problem.options ?? {})) {
    choices = choices.flatMap((chosen) => values.map((value) => ({ ...chosen, [name]: value })));
  }
  return choices.map((options) => ({ problem, options }));
}

async function tasksOf(variant: Variant, isDefault: boolean): Promise<Task[]> {
  const icpc = await downloadPackage(variant);
  const more = await downloadTests(variant, { seed: "another", ...(isDefault && { count: `${MAX_COUNT}` }) });
  const tasks: Task[] = [
    ["icpc.zip, solution", () => checkSolution(icpc.solution, [...icpc.tests, ...testsAtLimits(variant)])],
    ["tests.zip, solution", () => checkSolution(icpc.solution, more)],
    ["both archives, input validator", () => checkValidInputs(icpc.inputValidator, [...icpc.tests, ...more])],
    ["icpc.zip, output validator", () => checkOutputValidator(variant, icpc)],
  ];
  // No option changes which inputs are valid.
  if (isDefault) tasks.push(["icpc.zip, limits and damaged inputs", () => checkFaultyInputs(variant.problem, icpc)]);
  for (const type of isDefault ? QUESTION_TYPES : QUESTION_TYPES.slice(0, 1)) {
    const question = await downloadQuestion(variant, type);
    tasks.push([`${type}, sample answer`, () => checkSampleAnswer(question)]);
    tasks.push([`${type}, grader`, () => checkGrader(variant, question)]);
    if (variant.problem !== knight) continue;
    for (const answer of answers.filter(({ language }) => type === "multilanguage" || language === type)) {
      tasks.push([`${type}, ${answer.language}, ${answer.name}`, () => checkAnswer(question, answer)]);
    }
  }
  const label = [variant.problem.id, `${new URLSearchParams(variant.options)}`].filter(Boolean).join("?");
  return tasks.map(([name, action]) => [`${label}, ${name}`, action]);
}

async function* tasksFor(ids: string[]): AsyncGenerator<Task> {
  for (const id of ids) {
    const problem = problems.find((candidate) => candidate.id === id);
    if (!problem) throw new Error(`There is no problem "${id}".`);
    for (const [index, variant] of variantsOf(problem).entries()) yield* await tasksOf(variant, index === 0);
  }
}

const chosen = process.argv.slice(2);
const tasks = tasksFor(chosen.length > 0 ? chosen : problems.map(({ id }) => id));
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for await (const [name, action] of tasks) await check(name, action);
  }),
);
finish();
