/** Starts Python. Only the first start is slow: later ones begin from a snapshot of its memory. */
import { Sandbox } from "./sandbox.ts";

let snapshot: Uint8Array | undefined;
/** A Python that has seen no program, started while the student reads the last report. */
let spare: Promise<Sandbox> | undefined;

async function start([code, wasm, library]: Blob[]): Promise<Sandbox> {
  const sandbox = new Sandbox();
  try {
    await sandbox.startWorker(await code.text());
    snapshot = (await sandbox.ask<Uint8Array | undefined>({ start: { wasm, library, snapshot } })) ?? snapshot;
    return sandbox;
  } catch (error) {
    sandbox.close();
    throw error;
  }
}

export async function takePython(files: Blob[]): Promise<Sandbox> {
  const waiting = spare;
  spare = undefined;
  const sandbox = await waiting?.catch(() => undefined);
  // Another program, or a phone that was short of memory, may have ended its process.
  if (sandbox && !(await sandbox.hasCrashed())) return sandbox;
  sandbox?.close();
  return start(files);
}

/** For one that was stopped before it saw its program, so that a slow first start is not made twice. */
export function keepAsSpare(starting: Promise<Sandbox>): void {
  const older = spare;
  spare = starting;
  // Whoever takes it starts another if it failed.
  starting.catch(() => {});
  older?.then((sandbox) => sandbox.close()).catch(() => {});
}

export function startSpare(files: Blob[]): void {
  if (snapshot && !spare) keepAsSpare(start(files));
}
