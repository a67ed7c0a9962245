import type { Hono } from "hono";
import { apiApp } from "./http/app.ts";
import type { AppSettings } from "./http/settings.ts";
import { ltiOff } from "./lti/off.ts";
import { problems } from "./problems/index.ts";

/**
 * The API and its pages, as a Hono app that can be served, or mounted in another with `host.route(prefix, app)`.
 *
 * @throws RangeError if the problems can't be served together.
 */
export function createApp(settings: AppSettings = {}): Hono {
  const course = settings.problems ?? problems;
  return apiApp(course, settings).route("/lti", ltiOff(course));
}
