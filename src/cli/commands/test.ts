import type { Command } from "commander";
import type { ProblemClient, SuiteChoice } from "../../trial/problem-client.ts";
import { runSuite } from "../../trial/suite.ts";
import { integer } from "../arguments.ts";
import { progress } from "../terminal.ts";
import { type TrialPlan, trialCommand } from "../trial-command.ts";

export function addSuiteOptions(command: Command, defaultSeed?: string): Command {
  return command
    .option(
      "--seed <text>",
      `picks the random tests${defaultSeed ? "" : " (default: a new one each time)"}`,
      defaultSeed,
    )
    .option(
      "--count <number>",
      "how many tests (default: 20, and every test file of a problem that is a folder)",
      integer(1, 100),
    );
}

async function planSuite(problem: ProblemClient, flags: SuiteChoice & { seed: string }): Promise<TrialPlan> {
  const tests = await problem.tests(flags);
  return { seed: flags.seed, total: tests.length, run: (program) => runSuite(problem, program, tests, progress) };
}

export function addTest(parent: Command, runner: string[]): void {
  addSuiteOptions(trialCommand(parent, "test", runner, planSuite), "0").description(
    "run a program on the tests, and shrink its first failure",
  );
}
