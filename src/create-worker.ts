/** The face of "answerkey/worker". */
import type { Hono } from "hono";
import { apiApp } from "./http/app.ts";
import type { StoredSpec } from "./http/routes/spec.ts";
import { type AccessLevel, type AppSettings, accessLevelIn, type HostSettings } from "./http/settings.ts";
import { isOn, type LtiBindings, ltiApp } from "./lti/index.ts";
import type { Problem } from "./problem/problem.ts";
import { warmUp } from "./warm-up.ts";

export { LtiStore } from "./lti/store/index.ts";
/** @internal For the Worker that `answerkey build` writes. */
export { storedProblem } from "./problem/stored/index.ts";

/** Every binding is optional. */
interface Bindings extends LtiBindings {
  ASSETS?: Fetcher;
  API_KEYS?: string;
  STUDENT_KEYS?: string;
  PUBLIC_ACCESS?: string;
  /** Takes the place of `PUBLIC_ACCESS` while LTI is on. */
  LTI_PUBLIC_ACCESS?: string;
  RATE_LIMITER?: RateLimit;
  /** The `period` of the rate limit, which the binding does not tell. */
  RATE_LIMIT_SECONDS?: number | string;
}

interface Course {
  problems: readonly Problem[];
  /** What everyone gets while the Worker has no keys, no `PUBLIC_ACCESS` and no LTI. By default, verdicts. */
  defaultAccess?: AccessLevel;
  /** @internal Their OpenAPI document, which `answerkey build` stores. */
  spec?: StoredSpec;
}

function publicAccessIn(env: Bindings, defaultAccess: AccessLevel): AccessLevel | undefined {
  // With LTI, solve would give a student full marks, and check would be a way round the limit on attempts.
  if (isOn(env as LtiBindings)) return accessLevelIn(env.LTI_PUBLIC_ACCESS) ?? "statements";
  return accessLevelIn(env.PUBLIC_ACCESS) ?? (env.API_KEYS?.trim() ? undefined : defaultAccess);
}

function settingsIn(env: Bindings, defaultAccess: AccessLevel): HostSettings {
  const { ASSETS, API_KEYS, STUDENT_KEYS, RATE_LIMITER, RATE_LIMIT_SECONDS } = env;
  return {
    apiKeys: API_KEYS,
    studentKeys: STUDENT_KEYS,
    publicAccess: publicAccessIn(env, defaultAccess),
    rateLimit: RATE_LIMITER && {
      allow: async (key) => (await RATE_LIMITER.limit({ key })).success,
      addressOf: (request) => request.headers.get("CF-Connecting-IP") ?? "unknown",
      retryAfterSeconds: Number(RATE_LIMIT_SECONDS) || 10,
    },
    async readAsset(name): Promise<Uint8Array | undefined> {
      const response = await ASSETS?.fetch(`https://assets.invalid/${name}`);
      return response?.ok ? response.bytes() : undefined;
    },
  };
}

/**
 * The whole Worker, LTI included, as a Hono app: export it as the default, beside `LtiStore`. It reads its secrets and
 * bindings from each request's `env`, since an isolate can outlive a change to them.
 *
 * @throws RangeError if the problems can't be served together.
 */
export function createWorker({ problems, defaultAccess = "verdicts", spec }: Course): Hono {
  const settings: AppSettings = { fromEnv: (env: Bindings) => settingsIn(env, defaultAccess) };
  const app = apiApp(problems, settings, spec).route("/lti", ltiApp(problems, settings));
  warmUp(app, problems);
  return app;
}
