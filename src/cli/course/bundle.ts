/** Finds a course's problems, and makes one module of their TypeScript. */
import { readFile, realpath } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { type BuildFailure, type BuildOptions, build, type Metafile } from "esbuild";
import { CommandError } from "../errors.ts";
import { FORMAT, isFolder, looksLikeProblem, namesIn } from "./folder/files.ts";

/** A problem's file, or its folder. */
export interface Entry {
  path: string;
  isFolder: boolean;
  /** The file itself, or the folder's format. */
  source?: string;
  /** Why its source does not compile. */
  fault?: string;
}

export interface Bundle {
  /** The module's path. Its default export has, for each of `entries`, a function that imports its source. */
  module: string;
  entries: Entry[];
}

const SOURCE = /(?<!\.(d|test|spec))\.m?[jt]s$/;
const INDEX = /^index\.m?[jt]s$/;
const ENTRY = "<problems>";

/** Relative to the bundle, which is in dist/. */
export const RUNNING_COPY = new URL("./index.js", import.meta.url).href;

function fileEntry(path: string): Entry {
  return { path, isFolder: false, source: path };
}

function folderEntry(path: string, names: string[]): Entry {
  const format = names.find((name) => FORMAT.test(name));
  return { path, isFolder: true, source: format && join(path, format) };
}

/** Each source file in a folder, and each folder below it that has an index or is a problem. */
async function entriesAt(path: string): Promise<Entry[]> {
  if (!(await isFolder(path))) return [fileEntry(path)];
  const names = (await namesIn(path)).filter((name) => !/^_|^node_modules$/.test(name));
  const hasProblemFile = names.some((name) => INDEX.test(name) || (/\.m?ts$/.test(name) && !FORMAT.test(name)));
  if (looksLikeProblem(names) && !hasProblemFile) return [folderEntry(path, names)];
  const entries: Entry[] = [];
  for (const name of names) {
    const inside = await namesIn(join(path, name)).catch(() => []);
    const index = inside.find((each) => INDEX.test(each));
    if (index) entries.push(fileEntry(join(path, name, index)));
    else if (looksLikeProblem(inside)) entries.push(folderEntry(join(path, name), inside));
    else if (inside.length === 0 && SOURCE.test(name)) entries.push(fileEntry(join(path, name)));
  }
  return entries;
}

export function specifierOf(file: string): string {
  return JSON.stringify(resolve(file));
}

/** `answerkey` says what imports of the package become. */
export async function compile(contents: string, answerkey: string, options: BuildOptions): Promise<Metafile> {
  try {
    const { metafile } = await build({
      stdin: { contents, resolveDir: ".", sourcefile: ENTRY },
      bundle: true,
      format: "esm",
      platform: "node",
      target: "node20",
      loader: { ".py": "text", ".md": "text", ".txt": "text" },
      logLevel: "silent",
      plugins: [
        {
          name: "answerkey",
          setup: (plugin) => plugin.onResolve({ filter: /^answerkey$/ }, () => ({ path: answerkey, external: true })),
        },
      ],
      ...options,
      metafile: true,
    });
    return metafile;
  } catch (error) {
    const faults = (error as BuildFailure).errors?.map(({ location: at, text }) =>
      at && at.file !== ENTRY ? `${at.file}:${at.line}:${at.column + 1}: ${text}` : text,
    );
    throw faults ? new CommandError(faults.join("\n")) : error;
  }
}

/**
 * A file that another imports is a helper, unless it calls `defineProblem` for its default export. So is a folder whose
 * statement or solution a file imports.
 */
async function withoutHelpers(entries: Entry[], { inputs }: Metafile): Promise<Entry[]> {
  const importers = Object.entries(inputs).filter(([name]) => !name.endsWith(ENTRY));
  const imports = importers.flatMap(([importer, { imports }]) =>
    imports.map(({ path }) => ({ from: dirname(resolve(importer)), path: resolve(path) })),
  );
  async function isProblem({ path, isFolder }: Entry): Promise<boolean> {
    const real = await realpath(path);
    if (isFolder)
      return !imports.some((each) => dirname(each.path) === real && each.from !== real && !SOURCE.test(each.path));
    return (
      !imports.some((each) => each.path === real) ||
      /export\s+default\s+defineProblem\b/.test(await readFile(path, "utf8"))
    );
  }
  const verdicts = await Promise.all(entries.map(isProblem));
  return entries.filter((_entry, index) => verdicts[index]);
}

export async function bundleAt(path: string, folder: string): Promise<Bundle> {
  const module = join(folder, "problems.mjs");
  const bundle = (entries: Entry[], write = true): Promise<Metafile> => {
    const imports = entries.map(({ source, fault }) =>
      source && !fault ? `() => import(${specifierOf(source)})` : "null",
    );
    return compile(`export default [${imports}];`, RUNNING_COPY, { outfile: module, sourcemap: "inline", write });
  };
  let entries = await entriesAt(path);
  if (entries.some(({ source }) => source)) {
    const found = entries;
    const metafile = await bundle(found).catch(async () => {
      // Each by itself, so that one broken file costs only its own problems.
      const blame = (entry: Entry): Promise<unknown> =>
        bundle([entry], false).catch(({ message }: Error) => Object.assign(entry, { fault: message }));
      await Promise.all(found.map(blame));
      return bundle(found);
    });
    entries = await withoutHelpers(found, metafile);
    if (entries.length < found.length) await bundle(entries);
  }
  if (entries.length === 0) throw new CommandError(`Found no problem in ${path}. Add one with: answerkey new ID`);
  return { module, entries };
}
