/** Runs one command within limits, and says how it ended. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import type { Readable } from "node:stream";
import { decode } from "../../text/encoding.ts";
import type { ExceededLimit, Execution } from "../../trial/program.ts";
import { CommandError } from "../errors.ts";
import { causeOf } from "../files.ts";
import { words } from "../words.ts";
import { endableGroup, HAS_GROUPS } from "./cleanup.ts";
import type { Confinement, Launch } from "./confinement.ts";
import { Meter, SAMPLE_SECONDS } from "./meter.ts";
import { PERL, REPORT_FD, readReport, signalNumbered } from "./supervisor.ts";
import { IS_WINDOWS } from "./toolchain.ts";
import { folderBytes, processTree, removedFileBytes } from "./usage.ts";

export interface Ending extends Pick<Execution, "limit" | "exitCode" | "signal" | "seconds" | "megabytes"> {
  stdout: Buffer<ArrayBuffer>;
  stderr: Buffer<ArrayBuffer>;
}

/** How long after a program's end its pipes may stay open, held by a child that left the process group. */
const DRAIN_MS = 200;
/** A program that has neither used its time nor slept in this long is not being given a core. */
const starvedAfter = (seconds: number): number => 60 + 20 * seconds;

/** Windows has no signals: a crash is an exit code. */
const WINDOWS_CRASHES: Record<number, string | undefined> = {
  3221225477: "SIGSEGV", // STATUS_ACCESS_VIOLATION
  3221225620: "SIGFPE", // STATUS_INTEGER_DIVIDE_BY_ZERO
  3221225725: "SIGSEGV", // STATUS_STACK_OVERFLOW
  3221226505: "SIGABRT", // STATUS_STACK_BUFFER_OVERRUN, which abort() gives
};

/** The signal that an exit code stands for. A wrapper reports its child's as a shell does. */
function signalIn(exitCode: number | undefined, isWrapped: boolean): string | undefined {
  if (exitCode === undefined) return undefined;
  return WINDOWS_CRASHES[exitCode] ?? (isWrapped && exitCode > 128 ? signalNumbered(exitCode - 128) : undefined);
}

function collect(pipe: Readable, maxBytes: number, onExcess: () => void): Buffer[] {
  const chunks: Buffer[] = [];
  let bytes = 0;
  pipe.on("data", (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes > maxBytes) onExcess();
    else chunks.push(chunk);
  });
  return chunks;
}

/** Throws only for a fault of the machine. */
export async function runProcess(launch: Launch, confinement: Confinement): Promise<Ending> {
  const { command, folder, inputFile, limits } = launch;
  const { line, env, depth } = confinement.prepare(launch);
  const [file, ...args] = line;
  const maxFolderBytes = folderBytes(folder) + limits.maxBytes;
  const stdin = inputFile === undefined ? "ignore" : openSync(inputFile, "r");
  const started = performance.now();
  const elapsed = (): number => (performance.now() - started) / 1000;
  // execa would add a fifth of a second to each command, and it neither ends a group nor bounds a file.
  const child = spawn(file, args, {
    cwd: folder,
    env,
    stdio: [stdin, "pipe", "pipe", ...(PERL ? ["pipe" as const] : [])],
    detached: HAS_GROUPS,
  });
  if (stdin !== "ignore") closeSync(stdin);
  const { pid } = child;
  if (pid === undefined) throw new CommandError(words.cannotStart(file, causeOf((await once(child, "error"))[0])));
  const endGroup = endableGroup(pid);

  // Why we ended it is kept here, since how it ended does not tell: on Windows that is exit code 1, and no signal.
  let stoppedFor: ExceededLimit | "starved" | undefined;
  const stop = (reason: typeof stoppedFor): void => {
    stoppedFor ??= reason;
    if (reason) endGroup();
  };
  const pipes = child.stdio.slice(1, REPORT_FD + 1) as Readable[];
  const [stdout, stderr, reported = []] = pipes.map((pipe) =>
    collect(pipe, limits.maxBytes, () => stop("output_limit")),
  );
  const meter = new Meter(limits);
  const isOverFolder = (more = 0): boolean => folderBytes(folder, maxFolderBytes) + more > maxFolderBytes;
  const watch = setInterval(() => {
    const processes = IS_WINDOWS ? [] : processTree(pid).filter((usage) => usage.depth >= depth);
    if (isOverFolder(removedFileBytes(processes))) stop("output_limit");
    // The immediate lets an exit be noticed first, if this process was too busy to see it.
    if (IS_WINDOWS && elapsed() > limits.seconds) setImmediate(() => child.exitCode === null && stop("time_limit"));
    stop(meter.add(processes));
    if (elapsed() > starvedAfter(limits.seconds)) stop("starved");
  }, SAMPLE_SECONDS * 1000);
  const closed = once(child, "close");

  const [outerCode, outerSignal] = await once(child, "exit");
  const clockSeconds = elapsed();
  endGroup();
  clearInterval(watch);
  // The immediate lets what is waiting in the pipes be read first, however late the timer fires.
  const drain = setTimeout(() => setImmediate(() => pipes.map((pipe) => pipe.destroy())), DRAIN_MS);
  await closed;
  clearTimeout(drain);

  const output = { stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr) };
  const report = readReport(`${Buffer.concat(reported)}`);
  if (stoppedFor === "starved") throw new CommandError(words.machineBusy);
  if (report?.startError) throw new CommandError(words.cannotStart(command[0], report.startError));
  // Outside a sandbox, a program can end its own supervisor.
  if (!report && !stoppedFor && confinement.kind === "sandbox") {
    throw new CommandError(words.sandboxFailed(decode(output.stderr).trim() || (outerSignal ?? `${outerCode}`)));
  }

  const { exitCode, signal } = report ?? { exitCode: outerCode ?? undefined, signal: outerSignal ?? undefined };
  const seconds = report || (stoppedFor && !IS_WINDOWS) ? Math.max(meter.seconds, report?.seconds ?? 0) : clockSeconds;
  const megabytes = Math.max(meter.megabytes, report?.megabytes ?? 0);
  const passed: [ExceededLimit, boolean][] = [
    ["output_limit", signal === "SIGXFSZ" || isOverFolder()],
    ["memory_limit", megabytes > limits.memoryMb],
    ["time_limit", !!report && seconds > limits.seconds],
  ];
  return {
    ...output,
    limit: stoppedFor ?? passed.find(([, isPassed]) => isPassed)?.[0],
    exitCode,
    signal: signal ?? signalIn(exitCode, confinement.kind === "wrap"),
    seconds,
    megabytes: Math.ceil(megabytes) || undefined,
  };
}
