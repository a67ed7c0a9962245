/** Lists a folder or a zip in one form. Nothing is read or unpacked until it is asked for. */
import { isUtf8 } from "node:buffer";
import { lstatSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { sep } from "node:path";

export interface ListedFile {
  /** Names that are safe to write here. A folder is listed too, with "" as its last. */
  path: string[];
  size: number;
  read(): Promise<Uint8Array<ArrayBuffer>>;
}

export interface SubmittedFile extends ListedFile {
  /** The file or folder of the download that it is in. */
  origin: string;
}

const TOOL_FOLDERS = ["__MACOSX", "__pycache__", "node_modules", "site-packages", "CMakeFiles"];

/** What an editor, a build or a system leaves. Beginners do save programs in PyCharm's .venv, though. */
function isClutter(name: string): boolean {
  return (name.startsWith(".") && name !== ".venv") || TOOL_FOLDERS.includes(name);
}

function safeName(name: string): string {
  return name.replace(process.platform === "win32" ? /[\p{Cc}<>:"|?*]/gu : /\p{Cc}/gu, "_");
}

function withoutContent(path: string[]): ListedFile {
  return { path, size: 0, read: async () => new Uint8Array() };
}

/** A link is never followed, since a student's could lead to another's work. */
function link(folders: string[], name: string): ListedFile {
  return withoutContent([...folders, `${name} (a link)`]);
}

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

/** Names are read as bytes, since one that is not UTF-8 could not be opened again as a string. */
export function listFolder(folder: Buffer, above: string[] = []): ListedFile[] {
  return readdirSync(folder, { encoding: "buffer" }).flatMap((bytes): ListedFile[] => {
    const name = safeName(bytes.toString(isUtf8(bytes) ? "utf8" : "latin1"));
    if (isClutter(name)) return [];
    const location = Buffer.concat([folder, Buffer.from(sep), bytes]);
    const path = [...above, name];
    try {
      const stats = lstatSync(location);
      if (stats.isFile()) return [{ path, size: stats.size, read: () => readFile(location) }];
      if (!stats.isDirectory()) return [link(above, name)];
      return [withoutContent([...path, ""]), ...listFolder(location, path)];
    } catch (error) {
      // It costs only the student whose folder this is.
      return [{ path: [...path, "*"], size: 0, read: () => Promise.reject(error) }];
    }
  });
}

/** The library stops a file that outgrows its listed size, and checks its CRC. */
export async function listZip(zip: Blob): Promise<ListedFile[]> {
  const { BlobReader, Uint8ArrayWriter, ZipReader } = await import("@zip.js/zip.js");
  const options = { useWebWorkers: false, checkCrc32: true, filenameValidation: "tolerant" } as const;
  const entries = await new ZipReader(new BlobReader(zip), options).getEntries();
  return entries.flatMap((entry): ListedFile[] => {
    // PowerShell writes backslashes. Without ".." and a leading "/", no name leads out of its folder.
    const names = entry.filename.split(/[/\\]/).filter((name) => !/^\.{0,2}$/.test(name));
    if (names.length === 0 || names.some(isClutter)) return [];
    const path = names.map(safeName);
    if (entry.directory) return [withoutContent([...path, ""])];
    if (entry.symlink) return [link(path.slice(0, -1), path[path.length - 1])];
    return [{ path, size: entry.uncompressedSize, read: () => entry.getData(new Uint8ArrayWriter()) }];
  });
}
