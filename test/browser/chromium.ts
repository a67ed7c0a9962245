import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Browser, type BrowserContext, chromium } from "playwright-core";
import { findProgram } from "./find-program.ts";

export const findChromium = (): string => findProgram(["chromium", "chromium-browser"], "CHROMIUM_PATH");

export const ARGS = ["--disable-gpu", "--disable-quic"];

const SETTINGS = {
  args: ARGS,
  // People have this cache, and a page that it restores has missed whatever happened meanwhile.
  ignoreDefaultArgs: ["--disable-back-forward-cache"],
};

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), ...SETTINGS });
}

/** With a profile in `folder`, since some of a user's settings can be made nowhere else. */
export function launchProfile(folder: string, preferences: object): Promise<BrowserContext> {
  mkdirSync(join(folder, "Default"));
  writeFileSync(join(folder, "Default", "Preferences"), JSON.stringify(preferences));
  return chromium.launchPersistentContext(folder, { executablePath: findChromium(), ...SETTINGS });
}
