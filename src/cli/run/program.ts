/** A student's program: built once, and then run on each input in an empty folder. */
import { isUtf8 } from "node:buffer";
import { chmodSync, lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { decode, toUtf8 } from "../../text/encoding.ts";
import { CompileError, type Execution, MAX_CASE_BYTES, type Program, STDERR_TAIL_BYTES } from "../../trial/program.ts";
import { trialWords } from "../../trial/words.ts";
import { CommandError } from "../errors.ts";
import { words } from "../words.ts";
import { temporaryFolder } from "./cleanup.ts";
import type { Confinement } from "./confinement.ts";
import type { Invocation, ProgrammingLanguage, Toolchain, Workspace } from "./languages/language.ts";
import { SOURCE_FOLDER } from "./languages/language.ts";
import { watchMachine } from "./machine.ts";
import { type Ending, runOnce } from "./process.ts";
import { RunFolder } from "./run-folder.ts";
import type { Source } from "./source.ts";
import { stackWithin } from "./supervisor.ts";

/** How a build that explains a failure differs from the one that is judged. */
export interface BuildVariant {
  /** For the compiler. */
  flags?: string[];
  env?: Invocation["env"];
  timeLimit?: number;
  overheadMb?: number;
  /** How much of the end of standard error is kept. */
  stderrBytes?: number;
}

export interface ProgramSettings extends BuildVariant {
  timeLimit: number;
  memoryLimit: number;
  confinement: Confinement;
  language?: ProgrammingLanguage;
  /** Called when the program fails to build or crashes. It throws if every program would. */
  requireToolchain?(): Promise<void>;
}

const BUILD_LIMITS = { seconds: 60, memoryMb: 2048, maxBytes: 128 * 2 ** 20, stackMb: stackWithin(64) };
const MAX_FILES_NAMED = 20;

export class LocalProgram implements Program {
  readonly timeLimit: number;
  readonly memoryLimit: number;
  misencodedFile?: string;
  /** What the tools that built it said. */
  buildLog = "";
  readonly #settings: ProgramSettings;
  readonly #stackMb: number | undefined;
  readonly #root = temporaryFolder();
  readonly #buildFolder = join(this.#root.path, "build");
  readonly #readable = [this.#buildFolder];
  /** Those whose runs have ended. */
  readonly #usedFolders: RunFolder[] = [];
  #invocation: Invocation = { command: [] };

  private constructor(settings: ProgramSettings) {
    this.#settings = settings;
    this.timeLimit = settings.timeLimit;
    this.memoryLimit = settings.memoryLimit;
    this.#stackMb = stackWithin(settings.memoryLimit);
    mkdirSync(this.#buildFolder);
  }

  static async build(source: Source, toolchain: Toolchain, settings: ProgramSettings): Promise<LocalProgram> {
    const program = new LocalProgram(settings);
    const files = new Map([...source.files].map(([name, bytes]) => [name, toUtf8(bytes, { fatal: false })]));
    if (!isUtf8(files.get(source.entry) as Uint8Array)) program.misencodedFile = source.entry;
    program.#readable.push(...toolchain.paths);
    try {
      program.#invocation = await toolchain.build({ entry: source.entry, files }, program.#workspace());
      return program;
    } catch (error) {
      program.remove();
      if (error instanceof CompileError) await settings.requireToolchain?.();
      throw error;
    }
  }

  static async ofCommand(command: string[], settings: ProgramSettings): Promise<LocalProgram> {
    const program = new LocalProgram(settings);
    program.#invocation = { command };
    // A wrapper that can't start the program would look like a program that crashes.
    if (settings.confinement.kind === "wrap") {
      await program.#runTool({ command: ["sh", "-c", 'command -v "$0"', command[0]] }).catch(({ message }: Error) => {
        throw new CommandError(words.cannotStart(command[0], message || "--wrap"));
      });
    }
    return program;
  }

  async run(id: string, input: string): Promise<Execution> {
    const { language, requireToolchain, overheadMb = language?.overheadMb ?? 0 } = this.#settings;
    const { stderrBytes = STDERR_TAIL_BYTES } = this.#settings;
    const runFolder = this.#emptyFolder();
    const folder = runFolder.path;
    try {
      const inputFile = join(folder, `${id}.in`);
      writeFileSync(inputFile, input);
      const limits = {
        seconds: this.timeLimit,
        memoryMb: this.memoryLimit + overheadMb,
        maxBytes: MAX_CASE_BYTES - Buffer.byteLength(input),
        stackMb: this.#stackMb,
      };
      const { command, env = this.#settings.env } = this.#invocation;
      const launch = { command, env, folder, root: this.#root.path, inputFile, readable: this.#readable, limits };
      const ending = await this.#watched(() => runFolder.run(launch));
      const stderr = this.#withoutFolders(ending.stderr);
      const hasCrashed = !ending.limit && ending.exitCode !== 0;
      if (hasCrashed) await requireToolchain?.();
      const limit = hasCrashed && language?.outOfMemory?.test(stderr) ? "memory_limit" : ending.limit;
      const execution = { ...ending, limit, stderr: stderr.slice(-stderrBytes) };
      return limit ? execution : { ...execution, ...outputIn(folder, id, limits.maxBytes) };
    } finally {
      this.#usedFolders.push(runFolder);
    }
  }

  remove(): void {
    for (const folder of this.#usedFolders.splice(0)) folder.remove();
    this.#root.remove();
  }

  #emptyFolder(): RunFolder {
    const used = this.#usedFolders.pop();
    if (used?.clear()) return used;
    used?.remove();
    // Outside a sandbox, an earlier run may have removed it.
    mkdirSync(this.#root.path, { recursive: true });
    return new RunFolder(this.#root.path, this.#settings.confinement);
  }

  async #watched(run: () => Promise<Ending>): Promise<Ending> {
    const requireMachine = watchMachine(dirname(this.#root.path));
    const ending = await run();
    if (!ending.limit && ending.exitCode !== 0) requireMachine();
    return ending;
  }

  #workspace(): Workspace {
    const folder = this.#buildFolder;
    const write: Workspace["write"] = (name, content) => {
      const path = join(folder, name);
      if (!path.startsWith(folder + sep)) throw new CommandError(words.cannotWrite(name, "outside its folder"));
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
      // What is written after the last tool has run must be readable by a sandbox's user too.
      for (let above = path; above !== folder; above = dirname(above)) chmodSync(above, 0o755);
      return path;
    };
    return {
      folder,
      memoryMb: this.memoryLimit,
      stackMb: this.#stackMb,
      flags: this.#settings.flags ?? [],
      write,
      writeSource({ entry, files }): string {
        for (const [name, bytes] of files) write(join(SOURCE_FOLDER, name), bytes);
        return join(folder, SOURCE_FOLDER, entry);
      },
      run: (command) => this.#runTool({ command }),
    };
  }

  async #runTool(invocation: Invocation): Promise<string> {
    const place = { folder: this.#buildFolder, root: this.#root.path, readable: this.#readable };
    const launch = { ...invocation, ...place, limits: BUILD_LIMITS, isBuild: true };
    const { limit, exitCode, stdout, stderr } = await this.#watched(() => runOnce(launch, this.#settings.confinement));
    if (limit) throw new CompileError(words.compilerOverLimit);
    this.buildLog += this.#withoutFolders(stderr);
    if (exitCode === 0) return decode(stdout);
    const report = this.#withoutFolders(Buffer.concat([stdout, stderr])).trimEnd();
    if (!this.misencodedFile || !/utf-?8|unicode error|\ufffd|stray .\\\d/i.test(report))
      throw new CompileError(report);
    throw new CompileError(report, trialWords.notUtf8(this.misencodedFile));
  }

  /** Takes our temporary folders out of a message that names the program's files. */
  #withoutFolders(message: Uint8Array): string {
    const folder = join(this.#buildFolder, SOURCE_FOLDER) + sep;
    return decode(message).replaceAll(pathToFileURL(folder).href, "").replaceAll(folder, "");
  }
}

/** `<id>.out` if the program wrote to that, and otherwise the names of the files that it did write. */
function outputIn(folder: string, id: string, maxBytes: number): Partial<Execution> {
  // Not through a link, which would lead out of a sandbox.
  const sizeOf = (name: string): number => {
    const entry = lstatSync(join(folder, name), { throwIfNoEntry: false });
    return entry?.isFile() ? entry.size : 0;
  };
  try {
    const size = sizeOf(`${id}.out`);
    if (size > maxBytes) return { limit: "output_limit" };
    if (size > 0) return { stdout: readFileSync(join(folder, `${id}.out`)) };
    const names = readdirSync(folder).slice(0, MAX_FILES_NAMED);
    return { filesWritten: names.filter((name) => name !== `${id}.in` && sizeOf(name) > 0) };
  } catch {
    // The program has removed its folder, or taken away the right to read it.
    return {};
  }
}
