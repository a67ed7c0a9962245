import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { startDevServer } from "../../scripts/dev-server.ts";
import { LTI_VARS } from "../lti/live/operator.ts";

declare module "vitest" {
  interface ProvidedContext {
    workerUrl: string;
  }
}

/** Runs the real Worker, under `npm start` and with LTI on, for all the tests. Some run the built package too. */
export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const storage = mkdtempSync(join(tmpdir(), "answerkey-browser-"));
  // The playground's tests need answers with no key, which LTI would close.
  const { API_KEYS: _, ...open } = { ...LTI_VARS, LTI_PUBLIC_ACCESS: "answers" };
  const vars = Object.entries(open).flatMap(([name, value]) => ["--var", `${name}:${value}`]);
  const { url, stop } = await startDevServer([...vars, "--persist-to", storage]);
  execFileSync("npm", ["run", "script", "--", "scripts/build-package.ts"]);
  project.provide("workerUrl", url);
  return () => stop().finally(() => rmSync(storage, { recursive: true, force: true }));
}
