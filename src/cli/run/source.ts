import { extname, posix } from "node:path";

/** One student's files, by their relative paths with "/", and the one that the program starts from. */
export interface Source {
  entry: string;
  files: ReadonlyMap<string, Uint8Array>;
}

export function extensionOf(path: string): string {
  return extname(path).toLowerCase();
}

/** The files besides the entry, by how many folders away from it they are. */
export function nearestFirst({ entry, files }: Source): string[] {
  const distance = (path: string): number => posix.relative(posix.dirname(`/${entry}`), `/${path}`).split("/").length;
  return [...files.keys()].filter((path) => path !== entry).sort((first, second) => distance(first) - distance(second));
}
