import { readFile, writeFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import { CommandError } from "./errors.ts";
import { words } from "./words.ts";

export const STANDARD_STREAM = "-";

/** "no such file or directory", without the code, the call and the path that Node adds. */
export function causeOf({ errno, message }: NodeJS.ErrnoException): string {
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

export function cannotRead(path: string): (error: Error) => never {
  return (error) => {
    throw new CommandError(words.cannotRead(path, causeOf(error)));
  };
}

export function cannotWrite(path: string): (error: Error) => never {
  return (error) => {
    throw new CommandError(words.cannotWrite(path, causeOf(error)));
  };
}

export function readOperand(path: string): Promise<Buffer<ArrayBuffer>> {
  return (path === STANDARD_STREAM ? buffer(process.stdin) : readFile(path)).catch(cannotRead(path));
}

export function save(path: string, content: string | Uint8Array): Promise<void> {
  return writeFile(path, content).catch(cannotWrite(path));
}
