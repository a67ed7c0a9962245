/** Runs a command within limits, and says how it ended. */
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import type { Socket } from "node:net";
import { decode } from "../../text/encoding.ts";
import type { ExceededLimit, Execution } from "../../trial/program.ts";
import { CommandError } from "../errors.ts";
import { causeOf } from "../files.ts";
import { words } from "../words.ts";
import { endableGroup, HAS_GROUPS } from "./cleanup.ts";
import { type Confinement, type Launch, resourceLimits } from "./confinement.ts";
import { Meter, SAMPLE_SECONDS } from "./meter.ts";
import { CONTROL_FD, PERL, readReport, requestFor, signalNumbered } from "./supervisor.ts";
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

/** What has come through one pipe in one run. */
interface Received {
  chunks: Buffer[];
  bytes: number;
}

/** Of the process that we started. */
interface Exit {
  exitCode?: number;
  signal?: string;
  time: number;
}

/** A command under its supervisor, which on Linux stays to run it again. */
export class SupervisedProcess {
  /** Whether it waits for another run. */
  isReady = false;
  readonly #kind: Confinement["kind"];
  readonly #depth: number;
  readonly #child: ChildProcess;
  readonly #pid: number;
  /** Standard output, standard error, and the supervisor's own. */
  readonly #pipes: Socket[];
  readonly #endGroup: () => void;
  #exit: Exit | undefined;
  #onData?: (pipe: number, chunk: Buffer) => void;
  #onClose?: () => void;

