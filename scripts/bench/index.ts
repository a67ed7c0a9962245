/** `npm run bench -- [section…] [problem…]` prints Markdown tables, and fails if a target is missed. Linux only. */
import { cpus } from "node:os";
import { build } from "esbuild";
import { problemIds } from "../heaviest.ts";
import { bundleWorker } from "../workerd.ts";
import { APP, FLOOR } from "./client.ts";
import { benchCommand } from "./command.ts";
import { benchCold, benchScale, benchWarm } from "./cpu.ts";
import { benchEdge } from "./edge.ts";
import { benchExports } from "./exports.ts";
import { benchGrade } from "./grade.ts";
import { benchHints } from "./hints.ts";
import { benchMemory } from "./memory.ts";
import { benchPage } from "./page.ts";
import { misses } from "./report.ts";

const SECTIONS = {
  // First, since starting a program takes longer once the other sections have made this process large.
  command: benchCommand,
  grade: benchGrade,
  page: benchPage,
  warm: benchWarm,
  scale: benchScale,
  memory: benchMemory,
  cold: benchCold,
  hints: benchHints,
  exports: benchExports,
  edge: benchEdge,
};

const words = process.argv.slice(2);
const known = [...Object.keys(SECTIONS), ...problemIds];
if (process.platform !== "linux" || words.some((word) => !known.includes(word))) {
  console.error(`The benchmark needs Linux, and takes any of: ${known.join(" ")}`);
  process.exit(2);
}

/** Those that were named, or else all. */
function chosen<Name extends string>(names: Name[]): Name[] {
  const named = names.filter((name) => words.includes(name));
  return named.length > 0 ? named : names;
}

bundleWorker(APP);
await build({ entryPoints: { worker: "scripts/bench/floor.ts" }, outdir: FLOOR, format: "esm" });

console.log(`${cpus().length} cores of ${cpus()[0].model}`);
for (const name of chosen(Object.keys(SECTIONS) as (keyof typeof SECTIONS)[])) await SECTIONS[name](chosen(problemIds));
console.log(misses.length > 0 ? `\nMissed:\n${misses.join("\n")}` : "\nEvery target holds.");
process.exitCode = misses.length > 0 ? 1 : 0;
