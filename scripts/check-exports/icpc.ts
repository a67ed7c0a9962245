/** Checks on the solution and the input validator of an ICPC package. */
import assert from "node:assert/strict";
import { TIME_LIMIT_SECONDS } from "../../src/exports/request.ts";
import { inputFromText } from "../../src/problem/input.ts";
import type { Problem } from "../../src/problem/problem.ts";
import { bodyText } from "../../src/text/writer.ts";
import type { IcpcPackage, Test, Variant } from "./download.ts";
import { damagedInputs, inputsAtLimits, isContestInput } from "./inputs.ts";
import { type Outcome, runAll } from "./python.ts";

/** Any other exit code is a crash, which a judge would report as its own error. */
export function accepts({ status, stderr }: Pick<Outcome, "status" | "stderr">): boolean {
  assert(status === 42 || status === 43, `The validator ended with ${status}: ${stderr}`);
  return status === 42;
}

async function validate(program: string, inputs: (string | Uint8Array)[]): Promise<boolean[]> {
  return (await runAll(inputs.map((stdin) => ({ program, stdin })))).map(accepts);
}

function excerpt(input: string | Uint8Array): string {
  return JSON.stringify(Buffer.from(input).toString().slice(0, 80));
}

export async function checkSolution(program: string, tests: Test[]): Promise<string> {
  const outcomes = await runAll(tests.map(({ input }) => ({ program, stdin: input })));
  for (const [index, { status, stdout, stderr }] of outcomes.entries()) {
    assert(status === 0 && stderr === "", `The solution ended with ${status}: ${stderr}`);
    assert(stdout === tests[index].output, `The solution is wrong on ${excerpt(tests[index].input)}.`);
  }
  const slowest = Math.max(...outcomes.map(({ cpuSeconds }) => cpuSeconds));
  assert(slowest < TIME_LIMIT_SECONDS / 2, `The solution took ${slowest} s.`);
  return `${tests.length} tests, the slowest in ${slowest.toFixed(2)} s`;
}

/** Generated tests leave some corners out, which a teacher's own tests may not. */
export function testsAtLimits({ problem, options }: Variant): Test[] {
  return inputsAtLimits(problem).inside.map((input) => {
    const answer = problem.solve(inputFromText(problem, Buffer.from(input), "contest"), options);
    return { input, output: bodyText(problem.writeText(answer)) };
  });
}

export async function checkValidInputs(program: string, tests: Test[]): Promise<string> {
  const inputs = tests.map(({ input }) => input);
  const refused = (await validate(program, inputs)).indexOf(false);
  if (refused >= 0) assert.fail(`The validator refuses ${excerpt(inputs[refused])}.`);
  return `${inputs.length} inputs`;
}

export async function checkFaultyInputs(
  problem: Problem,
  { inputValidator, tests }: Pick<IcpcPackage, "inputValidator" | "tests">,
): Promise<string> {
  const { inside, outside } = inputsAtLimits(problem);
  assert(inside.length > 0, "The format gave no valid input at its limits.");
  const inputs = [...inside, ...outside, ...damagedInputs(tests[0].input)];
  const verdicts = await validate(inputValidator, inputs);
  for (const [index, input] of inputs.entries()) {
    const fault = `The validator ${verdicts[index] ? "accepts" : "refuses"} ${excerpt(input)}.`;
    assert.equal(verdicts[index], isContestInput(problem, input), fault);
  }
  const valid = verdicts.filter(Boolean).length;
  return `${valid} valid and ${inputs.length - valid} not`;
}
