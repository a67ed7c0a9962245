/** The API as its callers see it. The command and the pages each have their own way to reach it. */
import type { Fault } from "../text/faults.ts";

export type SearchParams = Record<string, string | number | undefined>;

/** A GET, or a POST of `body`. Both throw an `ApiFailure` for every error. */
export interface ApiClient {
  text(path: string, query?: SearchParams, body?: BodyInit): Promise<string>;
  json<Reply>(path: string, query?: SearchParams, body?: BodyInit): Promise<Reply>;
}

/** Made from an RFC 9457 reply. It has no kind if the reply was not the API's, and no status either if none came. */
export class ApiFailure extends Error {
  /** The end of the reply's `type`, such as "rate-limited". */
  readonly kind?: string;
  readonly status?: number;
  readonly faults: Fault[];

  constructor(reply: { type?: string; detail?: string; status?: number; errors?: Fault[] }) {
    super(reply.detail);
    this.kind = reply.type?.split(":").at(-1);
    this.status = reply.status;
    this.faults = reply.errors ?? [];
  }
}

/** For `catch`: gives nothing where the API itself answered with one of these statuses. */
export function unless(...statuses: number[]): (error: unknown) => undefined {
  return (error) => {
    if (!(error instanceof ApiFailure && error.kind && statuses.includes(error.status ?? 0))) throw error;
  };
}

export function pathOf(id: string, route = ""): string {
  return `/v1/problems/${encodeURIComponent(id)}${route}`;
}

export function withQuery(path: string, query: SearchParams): string {
  const given = Object.entries(query).flatMap<[string, string]>(([name, value]) =>
    value === undefined ? [] : [[name, `${value}`]],
  );
  return given.length > 0 ? `${path}${path.includes("?") ? "&" : "?"}${new URLSearchParams(given)}` : path;
}
