/** What a folder's solution prints for each input, kept in a file beside it until the solution changes. */
import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { withLineEnd } from "../../../format/fields/raw-text.ts";
import { InputError } from "../../../text/faults.ts";
import { CommandError } from "../../errors.ts";
import { progress } from "../../terminal.ts";
import type { Solution } from "../solution.ts";

/** In the folder, so that it travels with it to a server, and is hidden from graded programs as the tests are. */
const FILE = ".answers.json";

const cacheSchema = z.object({ solution: z.string(), answers: z.record(z.string(), z.string()) });

function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("base64url");
}

/** Git may give another machine other line ends. */
function hashOfSource({ source: { entry, files } }: Solution): string {
  const textOf = (name: string): string => Buffer.from(files.get(name) ?? []).toString("latin1");
  const texts = [...files.keys()].sort().map((name) => [name, textOf(name).replaceAll("\r\n", "\n")]);
  return hashOf(JSON.stringify([entry, texts]));
}

export class Answers {
  /** Counts the calls of `ask` that could not be answered yet. */
  misses = 0;
  readonly solution: Solution;
  readonly #path: string;
  /** All three are by the input's hash. */
  readonly #known: Map<string, string>;
  readonly #failures = new Map<string, string>();
  readonly #pending = new Map<string, Promise<void>>();
  readonly #needed = new Set<string>();
  #isSaved = true;

  private constructor(solution: Solution, path: string, known: Record<string, string>) {
    this.solution = solution;
    this.#path = path;
    this.#known = new Map(Object.entries(known));
  }

  /** A cache that can't be read is made again. */
  static async open(folder: string, solution: Solution): Promise<Answers> {
    const path = join(folder, FILE);
    const cache = await readFile(path, "utf8")
      .then((text) => cacheSchema.parse(JSON.parse(text)))
      .catch(() => undefined);
    return new Answers(solution, path, cache?.solution === hashOfSource(solution) ? cache.answers : {});
  }

  async to(tests: readonly { input: string; label?: string }[]): Promise<string[]> {
    const hashes = tests.map(({ input }) => hashOf(input));
    const missing = new Map(hashes.flatMap((hash, index) => (this.#known.has(hash) ? [] : [[hash, tests[index]]])));
    const outputs = await this.solution.runAll([...missing.values()], (done) =>
      progress(`Running ${this.solution.path}: ${done} of ${missing.size}…`),
    );
    for (const [index, hash] of [...missing.keys()].entries()) this.#known.set(hash, withLineEnd(outputs[index]));
    this.#isSaved &&= missing.size === 0;
    for (const hash of hashes) this.#needed.add(hash);
    return hashes.map((hash) => this.#known.get(hash) as string);
  }

  /** `prunes` drops what `to` was not asked for. A folder that can't be written to only makes the next start slower. */
  async save({ prunes }: { prunes: boolean }): Promise<void> {
    if (this.#isSaved) return;
    const answers = Object.fromEntries([...this.#known].filter(([hash]) => !prunes || this.#needed.has(hash)));
    const cache = JSON.stringify({ solution: hashOfSource(this.solution), answers }, undefined, 1);
    await writeFile(this.#path, `${cache}\n`).catch(() => undefined);
    this.#isSaved = true;
  }

  /** For `solve`, which can't wait. Where the answer is not known yet, it starts the run and counts a miss: see `answering`. */
  ask(input: string): string {
    const hash = hashOf(input);
    const [answer, failure] = [this.#known.get(hash), this.#failures.get(hash)];
    if (answer !== undefined) return answer;
    if (failure) throw new InputError([{ code: "no_answer", detail: failure }]);
    this.misses++;
    if (!this.#pending.has(hash)) this.#pending.set(hash, this.#run(hash, input));
    return "";
  }

  async settled(): Promise<void> {
    await Promise.all(this.#pending.values());
  }

  async #run(hash: string, input: string): Promise<void> {
    try {
      this.#known.set(hash, withLineEnd(await this.solution.run(input)));
    } catch (error) {
      this.#failures.set(hash, error instanceof CommandError ? error.message : `${this.solution.path}: ${error}`);
    }
    this.#pending.delete(hash);
  }
}

/**
 * Repeats `action` until it has run with no miss, so that nothing made of a stand-in answer is ever used. One pass finds
 * all the inputs of a suite, which then run side by side.
 */
export async function answering<Result>(all: readonly Answers[], action: () => Promise<Result>): Promise<Result> {
  const misses = (): number => all.reduce((sum, answers) => sum + answers.misses, 0);
  for (;;) {
    const before = misses();
    const result = await action();
    if (misses() === before) return result;
    await Promise.all(all.map((answers) => answers.settled()));
  }
}
