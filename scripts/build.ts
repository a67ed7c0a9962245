/** Builds the static files into dist/public. */
import { copyFile, cp, writeFile } from "node:fs/promises";
import { PAGE_POLICY, RUN_FOLDER, RUN_HEADERS, STATIC_FILES } from "../src/static-files.ts";
import { bundlePages } from "./bundle-pages.ts";
import { storeSpec } from "./store-spec.ts";

const PUBLIC = "dist/public";

await cp("src/web/public", PUBLIC, { recursive: true });
for (const name of ["swagger-ui.css", "swagger-ui-bundle.js", "swagger-ui-bundle.js.LICENSE.txt"]) {
  await copyFile(`node_modules/swagger-ui-dist/${name}`, `${PUBLIC}/${name}`);
}

// With these two, Cloudflare serves each file at its path, and as safely as the app does, without running the Worker.
const rewrites = Object.entries(STATIC_FILES).map(([path, name]) => `${path} /${name} 200\n`);
await writeFile(`${PUBLIC}/_redirects`, rewrites.join(""));
// Without "!", a header would be joined to that of the rule before.
const overrides = Object.entries(RUN_HEADERS).map(([name, value]) => `  ! ${name}\n  ${name}: ${value}\n`);
await writeFile(
  `${PUBLIC}/_headers`,
  `/*
  Access-Control-Allow-Origin: *
  Cache-Control: public, max-age=300
  Content-Security-Policy: ${PAGE_POLICY}
  Referrer-Policy: no-referrer
  Strict-Transport-Security: max-age=31536000
  X-Content-Type-Options: nosniff
${RUN_FOLDER}*
${overrides.join("")}`,
);

await bundlePages(PUBLIC);

await storeSpec();
