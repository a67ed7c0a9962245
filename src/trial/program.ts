/** All that a trial asks of a student's program, whether it runs as a process or in a page. */
export interface Program {
  /** In seconds, for each run. */
  readonly timeLimit: number;
  /** In MB, where it is ours to set. */
  readonly memoryLimit?: number;
  /** Its source file, if that is not UTF-8. */
  readonly misencodedFile?: string;
  /** Only for a function that is called. */
  readonly called?: Called;
  /** The input is both on standard input and in `<id>.in`. The output is `<id>.out`, if the program wrote to that. */
  run(id: string, input: string): Promise<Execution>;
}

export type CallLanguage = "python" | "javascript";

export interface Called {
  name: string;
  language: CallLanguage;
}

/** `wait_limit` is for a program that sleeps, and so uses no time. */
export type ExceededLimit = "time_limit" | "wait_limit" | "memory_limit" | "output_limit" | "process_limit";

/** How one run ended. */
export interface Execution {
  limit?: ExceededLimit;
  exitCode?: number;
  signal?: string;
  stdout: Uint8Array<ArrayBuffer>;
  /** Its last `STDERR_TAIL_BYTES`, with the program's files named as their author knows them. */
  stderr: string;
  seconds: number;
  /** The most memory that it held, where that is known. */
  megabytes?: number;
  /** Those in its folder that were not taken as its output. */
  filesWritten?: string[];
  /** Of a function: the start of what it printed, and why it gave no value back, if it neither crashed nor met a limit. */
  printed?: string;
  fault?: string;
}

export const STDERR_TAIL_BYTES = 2000;
export { MAX_CASE_BYTES } from "../judge/comparison.ts";

/** Compilers also quote the source, mostly indented, and a linker gives the cause before its "error". */
function firstErrorIn(report: string): string {
  return /^(?=\S).*(?:error: |undefined reference|multiple definition).*/im.exec(report.slice(0, 5000))?.[0] ?? report;
}

export class CompileError extends Error {
  /** One line that gives the cause. */
  readonly summary: string;

  /** `cause` is for one that the compiler's report does not make plain. */
  constructor(report: string, cause?: string) {
    super(cause ? `${cause}\n\n${report}` : report);
    this.summary = cause ?? firstErrorIn(report);
  }
}
