/** Playwright drives only its own build of Firefox, so Puppeteer drives the system's, over WebDriver BiDi. */
import { type Browser, launch } from "puppeteer-core";
import { findProgram } from "./find-program.ts";

/** The tests need only loopback, so Firefox's own services get no further. */
const OFFLINE = { "network.dns.disabled": true, "network.proxy.type": 0 };

/** `preferences` are those of about:config. */
export function launchFirefox(preferences: Record<string, unknown> = {}): Promise<Browser> {
  return launch({
    browser: "firefox",
    executablePath: findProgram(["firefox-esr", "firefox"], "FIREFOX_PATH"),
    extraPrefsFirefox: { ...OFFLINE, ...preferences },
    timeout: 90_000,
  });
}
