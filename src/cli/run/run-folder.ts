/** Where a program runs. A sandbox is made around one folder, so the two are kept together from a test to the next. */
import { lstatSync, readdirSync, type Stats, unlinkSync } from "node:fs";
import { join } from "node:path";
import { type TemporaryFolder, temporaryFolder } from "./cleanup.ts";
import type { Confinement, Launch } from "./confinement.ts";
import { type Ending, SupervisedProcess } from "./process.ts";

/** So that programs which wait for a second try do not each hold a sandbox. */
const MAX_IDLE_MS = 1000;

export class RunFolder {
  readonly path: string;
  readonly #folder: TemporaryFolder;
  readonly #confinement: Confinement;
  #process: SupervisedProcess | undefined;
  #asStarted: Stats | undefined;
  #idle: NodeJS.Timeout | undefined;

  constructor(parent: string, confinement: Confinement) {
    this.#folder = temporaryFolder(parent);
    this.path = this.#folder.path;
    this.#confinement = confinement;
  }

  async run(launch: Launch): Promise<Ending> {
    this.#process ??= await SupervisedProcess.start(launch, this.#confinement);
    this.#asStarted ??= lstatSync(this.path);
    const ending = await this.#process.run(launch);
    this.#idle = setTimeout(() => this.#process?.close(), MAX_IDLE_MS).unref();
    return ending;
  }

  /** Readies it for another run. False if it can't be made as good as new. */
  clear(): boolean {
    clearTimeout(this.#idle);
    if (!this.#process?.isReady) return false;
    try {
      // A link may have taken its place.
      const { ino, mode } = lstatSync(this.path);
      if (ino !== this.#asStarted?.ino || mode !== this.#asStarted.mode) return false;
      for (const name of readdirSync(this.path)) unlinkSync(join(this.path, name));
      return true;
    } catch {
      // The program has made a subfolder, or removed this one.
      return false;
    }
  }

  remove(): void {
    clearTimeout(this.#idle);
    this.#process?.close();
    this.#folder.remove();
  }
}
