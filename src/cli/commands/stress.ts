import { createHash, randomBytes } from "node:crypto";
import type { Command } from "commander";
import type { NamedAttempt } from "../../trial/attempt.ts";
import { attempt, hasFailed } from "../../trial/attempt.ts";
import type { NamedInput, ProblemClient } from "../../trial/problem-client.ts";
import { seconds } from "../arguments.ts";
import { progress } from "../terminal.ts";
import { type TrialPlan, trialCommand } from "../trial-command.ts";
import { words } from "../words.ts";

interface StressFlags {
  seed?: string;
  duration: number;
}

const SUITE_SIZE = 100;
/** Each round takes this many more of the smallest inputs that wait, so the largest come by the seventh. */
const ROUND_GROWTH = 25;
const MAX_EMPTY_ROUNDS = 5;

/** Distinct inputs from one suite after another, small ones first. It ends if the suites bring nothing new. */
async function* freshInputs(problem: ProblemClient, seed: string): AsyncGenerator<NamedInput> {
  const seen = new Set<string>();
  const waiting: NamedInput[] = [];
  for (let round = 1, emptyRounds = 0; emptyRounds < MAX_EMPTY_ROUNDS; round++) {
    for (const test of await problem.tests({ seed: `${seed}-${round}`, count: SUITE_SIZE })) {
      const digest = createHash("sha256").update(test.input).digest("base64");
      if (!seen.has(digest)) waiting.push(test);
      seen.add(digest);
    }
    emptyRounds = waiting.length > 0 ? 0 : emptyRounds + 1;
    yield* waiting.sort((first, second) => first.input.length - second.input.length).splice(0, round * ROUND_GROWTH);
  }
}

async function planStress(problem: ProblemClient, flags: StressFlags): Promise<TrialPlan> {
  const { seed = randomBytes(4).toString("hex"), duration } = flags;
  return {
    seed,
    total: 0,
    async run(program): ReturnType<TrialPlan["run"]> {
      const deadline = performance.now() + duration * 1000;
      const results: NamedAttempt[] = [];
      for await (const { name, input } of freshInputs(problem, seed)) {
        const result = { name, ...(await attempt(problem, program, input)) };
        if (hasFailed(result)) return { results: [...results, result], notes: [words.seed(seed)] };
        // A long run would otherwise keep every text. Hints rest only on the first ones.
        results.push(results.length < SUITE_SIZE ? result : { ...result, input: "", output: "", stderr: "" });
        const left = deadline - performance.now();
        if (left <= 0) return { results, notes: [] };
        progress(words.stressing(results.length, Math.ceil(left / 1000)));
      }
      return { results, notes: [words.noMoreInputs] };
    },
  };
}

export function addStress(parent: Command, runner: string[]): void {
  trialCommand(parent, "stress", runner, planStress)
    .description("run a program on fresh inputs, small ones first, until one fails")
    .option("--duration <seconds>", "how long to go on", seconds, 10)
    .option("--seed <text>", "picks the inputs (default: a new one each time)");
}
