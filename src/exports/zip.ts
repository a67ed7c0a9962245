import { type Zippable, zipSync } from "fflate";
import { encode } from "../text/encoding.ts";

export interface ArchivedFile {
  path: string;
  text: string;
  isExecutable?: boolean;
}

const UNIX = 3;
const REGULAR_FILE = 0o100000;

export function zip(files: readonly ArchivedFile[]): Uint8Array {
  // A zip stores local time, so this is local too, to give the same bytes in every zone. No clock change skips noon.
  const mtime = new Date(2008, 10, 15, 12);
  const entries: Zippable = {};
  for (const { path, text, isExecutable } of files) {
    const mode = REGULAR_FILE | (isExecutable ? 0o755 : 0o644);
    entries[path] = [encode(text), { mtime, os: UNIX, attrs: mode << 16 }];
  }
  return zipSync(entries);
}
