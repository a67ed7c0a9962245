/** Downloads what the sandbox needs, once, since the sandbox itself has no network. */
import { describeSize } from "../parts/labels.ts";
import { runWords } from "./words.ts";

type FileName = "sandbox.html" | "javascript.js" | "python.js" | "python.wasm" | "python-library.zip";

/** From the build. A version in the URL lets a browser keep the file for good. */
declare const RUNTIME_FILES: Record<FileName, { version: string; bytes: number }>;

/** A slow line may take minutes in all, so only silence counts. */
const SILENCE_MS = 30_000;

/** The runner could not be loaded or started. Trying again may help. */
export class LoadFailure extends Error {
  constructor(cause: string) {
    super(runWords.cannotLoad(cause));
  }
}

const downloaded = new Map<FileName, Blob>();

export function urlOf(name: FileName): string {
  return new URL(`${name}?v=${RUNTIME_FILES[name].version}`, import.meta.url).href;
}

async function download(name: FileName, signal: AbortSignal, onBytes: (bytes: number) => void): Promise<Blob> {
  const controller = new AbortController();
  const stop = (): void => controller.abort(new Error(runWords.noReply));
  signal.addEventListener("abort", stop, { signal: controller.signal });
  let timer = setTimeout(stop, SILENCE_MS);
  try {
    const { ok, status, body } = await fetch(urlOf(name), { signal: controller.signal });
    if (!ok || !body) throw new Error(`HTTP ${status}`);
    const chunks: BlobPart[] = [];
    const reader = body.getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(stop, SILENCE_MS);
      chunks.push(next.value);
      onBytes(next.value.length);
    }
    const file = new Blob(chunks);
    downloaded.set(name, file);
    return file;
  } catch (error) {
    signal.throwIfAborted();
    throw new LoadFailure((error as Error).message);
  } finally {
    clearTimeout(timer);
  }
}

export function downloadAll(
  names: FileName[],
  signal: AbortSignal,
  progress: (doing: string) => void,
): Promise<Blob[]> {
  const total = names.reduce((sum, name) => sum + (downloaded.has(name) ? 0 : RUNTIME_FILES[name].bytes), 0);
  let received = 0;
  function count(bytes: number): void {
    received += bytes;
    progress(runWords.downloading(describeSize(received), describeSize(total)));
  }
  if (total > 0) count(0);
  return Promise.all(names.map((name) => downloaded.get(name) ?? download(name, signal, count)));
}
