import type { Problem } from "../problem/problem.ts";

export interface RateLimit {
  /** Counts one request of a client, and says whether it may go on. */
  allow(client: string): Promise<boolean>;
  /** A client's address. It must come from something that the client can't forge. */
  addressOf(request: Request): string;
  retryAfterSeconds: number;
}

/** From least to most. `verdicts` adds inputs and judging to the statements; `answers` adds tests and solutions too. */
const ACCESS_LEVELS = ["statements", "verdicts", "answers"] as const;
export type AccessLevel = (typeof ACCESS_LEVELS)[number];

/** The level that a variable names, if it is set. A misspelt one opens nothing. */
export function accessLevelIn(variable: string | undefined): AccessLevel | undefined {
  const name = variable?.trim().toLowerCase();
  return name ? (ACCESS_LEVELS.find((level) => level === name) ?? "statements") : undefined;
}

/** What the host provides. Each is optional: without it, the app serves all that doesn't need it. */
export interface HostSettings {
  /** Comma-separated. When set, each route that gives answers away needs one of them as a bearer token. */
  apiKeys?: string;
  /** Comma-separated. These get inputs and verdicts, but never an answer. They close the server as `apiKeys` do. */
  studentKeys?: string;
  /**
   * The most that a caller with no key gets: by default statements where there are keys, and otherwise answers.
   * Whatever it says, `apiKeys` close the answers, and `studentKeys` the verdicts too.
   */
  publicAccess?: AccessLevel;
  rateLimit?: RateLimit;
  /** Gives the bytes of a built static file by its name, or undefined if there is no such file. */
  readAsset?: (name: string) => Promise<Uint8Array | undefined>;
}

export interface AppSettings extends HostSettings {
  /** By default, the built-in ones. */
  problems?: readonly Problem[];
  /** Settings from each request's `env`, which win over the others unless they are unset or blank. */
  fromEnv?(env: unknown): HostSettings;
}

export function settingsFor(fixed: AppSettings, env: object): HostSettings {
  const given = fixed.fromEnv?.(env) ?? {};
  return {
    // A binding that is unset or blank must not open a server that has fixed keys.
    apiKeys: given.apiKeys?.trim() || fixed.apiKeys,
    studentKeys: given.studentKeys?.trim() || fixed.studentKeys,
    publicAccess: given.publicAccess || fixed.publicAccess,
    rateLimit: given.rateLimit ?? fixed.rateLimit,
    readAsset: given.readAsset ?? fixed.readAsset,
  };
}
