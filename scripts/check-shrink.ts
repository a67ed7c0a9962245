/** How near shrinking comes to the smallest failing input, for each known mistake. Arguments are problem ids. */

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { Random } from "../src/format/random.ts";
import type { Values } from "../src/format/record.ts";
import { smallerInputs } from "../src/format/shrink/index.ts";
import { checkOutput } from "../src/judge/grade.ts";
import { drawInput } from "../src/problem/derived-suite.ts";
import { newestGenerator } from "../src/problem/generators.ts";
import { inputFromText } from "../src/problem/input.ts";
import { defaultOptions, type Mistake, type Problem } from "../src/problem/problem.ts";
import { DEFAULT_COUNT, generateInputs, MAX_COUNT } from "../src/problem/suite.ts";
import { problems } from "../src/problems/index.ts";
import { encode } from "../src/text/encoding.ts";
import { bodyText } from "../src/text/writer.ts";
import { shrink } from "../src/trial/shrink.ts";
import { median } from "./bench/client.ts";
import { check, finish } from "./checks.ts";

const COURSE = new URL("../examples/noip2007/problems/", import.meta.url);
const SEARCH_DRAWS = 6000;
const MAX_SEARCHED_LENGTH = 400;
const MAX_RUNS = 3000;
const NEAR_SHARE = 0.9;

function read(problem: Problem, text: string): Values {
  return inputFromText(problem, encode(text), "contest") as Values;
}

function fails(problem: Problem, mistake: Mistake<unknown>, text: string): boolean {
  const [input, options] = [read(problem, text), defaultOptions(problem)];
  const output = encode(bodyText(mistake.print(input, options)));
  return checkOutput({ ...problem, mistakes: [] }, input, output, options).verdict !== "accepted";
}

function suite(problem: Problem, seed: string, count: number): string[] {
  return Array.from(
    generateInputs(problem, { seed, count, generator: newestGenerator(problem) }),
    ({ input }) => input,
  );
}

/** Random small inputs and many suites, shortest first. The search shares nothing with shrinking. */
function smallInputs(problem: Problem): string[] {
  const random = new Random("search");
  const inputs = new Set(["a", "b", "c"].flatMap((seed) => suite(problem, seed, MAX_COUNT)));
  for (let draw = 0; draw < SEARCH_DRAWS; draw++) {
    const sizes = [0, 0].map(() => random.pick([0, 1, 1, 2, 2, 3, 4, 6, 12]));
    const input = drawInput(problem.format("contest"), random, ["", sizes, random.pick([1, 2, 3, 5, 9, 12, 30, 99])]);
    if (input) inputs.add(problem.writeInput(input));
  }
  return [...inputs]
    .filter(({ length }) => length <= MAX_SEARCHED_LENGTH)
    .sort((one, other) => one.length - other.length);
}

const course: Problem[] = await Promise.all(
  readdirSync(COURSE).map(async (file) => (await import(`${COURSE}${file}`)).default),
);
const ids = process.argv.slice(2);
const results: { runs: number; isNear: boolean }[] = [];

for (const problem of [...problems, ...course].filter(({ id }) => ids.length === 0 || ids.includes(id))) {
  await check(`${problem.id}: every mistake shrinks to a valid input that still fails`, async () => {
    const [tests, small] = [suite(problem, "0", DEFAULT_COUNT), smallInputs(problem)];
    const far: string[] = [];
    for (const mistake of problem.mistakes) {
      const failureOn = (input: string): { input: string } | undefined =>
        fails(problem, mistake, input) ? { input } : undefined;
      const candidatesOf = (input: string): string[] => smallerInputs(problem.format("contest"), read(problem, input));
      const failures = tests.flatMap((input) => failureOn(input) ?? []);
      assert(failures.length > 0, `No test exposes ${mistake.id}.`);
      const { smallest, runs } = await shrink(failures, {
        candidatesOf,
        failureOn,
        maxRuns: MAX_RUNS,
        seconds: Number.POSITIVE_INFINITY,
      });
      assert(fails(problem, mistake, smallest.input));
      const best = small.find(failureOn) ?? smallest.input;
      const isNear = smallest.input.length <= 2 * best.length;
      if (!isNear) far.push(`${mistake.id} ends on ${JSON.stringify(smallest.input)}, not ${JSON.stringify(best)}`);
      results.push({ runs, isNear });
    }
    return [`${problem.mistakes.length} mistakes`, ...far].join("; ");
  });
}
await check(`at least ${100 * NEAR_SHARE}% end within twice the bytes of the smallest that a search finds`, () => {
  const near = results.filter(({ isNear }) => isNear).length;
  const figures = `${near} of ${results.length}, in a median of ${median(results.map(({ runs }) => runs))} runs`;
  assert(near >= NEAR_SHARE * results.length, figures);
  return figures;
});
finish();
