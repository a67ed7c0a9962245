/** Runs a student's Python or JavaScript in the browser, as a `Program` that all of trial/ works with. */
import type { Signature } from "../../text/literal.ts";
import { calling } from "../../trial/call/calling.ts";
import { drivenSource, type FunctionFile } from "../../trial/call/drivers.ts";
import { CPU_SECONDS, MEMORY_LIMIT_MB } from "../../trial/limits.ts";
import { CompileError, type Execution, MAX_CASE_BYTES, type Program } from "../../trial/program.ts";
import { measureSlowdown } from "./device.ts";
import { keepAsSpare, startSpare, takePython } from "./python-sandbox.ts";
import { downloadAll, LoadFailure } from "./runtime-files.ts";
import type { RunReply, Shortage } from "./sandbox/messages.ts";
import { Sandbox } from "./sandbox.ts";
import { PROGRAM_LANGUAGES, type ProgramLanguage, type SourceCode } from "./source.ts";
import { runWords } from "./words.ts";

export interface RunContext {
  /** With one, that function is called: an input is a call, and an output the returned value. */
  signature?: Signature;
  /** Stops the program at once. What was waiting for it throws the signal's reason. */
  signal: AbortSignal;
  /** Told what is going on, in words for the student. */
  progress(doing: string): void;
}

/** The browser could not run the program to its end. That is no verdict, so it must cost no score and no attempt. */
export class BrowserLimit extends Error {
  readonly input: string;
  readonly stderr: string;

  constructor(shortage: Shortage, input: string, stderr = "") {
    super({ memory: runWords.outOfMemory, stack: runWords.outOfStack, feature: runWords.noFeature }[shortage]);
    this.input = input;
    this.stderr = stderr;
  }
}

/** On a quick device. They are the command's, but that Python takes about twice as long in a browser. */
const SECONDS: Record<ProgramLanguage, number> = { python: 2 * CPU_SECONDS.python, javascript: CPU_SECONDS.javascript };
const SLOW_MS = 2500;
const START_MS = 120_000;

/** Gives nothing if the time runs out first. */
function within<Value>(milliseconds: number, signal: AbortSignal, work: Promise<Value>): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const stop = (): void => reject(signal.reason);
    const timer = setTimeout(resolve, milliseconds);
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    work.then(resolve, reject).finally(() => {
      clearTimeout(timer);
      signal.removeEventListener("abort", stop);
    });
  });
}

/** A browser that refuses a frame, a worker or WebAssembly may say nothing at all. */
async function starting<Value>(signal: AbortSignal, work: Promise<Value>): Promise<Value> {
  const value = await within(START_MS, signal, work);
  if (value === undefined) throw new LoadFailure(runWords.noReply);
  return value;
}

function fileOf(source: SourceCode): FunctionFile {
  return { ...source, fileName: PROGRAM_LANGUAGES[source.language].fileName };
}

class BrowserProgram implements Program {
  timeLimit: number;
  /** Only Python's memory can be counted. */
  readonly memoryLimit = MEMORY_LIMIT_MB;
  readonly misencodedFile: string | undefined;
  readonly #progress: RunContext["progress"];
  readonly #source: SourceCode;
  readonly #signature: Signature | undefined;
  readonly #files: Blob[];
  readonly #signal: AbortSignal;
  #sandbox: Sandbox | undefined;
  /** Whether its worker holds the program, and can run it. */
  #isBuilt = false;

  constructor(source: SourceCode, files: Blob[], { signature, signal, progress }: RunContext) {
    this.#signature = signature;
    this.#progress = progress;
    this.timeLimit = SECONDS[source.language];
    this.misencodedFile = source.text.includes("\ufffd") ? fileOf(source).fileName : undefined;
    this.#source = source;
    this.#files = files;
    this.#signal = signal;
  }

