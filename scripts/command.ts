/** Runs the `answerkey` command. */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import type { ServerProcess, ServerSettings } from "./workerd.ts";

const STOP_TIMEOUT_MS = 10_000;

/** Serves on a free loopback port. `stop` sends SIGTERM, and throws unless the command then exits with 0. */
export async function startCommand(
  path: string,
  { apiKeys, onLog, flags = [] }: ServerSettings & { flags?: string[] } = {},
): Promise<ServerProcess> {
  const child = spawn(path, ["--port", "0", ...flags], { env: { ...process.env, API_KEYS: apiKeys } });
  const kill = (): boolean => child.kill("SIGKILL");
  process.on("exit", kill);
  child.stderr.setEncoding("utf8").on("data", onLog ?? ((text) => process.stderr.write(text)));
  const closed = once(child, "close");
  const [greeting] = await Promise.race([once(child.stdout, "data"), closed]);
  const url = /http:\/\/127\.0\.0\.1:\d+/.exec(`${greeting}`)?.[0];
  assert(url, `The command did not listen on loopback: ${greeting}`);
  child.stdout.resume();
  return {
    url,
    pid: child.pid as number,
    async stop(): Promise<void> {
      child.kill("SIGTERM");
      const timer = setTimeout(kill, STOP_TIMEOUT_MS);
      const [code, signal] = await closed;
      clearTimeout(timer);
      process.off("exit", kill);
      assert(code === 0, `The command ended with ${signal ?? code}.`);
    },
  };
}
