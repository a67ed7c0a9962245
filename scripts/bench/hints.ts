/** Wrong outputs are the usual case, so they must cost little more than right ones. */

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { crc32 } from "node:zlib";
import { MAX_BODY_BYTES } from "../../src/http/body.ts";
import { newestGenerator } from "../../src/problem/generators.ts";
import { inputFromText } from "../../src/problem/input.ts";
import { defaultOptions, type Problem } from "../../src/problem/problem.ts";
import { DEFAULT_COUNT, MAX_COUNT, suiteOf } from "../../src/problem/suite.ts";
import { problems } from "../../src/problems/index.ts";
import { encode } from "../../src/text/encoding.ts";
import { bodyText } from "../../src/text/writer.ts";
import { Course } from "../../test/lti/live/course.ts";
import { LTI_VARS, Operator } from "../../test/lti/live/operator.ts";
import type { RunningTool } from "../../test/lti/live/tool.ts";
import { startMockLms } from "../../test/lti/mock/index.ts";
import { student } from "../../test/lti/mock/site.ts";
import type { ProblemId } from "../heaviest.ts";
import { cpuMs } from "../usage.ts";
import { type ServerProcess, startWorkerd } from "../workerd.ts";
import { APP, type Call, cpuPerCall, median, medianOf, post } from "./client.ts";
import { against, figure, printHeader, printRow } from "./report.ts";

const RATIO_TARGET = 4;
/** The cost may grow this much faster than the request, as in the other sections. */
const GROWTH_TARGET = 1.3;
const HAND_IN_TARGET_MS = 10;
const STUDENTS = ["1", "2", "3", "4", "5"];

/** What a program prints for an input. */
type Program = (input: string) => string;

function programsOf(problem: Problem): { right: Program; wrong: Map<string, Program> } {
  const options = defaultOptions(problem);
  const read = (input: string): unknown => inputFromText(problem, encode(input));
  const right: Program = (input) => bodyText(problem.writeText(problem.solve(read(input), options)));
  const wrong = new Map<string, Program>([
    ["empty", () => ""],
    ["a line too many", (input) => `${right(input)}0\n`],
    ["a prompt", (input) => `Input: ${right(input)}`],
    // Only a program that passes some tests is searched for a pattern.
    ["wrong on half", (input) => right(input) + (crc32(input) % 2 ? "7\n" : "")],
    ...problem.mistakes.map(({ id, print }): [string, Program] => [
      id,
      (input) => bodyText(print(read(input), options)),
    ]),
  ]);
  return { right, wrong };
}

function inputsOf(problem: Problem, count: number): string[] {
  const request = { seed: "0", count, generator: newestGenerator(problem) };
  return suiteOf(problem, request, defaultOptions(problem)).tests.map(({ input }) => input);
}

function gradeCall(id: ProblemId, inputs: string[], program: Program): Call {
  return post(
    id,
    "grade",
    "json",
    JSON.stringify({ cases: inputs.map((input) => ({ input, output: program(input) })) }),
  );
}

/** The two take turns, so that whatever else the machine does weighs on both alike. */
async function compare(app: ServerProcess, calls: Call[]): Promise<number[]> {
  const rounds: number[][] = [];
  for (const call of calls) await cpuPerCall(app, call, 15);
  while (rounds.length < 5) rounds.push([await cpuPerCall(app, calls[0], 4), await cpuPerCall(app, calls[1], 4)]);
  return calls.map((_, column) => median(rounds.map((round) => round[column])));
}

function lengthRatio(wrong: Call, right: Call): number {
  return (wrong.body?.length ?? 0) / (right.body?.length ?? 1);
}

async function costliest(app: ServerProcess, calls: Map<string, Call>, right: Call): Promise<string> {
  let worst = { name: "", ms: 0 };
  // Otherwise the first would seem the costliest, for being run before the engine has compiled the code.
  await cpuPerCall(app, right, 30);
  for (const [name, call] of calls) {
    await cpuPerCall(app, call, 3);
    const ms = await medianOf(3, () => cpuPerCall(app, call));
    if (ms > worst.ms) worst = { name, ms };
  }
  return worst.name;
}

