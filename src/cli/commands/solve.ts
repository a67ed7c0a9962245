import { type Command, Option } from "commander";
import type { ApiFlags } from "../api.ts";
import { apiCommand, type LanguageFlags, languageOption, limitsOption, withLine } from "../arguments.ts";
import { faultsIn } from "../faults.ts";
import { readOperand, STANDARD_STREAM } from "../files.ts";
import { openProblem } from "../open-problem.ts";

interface SolveFlags extends ApiFlags, LanguageFlags {
  format?: string;
  explain?: true;
  limits?: string;
}

export function addSolve(parent: Command): void {
  apiCommand(parent, "solve", "<id> [file]")
    .description("print the right output for an input, from a file or standard input")
    .addOption(new Option("--format <format>", "by default, that of the input").choices(["text", "json", "svg"]))
    .option("--explain", "add the evidence, as JSON")
    .addOption(limitsOption())
    .addOption(languageOption())
    .action(
      withLine<SolveFlags>([1, 2], async ({ operands: [id, file = STANDARD_STREAM], flags, query }) => {
        const problem = await openProblem(id, query, flags);
        const { format, explain, limits } = flags;
        const reply = problem.text("/solve", { format, explain: explain && "true", limits }, await readOperand(file));
        const answer = await reply.catch(faultsIn(file));
        process.stdout.write(answer === "" || answer.endsWith("\n") ? answer : `${answer}\n`);
      }),
    );
}
