/** As much of Node as an exercise's program uses: its input, its output and its files. */
// biome-ignore-all lint/style/useNodejsImportProtocol: these are npm's packages of those names, for browsers
import { Buffer } from "buffer/index.js";
import { EventEmitter } from "events";
import { format, inspect } from "node-inspect-extracted";
import type { RunRequest } from "./messages.ts";
import type { Streams } from "./streams.ts";

type Data = string | Uint8Array;
type PathOrDescriptor = string | number;
type Encoding = string | { encoding?: string } | undefined;
type Callback = (...given: unknown[]) => void;

/** The program asked for a part of Node that is not here. */
export class MissingFeature extends Error {}

const DESCRIPTORS: Record<PathOrDescriptor, number | undefined> = {
  "/dev/stdin": 0,
  "/dev/stdout": 1,
  "/dev/stderr": 2,
};
/** What a program probes for without needing it. */
const PROBES = ["then", "default", "__esModule", "toJSON"];

/** A member that we lack must not look like the program's own mistake. */
function partial<Members extends object>(name: string, members: Members): Members {
  return new Proxy(members, {
    get(target, member): unknown {
      if (member in target || typeof member === "symbol" || PROBES.includes(member)) return Reflect.get(target, member);
      throw new MissingFeature(`${name}.${member}`);
    },
  });
}

function decoded(bytes: Buffer, options: Encoding): Data {
  const encoding = typeof options === "string" ? options : options?.encoding;
  return encoding ? bytes.toString(encoding) : bytes;
}

/** A stream that gives all that is left as one chunk. It starts to flow once it has a listener. */
class Input extends EventEmitter {
  readonly fd = 0;
  #rest: Buffer;
  #encoding: string | undefined;

  constructor(bytes: Buffer, encoding?: Encoding) {
    super();
    this.#rest = bytes;
    this.#encoding = typeof encoding === "string" ? encoding : encoding?.encoding;
    const onListener = (event: string): void => {
      if (!["data", "readable", "end"].includes(event)) return;
      this.off("newListener", onListener);
      setTimeout(() => this.#flow());
    };
    this.on("newListener", onListener);
  }

  #flow(): void {
    this.emit("readable");
    const chunk = this.read();
    if (chunk !== null) this.emit("data", chunk);
    setTimeout(() => {
      this.emit("end");
      this.emit("close");
    });
  }

  take(length = this.#rest.length): Buffer {
    const taken = this.#rest.slice(0, length);
    this.#rest = this.#rest.slice(length);
    return taken;
  }

  read(length?: number): Data | null {
    return this.#rest.length > 0 ? decoded(this.take(length), this.#encoding) : null;
  }

  setEncoding(encoding: string): this {
    this.#encoding = encoding;
    return this;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Data> {
    for (let chunk = this.read(); chunk !== null; chunk = this.read()) yield chunk;
  }

  pipe<Target extends { write(data: Data): void }>(target: Target): Target {
    this.on("data", (chunk: Data) => target.write(chunk));
    return target;
  }

  resume = (): this => this;
  pause = (): this => this;
  unref = (): this => this;
  destroy = (): this => this;
}

interface LinesOptions {
  input: Input;
  output?: { write(text: string): void };
  prompt?: string;
}

/** As in Node, a chunk's lines all come at once, so a question that is asked later misses them. */
class Lines extends EventEmitter {
  readonly #output: LinesOptions["output"];
  #prompt: string;
  #onAnswer: Callback | undefined;
  #isClosed = false;

  constructor({ input, output, prompt = "> " }: LinesOptions) {
    super();
    this.#output = output;
    this.#prompt = prompt;
    let unended = "";
    input.on("data", (chunk: Data) => {
      const lines = chunk.toString().split(/\r\n|\n|\r/);
      unended = lines.pop() ?? "";
      for (const line of lines) this.#give(line);
    });
    input.on("end", () => {
      if (unended && !this.#isClosed) this.emit("line", unended);
      this.close();
    });
  }

  #give(line: string): void {
    const onAnswer = this.#onAnswer;
    this.#onAnswer = undefined;
    if (onAnswer) onAnswer(line);
    else this.emit("line", line);
  }

