/** The file beside a problem's source that holds the inputs that `verify` saved. */
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import * as z from "zod";
import type { SavedInputs } from "../../problem/saved-inputs.ts";
import { CommandError } from "../errors.ts";

export function savedFileOf(source: string): string {
  return source.replace(/(\.m?[jt]s)?$/, ".inputs.json");
}

export async function readSaved(source: string): Promise<SavedInputs> {
  const file = savedFileOf(source);
  if (!existsSync(file)) return {};
  try {
    const text = new TextDecoder().decode(await readFile(file));
    return z.record(z.string(), z.array(z.array(z.string()))).parse(JSON.parse(text));
  } catch {
    throw new CommandError(
      `Can't read ${file} as JSON, with lists of inputs for each problem. Restore it from your last commit, or delete it.`,
    );
  }
}

/** With one more save, if there are inputs. */
export function withSave(saved: SavedInputs, id: string, inputs: readonly string[]): SavedInputs {
  return inputs.length > 0 ? { ...saved, [id]: [...(Object.hasOwn(saved, id) ? saved[id] : []), inputs] } : saved;
}
