/** Runs one process of a program that nobody has vouched for. This bounds accidents, and is no sandbox. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, lstatSync, openSync, readdirSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { CommandError } from "../errors.ts";
import { causeOf } from "../files.ts";
import { words } from "../words.ts";
import { endableGroup, HAS_GROUPS } from "./cleanup.ts";

export interface Launch {
  command: string[];
  folder: string;
  /** Standard input is a file, so a program need not read it, and can open /dev/stdin. */
  inputFile?: string;
  seconds: number;
  /** For each of standard output, standard error and the files in `folder`. */
  maxBytes: number;
  /** A shell command to put in front, and the folder that it must let the program see. */
  wrap?: { command: string; folder: string };
}

export interface Ending {
  limit?: "time_limit" | "output_limit";
  exitCode?: number;
  signal?: string;
  stdout: Buffer<ArrayBuffer>;
  stderr: Buffer<ArrayBuffer>;
  seconds: number;
}

const FILE_WATCH_MS = 50;
/** How long after a program's end its pipes may stay open, held by a child that left the process group. */
const DRAIN_MS = 200;
const SECRET_NAME = /^ANSWERKEY_|KEY|TOKEN|SECRET|PASSW|CREDENTIAL/i;

const ENVIRONMENT = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !SECRET_NAME.test(name))),
  // Node would print numbers in colour.
  FORCE_COLOR: undefined,
  PYTHONUTF8: "1",
};

function bytesIn(folder: string): number {
  try {
    return readdirSync(folder).reduce((sum, name) => sum + lstatSync(join(folder, name)).size, 0);
  } catch {
    // The program has just removed something.
    return 0;
  }
}

/** A wrapper reports its child's signal as a shell does. */
function signalOf(exitCode = 0): string | undefined {
  return Object.entries(constants.signals).find(([, number]) => 128 + number === exitCode)?.[0];
}

/** Throws only if the process could not be started. */
export async function runProcess({ command, folder, inputFile, seconds, maxBytes, wrap }: Launch): Promise<Ending> {
  const [file, ...args] = wrap ? ["sh", "-c", `exec ${wrap.command.trim()} "$@"`, "sh", ...command] : command;
  const maxFileBytes = bytesIn(folder) + maxBytes;
  const stdin = inputFile === undefined ? "ignore" : openSync(inputFile, "r");
  const started = performance.now();
  // execa would add a fifth of a second to each command, and it neither ends a group nor bounds a file.
  const child = spawn(file, args, {
    cwd: folder,
    env: { ...ENVIRONMENT, PWD: folder, ANSWERKEY_DIR: wrap?.folder },
    stdio: [stdin, "pipe", "pipe"],
    detached: HAS_GROUPS,
  });
  if (stdin !== "ignore") closeSync(stdin);
  const { pid } = child;
  if (pid === undefined) throw new CommandError(words.cannotStart(file, causeOf((await once(child, "error"))[0])));
  const endGroup = endableGroup(pid);

  let limit: Ending["limit"];
  const stop = (passed: Ending["limit"]): void => {
    limit ??= passed;
    endGroup();
  };
  const pipes = [child.stdout, child.stderr] as Readable[];
  const [stdout, stderr] = pipes.map((pipe) => {
    const chunks: Buffer[] = [];
    let bytes = 0;
    pipe.on("data", (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > maxBytes) stop("output_limit");
      else chunks.push(chunk);
    });
    return chunks;
  });
  const watch = setInterval(() => bytesIn(folder) > maxFileBytes && stop("output_limit"), FILE_WATCH_MS);
  const timer = setTimeout(stop, seconds * 1000, "time_limit");
  const closed = once(child, "close");

  const [exitCode, signal] = await once(child, "exit");
  const elapsed = (performance.now() - started) / 1000;
  endGroup();
  clearInterval(watch);
  clearTimeout(timer);
  // The immediate lets what is waiting in the pipes be read first, however late the timer fires.
  const drain = setTimeout(() => setImmediate(() => pipes.map((pipe) => pipe.destroy())), DRAIN_MS);
  await closed;
  clearTimeout(drain);
  return {
    // With no signal, it had ended by itself while this process was busy.
    limit: limit === "time_limit" && !signal ? undefined : limit,
    exitCode: exitCode ?? undefined,
    signal: signal ?? (wrap && signalOf(exitCode)),
    stdout: Buffer.concat(stdout),
    stderr: Buffer.concat(stderr),
    seconds: elapsed,
  };
}
