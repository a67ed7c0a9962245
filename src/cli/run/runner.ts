import type { RunFlags } from "./options.ts";
import { LocalProgram } from "./program.ts";
import type { Source } from "./source.ts";

export class Runner {
  readonly #flags: RunFlags;

  private constructor(flags: RunFlags) {
    this.#flags = flags;
  }

  static async open(flags: RunFlags, _hidden: (string | undefined)[] = []): Promise<Runner> {
    return new Runner(flags);
  }

  build(source: Source | { command: string[] }): Promise<LocalProgram> {
    return LocalProgram.build(source, this.#flags);
  }
}
