/** Runs the Python that a problem's exports would carry, against the problem itself. */

import { judging, solutionOf } from "../../exports/programs.ts";
import batchChecker from "../../exports/python/batch_checker.py";
import { checkOutput } from "../../judge/grade.ts";
import { printsOf } from "../../judge/mistakes.ts";
import { newestGenerator } from "../../problem/generators.ts";
import { defaultOptions, type Options, type Problem } from "../../problem/problem.ts";
import { defaultCountOf, generateInputs, type SuiteRequest } from "../../problem/suite.ts";
import { type Finding, optionChanges } from "../../problem/verify.ts";
import { encode } from "../../text/encoding.ts";
import type { Signature } from "../../text/literal.ts";
import { bodyText } from "../../text/writer.ts";
import { PYTHON } from "../run/languages/python.ts";
import { excerpt, Solution, SolutionError } from "./solution.ts";

/** In characters, of an input and its answer. Wrong outputs are tried only on such short tests. */
const MAX_PROBED_LENGTH = 10_000;
/** A judge gives an exported program standard input alone, so it must find no `<id>.in`. */
const NO_FILE = "standard-input";

interface PythonTest {
  label: string;
  input: string;
  value: unknown;
  answer: string;
}

/** Finds what is wrong with one program, under one choice of options. */
class PythonTrial {
  readonly #problem: Problem;
  readonly #options: Options;
  readonly #timeLimit: number;
  readonly #suite: SuiteRequest;
  readonly #tests: PythonTest[];
  /** What the solution printed, which may be right in other ways than our answers are. */
  #outputs: string[] = [];

  constructor(problem: Problem, options: Options, timeLimit: number) {
    this.#problem = problem;
    this.#options = options;
    this.#timeLimit = timeLimit;
    this.#suite = { seed: "0", count: defaultCountOf(problem), generator: newestGenerator(problem) };
    this.#tests = Array.from(generateInputs(problem, this.#suite), ({ name, input, value }) => ({
      label: `test ${name}, ${excerpt(input)}`,
      input,
      value,
      answer: bodyText(problem.writeText(problem.solve(value, options))),
    }));
  }

  async solutionFault(): Promise<string | undefined> {
    const source = solutionOf(this.#problem, this.#options);
    if (!source) return undefined;
    this.#outputs = await this.#run("solution.py", source, this.#tests, this.#problem.signature);
    const index = this.#tests.findIndex((test, at) => !this.#passes(test, this.#outputs[at]));
    if (index < 0) return undefined;
    const { label, answer } = this.#tests[index];
    return `It ${this.#problem.signature ? "returns" : "prints"} ${excerpt(this.#outputs[index])}, but the answer is ${excerpt(answer)}, on ${label}. Exports would carry it as the model answer.`;
  }

  async checkerFault(): Promise<string | undefined> {
    const [problem, options, tests] = [this.#problem, this.#options, this.#tests];
    if (!problem.python.checker) return undefined;
    const program = judging(batchChecker, { problem, options, suite: this.#suite, language: "en" });
    const probes = tests.map((test, index) => [...new Set([test.answer, ...this.#otherOutputs(test, index)])]);
    const batches = tests.map(({ input, answer, label }, index) => ({
      label,
      input: JSON.stringify([input, answer, probes[index]]),
    }));
    for (const [index, printed] of (await this.#run("checker.py", program, batches)).entries()) {
      const accepted: boolean[] = JSON.parse(printed);
      const at = probes[index].findIndex((output, each) => this.#passes(tests[index], output) !== accepted[each]);
      if (at < 0) continue;
      const fault = `It ${accepted[at] ? "accepts the wrong" : "refuses the right"} output ${excerpt(probes[index][at])}`;
      return `${fault}, on ${tests[index].label}. Exports would judge otherwise than answerkey does.`;
    }
    return undefined;
  }

  /** Outputs that may be right or wrong: the two checkers must agree on each. */
  #otherOutputs({ input, value, answer }: PythonTest, index: number): string[] {
    if (input.length + answer.length > MAX_PROBED_LENGTH) return [];
    // A function's checker gets only values of the answer's own kind.
    if (this.#problem.signature)
      return [...this.#outputs.slice(index, index + 1), ...this.#tests.map((test) => test.answer)].filter(
        ({ length }) => length <= MAX_PROBED_LENGTH,
      );
    const lines = answer.trimEnd().split("\n");
    const outputs = [
      ...this.#outputs.slice(index, index + 1),
      ...this.#problem.mistakes.flatMap(printsOf).map((print) => bodyText(print(value, this.#options))),
      ...this.#tests.map((test) => test.answer),
      "",
      "abc\n",
      lines.toReversed().join("\n"),
      lines.map((line) => line.split(" ").reverse().join(" ")).join("\n"),
      answer.replace(/\d(?=\D*$)/, (digit) => `${(+digit + 1) % 10}`),
    ];
    return outputs.filter(({ length }) => length <= MAX_PROBED_LENGTH);
  }

  #passes({ value }: PythonTest, output: string): boolean {
    return checkOutput({ ...this.#problem, mistakes: [] }, value, encode(output), this.#options).verdict === "accepted";
  }

  #run(
    entry: string,
    source: string,
    tests: { input: string; label: string }[],
    signature?: Signature,
  ): Promise<string[]> {
    const program = new Solution(
      entry,
      { entry, files: new Map([[entry, encode(source)]]) },
      NO_FILE,
      this.#timeLimit,
      signature,
    );
    return program.runAll(tests).finally(() => program.close());
  }
}

/** Under the default options, and then with each other value of each. */
export async function verifyPython(problem: Problem, timeLimit: number): Promise<Finding[]> {
  if (!problem.python.solution && !problem.python.checker) return [];
  if (!(await PYTHON.findToolchain(false).catch(() => undefined))) {
    return [{ level: "warning", member: "python", message: "It was not run, since Python is not installed." }];
  }
  for (const change of optionChanges(problem)) {
    const trial = new PythonTrial(problem, { ...defaultOptions(problem), ...change }, timeLimit);
    const prefix = Object.keys(change).length > 0 ? `With ${new URLSearchParams(change)}: ` : "";
    const findings: Finding[] = [];
    for (const name of ["solution", "checker"] as const) {
      const fault = await trial[`${name}Fault`]().catch((error) => {
        if (error instanceof SolutionError) return error.fault;
        throw error;
      });
      if (fault) findings.push({ level: "error", member: `python.${name}`, message: prefix + fault });
    }
    if (findings.length > 0) return findings;
  }
  return [];
}
