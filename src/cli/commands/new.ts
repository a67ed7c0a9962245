import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { basename, dirname, extname, join } from "node:path";
import type { Command } from "commander";
import { PROBLEMS_FOLDER, problemsAt } from "../course/index.ts";
import { problemFile, statementFile } from "../course/templates.ts";
import { CommandError } from "../errors.ts";
import { cannotWrite, readOperand, save } from "../files.ts";
import { EXTENSIONS, languageOfFile } from "../run/languages.ts";
import { print } from "../terminal.ts";

/** A folder around the author's own solution. Only they can say what its inputs are. */
async function addFolder(folder: string, id: string, solution: string): Promise<void> {
  if (!languageOfFile(solution))
    throw new CommandError(`Can't tell the language of ${solution}. Expected one of ${EXTENSIONS.join(" ")}`);
  const source = await readOperand(solution);
  await mkdir(dirname(folder), { recursive: true }).catch(cannotWrite(folder));
  await mkdir(folder).catch(cannotWrite(folder));
  const tests = join(folder, "tests");
  await mkdir(tests).catch(cannotWrite(tests));
  await save(join(folder, `solution${extname(solution)}`), source);
  await save(join(folder, "statement.md"), statementFile(id));
  print(`Wrote ${folder}, with your solution and a statement.md to fill in.
Put each input in a file in ${tests}: sample.in is shown to students, and 1.in, 2.in and so on are not. Your solution gives the answers.
Then run: npx answerkey verify ${folder}`);
}

async function addProblem(id: string, { from }: { from?: string }, command: Command): Promise<void> {
  if (!/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(id)) {
    throw new CommandError(
      `Found "${id}"; an id is lower-case letters and digits, with dashes between, as in two-sum.`,
    );
  }
  const isInFolder = basename(process.cwd()) === PROBLEMS_FOLDER;
  const folder = join(command.optsWithGlobals().problems ?? (isInFolder ? "." : PROBLEMS_FOLDER), id);
  const file = `${folder}.ts`;
  const other = from === undefined ? folder : file;
  if (existsSync(other)) throw new CommandError(`Found ${other}, which has that id already.`);
  if (from !== undefined) return addFolder(folder, id, from);
  await mkdir(dirname(file), { recursive: true }).catch(cannotWrite(file));
  await writeFile(file, problemFile(id), { flag: "wx" }).catch(cannotWrite(file));
  // A few well-formed ids can't be served.
  await problemsAt(file).catch(async (error) => {
    await rm(file);
    throw error;
  });
  print(`Wrote ${file}. Make it your own, and then run: npx answerkey verify ${file}`);
}

export function addNew(parent: Command): void {
  parent
    .command("new")
    .description("add a working problem to a course, as problems/<id>.ts, or start one from your solution")
    .argument("<id>", "such as two-sum")
    .option("--from <solution>", "start a folder with this program, such as solution.py, and no TypeScript")
    .option("--problems <folder>", `where to put it (default: ${PROBLEMS_FOLDER})`)
    .action(addProblem);
}
