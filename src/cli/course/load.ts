import { Console } from "node:console";
import { dirname, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { createApp } from "../../app.ts";
import { DefinitionError } from "../../format/field.ts";
import type { Problem } from "../../problem/problem.ts";
import { CommandError } from "../errors.ts";
import type { Bundle } from "./bundle.ts";

/** Relative to the bundle, which is in dist/. */
const OUR_FOLDER = dirname(fileURLToPath(import.meta.url));

/** The innermost place in the author's own code, as file:line. */
export function authorsLine(error: unknown): string | undefined {
  const frames = `${(error as Error | undefined)?.stack}`.matchAll(/^ +at (?:.*? \()?(.+?):(\d+):\d+\)?$/gm);
  for (const [, place, line] of frames) {
    const file = place.startsWith("file:") ? fileURLToPath(place) : place;
    const isAnothers = /^node:|[\\/]node_modules[\\/]|problems\.mjs$|<problems>$/.test(file);
    if (!isAnothers && dirname(file) !== OUR_FOLDER) return `${relative(".", file)}:${line}`;
  }
  return undefined;
}

function isProblem(value: unknown): value is Problem {
  return typeof (value as Partial<Problem> | undefined)?.writeInput === "function";
}

/** The problem, or the list of them, that one of a bundle's files has as its default export. */
export async function loadFile(module: string, file: string, index: number): Promise<Problem[]> {
  process.setSourceMapsEnabled(true);
  // Standard output holds the command's result, so whatever an author logs goes beside it.
  globalThis.console = new Console(process.stderr);
  let exported: unknown[];
  try {
    const importers: (() => Promise<{ default?: unknown }>)[] = (await import(pathToFileURL(module).href)).default;
    exported = [(await importers[index]()).default].flat();
  } catch (error) {
    if (error instanceof DefinitionError) throw new CommandError(`${file}: ${error.message}`);
    throw new CommandError(`${authorsLine(error) ?? file}: Loading it threw ${error}`);
  }
  if (exported.every(isProblem)) return exported;
  throw new CommandError(
    `${file}: Its default export is not a problem. Write export default defineProblem({ … }), or start a helper's name with _`,
  );
}

/** Refuses problems that can't be served together. */
export async function loadAll(bundle: Bundle): Promise<Problem[]> {
  const problems: Problem[] = [];
  const fileOf = new Map<string, string>();
  for (const [index, file] of bundle.files.entries()) {
    for (const problem of await loadFile(bundle.module, file, index)) {
      const other = fileOf.get(problem.id);
      if (other) throw new CommandError(`${file}: id: ${other} has the id "${problem.id}" too. Give each its own.`);
      fileOf.set(problem.id, file);
      problems.push(problem);
    }
  }
  try {
    createApp({ problems });
  } catch (error) {
    throw error instanceof RangeError ? new CommandError(error.message) : error;
  }
  return problems;
}