/** From copies of a test a tenth as long as the longest, to as many of that. Some problems have tests of one size. */
async function growthOf(app: ServerProcess, problem: Problem, program: Program): Promise<string> {
  const sized = inputsOf(problem, MAX_COUNT)
    .map((input) => ({ input, size: input.length + program(input).length }))
    .sort((one, other) => other.size - one.size);
  const [large, small] = [sized[0], sized.find(({ size }) => size <= sized[0].size / 10)];
  if (!small) return "";
  const id = problem.id as ProblemId;
  const copies = Math.min(DEFAULT_COUNT, Math.ceil(MAX_BODY_BYTES / 2 / large.size));
  const calls = [small, large].map(({ input }) => gradeCall(id, Array(copies).fill(input), program));
  const [less, more] = await compare(app, calls);
  return against(GROWTH_TARGET, more / less / (large.size / small.size), `${id}, growth of wrong outputs`);
}

/** The median student's, with all that the request does: reading the stored inputs, judging, and storing the attempt. */
async function handInMs(app: ServerProcess, course: Course, id: ProblemId, program: Program): Promise<number> {
  const link = course.addLink({ problem: id, count: "6" });
  const times: number[] = [];
  for (const user of STUDENTS) {
    const { page, submit } = await course.visit(student(user), link);
    const outputs = page.inputs.map(program);
    const handIn = async (): Promise<number> => {
      // A repeat costs no attempt, but is judged and stored like any other hand-in.
      const before = cpuMs(app.pid);
      assert.equal((await submit(outputs)).status, 200);
      // The kernel adds up a thread's time when it goes to sleep.
      await sleep(3);
      return cpuMs(app.pid) - before;
    };
    await medianOf(4, handIn);
    times.push(await medianOf(5, handIn));
  }
  return median(times);
}

export async function benchHints(ids: ProblemId[]): Promise<void> {
  const ltiStorage = mkdtempSync(join(tmpdir(), "answerkey-bench-"));
  const [lms, app] = await Promise.all([
    startMockLms("moodle"),
    startWorkerd(APP, { vars: { ...LTI_VARS, LTI_PUBLIC_ACCESS: "answers" }, ltiStorage }),
  ]);
  const url = app.url.replace("127.0.0.1", "localhost");
  try {
    const course = new Course({ url, operator: new Operator(url) } as RunningTool, lms);
    assert.equal((await course.register()).data?.kind, "registered");
    const columns = [
      "20 right, ms",
      "20 wrong, ms",
      "× right",
      "Costliest",
      "× the bytes",
      "Growth ÷ size's",
      "LTI hand-in, ms",
    ];
    printHeader("Wrong outputs, warm", ["Problem", ...columns]);
    for (const id of ids) {
      const problem = problems.find((each) => each.id === id) as Problem;
      const [{ right, wrong }, inputs] = [programsOf(problem), inputsOf(problem, DEFAULT_COUNT)];
      const rightCall = gradeCall(id, inputs, right);
      const calls = [...wrong]
        .map(([name, program]): [string, Call] => [name, gradeCall(id, inputs, program)])
        .filter(([, { body }]) => (body?.length ?? 0) <= MAX_BODY_BYTES);
      // A request many times as long can't even be read in the time, so it has a row of its own, and is held to its length.
      const long = calls.filter(([, call]) => lengthRatio(call, rightCall) > RATIO_TARGET);
      const usual = new Map(calls.filter((each) => !long.includes(each)));
      for (const name of [await costliest(app, usual, rightCall), ...long.map(([name]) => name)]) {
        const program = wrong.get(name) as Program;
        const call = gradeCall(id, inputs, program);
        const [rightMs, wrongMs] = await compare(app, [rightCall, call]);
        const length = lengthRatio(call, rightCall);
        printRow([
          id,
          figure(rightMs),
          figure(wrongMs),
          against(Math.max(RATIO_TARGET, length), wrongMs / rightMs, `${id}, wrong outputs × right ones`),
          name,
          figure(length),
          await growthOf(app, problem, program),
          against(HAND_IN_TARGET_MS, await handInMs(app, course, id, program), `${id}, LTI hand-in, ms`),
        ]);
      }
    }
  } finally {
    await app.stop();
    await lms.stop();
    rmSync(ltiStorage, { recursive: true });
  }
}
