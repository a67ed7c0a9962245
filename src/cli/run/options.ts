import type { Command } from "commander";
import { CPU_SECONDS, MEMORY_LIMIT_MB } from "../../trial/limits.ts";
import { integer, seconds } from "../arguments.ts";

export interface RunFlags {
  /** Without it, each language has its own. */
  timeLimit?: number;
  memoryLimit: number;
  wrap?: string;
  /** Only `grade` has it. */
  sandbox?: boolean;
}

export function addRunOptions(command: Command): Command {
  const { native, java, javascript, python } = CPU_SECONDS;
  return command
    .option(
      "--time-limit <seconds>",
      `CPU time for each run (default: ${native}; Java ${java}; JavaScript ${javascript}; Python ${python})`,
      seconds,
    )
    .option("--memory-limit <MB>", "for each run, stack included", integer(32, 16_384), MEMORY_LIMIT_MB)
    .option("--wrap <command>", "put this, such as a sandbox of your own, in front of the compiler and the program");
}

export function addSandboxOption(command: Command): Command {
  return command
    .option("--no-sandbox", "run the programs with your own rights")
    .addHelpText("after", "\nPrograms are built and run in a sandbox, unless you give --no-sandbox or --wrap.");
}
