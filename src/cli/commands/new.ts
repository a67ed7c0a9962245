import { mkdir, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { Command } from "commander";
import { PROBLEMS_FOLDER, problemsAt } from "../course/index.ts";
import { problemFile } from "../course/templates.ts";
import { CommandError } from "../errors.ts";
import { cannotWrite } from "../files.ts";
import { print } from "../terminal.ts";

async function addProblem(id: string, _flags: unknown, command: Command): Promise<void> {
  if (!/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(id)) {
    throw new CommandError(
      `Found "${id}"; an id is lower-case letters and digits, with dashes between, as in two-sum.`,
    );
  }
  const isInFolder = basename(process.cwd()) === PROBLEMS_FOLDER;
  const file = join(command.optsWithGlobals().problems ?? (isInFolder ? "." : PROBLEMS_FOLDER), `${id}.ts`);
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
    .description("add a working problem to a course, as problems/<id>.ts")
    .argument("<id>", "such as two-sum")
    .option("--problems <folder>", `where to put it (default: ${PROBLEMS_FOLDER})`)
    .action(addProblem);
}
