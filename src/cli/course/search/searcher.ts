/** A process that searches one file's problems. It notes each mutant that it runs, so that its parent can leave out one that ends it. */
import { openSync, readFileSync, writeFileSync, writeSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { deserialize } from "node:v8";
import type { Problem } from "../../../problem/problem.ts";
import type { Found, Job } from "./index.ts";
import type { Goal } from "./instrument.ts";
import { PROBE, Probe } from "./probe.ts";
import { searchProblem } from "./search.ts";

const { module, statusFile, foundFile, sites, goals, constants, saved }: Job = deserialize(
  readFileSync(process.argv[2]),
);
const probe = new Probe(sites);
Object.assign(globalThis, { [PROBE]: probe });

const statusFd = openSync(statusFile, "w");
const indices = new Map<Goal | undefined, number>(goals.map((goal, index) => [goal, index]));
const status = Int32Array.of(-1, 0);
function onRun(goal?: Goal): void {
  status[0] = indices.get(goal) ?? -1;
  status[1]++;
  writeSync(statusFd, status, 0, status.byteLength, 0);
}

const problems: Problem[] = [(await import(pathToFileURL(module).href)).default].flat();
const found: Found[] = problems.map((problem) => ({
  id: problem.id,
  inputs: searchProblem(problem, saved, { probe, goals, constants, onRun }),
}));
writeFileSync(foundFile, JSON.stringify(found));
process.exit();
