import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import type { Finding } from "../../problem/verify.ts";
import { seconds } from "../arguments.ts";
import type { Bundle } from "../course/bundle.ts";
import { PROBLEMS_FOLDER, withBundle } from "../course/index.ts";
import type { Activity, Note } from "../course/verifier.ts";
import { CommandError, EXIT } from "../errors.ts";
import { endableGroup, HAS_GROUPS } from "../run/cleanup.ts";
import { harmless, paint, print, progress } from "../terminal.ts";

/** Relative to the bundle, which is in dist/. */
const VERIFIER = fileURLToPath(new URL("./verifier.js", import.meta.url));
const HEAP_MB = 1024;

type Outcome = Exclude<Note, { doing: Activity }>;

/** In a process of its own, which can be ended whatever the author's code does. */
async function verifyFile({ module, files }: Bundle, index: number, timeLimit: number): Promise<Outcome> {
  const args = [`--max-old-space-size=${HEAP_MB}`, VERIFIER, module, files[index], `${index}`];
  const child = spawn(process.execPath, args, { stdio: ["ignore", 2, 2, "pipe"], detached: HAS_GROUPS });
  const closed = once(child, "close");
  const end = endableGroup(child.pid as number);
  let isEndless = false;
  let watchdog: NodeJS.Timeout | undefined;
  let last: Note = { doing: { member: "loading" } };
  for await (const line of createInterface(child.stdio[3] as Readable)) {
    last = JSON.parse(line) as Note;
    clearTimeout(watchdog);
    watchdog = setTimeout(() => {
      isEndless = true;
      end();
    }, timeLimit * 1000);
  }
  clearTimeout(watchdog);
  await closed;
  end();
  if (!("doing" in last)) return last;
  const { member, input } = last.doing;
  const fault = isEndless ? `It was still running after ${timeLimit} s` : "It ran out of memory, or ended the process";
  const message = `${fault}${input === undefined ? "" : `, on ${JSON.stringify(input)}`}. Look for an endless loop, or lower the limits.`;
  return { findings: [{ level: "error", member, message }] };
}

function show(file: string, findings: Finding[]): void {
  const hasError = findings.some(({ level }) => level === "error");
  print(`${hasError ? paint.red("FAIL") : paint.green("ok  ")}  ${harmless(file)}`);
  for (const { level, member, message } of findings) {
    print(`      ${level === "warning" ? paint.yellow("warning, ") : ""}${paint.bold(member)}: ${harmless(message)}`);
  }
}

async function verifyAll(bundle: Bundle, timeLimit: number): Promise<void> {
  let failed = 0;
  for (const [index, file] of bundle.files.entries()) {
    progress(`Verifying ${harmless(file)}…`);
    const outcome = await verifyFile(bundle, index, timeLimit);
    if ("refusal" in outcome) print(`${paint.red("FAIL")}  ${harmless(outcome.refusal)}`);
    else show(file, outcome.findings);
    if ("refusal" in outcome || outcome.findings.some(({ level }) => level === "error")) failed++;
  }
  if (failed > 0) throw new CommandError(`${failed} of ${bundle.files.length} failed.`, EXIT.failed);
  // Only now is it safe to load them here, to see that they fit together.
  await (await import("../course/load.ts")).loadAll(bundle);
}

export function addVerify(parent: Command): void {
  parent
    .command("verify")
    .description("tell what is wrong with your problems, before a student finds it")
    .argument("[path]", `a problem's file, or a folder of them (default: ${PROBLEMS_FOLDER})`)
    .option("--time-limit <seconds>", "when to give up on one call of your code", seconds, 10)
    .action((path: string | undefined, { timeLimit }, command: Command) =>
      withBundle(path ?? command.optsWithGlobals().problems ?? PROBLEMS_FOLDER, (bundle) =>
        verifyAll(bundle, timeLimit),
      ),
    );
}
