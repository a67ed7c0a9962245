/** Writes a course as one module for Cloudflare Workers, and refuses what could not run there. */
import { isBuiltin } from "node:module";
import type { BuildOptions } from "esbuild";
import { CommandError } from "../errors.ts";
import { type Bundle, compile, specifierOf } from "./bundle.ts";
import type { Loaded } from "./load.ts";

/**
 * An isolate has 128 MB. It holds the cases twice, as source and as strings, and at two bytes a character if any is
 * beyond Latin-1. The rest is for requests.
 */
const MAX_STORED_MB = 16;

/** A Worker's source, but for its last line. */
export interface CourseModule {
  imports: string[];
  /** An expression for each entry's problems. */
  problems: string[];
}

/** Wrangler bundles the packages, with the conditions that Workers need. */
const EXTERNAL = { packages: "external" } as const;

function requireRoom(loaded: readonly Loaded[]): void {
  const sizes = loaded
    .flatMap(({ folder }) =>
      folder ? [{ path: folder.path, mb: JSON.stringify(folder.stored).length / 2 ** 20 }] : [],
    )
    .sort((one, other) => other.mb - one.mb);
  const total = sizes.reduce((sum, { mb }) => sum + mb, 0);
  if (total <= MAX_STORED_MB) return;
  const largest = sizes.slice(0, 3).map(({ path, mb }) => `${path} (${mb.toFixed(1)} MB)`);
  throw new CommandError(
    `The tests and their answers take ${total.toFixed(1)} MB, and a Worker has room for ${MAX_STORED_MB}. Most are in ${largest.join(", ")}.
Remove the largest tests or lower a format's limits, or else serve the course on Node: answerkey --problems`,
  );
}

/** Packages are followed as wrangler would follow them, so one that has a build for Workers or browsers passes. */
async function nodeImportsIn(imports: string[]): Promise<{ file: string; path: string }[]> {
  const options = { platform: "browser", conditions: ["workerd", "worker"], write: false } satisfies BuildOptions;
  try {
    await compile(imports.join("\n"), "answerkey", { ...options, external: ["cloudflare:*"] });
    return [];
  } catch (error) {
    const unresolved = [...(error as Error).message.matchAll(/^(.+):\d+:\d+: Could not resolve "(.+)"$/gm)];
    const found = unresolved.flatMap(([, file, path]) => (isBuiltin(path) ? [{ file, path }] : []));
    if (found.length === 0) throw error;
    return found;
  }
}

async function requireNoNodeModules(imports: string[]): Promise<void> {
  const faults = (await nodeImportsIn(imports)).map(
    ({ file, path }) => `${file}: It imports ${path}, one of Node's modules, which a Worker lacks.`,
  );
  if (faults.length === 0) return;
  const cure = 'Do without, or serve the course on Node. For a file\'s text, write import words from "./words.txt"';
  throw new CommandError([...new Set(faults), cure].join("\n"));
}

/** `loaded` has an item for each of the bundle's entries. */
export async function moduleOf({ entries }: Bundle, loaded: readonly Loaded[]): Promise<CourseModule> {
  const imports = entries.flatMap(({ source }, index) =>
    source ? `import file${index} from ${specifierOf(source)};` : [],
  );
  requireRoom(loaded);
  await requireNoNodeModules(imports);
  const problems = loaded.map(({ folder, saved = {} }, index) =>
    folder
      ? `storedProblem(${JSON.stringify(folder.stored)}${entries[index].source ? `, file${index}` : ""})`
      : Object.keys(saved).length > 0
        ? `[file${index}].flat().map((problem) => withSavedInputs(problem, ${JSON.stringify(saved)}))`
        : `file${index}`,
  );
  return { imports, problems };
}

export async function writeWorker(outfile: string, { imports, problems }: CourseModule, spec: object): Promise<void> {
  const lines = [
    'import { createWorker, storedProblem } from "answerkey/worker";',
    'export { LtiStore } from "answerkey/worker";',
    'import { withSavedInputs } from "answerkey";',
    ...imports,
    `export default createWorker({ problems: [${problems}].flat(), spec: ${JSON.stringify(spec)} });`,
  ];
  await compile(lines.join("\n"), "answerkey", { ...EXTERNAL, outfile });
}
