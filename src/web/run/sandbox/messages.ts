/** What the page and a program's worker say to each other. */

/** The first message to a worker. Only Python needs more than the source. */
export interface BuildRequest {
  source: string;
}

export interface PythonFiles {
  wasm: Blob;
  library: Blob;
  /** The memory of an interpreter that has started, and has seen no program. */
  snapshot?: Uint8Array;
}

export interface RunRequest {
  id: string;
  input: string;
  maxBytes: number;
}

export type WorkerRequest = { start: PythonFiles } | { build: BuildRequest } | { run: RunRequest };

/** What a browser lacks, though the student's own computer may have it. */
export type Shortage = "memory" | "stack" | "feature";

export interface RunReply {
  exitCode: number;
  stdout: Uint8Array<ArrayBuffer>;
  stderr: string;
  seconds: number;
  filesWritten: string[];
  limit?: "output_limit" | "memory_limit";
  shortage?: Shortage;
}

/** `printed` is the start of an output, sent early in case the program never ends. */
export type WorkerMessage = { reply: unknown } | { fault: string } | { printed: Uint8Array };
