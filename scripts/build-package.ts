/** Bundles the library and the command into dist/. Dependencies stay outside the bundle. */
import { build } from "esbuild";

await build({
  entryPoints: { index: "src/index.ts", cli: "src/cli/main.ts" },
  outdir: "dist",
  chunkNames: "shared",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  packages: "external",
  loader: { ".yaml": "text", ".py": "text" },
});
