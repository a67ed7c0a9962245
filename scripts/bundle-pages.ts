/** Bundles the pages, and what they load only once a student opens the editor. */
import { createHash } from "node:crypto";
import { copyFile, mkdir, readFile } from "node:fs/promises";
import { dirname, join, parse, resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";

const SANDBOX = "src/web/run/sandbox";

const OPTIONS: BuildOptions = {
  bundle: true,
  minify: true,
  charset: "utf8",
  loader: { ".py": "text" },
  // Naming browsers has esbuild flatten nested CSS for those that lack it.
  target: ["es2022", "chrome111", "firefox121", "safari16.4"],
};

async function describe(file: string): Promise<{ version: string; bytes: number }> {
  const content = await readFile(file);
  return { version: createHash("sha256").update(content).digest("hex").slice(0, 12), bytes: content.length };
}

/** Gives the value of RUNTIME_FILES, in web/run/runtime-files.ts. */
async function bundleRuntime(outdir: string): Promise<string> {
  const copies = {
    "sandbox.html": `${SANDBOX}/frame.html`,
    "python.wasm": "node_modules/pyodide/pyodide.asm.wasm",
    "python-library.zip": "node_modules/pyodide/python_stdlib.zip",
  };
  await mkdir(outdir, { recursive: true });
  for (const [name, from] of Object.entries(copies)) await copyFile(from, join(outdir, name));
  await build({
    ...OPTIONS,
    entryPoints: [`${SANDBOX}/python.ts`, `${SANDBOX}/javascript.ts`],
    outdir,
    // Pyodide uses these only under Node.
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"file:///"' },
    // For Pyodide's own code, which we can't mend.
    logLevel: "error",
  });
  const names = [...Object.keys(copies), "python.js", "javascript.js"];
  const entries = names.map(async (name) => [name, await describe(join(outdir, name))]);
  return JSON.stringify(Object.fromEntries(await Promise.all(entries)));
}

/** A lazy part takes from the page each module that the page's entry re-exports, so that the two share its state. */
async function takingFromPage(entry: string, page: string): Promise<Plugin> {
  const locate = (path: string, folder: string): string => (path.startsWith(".") ? resolve(folder, path) : path);
  const exported = (await readFile(entry, "utf8")).matchAll(/^export \* from "(.+)";/gm);
  const shared = Array.from(exported, ([, path]) => locate(path, dirname(entry)));
  return {
    name: "taking-from-page",
    setup: ({ onResolve }) =>
      onResolve({ filter: /./ }, ({ path, resolveDir }) =>
        shared.includes(locate(path, resolveDir)) ? { path: `../${page}.js`, external: true } : undefined,
      ),
  };
}

/**
 * Each `import()` in a page becomes the file run/<page>-<module>.js. esbuild's own splitting divides by whole files, so
 * it would put every catalogue of words that either side uses in the first download.
 */
async function bundlePage(page: string, outdir: string, runtimeFiles: string): Promise<void> {
  const entry = `src/web/${page}/main.tsx`;
  const lazyParts: Plugin = {
    name: "lazy-parts",
    setup: ({ onResolve }) =>
      onResolve({ filter: /^\./ }, async ({ kind, path, resolveDir }) => {
        if (kind !== "dynamic-import") return undefined;
        const name = `run/${page}-${parse(path).name}.js`;
        const outfile = join(outdir, name);
        const plugins = [await takingFromPage(entry, page)];
        const define = { RUNTIME_FILES: runtimeFiles };
        await build({ ...OPTIONS, entryPoints: [resolve(resolveDir, path)], outfile, format: "esm", define, plugins });
        return { path: `./${name}?v=${(await describe(outfile)).version}`, external: true };
      }),
  };
  const entryPoints = [entry, `src/web/${page}/${page}.css`].map((file) => ({ in: file, out: page }));
  await build({ ...OPTIONS, entryPoints, outdir, format: "esm", plugins: [lazyParts] });
}

export async function bundlePages(outdir: string): Promise<void> {
  const runtimeFiles = await bundleRuntime(join(outdir, "run"));
  await build({ ...OPTIONS, entryPoints: ["src/web/docs.ts"], outdir });
  for (const page of ["playground", "lti"]) await bundlePage(page, outdir, runtimeFiles);
}
