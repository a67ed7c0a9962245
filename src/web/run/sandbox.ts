/**
 * The page's side of the sandbox: a hidden frame with an opaque origin and no network, whose worker runs a program. A
 * worker alone would share the page's process, which Chromium ends when any script in it runs out of memory.
 */
import { LoadFailure, urlOf } from "./runtime-files.ts";
import type { WorkerMessage, WorkerRequest } from "./sandbox/messages.ts";

const ANSWER_MS = 3000;

export class Sandbox {
  readonly #frame = document.createElement("iframe");
  readonly #loaded: Promise<unknown>;
  #port: MessagePort | undefined;

  constructor() {
    this.#frame.hidden = true;
    this.#frame.sandbox.add("allow-scripts");
    this.#frame.src = urlOf("sandbox.html");
    this.#loaded = new Promise((resolve) => this.#frame.addEventListener("load", resolve));
    document.body.append(this.#frame);
  }

  #post(code?: string): MessagePort {
    const { port1, port2 } = new MessageChannel();
    this.#frame.contentWindow?.postMessage(code, "*", [port2]);
    return port1;
  }

  /** It takes the place of the one before. */
  async startWorker(code: string): Promise<void> {
    await this.#loaded;
    this.#port?.close();
    this.#port = this.#post(code);
  }

  /** It never settles if the program never ends. A program can forge the reply, so check what you use of it. */
  ask<Reply>(request: WorkerRequest, onPrint?: (bytes: Uint8Array) => void): Promise<Reply> {
    const port = this.#port as MessagePort;
    return new Promise((resolve, reject) => {
      port.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
        if ("printed" in data) return onPrint?.(data.printed);
        port.onmessage = null;
        if ("reply" in data) resolve(data.reply as Reply);
        else reject(new LoadFailure(String(data.fault)));
      };
      port.postMessage(request);
    });
  }

  /** No event tells of a frame's crash, but a frame that is alive answers even while its worker is busy. */
  hasCrashed(): Promise<boolean> {
    return new Promise((resolve) => {
      this.#post().onmessage = () => resolve(false);
      setTimeout(resolve, ANSWER_MS, true);
    });
  }

  close(): void {
    this.#port?.close();
    this.#frame.remove();
  }
}
