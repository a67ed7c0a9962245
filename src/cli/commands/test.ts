import type { Command } from "commander";
import { integer } from "../arguments.ts";
import type { Exercise, SuiteFlags } from "../exercise.ts";
import { progress } from "../terminal.ts";
import { attempt } from "../trial/attempt.ts";
import type { NamedAttempt } from "../trial/diagnose.ts";
import { type Plan, trialCommand } from "../trial/index.ts";
import { words } from "../words.ts";

/** An endless program would keep its author waiting through the whole suite. */
const MAX_TIME_LIMITS = 2;

export function addSuiteOptions(command: Command): Command {
  return command
    .option("--seed <text>", "picks the random tests", "0")
    .option("--count <number>", "how many tests", integer(1, 100), 20);
}

async function planSuite(exercise: Exercise, flags: Required<SuiteFlags>): Promise<Plan> {
  const tests = await exercise.tests(flags);
  return {
    seed: flags.seed,
    total: tests.length,
    async run(program): ReturnType<Plan["run"]> {
      const results: NamedAttempt[] = [];
      for (const { name, input } of tests) {
        if (results.filter(({ verdict }) => verdict === "time_limit").length === MAX_TIME_LIMITS) {
          return { results, notes: [words.skipped(tests.length - results.length)] };
        }
        progress(words.running(results.length + 1, tests.length));
        results.push({ name, ...(await attempt(exercise, program, input)) });
      }
      return { results, notes: [] };
    },
  };
}

export function addTest(parent: Command, runner: string[]): void {
  addSuiteOptions(trialCommand(parent, "test", runner, planSuite)).description(
    "run a program on the tests, and shrink its first failure",
  );
}
