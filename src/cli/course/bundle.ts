/** Finds a course's problem files, and makes one module of them. */
import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { type BuildFailure, type BuildOptions, build, type Metafile } from "esbuild";
import { CommandError } from "../errors.ts";
import { cannotRead } from "../files.ts";

export interface Bundle {
  /** The module's path. Its default export has a function that imports each of `files`. */
  module: string;
  files: string[];
}

const SOURCE = /(?<!\.(d|test|spec))\.m?[jt]s$/;
const ENTRY = "<problems>";

/** Relative to the bundle, which is in dist/. */
const RUNNING_COPY = new URL("./index.js", import.meta.url).href;

/** Each source file in a folder, and each index in a folder below it. */
async function sourcesAt(path: string): Promise<string[]> {
  if (!(await stat(path).catch(cannotRead(path))).isDirectory()) return [path];
  const sources: string[] = [];
  for (const name of (await readdir(path).catch(cannotRead(path))).sort(
    new Intl.Collator("en", { numeric: true }).compare,
  )) {
    if (/^[._]|^node_modules$/.test(name)) continue;
    const inside = await readdir(join(path, name)).catch(() => undefined);
    const index = inside?.find((each) => /^index\.m?[jt]s$/.test(each));
    if (index) sources.push(join(path, name, index));
    else if (!inside && SOURCE.test(name)) sources.push(join(path, name));
  }
  return sources;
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

/** A file that another imports is a helper, unless it calls `defineProblem` for its default export. */
async function withoutHelpers(sources: string[], { inputs }: Metafile): Promise<string[]> {
  const importers = Object.entries(inputs).filter(([name]) => !name.endsWith(ENTRY));
  const imported = new Set(importers.flatMap(([, { imports }]) => imports.map(({ path }) => resolve(path))));
  const isProblem = async (file: string): Promise<boolean> =>
    !imported.has(await realpath(file)) || /export\s+default\s+defineProblem\b/.test(await readFile(file, "utf8"));
  const verdicts = await Promise.all(sources.map(isProblem));
  return sources.filter((_file, index) => verdicts[index]);
}

export async function bundleAt(path: string, folder: string): Promise<Bundle> {
  const module = join(folder, "problems.mjs");
  const bundle = (files: string[]): Promise<Metafile> => {
    const imports = files.map((file) => `() => import(${specifierOf(file)})`);
    return compile(`export default [${imports}];`, RUNNING_COPY, { outfile: module, sourcemap: "inline" });
  };
  const sources = await sourcesAt(path);
  const files = await withoutHelpers(sources, await bundle(sources));
  if (files.length === 0) throw new CommandError(`Found no problem in ${path}. Add one with: answerkey new ID`);
  if (files.length < sources.length) await bundle(files);
  return { module, files };
}
