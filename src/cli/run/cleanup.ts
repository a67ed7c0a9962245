/** Process groups and temporary folders, none of which outlives the command. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { rm } from "node:fs/promises";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";

/** Whether a child that is spawned `detached` leads a group. */
export const HAS_GROUPS = process.platform !== "win32";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const WHOLLY = { recursive: true, force: true, maxRetries: 2 };
const chores = new Set<() => void>();

function exitOn(signal: (typeof SIGNALS)[number]): void {
  process.exit(128 + constants.signals[signal]);
}

/** Last first, so that a program is ended before its folder is removed. */
function doChores(): void {
  for (const chore of [...chores].reverse()) chore();
}

/**
 * Gives a function that does `chore` once, and which the exit calls if nobody has. Signals are ours only meanwhile: a
 * process in a group of its own does not get the terminal's Ctrl-C, but a server has its own way to stop.
 */
function atExitOrBefore(chore: () => void): () => void {
  const listen = (method: "on" | "off"): void => {
    for (const signal of SIGNALS) process[method](signal, exitOn);
    process[method]("exit", doChores);
  };
  const doOnce = (): void => {
    if (!chores.delete(doOnce)) return;
    try {
      chore();
    } catch {
      // A group may have ended already, and a folder may hold what we can't remove. Neither should cost a verdict.
    }
    if (chores.size === 0) listen("off");
  };
  if (chores.size === 0) listen("on");
  chores.add(doOnce);
  return doOnce;
}

/** Gives the function that kills a child, and all that it started. */
export function endableGroup(pid: number): () => void {
  return atExitOrBefore(() => {
    if (HAS_GROUPS) return void process.kill(-pid, "SIGKILL");
    // This throws if it has ended, when taskkill could not find its children anyway.
    process.kill(pid, 0);
    spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"]);
  });
}

export interface TemporaryFolder {
  path: string;
  /** Nobody need wait for it, since the exit removes whatever is left. */
  remove(): Promise<void>;
}

function removeWholly(path: string): void {
  try {
    rmSync(path, WHOLLY);
  } catch {
    // A program has locked a folder, or nested them deeper than a path can name.
    spawnSync("sh", ["-c", 'chmod -R u+rwx "$0"; rm -rf "$0"', path]);
  }
}

/** Its path is a real one, as a sandbox's rules need. */
export function temporaryFolder(parent = realpathSync(tmpdir())): TemporaryFolder {
  const path = mkdtempSync(join(parent, "answerkey-"));
  const removeNow = atExitOrBefore(() => removeWholly(path));
  // Removing a folder can wait on the disk for longer than a program runs, and no job could start one meanwhile.
  return { path, remove: () => rm(path, WHOLLY).then(removeNow, removeNow) };
}
