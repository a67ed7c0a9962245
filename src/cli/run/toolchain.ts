/** Finds compilers and interpreters, and the folders that they need to see. */
import { execFile } from "node:child_process";
import { accessSync, constants, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { CommandError } from "../errors.ts";
import { words } from "../words.ts";

export const IS_WINDOWS = process.platform === "win32";

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** As a shell would find it. */
export function findExecutable(name: string): string | undefined {
  const folders = /[\\/]/.test(name) ? [""] : (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const names = IS_WINDOWS ? [`${name}.exe`, name] : [name];
  return folders.flatMap((folder) => names.map((file) => resolve(folder, file))).find(isExecutable);
}

export function requireExecutable(name: string): string {
  const path = findExecutable(name);
  if (!path) throw new CommandError(words.cannotStart(name, "no such file or directory"));
  return path;
}

/** Asks a tool about itself. That sees through the shims of pyenv, asdf and jEnv, which are slow and write files. */
export function askTool(name: string, args: string[]): Promise<{ stdout: string; stderr: string }> {
  return promisify(execFile)(requireExecutable(name), args).catch((error) => {
    throw new CommandError(words.cannotStart(name, error.stderr?.trim() || error.message));
  });
}

/** Those of a folder's entries that a tool uses, and not the whole folder, which may be a home. */
export function partsOf(prefix: string, parts: RegExp): string[] {
  return readdirSync(prefix)
    .filter((name) => parts.test(name))
    .map((name) => join(prefix, name));
}

/** An executable, what it links to, and the `parts` of the installation whose `bin` holds that. */
export function installationOf(executable: string, parts: RegExp): string[] {
  const real = realpathSync(executable);
  return [executable, real, ...(basename(dirname(real)) === "bin" ? partsOf(dirname(dirname(real)), parts) : [])];
}
