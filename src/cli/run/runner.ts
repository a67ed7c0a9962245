import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { encode } from "../../text/encoding.ts";
import { CPU_SECONDS } from "../../trial/limits.ts";
import { CompileError } from "../../trial/program.ts";
import { CommandError } from "../errors.ts";
import { words } from "../words.ts";
import { type Confinement, unconfined } from "./confinement.ts";
import type { ProgrammingLanguage, Toolchain } from "./languages/language.ts";
import { EXTENSIONS, languagesOf } from "./languages.ts";
import type { RunFlags } from "./options.ts";
import { type BuildVariant, LocalProgram, type ProgramSettings } from "./program.ts";
import type { Source } from "./source.ts";
import { requireExecutable } from "./toolchain.ts";

const EMPTY_PROGRAM_SECONDS = 30;

/** Builds programs under one set of flags. */
export class Runner {
  readonly #flags: RunFlags;
  readonly #confinement: Confinement;
  readonly #toolchains = new Map<ProgrammingLanguage, Promise<Toolchain>>();
  readonly #proofs = new Map<ProgrammingLanguage, Promise<void>>();

  private constructor(flags: RunFlags, confinement: Confinement) {
    this.#flags = flags;
    this.#confinement = confinement;
  }

  /** Throws if the flags ask for a sandbox, and none works. `hidden` are the user's paths that no program may see. */
  static async open(flags: RunFlags, hidden: (string | undefined)[] = []): Promise<Runner> {
    if (!flags.sandbox || flags.wrap) return new Runner(flags, unconfined(flags.wrap));
    const { openSandbox } = await import("./sandbox/index.ts");
    return new Runner(flags, await openSandbox(hidden.filter((path) => path !== undefined)));
  }

  /** Throws a `CompileError` if the source is at fault, and another error if the machine is. */
  async build(source: Source | { command: string[] }, variant: BuildVariant = {}): Promise<LocalProgram> {
    if ("command" in source) {
      const command = source.command.map(anchored);
      if (!this.#flags.wrap) requireExecutable(command[0]);
      return LocalProgram.ofCommand(command, this.#settingsFor(undefined));
    }
    let fault: Error = new CommandError(words.unknownLanguage(source.entry, EXTENSIONS.join(" ")));
    for (const language of languagesOf(source.entry)) {
      const settings = { ...this.#settingsFor(language), ...variant, requireToolchain: () => this.#prove(language) };
      try {
        return await LocalProgram.build(source, await this.#toolchainOf(language), settings);
      } catch (error) {
        if (!(error instanceof CompileError)) throw error;
        fault = error;
      }
    }
    throw fault;
  }

  #settingsFor(language: ProgrammingLanguage | undefined): ProgramSettings {
    const { timeLimit = language?.timeLimit ?? CPU_SECONDS.native, memoryLimit } = this.#flags;
    return { timeLimit, memoryLimit, confinement: this.#confinement, language };
  }

  #toolchainOf(language: ProgrammingLanguage): Promise<Toolchain> {
    const toolchain = this.#toolchains.get(language) ?? language.findToolchain(this.#confinement.kind === "wrap");
    this.#toolchains.set(language, toolchain);
    return toolchain;
  }

  #prove(language: ProgrammingLanguage): Promise<void> {
    const proof = this.#proofs.get(language) ?? this.#runEmptyProgram(language);
    this.#proofs.set(language, proof);
    return proof;
  }

  /** Tells a broken toolchain, wrong flags or a wrong wrapper from a broken program. */
  async #runEmptyProgram(language: ProgrammingLanguage): Promise<void> {
    const entry = `empty${language.extensions[0]}`;
    const source = { entry, files: new Map([[entry, encode(language.emptyProgram)]]) };
    const settings = { ...this.#settingsFor(language), timeLimit: EMPTY_PROGRAM_SECONDS };
    const fail = (cause: string): never => {
      throw new CommandError(words.brokenToolchain(language.name, cause.trim()));
    };
    const program = await LocalProgram.build(source, await this.#toolchainOf(language), settings).catch((error) =>
      fail(error instanceof CompileError ? error.summary : error.message),
    );
    const { exitCode, signal, stderr, stdout } = await program.run("empty", "").finally(() => program.remove());
    if (exitCode !== 0) fail(stderr || Buffer.from(stdout).toString() || `${signal ?? exitCode}`);
  }
}

/** A command runs in another folder, so each word of it that is a path from here is made absolute. */
function anchored(word: string, index: number): string {
  const looksLikePath = index === 0 ? /[\\/]/ : /[\\/.]/;
  return looksLikePath.test(word) && existsSync(word) ? resolve(word) : word;
}
