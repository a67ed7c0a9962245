/** Runs the search for inputs on one problem's file, in a process that can be ended whatever a mutant does. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { SourceMap } from "node:module";
import { join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { serialize } from "node:v8";
import type { SavedInputs } from "../../../problem/saved-inputs.ts";
import { endableGroup, HAS_GROUPS, temporaryFolder } from "../../run/cleanup.ts";
import { compile, RUNNING_COPY, specifierOf } from "../bundle.ts";
import { type Instrumented, instrument } from "./instrument.ts";
import type { FoundInput } from "./search.ts";

export interface Job extends Omit<Instrumented, "code"> {
  module: string;
  saved: SavedInputs;
  /** Two 32-bit integers: the index of the goal whose mutant is running, or -1, and a count of runs. */
  statusFile: string;
  foundFile: string;
}

export interface Found {
  id: string;
  inputs: FoundInput[];
}

/** Relative to the bundle, which is in dist/. */
const SEARCHER = fileURLToPath(new URL("./searcher.js", import.meta.url));
const HEAP_MB = 512;
/** In ms: how long one run of a mutant may take, and how long the whole search. */
const STALL_MS = 3000;
const SEARCH_MS = 120_000;
const MAX_STARTS = 8;

async function instrumented(source: string, module: string, folder: string): Promise<Instrumented> {
  await compile(`export { default } from ${specifierOf(source)};`, RUNNING_COPY, {
    outfile: module,
    sourcemap: "external",
  });
  const map = new SourceMap(JSON.parse(await readFile(`${module}.map`, "utf8")));
  return instrument(await readFile(module, "utf8"), ({ line, column }) => {
    const entry = map.findEntry(line - 1, column);
    const isAuthors = "originalSource" in entry && entry.generatedLine === line - 1;
    if (!isAuthors || /(^|\/)node_modules\//.test(entry.originalSource)) return undefined;
    return `${relative(".", resolve(folder, entry.originalSource))}:${entry.originalLine + 1}`;
  });
}

/** Gives the index of the goal whose mutant was running when the process ended, or -1. */
async function runSearcher(jobFile: string, statusFile: string, deadline: number): Promise<number> {
  const status = (): Promise<Buffer> => readFile(statusFile);
  const running = (bytes: Buffer): number => (bytes.length > 0 ? bytes.readInt32LE() : -1);
  await writeFile(statusFile, "");
  const args = [`--max-old-space-size=${HEAP_MB}`, SEARCHER, jobFile];
  // An author's logs were seen in the checks before, and would now come a thousand times over.
  const child = spawn(process.execPath, args, { stdio: "ignore", detached: HAS_GROUPS });
  const closed = once(child, "close");
  const end = endableGroup(child.pid as number);
  let last: Buffer = Buffer.alloc(0);
  const watchdog = setInterval(async () => {
    const now = await status().catch(() => last);
    if ((running(now) >= 0 && now.equals(last)) || Date.now() > deadline) end();
    last = now;
  }, STALL_MS);
  await closed;
  clearInterval(watchdog);
  end();
  return running(await status());
}

/** For each problem of the file. Undefined if the search could not be finished. */
export async function searchFile(source: string, saved: SavedInputs): Promise<Found[] | undefined> {
  const folder = temporaryFolder();
  try {
    const [module, jobFile, statusFile, foundFile] = ["mutants.mjs", "job", "status", "found.json"].map((name) =>
      join(folder.path, name),
    );
    const { code, ...rest } = await instrumented(source, module, folder.path);
    await writeFile(module, code);
    const job: Job = { ...rest, module, saved, statusFile, foundFile };
    const deadline = Date.now() + SEARCH_MS;
    for (let starts = 0; starts < MAX_STARTS && Date.now() < deadline; starts++) {
      await writeFile(jobFile, serialize(job));
      const culprit = await runSearcher(jobFile, statusFile, deadline);
      if (existsSync(foundFile)) return JSON.parse(await readFile(foundFile, "utf8"));
      if (culprit < 0) break;
      job.goals.splice(culprit, 1);
    }
    return undefined;
  } finally {
    await folder.remove();
  }
}
