import { number } from "./language.ts";
import { t } from "./words.ts";

/** "812 bytes", "4.1 kB", "96.0 MB". */
export function describeSize(bytes: number): string {
  if (bytes < 1000) return t.bytes(bytes);
  const [size, unit] = bytes < 1e6 ? [bytes / 1000, "kB"] : [bytes / 1e6, "MB"];
  return `${number(size, { minimumFractionDigits: 1, maximumFractionDigits: 1 })} ${unit}`;
}

/** "lowestNeighbour" and "lowest-neighbour" both become "Lowest neighbour". */
export function toLabel(name: string): string {
  const words = name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replace(/[-_]/g, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