  async build(): Promise<Sandbox> {
    if (this.#sandbox && this.#isBuilt) return this.#sandbox;
    if (this.#source.language === "python") {
      const python = takePython(this.#files);
      this.#sandbox = await starting(this.#signal, python).catch((error: unknown) => {
        if (this.#signal.aborted) keepAsSpare(python);
        throw error;
      });
    } else {
      this.#sandbox ??= new Sandbox();
      const code = await this.#files[0].text();
      await starting(
        this.#signal,
        this.#sandbox.startWorker(code).then(() => true),
      );
    }
    // The student's own text comes first, so that a compile error quotes nothing of a function's driver.
    const driven = this.#signature ? [drivenSource(fileOf(this.#source), this.#signature.name)] : [];
    for (const source of [this.#source.text, ...driven]) {
      const { exitCode, stderr } = await starting(this.#signal, this.#sandbox.ask<RunReply>({ build: { source } }));
      if (exitCode !== 0) throw new CompileError(stderr.trimEnd());
    }
    this.#isBuilt = true;
    return this.#sandbox;
  }

  async run(id: string, input: string): Promise<Execution> {
    const sandbox = await this.build();
    this.#isBuilt = this.#source.language === "python";
    const printed: Uint8Array[] = [];
    const maxBytes = MAX_CASE_BYTES - new Blob([input]).size;
    const reply = await this.#inTime(
      sandbox.ask<RunReply>({ run: { id, input, maxBytes } }, (bytes) => printed.push(bytes)),
    );
    if (!reply) {
      const hasCrashed = await sandbox.hasCrashed();
      this.close();
      if (hasCrashed) throw new BrowserLimit("memory", input);
      const stdout = new Uint8Array(await new Blob(printed as BlobPart[]).arrayBuffer());
      return { limit: "time_limit", stdout, stderr: "", seconds: this.timeLimit };
    }
    const [stdout, stderr] = [new Uint8Array(reply.stdout), String(reply.stderr)];
    if (reply.shortage) throw new BrowserLimit(reply.shortage, input, stderr);
    const ending = reply.limit ? { limit: reply.limit } : { exitCode: Number(reply.exitCode) };
    return {
      ...ending,
      stdout,
      stderr,
      seconds: Number(reply.seconds),
      filesWritten: Array.from(reply.filesWritten, String),
    };
  }

  /** The device is measured only once a quick one's time is up, and so under the load that the program meets. */
  async #inTime(running: Promise<RunReply>): Promise<RunReply | undefined> {
    const seconds = SECONDS[this.#source.language];
    const warning = setTimeout(() => this.#progress(runWords.slow), SLOW_MS);
    const reply = await within(1000 * seconds, this.#signal, running).finally(() => clearTimeout(warning));
    if (reply) return reply;
    this.timeLimit = Math.max(this.timeLimit, Math.round(seconds * measureSlowdown()));
    return within(1000 * (this.timeLimit - seconds), this.#signal, running);
  }

  close(): void {
    this.#sandbox?.close();
    this.#sandbox = undefined;
    this.#isBuilt = false;
  }
}

/**
 * Builds a program in a sandbox of its own, which lasts as long as `use`. Run it on one input at a time.
 *
 * @throws CompileError, BrowserLimit, LoadFailure, or the signal's reason.
 */
export async function withProgram<Value>(
  source: SourceCode,
  context: RunContext,
  use: (program: Program) => Promise<Value>,
): Promise<Value> {
  const { signature, signal, progress } = context;
  const isPython = source.language === "python";
  const files = await downloadAll(
    isPython ? ["python.js", "python.wasm", "python-library.zip"] : ["javascript.js"],
    signal,
    progress,
  );
  progress(runWords.starting);
  const program = new BrowserProgram(source, files, context);
  try {
    await program.build();
    return await use(signature ? calling(program, fileOf(source), signature) : program);
  } finally {
    program.close();
    if (isPython) startSpare(files);
  }
}
