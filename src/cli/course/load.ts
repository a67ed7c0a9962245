import { Console } from "node:console";
import { dirname, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { createApp } from "../../app.ts";
import { DefinitionError } from "../../format/field.ts";
import type { Problem } from "../../problem/problem.ts";
import { type SavedInputs, withSavedInputs } from "../../problem/saved-inputs.ts";
import { defineFormat } from "../../problem/stored/definition.ts";
import { CommandError } from "../errors.ts";
import type { Bundle, Entry } from "./bundle.ts";
import { idOf } from "./folder/files.ts";
import type { LoadedFolder, Use } from "./folder/index.ts";
import { readSaved, savedFileOf } from "./saved.ts";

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

async function defaultExportOf(module: string, index: number): Promise<unknown> {
  process.setSourceMapsEnabled(true);
  // Standard output holds the command's result, so whatever an author logs goes beside it.
  globalThis.console = new Console(process.stderr);
  const importers: (() => Promise<{ default?: unknown }>)[] = (await import(pathToFileURL(module).href)).default;
  return (await importers[index]()).default;
}

/** One entry's problems. A file may export a list of them. */
export interface Loaded {
  problems: Problem[];
  folder?: LoadedFolder;
  /** Those beside a file, which its problems now hold. */
  saved?: SavedInputs;
}

async function withSaved(problems: Problem[], source: string): Promise<Loaded> {
  const saved = await readSaved(source);
  try {
    return { problems: problems.map((problem) => withSavedInputs(problem, saved)), saved };
  } catch (error) {
    throw error instanceof DefinitionError ? new CommandError(`${savedFileOf(source)}: ${error.message}`) : error;
  }
}

export async function loadEntry(
  { module, entries }: Bundle,
  index: number,
  use: Use,
  timeLimit?: number,
): Promise<Loaded> {
  const { path, isFolder, source, fault } = entries[index];
  if (fault) throw new CommandError(fault);
  try {
    const exported = source && (await defaultExportOf(module, index));
    if (!isFolder) {
      const problems = [exported].flat();
      if (problems.every(isProblem)) return await withSaved(problems, path);
      throw new CommandError(
        `${path}: Its default export is not a problem. Write export default defineProblem({ … }), or start a helper's name with _`,
      );
    }
    if (source && (!exported || typeof exported !== "object" || Array.isArray(exported) || isProblem(exported))) {
      throw new CommandError(
        `${source}: Its default export is not a format. Write export default defineFormat({ input: […] })`,
      );
    }
    const { loadFolder } = await import("./folder/index.ts");
    const folder = await loadFolder(path, defineFormat(exported || {}), use, timeLimit);
    return { problems: [folder.problem], folder };
  } catch (error) {
    if (error instanceof CommandError) throw error;
    if (error instanceof DefinitionError) throw new CommandError(`${source ?? path}: ${error.message}`);
    throw new CommandError(`${authorsLine(error) ?? path}: Loading it threw ${error}`);
  }
}

/** Refuses problems that can't be served together. */
function requireFit(loaded: Map<Entry, Loaded>): void {
  const pathOf = new Map<string, string>();
  for (const [{ path }, { problems }] of loaded) {
    for (const { id } of problems) {
      const other = pathOf.get(id);
      if (other) throw new CommandError(`${path}: id: ${other} has the id "${id}" too. Give each its own.`);
      pathOf.set(id, path);
    }
  }
  try {
    createApp({ problems: [...loaded.values()].flatMap(({ problems }) => problems) });
  } catch (error) {
    throw error instanceof RangeError ? new CommandError(error.message) : error;
  }
}

/** With `ids`, the other problems' faults matter only if one of those is not found. */
export async function loadAll(bundle: Bundle, use: Use, ids?: readonly string[]): Promise<Loaded[]> {
  const loaded = new Map<Entry, Loaded>();
  const faults = new Map<Entry, Error>();
  const isNamed = ({ path, isFolder }: Entry): boolean =>
    !!ids?.includes(idOf(isFolder ? path : path.replace(/([\\/]index)?\.m?[jt]s$/, "")));
  const lacksOne = (): boolean =>
    !ids?.every((id) => [...loaded.values()].some(({ problems }) => problems.some((problem) => problem.id === id)));

  async function load(isWanted: (entry: Entry) => boolean): Promise<void> {
    for (const [index, entry] of bundle.entries.entries()) {
      if (!isWanted(entry) || loaded.has(entry) || faults.has(entry)) continue;
      try {
        loaded.set(entry, await loadEntry(bundle, index, use));
      } catch (error) {
        faults.set(entry, error as Error);
      }
    }
  }
  function refuse(isBlamed: (entry: Entry) => boolean): void {
    const messages = new Set([...faults].flatMap(([entry, { message }]) => (isBlamed(entry) ? [message] : [])));
    if (messages.size > 0) throw new CommandError([...messages].join("\n"));
  }

  // A folder's name is its id, so the others need not be read.
  await load((entry) => !ids || !entry.isFolder || isNamed(entry));
  refuse(isNamed);
  if (lacksOne()) {
    // All of them, so that the nearest id can be named.
    await load(() => true);
    refuse(() => true);
  }
  requireFit(loaded);
  return [...loaded.values()];
}
