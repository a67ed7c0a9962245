/** Makes a problem of a folder, running its solution for each answer that no file gives. */
import { formatOf } from "../../../format/format.ts";
import { Random } from "../../../format/random.ts";
import { MAX_CASE_BYTES } from "../../../judge/comparison.ts";
import { checkOutput } from "../../../judge/grade.ts";
import { normalise } from "../../../judge/output.ts";
import { drawInput } from "../../../problem/derived-suite.ts";
import { inputFromText } from "../../../problem/input.ts";
import type { Problem } from "../../../problem/problem.ts";
import type { FormatDefinition, StoredCase, StoredDefinition } from "../../../problem/stored/definition.ts";
import { storedProblem } from "../../../problem/stored/index.ts";
import { decode, encode } from "../../../text/encoding.ts";
import { CommandError } from "../../errors.ts";
import { excerpt, SOLUTION_SECONDS } from "../solution.ts";
import { Answers } from "./answers.ts";
import { inFile } from "./files.ts";
import { poolsOf } from "./pools.ts";
import { type Folder, readFolder } from "./read.ts";
import type { TestFile } from "./tests.ts";

/** For the `command`, the solution stays at hand to answer any input. A `server` gets only what is stored at the start. */
export type Use = "command" | "server";

export interface LoadedFolder extends Folder {
  problem: Problem;
  /** All that a server needs, unless it was loaded for the command. */
  stored: StoredDefinition;
  answers?: Answers;
}

/** With a format, each input must keep it. Where it is to generate and no sample is marked, it draws one. */
function inFormat({ path, format: { input: layout, rules }, tests, definition }: Folder): TestFile[] {
  if (!layout) return tests;
  const format = formatOf(layout, "contest", rules);
  const valid = tests.map((test) => ({
    ...test,
    input: inFile(test.path, () => format.codec.write(format.read(encode(test.input)))),
  }));
  if (!definition.isGenerated || valid.some(({ isSample }) => isSample)) return valid;
  const drawn = drawInput(format, new Random(definition.id), ["", [4], 10]);
  const input = drawn && format.codec.write(drawn);
  // A drawn sample must not show the answer to one of the author's own tests.
  if (input !== undefined && !valid.some((test) => test.input === input)) {
    return [{ path: excerpt(input), name: "sample", input, isSample: true }, ...valid];
  }
  if (valid.length > 0) return valid;
  throw new CommandError(`${path}: No random input keeps its format's rules. Add an input as tests/sample.in`);
}

/** A package often repeats its samples among the secret tests. */
function withoutRepeats(tests: TestFile[], isOneAnswer: boolean): TestFile[] {
  const kept = new Map<string, TestFile>();
  for (const test of [...tests].sort((one, other) => Number(other.isSample) - Number(one.isSample))) {
    const first = kept.get(test.input) ?? test;
    const [ours, theirs] = [first, test].map(({ answer }) => answer && decode(normalise(encode(answer.text))));
    if (isOneAnswer && ours !== undefined && theirs !== undefined && ours !== theirs) {
      throw new CommandError(`${test.path}: It has the same input as ${first.path}, but another answer. Mend one.`);
    }
    kept.set(test.input, { ...first, answer: first.answer ?? test.answer });
  }
  return [...kept.values()];
}

/** Says how the solution's `outputs` differ from the tests' answer files, for each that does. */
export function disagreements(problem: Problem, tests: readonly TestFile[], outputs: string[]): string[] {
  return tests.flatMap(({ input, answer }, index) => {
    if (!answer) return [];
    const judge = { ...problem, mistakes: [], solve: () => answer.text };
    const result = checkOutput(judge, inputFromText(problem, encode(input)), encode(outputs[index]), {});
    if (result.verdict === "accepted") return [];
    const { line, actual = outputs[index], expected = answer.text } = result;
    const place = line && result.actual !== undefined ? `On line ${line} it` : "It";
    return [
      `It disagrees with ${answer.path}. ${place} prints ${excerpt(actual)}, and the file has ${excerpt(expected)}.`,
    ];
  });
}

function requireFitCases({ path, solution }: Folder, cases: StoredCase[], tests: TestFile[]): void {
  const large = cases.findIndex(
    ({ input, output }) => Buffer.byteLength(input) + Buffer.byteLength(output) > MAX_CASE_BYTES,
  );
  if (large >= 0) {
    const fault = "An input and its answer may total 8 MiB, and these take more. Make the test smaller, or remove it.";
    throw new CommandError(`${tests[large]?.path ?? path}: ${fault}`);
  }
  if (cases.every(({ output }) => output.trim() === "")) {
    const blamed = solution && !tests.some(({ answer }) => answer) ? solution.path : path;
    throw new CommandError(`${blamed}: Every answer is empty. A solution must read an input and print its answer.`);
  }
}

export async function loadFolder(
  path: string,
  format: FormatDefinition,
  use: Use,
  timeLimit = SOLUTION_SECONDS,
): Promise<LoadedFolder> {
  const folder = await readFolder(path, format, timeLimit);
  const { definition, solution } = folder;
  const { anyOrder, tolerance, tokens } = definition.judging;
  const tests = withoutRepeats(inFormat(folder), !(anyOrder || tolerance || tokens || format.check));
  const cases: StoredCase[] = tests.map(({ name, input, answer, isSample }) => ({
    name,
    input,
    output: answer?.text ?? "",
    isSample: isSample || undefined,
  }));
  const stored: StoredDefinition = { ...definition, cases, pools: [] };
  const answers = solution && (await Answers.open(path, solution));

  if (answers && (definition.isGenerated || tests.some(({ answer }) => !answer))) {
    try {
      const draft = storedProblem(stored, format, () => "");
      const outputs = await answers.to(tests.map(({ input, path }) => ({ input, label: path })));
      // A solution that fails a test is not believed about the others.
      const [fault] = disagreements(draft, tests, outputs);
      if (fault) throw new CommandError(`${answers.solution.path}: ${fault} Mend whichever is wrong.`);
      for (const [index, { answer }] of tests.entries()) if (!answer) cases[index].output = outputs[index];

      const ownTests = tests.filter(({ isSample }) => !isSample).length;
      const pools = definition.isGenerated ? poolsOf(draft, ownTests, use === "command") : [];
      const own = new Set(cases.map(({ input }) => input));
      const fresh = [...new Set(pools.flat(2))].filter((input) => !own.has(input));
      const freshOutputs = await answers.to(fresh.map((input) => ({ input })));
      cases.push(...fresh.map((input, index) => ({ input, output: freshOutputs[index] })));
      const indices = new Map(cases.map(({ input }, index) => [input, index]));
      stored.pools = pools.map((shapes) => shapes.map((pool) => pool.map((input) => indices.get(input) as number)));
      await answers.save({ prunes: use === "server" });
    } finally {
      await answers.solution.close();
    }
  }
  requireFitCases(folder, cases, tests);
  const ask = answers && use === "command" ? (input: string): string => answers.ask(input) : undefined;
  return { ...folder, problem: storedProblem(stored, format, ask), stored, tests, answers };
}
