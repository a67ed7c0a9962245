import { type Command, Option } from "commander";
import type { ApiFlags } from "../api.ts";
import { apiCommand, type LanguageFlags, languageOption, withLine } from "../arguments.ts";
import { openProblem } from "../open-problem.ts";

export function addStatement(parent: Command): void {
  apiCommand(parent, "statement", "<id>")
    .description("print a problem's statement")
    .addOption(new Option("--format <format>").choices(["markdown", "html"]).default("markdown"))
    .addOption(languageOption())
    .action(
      withLine<ApiFlags & LanguageFlags & { format: string }>([1, 1], async ({ operands: [id], flags, query }) => {
        const problem = await openProblem(id, query, flags);
        process.stdout.write(await problem.text("/statement", { format: flags.format, lang: flags.lang }));
      }),
    );
}
