/** Unpacks every export, and runs the Python in it. Arguments are problem ids, `formats` or `functions`, to check only those. */
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { QUESTION_TYPES } from "../../src/exports/coderunner.ts";
import type { Options, Problem } from "../../src/problem/problem.ts";
import { MAX_COUNT } from "../../src/problem/suite.ts";
import { problems } from "../../src/problems/index.ts";
import { knight } from "../../src/problems/knight/index.ts";
import { seat } from "../../src/problems/seat/index.ts";
import { check, finish } from "../checks.ts";
import { answers, answersUnderLimits } from "./answers.ts";
import { checkAsDmoj, checkAsDomjudge, checkAsHydro, checkAsKattis } from "./checkers.ts";
import { checkAnswer, checkGrader, checkSampleAnswer } from "./coderunner.ts";
import { course } from "./course.ts";
import {
  downloadFolder,
  downloadPackage,
  downloadQuestion,
  downloadTests,
  type IcpcPackage,
  type Variant,
} from "./download.ts";
import { formatTasks } from "./formats.ts";
import { functionTasks } from "./functions.ts";
import { checkFaultyInputs, checkSolution, checkValidInputs, testsAtLimits } from "./icpc.ts";
import { attemptsAt, attemptsAtTies, ENCODING_CHANGES, PLAIN_CHANGES } from "./outputs.ts";

type Task = [name: string, action: () => string | Promise<string>];

const everyProblem: readonly Problem[] = [...problems, ...course];

/** The defaults come first. */
function variantsOf(problem: Problem): Variant[] {
  let choices: Options[] = [{}];
  for (const [name, { values }] of Object.entries(problem.options ?? {})) {
    choices = choices.flatMap((chosen) => values.map((value) => ({ ...chosen, [name]: value })));
  }
  return choices.map((options) => ({ problem, options }));
}

async function checkerTasks(variant: Variant, { root, tests }: IcpcPackage, isDefault: boolean): Promise<Task[]> {
  const attempts = attemptsAt(variant, tests, { ...PLAIN_CHANGES, ...ENCODING_CHANGES }, 3);
  if (variant.problem === seat) attempts.push(...attemptsAtTies(variant));
  const asKattis: Task = ["icpc.zip, checker in Kattis", () => checkAsKattis(root, attempts)];
  if (!isDefault) return [asKattis];
  const hydro = join(await downloadFolder(variant, "hydro.zip"), variant.problem.id, "testdata");
  const dmoj = await downloadFolder(variant, "tests.zip", { for: "dmoj" });
  return [
    asKattis,
    ["icpc.zip, checker in DOMjudge", () => checkAsDomjudge(root, attempts)],
    ["hydro.zip, checker", () => checkAsHydro(hydro, attempts)],
    ["tests.zip, checker in DMOJ", () => checkAsDmoj(dmoj, attempts)],
  ];
}

async function tasksOf(variant: Variant, isDefault: boolean): Promise<Task[]> {
  // What follows from a format alone, or from the question's type, is tried on the built-in problems only.
  const isInFull = isDefault && !course.includes(variant.problem);
  const hasSolution = Boolean(variant.problem.python.solution);
  const icpc = await downloadPackage(variant);
  const more = await downloadTests(variant, { seed: "another", ...(isInFull && { count: `${MAX_COUNT}` }) });
  const atLimits = course.includes(variant.problem) ? [] : testsAtLimits(variant);
  const tasks: Task[] = [
    ["both archives, input validator", () => checkValidInputs(icpc.inputValidator, [...icpc.tests, ...more])],
    ...(await checkerTasks(variant, icpc, isDefault)),
  ];
  if (hasSolution) {
    tasks.push(["both archives, solution", () => checkSolution(icpc.solution, [...icpc.tests, ...atLimits, ...more])]);
  }
  if (isInFull) tasks.push(["icpc.zip, limits and damaged inputs", () => checkFaultyInputs(variant.problem, icpc)]);
  for (const type of isInFull ? QUESTION_TYPES : QUESTION_TYPES.slice(0, 1)) {
    const question = await downloadQuestion(variant, type);
    if (hasSolution) tasks.push([`${type}, sample answer`, () => checkSampleAnswer(question)]);
    tasks.push([`${type}, grader`, () => checkGrader(variant, question)]);
    if (variant.problem !== knight) continue;
    for (const answer of answers.filter(({ language }) => type === "multilanguage" || language === type)) {
      tasks.push([`${type}, ${answer.language}, ${answer.name}`, () => checkAnswer(question, answer)]);
    }
  }
  if (variant.problem === knight) {
    const limited = await downloadQuestion(variant, "multilanguage", { timeLimit: "1", memoryLimit: "64" });
    for (const answer of answersUnderLimits) tasks.push([`limits, ${answer.name}`, () => checkAnswer(limited, answer)]);
  }
  const label = [variant.problem.id, `${new URLSearchParams(variant.options)}`].filter(Boolean).join("?");
  return tasks.map(([name, action]) => [`${label}, ${name}`, action]);
}

async function* tasksFor(ids: string[]): AsyncGenerator<Task> {
  if (ids.includes("formats")) yield* formatTasks();
  if (ids.includes("functions")) yield* functionTasks();
  for (const id of ids.filter((each) => each !== "formats" && each !== "functions")) {
    const problem = everyProblem.find((candidate) => candidate.id === id);
    if (!problem) throw new Error(`There is no problem "${id}".`);
    for (const [index, variant] of variantsOf(problem).entries()) yield* await tasksOf(variant, index === 0);
  }
}

const chosen = process.argv.slice(2);
const tasks = tasksFor(chosen.length > 0 ? chosen : [...everyProblem.map(({ id }) => id), "formats", "functions"]);
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for await (const [name, action] of tasks) await check(name, action);
  }),
);
finish();
