import type { ExceededLimit } from "../../trial/program.ts";
import { type ProcessUsage, proportionalBytes } from "./usage.ts";

export interface RunLimits {
  /** Of CPU time. */
  seconds: number;
  memoryMb: number;
  /** For each of standard output, standard error and the files in its folder. */
  maxBytes: number;
  stackMb?: number;
}

export const SAMPLE_SECONDS = 0.05;
/** In a Linux sandbox the kernel holds to it, and counts threads too. */
export const MAX_PROCESSES = 128;
/** How much longer than its time limit a program may spend asleep. */
const EXTRA_WAIT_SECONDS = 1;

/** Adds up samples of a program's processes. The time that they spend waiting for a core counts for nothing. */
export class Meter {
  megabytes = 0;
  #secondsAsleep = 0;
  /** By process, so that a child's time stays counted though nobody waits for it. */
  readonly #cpuSeconds = new Map<number, number>();
  readonly #limits: RunLimits;

  constructor(limits: RunLimits) {
    this.#limits = limits;
  }

  get seconds(): number {
    return [...this.#cpuSeconds.values()].reduce((sum, seconds) => sum + seconds, 0);
  }

  /** Takes the program's first process first. Gives the limit that it has passed, if any. */
  add(processes: ProcessUsage[]): ExceededLimit | undefined {
    const limits = this.#limits;
    for (const [index, { pid, seconds, isRunnable }] of processes.entries()) {
      // A child that is seen at work stands for the short-lived ones between two samples.
      const least = index > 0 && isRunnable ? SAMPLE_SECONDS / processes.length : 0;
      this.#cpuSeconds.set(pid, Math.max(seconds, least, this.#cpuSeconds.get(pid) ?? 0));
    }
    const megabytesBy = (bytesOf: (usage: ProcessUsage) => number): number =>
      processes.reduce((sum, usage) => sum + bytesOf(usage), 0) / 2 ** 20;
    const resident = megabytesBy(({ bytes }) => bytes);
    const isShared = resident > limits.memoryMb && processes.length > 1;
    this.megabytes = Math.max(this.megabytes, isShared ? megabytesBy(proportionalBytes) : resident);
    if (processes.length > 0 && !processes.some(({ isRunnable }) => isRunnable)) this.#secondsAsleep += SAMPLE_SECONDS;

    if (this.megabytes > limits.memoryMb) return "memory_limit";
    if (this.seconds > limits.seconds) return "time_limit";
    if (processes.length > MAX_PROCESSES) return "process_limit";
    return this.#secondsAsleep > limits.seconds + EXTRA_WAIT_SECONDS ? "wait_limit" : undefined;
  }
}
