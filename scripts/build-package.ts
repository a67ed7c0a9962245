/** Bundles the library, the Worker and the command into dist/. Dependencies stay outside the bundle. */
import { readdir, rm } from "node:fs/promises";
import { build } from "esbuild";

// A shared chunk is named for its content, so an earlier build's would stay and be packed.
for (const name of await readdir("dist")) if (name.startsWith("shared")) await rm(`dist/${name}`);

await build({
  entryPoints: {
    index: "src/index.ts",
    cli: "src/cli/main.ts",
    searcher: "src/cli/course/search/searcher.ts",
    verifier: "src/cli/course/verifier.ts",
    worker: "src/create-worker.ts",
  },
  outdir: "dist",
  chunkNames: "shared-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  packages: "external",
  external: ["cloudflare:workers"],
  loader: { ".yaml": "text", ".py": "text" },
});
