import { existsSync, readFileSync, statfsSync } from "node:fs";
import { CommandError } from "../errors.ts";
import { words } from "../words.ts";

const MIN_FREE_BYTES = 2 ** 20;
const VMSTAT = process.platform === "linux" && existsSync("/proc/vmstat") ? "/proc/vmstat" : undefined;

/** How many processes Linux has killed because the machine, or the container, ran out of memory. */
function outOfMemoryKills(): string | undefined {
  return VMSTAT && /^oom_kill (\d+)/m.exec(readFileSync(VMSTAT, "latin1"))?.[1];
}

/** Call it before a run. What it gives throws if the machine has since run out of something, which no program answers for. */
export function watchMachine(folder: string): () => void {
  const killsBefore = outOfMemoryKills();
  return () => {
    if (outOfMemoryKills() !== killsBefore) throw new CommandError(words.machineOutOfMemory);
    const { bfree, bavail, bsize } = statfsSync(folder);
    const free = (process.getuid?.() === 0 ? bfree : bavail) * bsize;
    if (free < MIN_FREE_BYTES) throw new CommandError(words.diskFull);
  };
}
