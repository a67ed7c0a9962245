import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { execa, type Options } from "execa";
import { expect, onTestFinished } from "vitest";

export const CLI = resolve("dist/cli.js");

/** A folder of files to run the command in. Its name has a space, as many students' do. */
export function folderOf(files: Record<string, string | Uint8Array> = {}) {
  const path = mkdtempSync(join(tmpdir(), "my work "));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), content);
  }
  const run = (line: string | string[], options: Options = {}) =>
    execa(process.execPath, [CLI, ...(typeof line === "string" ? line.split(" ") : line)], {
      cwd: path,
      reject: false,
      ...options,
    }) as ReturnType<typeof execa<{ reject: false }>>;
  const json = async (line: string | string[], options: Options = {}) => {
    const [command, ...rest] = typeof line === "string" ? line.split(" ") : line;
    const { stdout, stderr, exitCode } = await run([command, "--json", ...rest], options);
    if (!stdout) throw new Error(stderr);
    return { ...JSON.parse(stdout), exitCode };
  };
  return { path, run, json };
}

/** Serves on a free loopback port until the test ends. */
export async function serve(folder: ReturnType<typeof folderOf>, flags: string[] = [], env = {}) {
  const server = folder.run(["--port", "0", ...flags], { env });
  onTestFinished(async () => {
    server.kill();
    await server;
  });
  const greeting = await Promise.race([once(server.stdout, "data"), server.then(({ stderr }) => stderr)]);
  return /http:\S+/.exec(`${greeting}`)?.[0] ?? expect.fail(`${greeting}`);
}

/** A contributor may lack a compiler. CI installs them all. */
export function lacks(tool: string) {
  return spawnSync(tool, ["--version"]).status !== 0;
}

/** Whether a process has ended, though its parent may not have collected it yet. */
export function hasEnded(pid: number) {
  return /^(Z.*)?$/.test(spawnSync("ps", ["-o", "stat=", "-p", `${pid}`], { encoding: "utf8" }).stdout.trim());
}

export const HAS_SANDBOX =
  process.platform === "darwin" ||
  spawnSync("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"]).status === 0;

/** For `grade`, so that its tests pass on a machine with no sandbox too. */
export const SANDBOX_FLAGS = HAS_SANDBOX ? [] : ["--no-sandbox"];
