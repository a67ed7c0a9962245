import { availableParallelism } from "node:os";
import { type Command, Option } from "commander";
import type { SuiteChoice } from "../../trial/problem-client.ts";
import type { ApiFlags } from "../api.ts";
import { apiCommand, integer, withLine } from "../arguments.ts";
import { markAll, type Row } from "../class/marking.ts";
import { findSubmissions } from "../class/submissions.ts";
import { CommandError } from "../errors.ts";
import { openProblem } from "../open-problem.ts";
import { addRunOptions, addSandboxOption, type RunFlags } from "../run/options.ts";
import { print } from "../terminal.ts";
import { addSuiteOptions } from "./test.ts";

const COLUMNS = ["submission", "score", "passed", "total", "verdicts", "mistake", "message"];

function cellsOf({ submission, score, passed, total, verdicts, hints, message }: Row): string[] {
  return [
    submission,
    score === null ? "" : `${Number(score.toFixed(4))}`,
    `${passed}`,
    `${total}`,
    Object.entries(verdicts)
      .map(([verdict, count]) => `${verdict} ${count}`)
      .join(", "),
    hints.map(({ id }) => id).join(", "),
    message,
  ];
}

/** Their libraries load on demand, so that every other command starts without them. */
const FORMATS = {
  table: async (rows: Row[]) => (await import("../table.ts")).table([COLUMNS, ...rows.map(cellsOf)]),
  // Without the byte order mark, Excel garbles names that are not ASCII.
  csv: async (rows: Row[]) =>
    (await import("csv-stringify/sync")).stringify([COLUMNS, ...rows.map(cellsOf)], {
      bom: true,
      escape_formulas: true,
      quoted_match: /[;\t]/,
      eof: false,
    }),
  json: (rows: Row[]) => JSON.stringify(rows, undefined, 2),
};

interface GradeFlags extends ApiFlags, RunFlags, SuiteChoice {
  format: keyof typeof FORMATS;
  jobs: number;
}

export function addGrade(parent: Command): void {
  addSandboxOption(addRunOptions(addSuiteOptions(apiCommand(parent, "grade", "<id> <folder>"))))
    .description("score a folder of programs: a file, or a folder, for each student")
    .addOption(new Option("--format <format>").choices(Object.keys(FORMATS)).default("table"))
    .option("--jobs <number>", "how many to run at once", integer(1, 256), availableParallelism())
    .action(
      withLine<GradeFlags>([2, 2], async ({ operands: [id, folder], flags, query }) => {
        const problem = await openProblem(id, query, flags);
        const rows = await markAll(problem, await problem.tests(flags), await findSubmissions(folder, id), flags);
        print(await FORMATS[flags.format](rows));
        const unscored = rows.filter(({ score }) => score === null);
        if (unscored.length > 0) {
          throw new CommandError(`${unscored.length} of ${rows.length} have no score. ${unscored[0].message}`);
        }
      }),
    );
}
