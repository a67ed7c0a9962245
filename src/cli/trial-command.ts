/** What `test` and `stress` share: all but the choice of inputs. */
import type { Command } from "commander";
import { hasFailed } from "../trial/attempt.ts";
import { diagnose, SHRINK_SECONDS } from "../trial/diagnose.ts";
import type { ProblemClient } from "../trial/problem-client.ts";
import { CompileError, type Program } from "../trial/program.ts";
import type { SuiteRun } from "../trial/suite.ts";
import type { ApiFlags } from "./api.ts";
import { apiCommand, identifier, type LanguageFlags, languageOption, seconds, withLine } from "./arguments.ts";
import { build, signatureFor } from "./call.ts";
import { EXIT } from "./errors.ts";
import { save } from "./files.ts";
import { openProblem } from "./open-problem.ts";
import { Inspector } from "./run/defects/inspector.ts";
import { EXTENSIONS } from "./run/languages.ts";
import { addRunOptions, type RunFlags } from "./run/options.ts";
import { readSource } from "./run/read-source.ts";
import { Runner } from "./run/runner.ts";
import { print, printJson, progress, warn } from "./terminal.ts";
import { words } from "./words.ts";

interface TrialFlags extends ApiFlags, RunFlags, LanguageFlags {
  function?: string;
  json?: boolean;
  shrink: boolean;
  shrinkTime: number;
  save?: string | false;
}

/** A way to choose inputs. `total` is how many it means to run, or 0 if it can't tell yet. */
export interface TrialPlan {
  seed: string;
  total: number;
  run(program: Program): Promise<SuiteRun>;
}

export function addShrinkOptions(command: Command): Command {
  return command
    .option("--shrink-time <seconds>", "the most to spend on shrinking a failure", seconds, SHRINK_SECONDS)
    .option("--no-shrink", "show the failing test as it is");
}

/** `runner` is what followed `--` on the line. */
export function trialCommand<Flags>(
  parent: Command,
  name: string,
  runner: string[],
  planOf: (problem: ProblemClient, flags: Flags) => Promise<TrialPlan>,
): Command {
  const operands = runner.length > 0 ? 1 : 2;
  return addShrinkOptions(addRunOptions(apiCommand(parent, name, "<id> (<file> | -- <command…>)")))
    .option("--function <name>", "call this function in place of the one that the problem names", identifier)
    .option("--save <file>", "where to save the failing input (default: <id>-failed.in)")
    .option("--no-save", "save nothing")
    .option("--json", "print one JSON object")
    .addOption(languageOption())
    .addHelpText(
      "after",
      `
A problem's own options are flags too, such as --neighbours 4. A file may be ${EXTENSIONS.join(" ")}
Exit codes: 0 passed, 1 failed, 2 could not run.
The program runs with your own rights. For one that you don't trust, use grade, which has a sandbox, or --wrap.`,
    )
    .action(
      withLine<TrialFlags & Flags>([operands, operands], async ({ operands: [id, file], flags, query }) => {
        const opened = await openProblem(id, query, flags);
        const work = file ? await readSource(file) : { command: runner };
        const signature = signatureFor(opened, work, flags.function);
        const problem = (signature && opened.functionForm) ?? opened;
        const plan = await planOf(problem, flags);
        progress(words.compiling);
        try {
          const builder = await Runner.open(flags);
          const inspector = "entry" in work ? new Inspector(builder, work) : undefined;
          await tryProgram(problem, await build(builder, work, signature), inspector, plan, flags);
        } catch (error) {
          if (!(error instanceof CompileError)) throw error;
          const failure = { verdict: "compile_error", message: error.message };
          if (flags.json) printJson({ problem: id, seed: plan.seed, passed: 0, total: plan.total, failure });
          else print((await import("./show.ts")).showCompileError(error.message));
          process.exitCode = EXIT.failed;
        }
      }),
    );
}

async function tryProgram(
  problem: ProblemClient,
  program: Program,
  inspector: Inspector | undefined,
  plan: TrialPlan,
  flags: TrialFlags,
): Promise<void> {
  const { results, notes } = await plan.run(program);
  const failures = results.filter(hasFailed);
  const passed = results.length - failures.length;
  const total = Math.max(plan.total, results.length);
  const shrinkSeconds = flags.shrink ? flags.shrinkTime : undefined;
  const diagnosis =
    failures.length > 0 ? await diagnose(problem, program, results, shrinkSeconds, progress) : undefined;
  const failure = diagnosis && { ...diagnosis, defects: (await inspector?.defectsIn(problem.id, diagnosis)) ?? [] };
  const savedTo = failure && (await saveInput(flags.save ?? `${problem.id}-failed.in`, failure.input));
  process.exitCode = failure ? EXIT.failed : EXIT.passed;

  if (flags.json) {
    const tests = results.map(({ name, verdict, seconds, megabytes }) => ({
      name,
      verdict,
      seconds: Number(seconds.toFixed(3)),
      megabytes,
    }));
    const report = { problem: problem.id, seed: plan.seed, passed, total, tests };
    return printJson({ ...report, failure: failure && { ...failure, savedTo } });
  }
  print((await import("./show.ts")).showReport({ results, notes, total, failure, savedTo }));
}

/** A folder that can't be written to is no reason to lose the report. */
async function saveInput(path: string | false, input: string): Promise<string | undefined> {
  if (!path) return undefined;
  return save(path, input).then(
    () => path,
    (error: Error) => void warn(error.message),
  );
}
