/** What a running program uses: its processes, and its files. */
import { execFileSync } from "node:child_process";
import { lstatSync, readdirSync, readFileSync, statSync } from "node:fs";

export interface ProcessUsage {
  pid: number;
  /** How many parents it has, up to the process that we started. */
  depth: number;
  /** Its own CPU time. */
  seconds: number;
  bytes: number;
  /** Whether it is on a core, or waiting for one. */
  isRunnable: boolean;
}

const TICKS_PER_SECOND = 100;
/** An empty file takes room too. */
const MIN_FILE_BYTES = 4096;

/** A process can end, and a file can go, between any two reads. */
function unlessGone<Value>(read: () => Value, otherwise: Value): Value {
  try {
    return read();
  } catch {
    return otherwise;
  }
}

const textOf = (path: string): string => unlessGone(() => readFileSync(path, "latin1"), "");
const namesIn = (folder: string): string[] => unlessGone(() => readdirSync(folder), []);

/** A `stat` file's fields from the third, since the second is a name that the program chooses. */
function statOf(folder: string): string[] {
  const text = textOf(`${folder}/stat`);
  return text.slice(text.lastIndexOf(")") + 2).split(" ");
}

function bytesNamed(name: string, path: string): number {
  return Number(new RegExp(`^${name}:\\s+(\\d+)`, "m").exec(textOf(path))?.[1] ?? 0) * 1024;
}

function fromProc(pid: number, depth: number): ProcessUsage[] {
  const threads = namesIn(`/proc/${pid}/task`).map((thread) => `/proc/${pid}/task/${thread}`);
  if (threads.length === 0) return [];
  const [user = 0, system = 0] = statOf(`/proc/${pid}`).slice(11, 13).map(Number);
  const children = threads.flatMap((thread) => textOf(`${thread}/children`).match(/\d+/g) ?? []);
  const own = {
    pid,
    depth,
    seconds: (user + system) / TICKS_PER_SECOND,
    // The first thread has no figure once it has ended.
    bytes: bytesNamed("VmRSS", `${threads.at(-1)}/status`),
    isRunnable: threads.some((thread) => statOf(thread)[0] === "R"),
  };
  return [own, ...children.flatMap((child) => fromProc(Number(child), depth + 1))];
}

/** Reads the columns pid, ppid, rss, state and time, which is `[[dd-]hh:]mm:ss[.cc]`. */
export function fromPs(listing: string, root: number): ProcessUsage[] {
  const rows = listing.split("\n").map((line) => line.trim().split(/\s+/));
  const treeOf = ([pid, , kilobytes, state, time]: string[], depth: number): ProcessUsage[] => {
    const parts = time.split(/[-:]/).reverse();
    const seconds = parts.reduce((sum, part, index) => sum + Number(part) * [1, 60, 3600, 86_400][index], 0);
    return [
      { pid: Number(pid), depth, seconds, bytes: Number(kilobytes) * 1024, isRunnable: state.startsWith("R") },
      ...rows.filter(([, parent]) => parent === pid).flatMap((child) => treeOf(child, depth + 1)),
    ];
  };
  return rows.filter(([pid]) => Number(pid) === root).flatMap((row) => treeOf(row, 0));
}

/** A process and all below it. Not for Windows. */
export function processTree(pid: number): ProcessUsage[] {
  if (process.platform === "linux") return fromProc(pid, 0);
  const columns = ["pid", "ppid", "rss", "state", "time"].flatMap((name) => ["-o", `${name}=`]);
  const list = (): string => execFileSync("/bin/ps", ["-A", ...columns], { encoding: "utf8", env: { LC_ALL: "C" } });
  return fromPs(unlessGone(list, ""), pid);
}

/** A process's memory, with only its share of what it has in common with others. It is slower to learn. */
export function proportionalBytes({ pid, bytes }: ProcessUsage): number {
  return bytesNamed("Pss", `/proc/${pid}/smaps_rollup`) || bytes;
}

/** Of the files that processes have removed and still hold open. */
export function removedFileBytes(processes: ProcessUsage[]): number {
  const sizes = new Map<number, number>();
  for (const { pid } of processes) {
    for (const descriptor of namesIn(`/proc/${pid}/fd`)) {
      const file = unlessGone(() => statSync(`/proc/${pid}/fd/${descriptor}`), undefined);
      if (file?.isFile() && file.nlink === 0) sizes.set(file.ino, file.size);
    }
  }
  return [...sizes.values()].reduce((sum, size) => sum + size, 0);
}

/** At any depth. It stops counting past `most`, and a folder that it may not look into is taken to be over. */
export function folderBytes(root: string, most = Infinity): number {
  let total = 0;
  // As bytes, since a name need not be text.
  const paths = [Buffer.from(root)];
  for (const path of paths) {
    try {
      const entry = lstatSync(path);
      total += Math.max(entry.isFile() ? entry.size : 0, MIN_FILE_BYTES);
      if (total > most) break;
      if (!entry.isDirectory()) continue;
      for (const name of readdirSync(path, "buffer")) paths.push(Buffer.concat([path, Buffer.from("/"), name]));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EACCES" || code === "ENAMETOOLONG") return Infinity;
    }
  }
  return total;
}