  private constructor(child: ChildProcess, kind: Confinement["kind"], depth: number) {
    this.#kind = kind;
    this.#depth = depth;
    this.#child = child;
    this.#pid = child.pid as number;
    this.#endGroup = endableGroup(this.#pid);
    this.#pipes = child.stdio.slice(1, CONTROL_FD + 1) as Socket[];
    for (const [index, pipe] of this.#pipes.entries()) {
      // A supervisor that did not start has left its request unread, and its exit tells why.
      pipe.on("data", (chunk) => this.#onData?.(index, chunk)).on("error", () => {});
    }
    child.once("exit", (exitCode, signal) => {
      this.isReady = false;
      this.#exit = { exitCode: exitCode ?? undefined, signal: signal ?? undefined, time: performance.now() };
      this.#endGroup();
      // The immediate lets what is waiting in the pipes be read first, however late the timer fires.
      setTimeout(() => setImmediate(() => this.#pipes.map((pipe) => pipe.destroy())), DRAIN_MS).unref();
    });
    child.once("close", () => this.#onClose?.());
  }

  /** Call `run` at once, with the same launch. */
  static async start(launch: Launch, confinement: Confinement): Promise<SupervisedProcess> {
    const { line, env, depth } = confinement.prepare(launch);
    const [file, ...args] = line;
    // A supervisor opens each run's input itself.
    const stdin = PERL || launch.inputFile === undefined ? "ignore" : openSync(launch.inputFile, "r");
    // execa would add a fifth of a second to each command, and it neither ends a group nor bounds a file.
    const child = spawn(file, args, {
      cwd: launch.folder,
      env,
      stdio: [stdin, "pipe", "pipe", ...(PERL ? ["pipe" as const] : [])],
      detached: HAS_GROUPS,
    });
    if (stdin !== "ignore") closeSync(stdin);
    if (child.pid !== undefined) return new SupervisedProcess(child, confinement.kind, depth);
    throw new CommandError(words.cannotStart(file, causeOf((await once(child, "error"))[0])));
  }

  /** A later launch may differ from the first in its input and `maxBytes`. Throws only for a fault of the machine. */
  async run(launch: Launch): Promise<Ending> {
    const { command, folder, inputFile, limits } = launch;
    const maxFolderBytes = folderBytes(folder) + limits.maxBytes;
    const started = performance.now();
    this.#setAwaited(true);
    const elapsed = (): number => ((this.#exit?.time ?? performance.now()) - started) / 1000;

    // Why we ended it is kept here, since how it ended does not tell: on Windows that is exit code 1, and no signal.
    let stoppedFor: ExceededLimit | "starved" | undefined;
    const stop = (reason: typeof stoppedFor): void => {
      stoppedFor ??= reason;
      if (reason) this.#endGroup();
    };
    const meter = new Meter(limits);
    const isOverFolder = (more = 0): boolean => folderBytes(folder, maxFolderBytes) + more > maxFolderBytes;
    const watch = setInterval(() => {
      if (this.#exit) return;
      const processes = IS_WINDOWS ? [] : processTree(this.#pid).filter(({ depth }) => depth >= this.#depth);
      if (isOverFolder(removedFileBytes(processes))) stop("output_limit");
      // The immediate lets an exit be noticed first, if this process was too busy to see it.
      if (IS_WINDOWS && elapsed() > limits.seconds) setImmediate(() => !this.#exit && stop("time_limit"));
      stop(meter.add(processes));
      if (elapsed() > starvedAfter(limits.seconds)) stop("starved");
    }, SAMPLE_SECONDS * 1000);
    const [stdout, stderr, reported] = await this.#exchange(
      requestFor(resourceLimits(launch), inputFile),
      limits.maxBytes,
      () => stop("output_limit"),
    );
    clearInterval(watch);
    this.isReady = !this.#exit && !stoppedFor;
    this.#setAwaited(!this.isReady);

    const report = readReport(`${reported}`);
    if (stoppedFor === "starved") throw new CommandError(words.machineBusy);
    if (report?.startError) throw new CommandError(words.cannotStart(command[0], report.startError));
    const { exitCode, signal } = report ?? (this.#exit as Exit);
    // Outside a sandbox, a program can end its own supervisor.
    if (!report && !stoppedFor && this.#kind === "sandbox") {
      throw new CommandError(words.sandboxFailed(decode(stderr).trim() || (signal ?? `${exitCode}`)));
    }

    const seconds = report || (stoppedFor && !IS_WINDOWS) ? Math.max(meter.seconds, report?.seconds ?? 0) : elapsed();
    const megabytes = Math.max(meter.megabytes, report?.megabytes ?? 0);
    const passed: [ExceededLimit, boolean][] = [
      ["output_limit", signal === "SIGXFSZ" || isOverFolder()],
      ["memory_limit", megabytes > limits.memoryMb],
      ["time_limit", !!report && seconds > limits.seconds],
    ];
    return {
      stdout,
      stderr,
      limit: stoppedFor ?? passed.find(([, isPassed]) => isPassed)?.[0],
      exitCode,
      signal: signal ?? signalIn(exitCode, this.#kind === "wrap"),
      seconds,
      megabytes: Math.ceil(megabytes) || undefined,
    };
  }

  /** The supervisor exits by itself. To kill a sandbox would orphan its process 1, which a container may never reap. */
  close(): void {
    this.isReady = false;
    this.#setAwaited(true);
    this.#pipes[CONTROL_FD - 1]?.end();
  }

  /** An idle supervisor must not keep the command from exiting. */
  #setAwaited(isAwaited: boolean): void {
    if (this.#exit) return;
    for (const handle of [this.#child, ...this.#pipes]) handle[isAwaited ? "ref" : "unref"]();
  }

  /** Gives what came through each pipe, once they have closed or the supervisor's report accounts for it all. */
  async #exchange(request: string, maxBytes: number, onExcess: () => void): Promise<Buffer<ArrayBuffer>[]> {
    const received = Array.from({ length: CONTROL_FD }, (): Received => ({ chunks: [], bytes: 0 }));
    await new Promise<void>((resolve) => {
      this.#onClose = resolve;
      this.#onData = (pipe, chunk): void => {
        received[pipe].bytes += chunk.length;
        if (received[pipe].bytes > maxBytes) onExcess();
        else received[pipe].chunks.push(chunk);
        const relayed = readReport(received[CONTROL_FD - 1].chunks.join(""))?.relayed ?? [];
        if (relayed.length > 0 && relayed.every((bytes, index) => received[index].bytes >= bytes)) resolve();
      };
      this.#pipes[CONTROL_FD - 1]?.write(request);
    });
    this.#onData = undefined;
    return received.map(({ chunks }) => Buffer.concat(chunks));
  }
}

export async function runOnce(launch: Launch, confinement: Confinement): Promise<Ending> {
  const started = await SupervisedProcess.start(launch, confinement);
  return started.run(launch).finally(() => started.close());
}
