/** The face of "answerkey/worker". */
import type { Hono } from "hono";
import { apiApp } from "./http/app.ts";
import type { AppSettings, HostSettings } from "./http/settings.ts";
import { ltiApp } from "./lti/index.ts";
import type { Problem } from "./problem/problem.ts";
import { warmUp } from "./warm-up.ts";

export { LtiStore } from "./lti/store/index.ts";

/** Every binding is optional. */
interface Bindings {
  ASSETS?: Fetcher;
  API_KEYS?: string;
  STUDENT_KEYS?: string;
  RATE_LIMITER?: RateLimit;
  /** The `period` of the rate limit, which the binding does not tell. */
  RATE_LIMIT_SECONDS?: number | string;
}

interface Course {
  problems: readonly Problem[];
  /** @internal Their OpenAPI document, which takes far longer to build than the free plan allows a request. */
  storedYaml?: string;
}

function fromEnv({ ASSETS, API_KEYS, STUDENT_KEYS, RATE_LIMITER, RATE_LIMIT_SECONDS }: Bindings): HostSettings {
  return {
    apiKeys: API_KEYS,
    studentKeys: STUDENT_KEYS,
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
export function createWorker({ problems, storedYaml }: Course): Hono {
  const settings: AppSettings = { fromEnv };
  const app = apiApp(problems, settings, storedYaml).route("/lti", ltiApp(problems, settings));
  warmUp(app, problems);
  return app;
}
