/** An author's own program, which is trusted, and so runs with their rights. */

import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { clip } from "../../text/clip.ts";
import type { InputError } from "../../text/faults.ts";
import type { Signature } from "../../text/literal.ts";
import { crashCause, limitCause } from "../../trial/causes.ts";
import { CompileError } from "../../trial/program.ts";
import { type BuiltProgram, build } from "../call.ts";
import { CommandError } from "../errors.ts";
import { Runner } from "../run/runner.ts";
import type { Source } from "../run/source.ts";
import { textOf } from "./folder/files.ts";

export const SOLUTION_SECONDS = 10;
const MEMORY_MB = 2048;
const SHOWN_LENGTH = 200;

const inTurn = pLimit(availableParallelism());

export function excerpt(text: string): string {
  return JSON.stringify(clip(text, SHOWN_LENGTH));
}

/** The program is at fault, and not the machine. */
export class SolutionError extends CommandError {
  readonly fault: string;

  constructor(path: string, fault: string) {
    super(`${path}: ${fault}`);
    this.fault = fault;
  }
}

export class Solution {
  readonly path: string;
  readonly source: Source;
  readonly #id: string;
  readonly #timeLimit: number;
  readonly #signature: Signature | undefined;
  #program: Promise<BuiltProgram> | undefined;

  /** It is built only when it is first run. It may read `<id>.in` and write `<id>.out`, as a student's program may. */
  constructor(path: string, source: Source, id: string, timeLimit: number, signature?: Signature) {
    this.#signature = signature;
    this.path = path;
    this.source = source;
    this.#id = id;
    this.#timeLimit = timeLimit;
  }

  /** What it prints. `label` names the input in an error. */
  run(input: string, label = excerpt(input)): Promise<string> {
    return inTurn(async () => {
      this.#program ??= this.#build();
      const program = await this.#program;
      const fail = (cause: string): never => {
        throw new SolutionError(this.path, `It fails on ${label}. ${cause}`);
      };
      const execution = await program.run(this.#id, input).catch((error) => {
        if (error instanceof CompileError) fail(error.message);
        throw error;
      });
      const { limit, exitCode, stdout, fault } = execution;
      if (fault) fail(fault);
      if (limit || exitCode !== 0) fail(limit ? limitCause(limit, program) : crashCause(execution, false));
      try {
        return textOf(stdout);
      } catch (error) {
        return fail(`What it prints is not text. ${(error as InputError).message}`);
      }
    });
  }

  /** Stops at the first input that it fails on, once the runs under way have ended. */
  async runAll(tests: readonly { input: string; label?: string }[], onRun?: (done: number) => void): Promise<string[]> {
    const outputs: string[] = [];
    const failures = new Map<number, unknown>();
    let done = 0;
    await pLimit(availableParallelism()).map(tests, async ({ input, label }, index) => {
      if (failures.size > 0) return;
      try {
        outputs[index] = await this.run(input, label);
        onRun?.(++done);
      } catch (error) {
        failures.set(index, error);
      }
    });
    if (failures.size > 0) throw failures.get(Math.min(...failures.keys()));
    return outputs;
  }

  /** Removes what was built. A later run builds it again. */
  async close(): Promise<void> {
    const program = this.#program;
    this.#program = undefined;
    (await program?.catch(() => undefined))?.remove();
  }

  async #build(): Promise<BuiltProgram> {
    const runner = await Runner.open({ timeLimit: this.#timeLimit, memoryLimit: MEMORY_MB });
    return build(runner, this.source, this.#signature).catch((error: Error) => {
      if (error instanceof CompileError) throw new SolutionError(this.path, `It does not compile.\n${error.message}`);
      throw error instanceof CommandError ? new CommandError(`${this.path}: ${error.message}`) : error;
    });
  }
}
