import { extname, posix } from "node:path";

/** One student's files, by their relative paths with "/", and the one that the program starts from. */
export interface Source {
  entry: string;
  files: ReadonlyMap<string, Uint8Array>;
}

export function extensionOf(path: string): string {
  return extname(path).toLowerCase();
}

/** `AddSecond`, `add_second` and `add-second` all give "add second". */
export function wordsOf(name: string): string {
  const spaced = name.normalize().replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})/gu, " ");
  return (spaced.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).join(" ");
}

export function isOldCopy(name: string): boolean {
  return /\b(old|copy|copia|còpia|backup|bak|draft)\b|副本/.test(wordsOf(name));
}

/**
 * The files besides the entry, by how many folders away from it they are. Old copies come last, and `ring (1).c` after
 * `ring.c`.
 */
export function nearestFirst({ entry, files }: Source): string[] {
  const ranked = [...files.keys()]
    .filter((path) => path !== entry)
    .map((path) => {
      const way = posix.relative(posix.dirname(`/${entry}`), `/${path}`);
      return { path, isOld: Number(isOldCopy(way)), distance: way.split("/").length };
    });
  return ranked
    .sort(
      (one, other) => one.isOld - other.isOld || one.distance - other.distance || one.path.length - other.path.length,
    )
    .map(({ path }) => path);
}
