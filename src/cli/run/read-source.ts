import { readdir, readFile } from "node:fs/promises";
import { dirname, join, posix, relative, resolve, sep } from "node:path";
import { decode, toUtf8 } from "../../text/encoding.ts";
import { readOperand } from "../files.ts";
import { languageOfFile } from "./languages.ts";
import { extensionOf, type Source } from "./source.ts";

/** The file may lie in a home folder, so the search below it is short. */
const MAX_FOLDERS = 50;
const MAX_FILES = 200;
const NOT_OWN_WORK = /^\.|^(node_modules|__pycache__|venv|site-packages)$/;

/** A file, with those beside and below it that it may need. In a Java package, that is from the package's root. */
export async function readSource(file: string): Promise<Source> {
  const bytes = await readOperand(file);
  const language = languageOfFile(file);
  const packages = language?.packageOf?.(decode(toUtf8(bytes, { fatal: false }))) ?? [];
  const own = dirname(resolve(file));
  const root = own.endsWith(sep + packages.join(sep)) ? join(own, ...packages.map(() => "..")) : own;
  const nameOf = (path: string): string => relative(root, path).replaceAll(sep, posix.sep);
  const isKin = (name: string): boolean =>
    language?.headers
      ? !!languageOfFile(name)?.headers || language.headers.includes(extensionOf(name))
      : languageOfFile(name) === language;

  const files = new Map<string, Uint8Array>([[nameOf(file), bytes]]);
  const folders = new Set(language ? [own, root] : []);
  for (const folder of folders) {
    if (files.size > MAX_FILES) break;
    for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
      const path = join(folder, entry.name);
      if (NOT_OWN_WORK.test(entry.name) || files.has(nameOf(path))) continue;
      if (entry.isDirectory() && folders.size < MAX_FOLDERS) folders.add(path);
      if (!entry.isFile() || !isKin(entry.name)) continue;
      // The compiler will name an unreadable one, if the program needs it.
      const content = await readFile(path).catch(() => undefined);
      if (content) files.set(nameOf(path), content);
    }
  }
  return { entry: nameOf(file), files };
}
