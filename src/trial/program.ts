/** All that a trial asks of a student's program, whether it runs as a process or in a page. */
export interface Program {
  /** In seconds, for each run. */
  readonly timeLimit: number;
  /** The input is both on standard input and in `<id>.in`. The output is `<id>.out`, if the program wrote to that. */
  run(id: string, input: string): Promise<Execution>;
}

/** How one run ended. */
export interface Execution {
  limit?: "time_limit" | "output_limit";
  exitCode?: number;
  signal?: string;
  stdout: Uint8Array<ArrayBuffer>;
  /** Its last `STDERR_TAIL_BYTES`, with the program's files named as their author knows them. */
  stderr: string;
  seconds: number;
}

export const STDERR_TAIL_BYTES = 2000;
/** An input and its output must fit one request of 8 MiB. */
export const MAX_CASE_BYTES = 8 * 1024 * 1024 - 4096;

export class CompileError extends Error {
  /** The line that gives the cause. Compilers also quote the source, mostly indented, and a linker gives it before its "error". */
  get summary(): string {
    return /^(?=\S).*(?:error: |undefined reference).*/im.exec(this.message.slice(0, 5000))?.[0] ?? this.message;
  }
}
