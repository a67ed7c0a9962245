/** Finds each student's program in a folder, laid out as an LMS or a contest does. */
import { readdir } from "node:fs/promises";
import { join, parse, relative } from "node:path";
import { CommandError } from "../errors.ts";
import { cannotRead } from "../files.ts";
import { EXTENSIONS, languageOf } from "../run/languages.ts";
import { warn } from "../terminal.ts";

/** `why` says why a student's folder gave no program. */
export type Submission = { name: string } & ({ file: string; isAlone: boolean } | { why: string });

const MAX_NAMED = 5;

function isClutter(name: string): boolean {
  return name.startsWith(".") || ["__MACOSX", "__pycache__", "node_modules"].includes(name);
}

/** Links are not followed, since a student's could lead to another's work. */
async function filesUnder(folder: string): Promise<string[]> {
  const files: string[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true }).catch(cannotRead(folder))) {
    if (isClutter(entry.name)) continue;
    if (entry.isDirectory()) files.push(...(await filesUnder(join(folder, entry.name))));
    else if (entry.isFile()) files.push(join(folder, entry.name));
  }
  return files;
}

function some(names: string[]): string {
  return names.slice(0, MAX_NAMED).join(", ") + (names.length > MAX_NAMED ? ", …" : "");
}

async function inStudentFolder(folder: string, name: string, id: string): Promise<Submission> {
  const files = await filesUnder(folder);
  const sources = files.filter(languageOf);
  const named = (stem: string): string[] => sources.filter((file) => parse(file).name.toLowerCase() === stem);
  const choices = [named(id), named("main"), sources].find((list) => list.length > 0) ?? [];
  if (choices.length === 1) return { name, file: choices[0], isAlone: false };
  const list = (paths: string[]): string => some(paths.map((path) => relative(folder, path)));
  if (choices.length > 1) return { name, why: `Found ${list(choices)}; expected one, or one named ${id} or main.` };
  return { name, why: files.length > 0 ? `Found no source file, only ${list(files)}.` : "The folder is empty." };
}

export async function findSubmissions(folder: string, id: string): Promise<Submission[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(cannotRead(folder));
  const inNaturalOrder = new Intl.Collator("en", { numeric: true }).compare;
  const submissions: Submission[] = [];
  const skipped: string[] = [];
  for (const entry of entries.sort((first, second) => inNaturalOrder(first.name, second.name))) {
    const { name } = entry;
    const path = join(folder, name);
    if (isClutter(name)) continue;
    if (entry.isDirectory()) {
      submissions.push(await inStudentFolder(path, name, id).catch((error: Error) => ({ name, why: error.message })));
    } else if (entry.isFile() && languageOf(name)) submissions.push({ name, file: path, isAlone: true });
    else skipped.push(name);
  }
  if (skipped.length > 0) warn(`Skipped what is neither a source file nor a folder: ${skipped.join(", ")}`);
  if (submissions.length > 0) return submissions;
  throw new CommandError(`Found no submissions in ${folder}. Expected folders, or files in ${EXTENSIONS.join(" ")}`);
}
