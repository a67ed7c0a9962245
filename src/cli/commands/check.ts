import type { Command } from "commander";
import { decode, toUtf8 } from "../../text/encoding.ts";
import { hasFailed } from "../../trial/attempt.ts";
import type { ApiFlags } from "../api.ts";
import { apiCommand, type LanguageFlags, languageOption, limitsOption, withLine } from "../arguments.ts";
import { EXIT } from "../errors.ts";
import { faultsIn } from "../faults.ts";
import { readOperand, STANDARD_STREAM } from "../files.ts";
import { openProblem } from "../open-problem.ts";
import { print, printJson } from "../terminal.ts";

interface CheckFlags extends ApiFlags, LanguageFlags {
  json?: boolean;
  limits?: string;
}

export function addCheck(parent: Command): void {
  apiCommand(parent, "check", "<id> <input> [output]")
    .description("judge an output, from a file or standard input")
    .option("--json", "print the API's reply")
    .addOption(limitsOption())
    .addOption(languageOption())
    .action(
      withLine<CheckFlags>([2, 3], async ({ operands, flags, query }, command) => {
        const [id, inputFile, outputFile = STANDARD_STREAM] = operands;
        if (inputFile === STANDARD_STREAM && outputFile === STANDARD_STREAM) {
          command.error("The input and the output can't both come from standard input");
        }
        const problem = await openProblem(id, query, flags);
        const [input, output] = [await readOperand(inputFile), await readOperand(outputFile)];
        const result = await problem.check(input, output, { limits: flags.limits }).catch(faultsIn(inputFile));
        process.exitCode = hasFailed(result) ? EXIT.failed : EXIT.passed;
        if (flags.json) return printJson(result);
        const rightOutput = hasFailed(result) ? await problem.rightOutput(input) : undefined;
        const { showVerdict } = await import("../show.ts");
        const [verdict, outputs] = showVerdict(result, decode(toUtf8(output, { fatal: false })), rightOutput);
        print(hasFailed(result) ? `${verdict}\n\n${outputs}` : verdict);
      }),
    );
}