  /** Without a callback, it is that of readline/promises. */
  question(prompt: string, onAnswer?: Callback): Promise<unknown> {
    this.#output?.write(prompt);
    return new Promise((resolve) => {
      this.#onAnswer = onAnswer ?? resolve;
    });
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  prompt(): void {
    this.#output?.write(this.#prompt);
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.emit("close");
  }

  [Symbol.asyncIterator](): AsyncGenerator<string> {
    const lines: string[] = [];
    this.on("line", (line: string) => lines.push(line));
    return (async function* (closing) {
      await closing;
      yield* lines;
    })(new Promise((resolve) => this.once("close", resolve)));
  }

  resume = (): this => this;
  pause = (): this => this;
}

export interface NodeImitation {
  globals: { process: EventEmitter & { exitCode?: number }; require(name: string): unknown };
  /** The file `<id>.out`. */
  written(): Uint8Array | undefined;
  otherFiles(): string[];
}

/** `exit` must not return. */
export function imitateNode(
  { id, input }: RunRequest,
  streams: Streams,
  exit: (code?: number) => never,
): NodeImitation {
  const stdin = new Input(Buffer.from(input));
  const files = new Map([[`${id}.in`, [Buffer.from(input)]]]);
  const opened: string[] = [];
  const resolve = (file: PathOrDescriptor): PathOrDescriptor =>
    typeof file === "number" ? (opened[file - 3] ?? file) : (DESCRIPTORS[file] ?? file.replace(/^\.\//, ""));

  function read(file: PathOrDescriptor): Buffer {
    const name = resolve(file);
    if (name === 0) return stdin.take();
    const chunks = files.get(`${name}`);
    if (chunks) return Buffer.concat(chunks);
    throw Object.assign(new Error(`ENOENT: no such file or directory, open '${file}'`), { code: "ENOENT" });
  }

  function append(file: PathOrDescriptor, data: Data): number {
    const [name, bytes] = [resolve(file), Buffer.from(data as string)];
    if (name === 1) streams.print(bytes);
    else if (name === 2) streams.printError(bytes);
    else {
      streams.countFileBytes(bytes.length);
      if (!files.get(`${name}`)?.push(bytes)) files.set(`${name}`, [bytes]);
    }
    return streams.isOverLimit ? exit(1) : bytes.length;
  }

  function writer(fd: PathOrDescriptor): EventEmitter {
    function write(data: Data = "", ...rest: unknown[]): boolean {
      append(fd, data);
      const callback = rest.at(-1);
      if (typeof callback === "function") setTimeout(callback);
      return true;
    }
    return Object.assign(new EventEmitter(), { fd, write, end: write, cork() {}, uncork() {} });
  }

  function emptied(file: PathOrDescriptor): PathOrDescriptor {
    if (typeof file === "string") files.set(`${resolve(file)}`, []);
    return file;
  }

  const readFileSync = (file: PathOrDescriptor, options?: Encoding): Data => decoded(read(file), options);
  const fsPromises = partial("fs.promises", {
    readFile: async (file: PathOrDescriptor, options?: Encoding) => readFileSync(file, options),
  });
  const fs = partial("fs", {
    readFileSync,
    promises: fsPromises,
    readFile(file: PathOrDescriptor, ...rest: unknown[]): void {
      const callback = rest.pop() as Callback;
      setTimeout(() => callback(null, readFileSync(file, rest[0] as Encoding)));
    },
    readSync(file: number, target: Uint8Array, offset = 0, length = target.length - offset): number {
      if (resolve(file) !== 0) throw new MissingFeature("fs.readSync");
      const bytes = stdin.take(length);
      target.set(bytes, offset);
      return bytes.length;
    },
    writeFileSync: (file: PathOrDescriptor, data: Data) => void append(emptied(file), data),
    appendFileSync: append,
    writeSync: (file: number, data: Data, offset?: number, length?: number) =>
      append(file, typeof data === "string" ? data : data.subarray(offset).subarray(0, length ?? undefined)),
    existsSync: (file: string) => file in DESCRIPTORS || files.has(`${resolve(file)}`),
    openSync: (file: string, flags = "r") =>
      DESCRIPTORS[file] ?? 2 + opened.push(`${resolve(flags.includes("w") ? emptied(file) : file)}`),
    closeSync: () => {},
    createReadStream: (file: PathOrDescriptor, options?: Encoding) => new Input(read(file), options),
    createWriteStream: (file: PathOrDescriptor) => writer(emptied(file)),
  });

  const process = partial(
    "process",
    Object.assign(new EventEmitter(), {
      exitCode: undefined,
      stdin,
      stdout: writer(1),
      stderr: writer(2),
      argv: ["node", "program.js"],
      env: {},
      platform: "linux",
      exit,
      openStdin: () => stdin,
      nextTick: (callback: Callback, ...given: unknown[]) => queueMicrotask(() => callback(...given)),
    }),
  );
  const readline = partial("readline", {
    createInterface: (first: LinesOptions | Input, output?: LinesOptions["output"]) =>
      new Lines(first instanceof Input ? { input: first, output } : first),
  });
  const modules: Record<string, unknown> = {
    fs,
    "fs/promises": fsPromises,
    process,
    readline,
    "readline/promises": readline,
    events: EventEmitter,
    buffer: { Buffer },
    os: partial("os", { EOL: "\n" }),
    util: partial("util", { format, inspect }),
  };
  const module = { exports: {} };
  function require(name: string): unknown {
    const bare = name.replace(/^node:/, "");
    if (Object.hasOwn(modules, bare)) return modules[bare];
    throw new MissingFeature(`require("${name}")`);
  }
  require.main = module;

  const printer =
    (fd: number) =>
    (...values: unknown[]): void =>
      void append(fd, `${format(...values)}\n`);
  const [log, error] = [printer(1), printer(2)];
  const globals = {
    process,
    require,
    module,
    exports: module.exports,
    __dirname: ".",
    __filename: "program.js",
    Buffer,
    global: globalThis,
    console: partial("console", { log, info: log, debug: log, error, warn: error }),
    setImmediate: (callback: Callback, ...given: unknown[]) => setTimeout(callback, 0, ...given),
  };
  return {
    globals,
    otherFiles: () => [...files.keys()].filter((name) => name !== `${id}.in` && name !== `${id}.out`),
    written: () => (files.has(`${id}.out`) ? read(`${id}.out`) : undefined),
  };
}
