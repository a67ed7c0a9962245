/** The one way to the problems: the API, on a server or inside this process. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Fault } from "../text/faults.ts";
import { problemsAt } from "./course/index.ts";
import { CommandError } from "./errors.ts";
import { words } from "./words.ts";

export type Query = Record<string, string | number | undefined>;

export interface ApiFlags {
  url?: string;
  problems?: string;
}

const REPLY_TIMEOUT_MS = 60_000;
const MAX_RATE_LIMIT_WAITS = 6;
const MAX_WAIT_SECONDS = 60;

export class ApiFailure extends CommandError {}

/** An error that the API itself gave. */
export class Refusal extends ApiFailure {
  readonly status: number;
  readonly faults: Fault[];

  constructor(status: number, detail: string, faults: Fault[] = []) {
    super(detail);
    this.status = status;
    this.faults = faults;
  }
}

/** For `catch`: gives nothing for a refusal with one of these statuses. */
export function unless(...statuses: number[]): (error: unknown) => undefined {
  return (error) => {
    if (!(error instanceof Refusal && statuses.includes(error.status))) throw error;
  };
}

type Send = (url: string, init: RequestInit) => Response | Promise<Response>;

export class Api {
  readonly #base: string;
  readonly #send: Send;
  readonly #key: string | undefined;

  private constructor(base: string, send: Send, key?: string) {
    this.#base = base.replace(/\/+$/, "");
    this.#send = send;
    this.#key = key;
  }

  static async open({ url, problems }: ApiFlags): Promise<Api> {
    if (url && !problems) return new Api(url, fetch, keyInEnvironment());
    const { createApp } = await import("../app.ts");
    return new Api("http://localhost", createApp({ problems: await problemsAt(problems) }).request);
  }

  /** A GET, or a POST of `body`. It throws for every error, and waits out the rate limit. */
  async call(path: string, query: Query = {}, body?: BodyInit): Promise<{ headers: Headers; bytes: Buffer }> {
    const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]]));
    const url = `${this.#base}${path}${given.length > 0 ? `?${new URLSearchParams(given)}` : ""}`;
    for (let waits = 0; ; waits++) {
      const { status, headers, bytes } = await this.#exchange(url, body);
      if (status === 200) return { headers, bytes };
      if (status !== 429 || waits === MAX_RATE_LIMIT_WAITS) throw this.#errorOf(status, headers, bytes);
      await sleep(1000 * Math.min(Number(headers.get("Retry-After")) || 1, MAX_WAIT_SECONDS));
    }
  }

  async json<Reply>(path: string, query?: Query, body?: BodyInit): Promise<Reply> {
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
      throw new ApiFailure(words.unreachable(this.#base, message || `${code}`));
    }
  }

  #errorOf(status: number, headers: Headers, bytes: Buffer): ApiFailure {
    if (!headers.get("Content-Type")?.startsWith("application/problem+json")) {
      return new ApiFailure(words.notOurServer(this.#base, status));
    }
    if (status === 401) return new Refusal(status, this.#key ? words.wrongKey : words.needsKey);
    const { detail, errors } = JSON.parse(bytes.toString());
    return new Refusal(status, detail, errors);
  }
}

function keyInEnvironment(): string | undefined {
  const key = process.env.ANSWERKEY_KEY?.trim();
  // No header can hold it, and the error from fetch would quote it.
  if (key && /[^ -~]/.test(key)) throw new CommandError(words.wrongKey);
  return key;
}

export function pathOf(id: string, route = ""): string {
  return `/v1/problems/${encodeURIComponent(id)}${route}`;
}
