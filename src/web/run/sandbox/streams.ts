import { STDERR_TAIL_BYTES } from "../../../trial/program.ts";
import type { RunReply } from "./messages.ts";
import type { Send } from "./serve.ts";

/** As much as a report shows of an output that was cut off. */
const EARLY_BYTES = 2000;

/** Bytes that grow at the end. A list of chunks would cost a hundred times as much for a loop that prints one. */
class ByteBuffer {
  length = 0;
  #bytes = new Uint8Array(1024);

  append(chunk: Uint8Array): void {
    const end = this.length + chunk.length;
    if (end > this.#bytes.length) {
      const larger = new Uint8Array(2 * end);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    this.#bytes.set(chunk, this.length);
    this.length = end;
  }

  slice(start = 0): Uint8Array<ArrayBuffer> {
    return this.#bytes.slice(Math.max(0, start), this.length);
  }
}

/** What one run writes. Like the command, it limits each of standard output, standard error and files. */
export class Streams {
  readonly #stdout = new ByteBuffer();
  readonly #stderr = new ByteBuffer();
  readonly #start = performance.now();
  readonly #maxBytes: number;
  readonly #send: Send;
  #fileBytes = 0;

  constructor(maxBytes: number, send: Send) {
    this.#maxBytes = maxBytes;
    this.#send = send;
  }

  get isOverLimit(): boolean {
    return Math.max(this.#stdout.length, this.#stderr.length, this.#fileBytes) > this.#maxBytes;
  }

  print(bytes: Uint8Array): void {
    if (bytes.length > 0 && this.#stdout.length < EARLY_BYTES) this.#send({ printed: bytes.slice(0, EARLY_BYTES) });
    this.#stdout.append(bytes);
  }

  printError(bytes: Uint8Array): void {
    this.#stderr.append(bytes);
  }

  countFileBytes(bytes: number): void {
    this.#fileBytes += bytes;
  }

  /** `written` is the file `<id>.out`, which takes the place of standard output unless it is empty. */
  reply(exitCode: number, written?: Uint8Array, filesWritten: string[] = []): RunReply {
    return {
      exitCode,
      stdout: written?.length && !this.isOverLimit ? written.slice() : this.#stdout.slice(),
      stderr: new TextDecoder().decode(this.#stderr.slice(this.#stderr.length - STDERR_TAIL_BYTES)),
      seconds: (performance.now() - this.#start) / 1000,
      filesWritten,
      limit: this.isOverLimit ? "output_limit" : undefined,
    };
  }
}
