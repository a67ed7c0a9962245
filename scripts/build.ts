/** Builds the static files into dist/public. */
import { copyFile, cp, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { PAGE_POLICY, STATIC_FILES } from "../src/static-files.ts";
import { storeSpec } from "./store-spec.ts";

const PUBLIC = "dist/public";

await cp("src/web/public", PUBLIC, { recursive: true });
for (const name of ["swagger-ui.css", "swagger-ui-bundle.js", "swagger-ui-bundle.js.LICENSE.txt"]) {
  await copyFile(`node_modules/swagger-ui-dist/${name}`, `${PUBLIC}/${name}`);
}

// With these two, Cloudflare serves each file at its path, and as safely as the app does, without running the Worker.
const rewrites = Object.entries(STATIC_FILES).map(([path, name]) => `${path} /${name} 200\n`);
await writeFile(`${PUBLIC}/_redirects`, rewrites.join(""));
await writeFile(
  `${PUBLIC}/_headers`,
  `/*
  Access-Control-Allow-Origin: *
  Cache-Control: public, max-age=300
  Content-Security-Policy: ${PAGE_POLICY}
  Referrer-Policy: no-referrer
  Strict-Transport-Security: max-age=31536000
  X-Content-Type-Options: nosniff
`,
);

await build({
  entryPoints: [
    { in: "src/web/docs.ts", out: "docs" },
    { in: "src/web/playground/main.tsx", out: "playground" },
    { in: "src/web/playground/playground.css", out: "playground" },
    { in: "src/web/lti/main.tsx", out: "lti" },
    { in: "src/web/lti/lti.css", out: "lti" },
  ],
  outdir: PUBLIC,
  bundle: true,
  minify: true,
  // Naming browsers has esbuild flatten nested CSS for those that lack it.
  target: ["es2022", "chrome111", "firefox121", "safari16.4"],
});

await storeSpec();
