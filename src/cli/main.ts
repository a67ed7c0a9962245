#!/usr/bin/env node
import { Command } from "commander";
import { ApiFailure } from "../trial/api.ts";
import { VERSION } from "../version.ts";
import { addBuild } from "./commands/build.ts";
import { addCheck } from "./commands/check.ts";
import { addExport } from "./commands/export.ts";
import { addGrade } from "./commands/grade.ts";
import { addInit } from "./commands/init.ts";
import { addList } from "./commands/list.ts";
import { addNew } from "./commands/new.ts";
import { addServe } from "./commands/serve.ts";
import { addSolve } from "./commands/solve.ts";
import { addStatement } from "./commands/statement.ts";
import { addStress } from "./commands/stress.ts";
import { addTest } from "./commands/test.ts";
import { addVerify } from "./commands/verify.ts";
import { CommandError, EXIT } from "./errors.ts";
import { warn } from "./terminal.ts";

const line = process.argv.slice(2);
// The parser drops "--", and with it the difference between a file and a command.
const end = ["test", "stress"].some((name) => line.includes(name)) ? line.indexOf("--") : -1;
const runner = end < 0 ? [] : line.splice(end).slice(1);

const root = new Command("answerkey")
  .description("Tests programs against programming exercises. With no command, it serves the API and its pages.")
  .version(VERSION, "-v, --version", "print the version")
  .helpOption("-h, --help", "print this help")
  .helpCommand(true)
  .enablePositionalOptions()
  .configureHelp({ subcommandTerm: (command) => `${command.name()} ${command.usage().replace(/\[options\] ?/, "")}` })
  .configureOutput({ outputError: () => {} })
  .exitOverride(({ exitCode, message }) => {
    if (exitCode === 0) process.exit();
    const fault = message.replace(/^error: /, "").replaceAll("\n", " ");
    const help = root.commands.find((command) => command.name() === root.args[0])?.name();
    throw new CommandError(`${fault.replace(/\.$/, "")}. See answerkey ${help ? `${help} ` : ""}--help.`);
  });

for (const add of [addTest, addStress]) add(root, runner);
for (const add of [addGrade, addList, addStatement, addSolve, addCheck, addExport]) add(root);
for (const add of [addInit, addNew, addVerify, addBuild, addServe]) add(root);

// As in `answerkey solve … | head`.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") warn(error.message);
  process.exit(error.code === "EPIPE" ? undefined : EXIT.couldNotRun);
});

try {
  await root.parseAsync(line, { from: "user" });
} catch (error) {
  warn(error instanceof CommandError || error instanceof ApiFailure ? error.message : `${(error as Error).stack}`);
  // Programs may still be running, so don't wait for more than the output.
  process.stdout.write("", () => process.exit(error instanceof CommandError ? error.exitCode : EXIT.couldNotRun));
}
