import { readdir, readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { readOperand } from "../files.ts";
import { isSourceOrHeader } from "./languages.ts";

/** One student's files, by their relative paths with "/", and the one that the program starts from. */
export interface Source {
  entry: string;
  files: ReadonlyMap<string, Uint8Array>;
}

/** A file, with those beside it. */
export async function readSource(file: string): Promise<Source> {
  const files = new Map<string, Uint8Array>([[basename(file), await readOperand(file)]]);
  for (const name of (await readdir(dirname(file))).filter(isSourceOrHeader)) {
    const bytes = await readFile(join(dirname(file), name)).catch(() => undefined);
    if (bytes) files.set(name, bytes);
  }
  return { entry: basename(file), files };
}
