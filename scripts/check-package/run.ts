import assert from "node:assert/strict";
import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { resolve } from "node:path";

const TIMEOUT_MS = 300_000;

export const TSC = resolve("node_modules/.bin/tsc");
export const INSTALL = ["install", "--no-audit", "--no-fund", "--prefer-offline"];

export function run(folder: string, command: string, ...args: string[]): SpawnSyncReturns<string> {
  return spawnSync(command, args, { cwd: folder, encoding: "utf8", timeout: TIMEOUT_MS });
}

/** Throws unless the command exits with 0. */
export function outputOf(folder: string, command: string, ...args: string[]): string {
  const { status, error, stdout, stderr } = run(folder, command, ...args);
  assert(status === 0, `${command} ended with ${error ?? status}:\n${stdout}${stderr}`);
  return stdout;
}
