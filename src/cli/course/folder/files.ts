/** Reads the files of a problem's folder as people save them. */
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { decode, requireText, toUtf8 } from "../../../text/encoding.ts";
import { InputError } from "../../../text/faults.ts";
import { CommandError } from "../../errors.ts";
import { cannotRead } from "../../files.ts";

export const STATEMENT_FILE = /^statement(?:\.([a-z]{2}))?\.md$/i;
export const SOLUTION = /^solution\.\w+$/i;
export const FORMAT = /^format\.m?[jt]s$/;
export const INPUT = /\.in$/i;

/** So that 2 comes before 10. */
const inNaturalOrder = new Intl.Collator("en", { numeric: true }).compare;

/** Without hidden files, such as the ._1.in that macOS leaves. None if there is no such folder. */
export async function namesIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException) =>
    error.code === "ENOENT" || error.code === "ENOTDIR" ? [] : cannotRead(folder)(error),
  );
  return names.filter((name) => !name.startsWith(".")).sort(inNaturalOrder);
}

export async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(cannotRead(path))).isDirectory();
}

/** The paths of the files at any depth. */
export async function filesBelow(folder: string): Promise<string[]> {
  const files: string[] = [];
  for (const name of await namesIn(folder)) {
    const path = join(folder, name);
    files.push(...((await isFolder(path)) ? await filesBelow(path) : [path]));
  }
  return files;
}

/** With "\n" for every line end. @throws InputError for bytes that are not text. */
export function textOf(bytes: Uint8Array): string {
  const utf8 = toUtf8(bytes);
  requireText(utf8);
  return decode(utf8).replace(/\r\n?/g, "\n");
}

/** What `read` gives, with a fault in the text blamed on the file. */
export function inFile<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new CommandError(`${path}: ${error.message}`) : error;
  }
}

export async function readText(path: string): Promise<string> {
  const bytes = await readFile(path).catch(cannotRead(path));
  return inFile(path, () => textOf(bytes));
}

/** Whether a folder with these names in it is meant as a problem, though it may lack a part. */
export function looksLikeProblem(names: readonly string[]): boolean {
  const has = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  const parts = [has(STATEMENT_FILE), has(SOLUTION), has(/^tests$/i) || has(INPUT) || has(FORMAT)];
  return parts.filter(Boolean).length >= 2 || isKattisPackage(names);
}

export function isKattisPackage(names: readonly string[]): boolean {
  return (
    names.includes("data") &&
    names.some((name) => STATEMENT_FILE.test(name) || /^(problem\.yaml|submissions)$/.test(name))
  );
}

/** Lower-case letters and digits, with dashes between, and short enough for an id. */
export function slugOf(name: string): string {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (plain.match(/[a-z0-9]+/g)?.join("-") ?? "").slice(0, 59).replace(/-$/, "");
}

/** An id starts with a letter, so "01 Sum" gives p01-sum. */
export function idOf(folder: string): string {
  return slugOf(basename(resolve(folder))).replace(/^(?=\d)/, "p");
}
