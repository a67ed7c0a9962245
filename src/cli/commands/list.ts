import type { Command } from "commander";
import type { ProblemSummary } from "../../http/routes/problems.ts";
import { Api, type ApiFlags } from "../api.ts";
import { apiCommand, withLine } from "../arguments.ts";
import { print, printJson } from "../terminal.ts";

export function addList(parent: Command): void {
  apiCommand(parent, "list", "")
    .description("list the problems")
    .option("--json", "print the API's reply")
    .allowUnknownOption(false)
    .action(
      withLine<ApiFlags & { json?: boolean }>([0, 0], async ({ flags }) => {
        const list = await (await Api.open(flags)).json<{ problems: ProblemSummary[] }>("/v1/problems");
        if (flags.json) return printJson(list);
        const { table } = await import("../table.ts");
        print(table(list.problems.map(({ id, title, source }) => [id, title, source])));
      }),
    );
}
