/** The one way to the problems: the API, on a server or inside this process. */
import { setTimeout as sleep } from "node:timers/promises";
import { type ApiClient, ApiFailure, type SearchParams, withQuery } from "../trial/api.ts";
import { localApi } from "./course/index.ts";
import { CommandError } from "./errors.ts";
import { words } from "./words.ts";

export interface ApiFlags {
  url?: string;
  problems?: string;
}

const REPLY_TIMEOUT_MS = 60_000;
const MAX_RATE_LIMIT_WAITS = 6;
const MAX_WAIT_SECONDS = 60;

type Fetch = (url: string, init: RequestInit) => Response | Promise<Response>;

export class Api implements ApiClient {
  readonly #base: string;
  readonly #send: Fetch;
  readonly #key: string | undefined;

  private constructor(base: string, send: Fetch, key?: string) {
    this.#base = base.replace(/\/+$/, "");
    this.#send = send;
    this.#key = key;
  }

  /** `ids` are the problems that the command is about, if not all. */
  static async open({ url, problems }: ApiFlags, ids?: readonly string[]): Promise<Api> {
    if (url && !problems) return new Api(url, fetch, keyInEnvironment());
    return new Api("http://localhost", await localApi(problems, ids));
  }

  /** A GET, or a POST of `body`. It throws for every error, and waits out the rate limit and a busy server. */
  async call(path: string, query: SearchParams = {}, body?: BodyInit): Promise<{ headers: Headers; bytes: Buffer }> {
    const url = this.#base + withQuery(path, query);
    for (let waits = 0; ; waits++) {
      const { status, headers, bytes } = await this.#exchange(url, body);
      if (status === 200) return { headers, bytes };
      const isPassing = status === 429 || (status === 503 && headers.has("Retry-After"));
      if (!isPassing || waits === MAX_RATE_LIMIT_WAITS) throw this.#errorOf(status, headers, bytes);
      await sleep(1000 * Math.min(Number(headers.get("Retry-After")) || 1, MAX_WAIT_SECONDS));
    }
  }

  async text(path: string, query?: SearchParams, body?: BodyInit): Promise<string> {
    return (await this.call(path, query, body)).bytes.toString();
  }

  async json<Reply>(path: string, query?: SearchParams, body?: BodyInit): Promise<Reply> {
    const { headers, bytes } = await this.call(path, query, body);
    if (!headers.get("Content-Type")?.startsWith("application/json")) throw this.#errorOf(200, headers, bytes);
    return JSON.parse(bytes.toString());
  }

  async #exchange(url: string, body?: BodyInit): Promise<{ status: number; headers: Headers; bytes: Buffer }> {
    try {
      const response = await this.#send(url, {
        method: body === undefined ? "GET" : "POST",
        headers: this.#key ? { Authorization: `Bearer ${this.#key}` } : {},
        body,
        signal: AbortSignal.timeout(REPLY_TIMEOUT_MS),
      });
      return { status: response.status, headers: response.headers, bytes: Buffer.from(await response.arrayBuffer()) };
    } catch (error) {
      const { message, code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
      throw new ApiFailure({ detail: words.unreachable(this.#base, message || `${code}`) });
    }
  }

  #errorOf(status: number, headers: Headers, bytes: Buffer): ApiFailure {
    if (!headers.get("Content-Type")?.startsWith("application/problem+json")) {
      return new ApiFailure({ status, detail: words.notOurServer(this.#base, status) });
    }
    const reply = JSON.parse(bytes.toString());
    return new ApiFailure(status === 401 ? { ...reply, detail: this.#key ? words.wrongKey : words.needsKey } : reply);
  }
}

function keyInEnvironment(): string | undefined {
  const key = process.env.ANSWERKEY_KEY?.trim();
  // No header can hold it, and the error from fetch would quote it.
  if (key && /[^ -~]/.test(key)) throw new CommandError(words.wrongKey);
  return key;
}
