/** Runs Python programs, with the interpreter that `PYTHON` names. */
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export interface Job {
  /** An absolute path. The job runs in its folder. */
  program: string;
  stdin: string | Uint8Array;
  args?: string[];
  /** By the name after `RLIMIT_`. */
  limits?: Record<string, number>;
}

export interface Outcome {
  /** The exit code, or minus the signal. */
  status: number;
  stdout: string;
  stderr: string;
  /** That of its children too. */
  cpuSeconds: number;
  clockSeconds: number;
}

export const PYTHON = process.env.PYTHON ?? "python3";

const BATCH = fileURLToPath(new URL("batch.py", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "answerkey-exports-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function newFolder(): string {
  return mkdtempSync(join(scratch, "job-"));
}

/** Gives the file's path. */
export function save(name: string, content: string | Uint8Array, folder = newFolder()): string {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export async function runAll(jobs: readonly Job[]): Promise<Outcome[]> {
  if (jobs.length === 0) throw new Error("There is nothing to run.");
  const encoded = jobs.map((job) => ({
    args: [],
    limits: {},
    ...job,
    stdin: Buffer.from(job.stdin).toString("base64"),
  }));
  const file = save("jobs.json", JSON.stringify(encoded));
  // Isolated and without site packages, so that a program finds the standard library and nothing else.
  const { stdout } = await promisify(execFile)(PYTHON, ["-BIS", BATCH, file], { maxBuffer: 2 ** 28 });
  return JSON.parse(stdout);
}
