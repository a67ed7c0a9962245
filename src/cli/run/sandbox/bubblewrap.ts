/** Linux's sandbox. No two programs share one. */
import { randomInt } from "node:crypto";
import { chmodSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { release } from "node:os";
import { dirname, join } from "node:path";
import { type Confinement, resourceLimits, sandboxEnvironment } from "../confinement.ts";
import { SYSTEM_CALLS } from "../linux.ts";
import { MAX_PROCESSES } from "../meter.ts";
import { PERL, supervised } from "../supervisor.ts";
import { findExecutable, installationOf } from "../toolchain.ts";
import { seccompFilter } from "./seccomp.ts";
import { existing, type PathRule, visibilityRules } from "./visibility.ts";

const SYSTEM = [
  ...["/usr", "/bin", "/lib", "/lib64", "/etc/ld.so.cache", "/etc/alternatives"],
  ...["/nix/store", "/gnu/store", "/home/linuxbrew/.linuxbrew"],
];
const DEVICES = [
  ...["--dir", "/dev"],
  ...["null", "zero", "urandom"].flatMap((name) => ["--dev-bind", `/dev/${name}`, `/dev/${name}`]),
  ...["--symlink", "urandom", "/dev/random", "--symlink", "/proc/self/fd", "/dev/fd"],
  ...["stdin", "stdout", "stderr"].flatMap((name, fd) => ["--symlink", `/proc/self/fd/${fd}`, `/dev/${name}`]),
];
const NAMESPACES = ["--unshare-pid", "--as-pid-1", "--new-session", "--die-with-parent"];
const AS_ROOT = ["--cap-drop", "ALL", ...["SETUID", "SETGID", "KILL"].flatMap((name) => ["--cap-add", `CAP_${name}`])];
/** Ids that no system gives out. */
const SPARE_USER_IDS = [0x7e00_0000, 0x7f00_0000] as const;

/** The kernel does not cap root's processes, so root's programs run as another user. A container's root is capped. */
function isRealRoot(): boolean {
  return process.getuid?.() === 0 && /^\s*0\s+0\s+4294967295\s*$/.test(readFileSync("/proc/self/uid_map", "latin1"));
}

/** Before Linux 5.14 the cap would count all of the user's processes, in the sandbox or not. */
function countsTasksApart(): boolean {
  const [major, minor] = release().split(".").map(Number);
  return major > 5 || (major === 5 && minor >= 14);
}

/** For that other user. Nobody else can reach the folder, since the one above it is private. */
function openToAll(path: string): void {
  const entry = lstatSync(path);
  if (entry.isDirectory()) for (const name of readdirSync(path)) openToAll(join(path, name));
  if (!entry.isSymbolicLink()) chmodSync(path, 0o777);
}

/** A mount would make it too, but closed to other users. */
function parentOf(path: string): string[] {
  return ["--dir", dirname(path)];
}

function mountOf({ path, isVisible }: PathRule): string[] {
  if (!isVisible) return statSync(path).isDirectory() ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path];
  return lstatSync(path).isSymbolicLink() ? ["--symlink", realpathSync(path), path] : ["--ro-bind", path, path];
}

/** Arguments for before and after the folder that may be written. */
type Mounts = Record<"first" | "last", string[]>;

function mountsOf(visible: string[], hidden: string[]): Mounts {
  const rules = visibilityRules(visible, hidden);
  const covers = rules.filter(({ path, isVisible }) => !isVisible && statSync(path).isDirectory());
  return {
    first: [...rules.flatMap((rule) => [...parentOf(rule.path), ...mountOf(rule)]), ...DEVICES, "--proc", "/proc"],
    last: ["/", ...covers.map(({ path }) => path)].flatMap((path) => ["--remount-ro", path]),
  };
}

/** Throws what is missing. */
export function bubblewrap(hidden: string[]): Confinement {
  const bwrap = findExecutable("bwrap");
  if (!bwrap) throw new Error("bwrap is not on the PATH");
  if (!PERL) throw new Error("perl is not on the PATH");
  if (!SYSTEM_CALLS) throw new Error(`it is not made for ${process.arch} processors`);
  const system = existing([...SYSTEM, ...(PERL.startsWith("/usr/") ? [] : installationOf(PERL, /^lib(64)?$/))]);
  const asRoot = isRealRoot();
  const restrictions = {
    filter: seccompFilter(SYSTEM_CALLS),
    maxTasks: asRoot || countsTasksApart() ? MAX_PROCESSES : undefined,
  };
  /** By the list that they were made from, which is the same for each run of a program. */
  const mounts = new WeakMap<string[], Mounts>();
  return {
    kind: "sandbox",
    prepare(launch): ReturnType<Confinement["prepare"]> {
      const { folder, readable, command } = launch;
      if (asRoot) openToAll(folder);
      const userId = asRoot ? randomInt(...SPARE_USER_IDS) : undefined;
      const { first, last } = mounts.get(readable) ?? mountsOf([...system, ...existing(readable)], hidden);
      mounts.set(readable, { first, last });
      const line = [
        ...[bwrap, ...NAMESPACES, ...(asRoot ? AS_ROOT : ["--unshare-user", "--cap-drop", "ALL"]), ...first],
        ...[...parentOf(folder), "--bind", folder, folder, "--symlink", folder, "/dev/shm", "--chdir", folder, ...last],
        ...supervised(command, resourceLimits(launch), { ...restrictions, userId }),
      ];
      return { line, env: sandboxEnvironment(launch), depth: 2 };
    },
  };
}
