/** A student's program: built once, and then run on each input in a new folder. */
import { existsSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, parse, resolve, sep } from "node:path";
import { decode, toUtf8 } from "../../text/encoding.ts";
import { CompileError, type Execution, MAX_CASE_BYTES, type Program, STDERR_TAIL_BYTES } from "../../trial/program.ts";
import { CommandError } from "../errors.ts";
import { words } from "../words.ts";
import { temporaryFolder } from "./cleanup.ts";
import { EXTENSIONS, extensionOf, languageOf } from "./languages.ts";
import type { RunFlags } from "./options.ts";
import { type Ending, type Launch, runProcess } from "./process.ts";
import type { Source } from "./source.ts";

const COMPILE_LIMITS = { seconds: 60, maxBytes: 256 * 1024 * 1024 };

export class LocalProgram implements Program {
  readonly timeLimit: number;
  readonly #root = temporaryFolder();
  readonly #wrap: Launch["wrap"];
  #command: string[] = [];

  private constructor({ timeLimit = 2, wrap }: RunFlags) {
    this.timeLimit = timeLimit;
    this.#wrap = wrap ? { command: wrap, folder: this.#root.path } : undefined;
  }

  static async build(source: Source | { command: string[] }, flags: RunFlags): Promise<LocalProgram> {
    const program = new LocalProgram(flags);
    try {
      if ("entry" in source) program.#command = await program.#compile(source);
      else program.#command = source.command.map(anchored);
      // A wrapper that can't start the program would look like a program that crashes.
      if (flags.wrap) await program.#require(["sh", "-c", 'command -v "$0"', program.#command[0]], program.#command[0]);
      return program;
    } catch (error) {
      program.remove();
      throw error;
    }
  }

  async run(id: string, input: string): Promise<Execution> {
    const ending = await this.#runInNewFolder(id, input);
    return { ...ending, stderr: this.#withoutFolders(ending.stderr.subarray(-STDERR_TAIL_BYTES)) };
  }

  async #runInNewFolder(id: string, input: string): Promise<Ending> {
    // An earlier run may have removed it.
    mkdirSync(this.#root.path, { recursive: true });
    const { path: folder, remove } = temporaryFolder(this.#root.path);
    try {
      const [inputFile, outputFile] = [join(folder, `${id}.in`), join(folder, `${id}.out`)];
      writeFileSync(inputFile, input);
      const limits = { seconds: this.timeLimit, maxBytes: MAX_CASE_BYTES - Buffer.byteLength(input) };
      const ending = await runProcess({ command: this.#command, folder, inputFile, wrap: this.#wrap, ...limits });
      // Not through a link, which would lead out of a sandbox.
      const written = existsSync(outputFile) ? lstatSync(outputFile) : undefined;
      if (ending.limit || !written?.isFile() || written.size === 0) return ending;
      if (written.size > limits.maxBytes) return { ...ending, limit: "output_limit" };
      return { ...ending, stdout: readFileSync(outputFile) };
    } finally {
      remove();
    }
  }

  /** Takes our temporary folders out of a message that names the program's files. */
  #withoutFolders(message: Uint8Array): string {
    return decode(message).replaceAll(join(this.#root.path, "build") + sep, "");
  }

  remove(): void {
    this.#root.remove();
  }

  async #compile({ entry: file, files }: Source): Promise<string[]> {
    const bytes = toUtf8(files.get(file) as Uint8Array, { fatal: false });
    const language = languageOf(file);
    if (!language) throw new CommandError(words.unknownLanguage(file, EXTENSIONS.join(" ")));
    const folder = join(this.#root.path, "build");
    mkdirSync(folder);
    for (const [name, content] of files) {
      if (name !== file && dirname(name) === dirname(file)) writeFileSync(join(folder, parse(name).base), content);
    }
    const source = decode(bytes);
    const copy = join(folder, language.nameOf?.(source) ?? parse(file).name + extensionOf(file));
    writeFileSync(copy, language.needsUtf8 ? source : bytes);

    const command = language.compile(copy, folder);
    const { limit, exitCode, stdout, stderr } = await this.#runTool(command, folder);
    if (limit) throw new CompileError(words.compilerOverLimit);
    if (exitCode !== 0) {
      await this.#require([command[0], "--version"], command[0]);
      throw new CompileError(this.#withoutFolders(Buffer.concat([stdout, stderr])).trimEnd());
    }
    const run = language.run(copy, folder, source);
    if (!run) throw new CompileError(words.noMainMethod);
    return run;
  }

  #runTool(command: string[], folder: string): Promise<Ending> {
    return runProcess({ command, folder, wrap: this.#wrap, ...COMPILE_LIMITS });
  }

  /** Tells a fault of the machine or of the wrapper from one of the program. */
  async #require(probe: string[], name: string): Promise<void> {
    const { exitCode, stderr } = await this.#runTool(probe, this.#root.path);
    if (exitCode !== 0) throw new CommandError(words.cannotStart(name, decode(stderr).trim() || "--wrap"));
  }
}

/** A command runs in another folder, so each word of it that is a path from here is made absolute. */
function anchored(word: string, index: number): string {
  const looksLikePath = index === 0 ? /[\\/]/ : /[\\/.]/;
  return looksLikePath.test(word) && existsSync(word) ? resolve(word) : word;
}
