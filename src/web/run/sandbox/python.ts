/**
 * The worker that runs Python. After each run it puts the interpreter's memory back as it was, so that nothing is left
 * for the next. For the same reason a run can be ended by any exception through the interpreter, even a stack overflow.
 */
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { MEMORY_LIMIT_MB } from "../../../trial/limits.ts";
import type { PythonFiles, RunReply, RunRequest, Shortage } from "./messages.ts";
import RUNNER from "./runner.py";
import { type Send, serve } from "./serve.ts";
import { Streams } from "./streams.ts";

/** Pyodide's own calls refuse to go on after an overflow, so we make Emscripten's. */
interface Emscripten {
  HEAPU8: Uint8Array;
  memory: WebAssembly.Memory;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToUTF8OnStack(text: string): number;
  _PyRun_SimpleStringFlags(code: number, flags: number): number;
  _sbrk(growth: number): number;
  FS: {
    streams: (object | null)[];
    filesystems: { MEMFS: object };
    analyzePath(path: string): { exists: boolean };
    chdir(path: string): void;
    chmod(path: string, mode: number): void;
    close(stream: object): void;
    mount(type: object, options: object, path: string): void;
    open(path: string, flags: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array;
    symlink(target: string, path: string): void;
    unlink(path: string): void;
    unmount(path: string): void;
    write(stream: { path: string }, buffer: Uint8Array, offset: number, length: number, ...rest: unknown[]): number;
    writeFile(path: string, text: string): void;
  };
}

const FOLDER = "/tmp";
const STDIN = `${FOLDER}/.stdin`;
const READ_ONLY_FOLDERS = ["/", "/home", "/dev", "/dev/shm", "/lib"];
const WASM_PAGE_BYTES = 2 ** 16;
/** By the exit codes that runner.py gives them, beyond those of any program. */
const SHORTAGES: Record<number, Shortage | undefined> = { 256: "memory", 257: "stack", 258: "feature" };

class OverOutput extends Error {}

let python: Emscripten;
let streams = new Streams(Number.POSITIVE_INFINITY, () => {});
let source = "";
/** The memory as each run finds it. */
let cleanMemory: Uint8Array;
/** Once the browser's stack has proved too small for this program. */
let sparesStack = false;
/** False while the last refusal of memory was the browser's, and not ours. */
let isOverMemory = true;

/** Gives the exit code. */
function execute(code: string): number {
  const pointer = python.stackSave();
  try {
    return python._PyRun_SimpleStringFlags(python.stringToUTF8OnStack(code), 0);
  } catch (error) {
    const { name, status } = error as { name?: string; status: number };
    if (name === "ExitStatus") return status;
    // Firefox calls a stack overflow an InternalError.
    if (name === "RangeError" || name === "InternalError") return 257;
    if (error instanceof OverOutput) return 1;
    throw error;
  } finally {
    python.stackRestore(pointer);
  }
}

function limitMemory({ memory }: Emscripten): void {
  const grow = memory.grow.bind(memory);
  memory.grow = (pages) => {
    isOverMemory = memory.buffer.byteLength + pages * WASM_PAGE_BYTES > MEMORY_LIMIT_MB * 2 ** 20;
    if (isOverMemory) throw new RangeError();
    return grow(pages);
  };
}

function connectFiles(pyodide: PyodideAPI): void {
  const { FS } = python;
  const writer = (take: (bytes: Uint8Array) => void): object => ({
    write(bytes: Uint8Array): number {
      take(bytes);
      return bytes.length;
    },
  });
  pyodide.setStdout(writer((bytes) => streams.print(bytes)));
  pyodide.setStderr(writer((bytes) => streams.printError(bytes)));
  // Here, and not in those, where Pyodide would turn the exception into one that the program can catch.
  const { write } = FS;
  FS.write = (stream, ...rest) => {
    const bytes = write(stream, ...rest);
    if (!stream.path.startsWith("/dev/")) streams.countFileBytes(bytes);
    if (streams.isOverLimit) throw new OverOutput();
    return bytes;
  };
  FS.unlink("/dev/stdin");
  FS.symlink(STDIN, "/dev/stdin");
  for (const folder of READ_ONLY_FOLDERS) FS.chmod(folder, 0o555);
}

/** Gives a snapshot, if it was given none. */
async function start({ wasm, library, snapshot }: PythonFiles): Promise<Uint8Array | undefined> {
  // The sandbox has no network, so the page has fetched what Pyodide asks for.
  globalThis.fetch = async (url) =>
    `${url}`.endsWith(".wasm") ? new Response(wasm.slice(0, wasm.size, "application/wasm")) : new Response(library);
  const pyodide = await loadPyodide({
    indexURL: "file:///",
    createPyodideModule,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    env: { HOME: FOLDER },
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot,
  });
  python = (pyodide as unknown as { _module: Emscripten })._module;
  if (!snapshot && execute(RUNNER) !== 0) throw new Error("runner.py failed.");
  const made = snapshot ? undefined : pyodide.makeMemorySnapshot();
  limitMemory(python);
  connectFiles(pyodide);
  return made;
}

/** Calls a function of runner.py in a new folder, with new streams. */
function call(expression: string, { id, input, maxBytes }: RunRequest, send: Send): RunReply {
  const { FS } = python;
  streams = new Streams(Number.POSITIVE_INFINITY, send);
  FS.mount(FS.filesystems.MEMFS, {}, FOLDER);
  FS.chdir(FOLDER);
  for (const [path, text] of Object.entries({ [STDIN]: input, [`${id}.in`]: input, "program.py": source })) {
    FS.writeFile(path, text);
  }
  const given = [...FS.readdir(FOLDER), `${id}.out`];
  for (const stream of FS.streams) if (stream) FS.close(stream);
  FS.open(STDIN, "r");
  FS.open("/dev/stdout", "w");
  FS.open("/dev/stderr", "w");

  streams = new Streams(maxBytes, send);
  isOverMemory = true;
  const exitCode = execute(expression);
  const outputFile = `${FOLDER}/${id}.out`;
  const others = FS.readdir(FOLDER).filter((name) => !given.includes(name));
  const reply = streams.reply(
    exitCode,
    FS.analyzePath(outputFile).exists ? FS.readFile(outputFile) : undefined,
    others,
  );
  FS.chdir("/");
  FS.unmount(FOLDER);
  const shortage = SHORTAGES[exitCode];
  return shortage === "memory" && isOverMemory ? { ...reply, limit: "memory_limit" } : { ...reply, shortage };
}

function build(send: Send): RunReply {
  const reply = call("build()", { id: "none", input: "", maxBytes: 2 ** 20 }, send);
  cleanMemory = python.HEAPU8.slice(0, python._sbrk(0));
  return reply;
}

function run(request: RunRequest, send: Send): RunReply {
  const reply = call(`run(spares_stack=${sparesStack ? "True" : "False"})`, request, send);
  python.HEAPU8.set(cleanMemory);
  if (reply.shortage !== "stack" || sparesStack) return reply;
  sparesStack = true;
  return run(request, () => {});
}

serve((request, send) => {
  if ("start" in request) return start(request.start);
  if ("run" in request) return run(request.run, send);
  source = request.build.source;
  return build(send);
});
