import { spawn } from "node:child_process";
import { once } from "node:events";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { type Command, Option } from "commander";
import type { Finding } from "../../problem/verify.ts";
import { seconds } from "../arguments.ts";
import type { Bundle } from "../course/bundle.ts";
import { PROBLEMS_FOLDER, withBundle } from "../course/index.ts";
import type { Activity, VerifierMessage } from "../course/verifier.ts";
import { CommandError, EXIT } from "../errors.ts";
import { save } from "../files.ts";
import { endableGroup, HAS_GROUPS } from "../run/cleanup.ts";
import { harmless, paint, print, progress } from "../terminal.ts";

/** Relative to the bundle, which is in dist/. */
const VERIFIER = fileURLToPath(new URL("./verifier.js", import.meta.url));
const HEAP_MB = 1024;
/** How many times the limit we allow our own work, and a call that waits and so uses no CPU. */
const SLACK = 20;

type LastMessage = Extract<VerifierMessage, { findings: unknown } | { refusal: unknown }>;

/** In a process of its own, which can be ended whatever the author's code does. */
async function verifyEntry(bundleFile: string, index: number, timeLimit: number): Promise<LastMessage> {
  const args = [`--max-old-space-size=${HEAP_MB}`, VERIFIER, bundleFile, `${index}`, `${timeLimit}`];
  // What it builds goes where we remove it, however it ends.
  const env = { ...process.env, TMPDIR: dirname(bundleFile), TEMP: dirname(bundleFile) };
  const child = spawn(process.execPath, args, { stdio: ["ignore", 2, 2, "pipe"], env, detached: HAS_GROUPS });
  const closed = once(child, "close");
  const end = endableGroup(child.pid as number);
  let outcome: LastMessage | undefined;
  let doing: Activity | null = null;
  let overrun: string | undefined;
  /** The first heartbeat since it began what it is doing. */
  let since: { cpuMs: number; clockMs: number } | undefined;
  for await (const line of createInterface(child.stdio[3] as Readable)) {
    const report = JSON.parse(line) as VerifierMessage;
    if (overrun) continue;
    if ("doing" in report) [doing, since] = [report.doing, undefined];
    else if (!("cpuMs" in report)) outcome = report;
    else {
      since ??= { cpuMs: report.cpuMs, clockMs: Date.now() };
      const limit = doing ? timeLimit : SLACK * timeLimit;
      if (report.cpuMs - since.cpuMs > 1000 * limit) overrun = `${limit} s`;
      else if (Date.now() - since.clockMs > 1000 * SLACK * limit) overrun = `${SLACK * limit} s`;
      if (overrun) end();
    }
  }
  await closed;
  end();
  if (outcome) return outcome;
  const { member = "answerkey", input } = doing ?? {};
  const fault = overrun ? `It was still running after ${overrun}` : "It ran out of memory, or ended the process";
  const cure = doing
    ? "Look for an endless loop, or lower the limits."
    : "It was making or reading tests. Unless a field of your own, a row's check or a streamed output never ends, the fault is not yours: lower the limits to get round it.";
  const message = `${fault}${input === undefined ? "" : `, on ${JSON.stringify(input)}`}. ${cure}`;
  return { findings: [{ level: "error", member, message }] };
}

function show(file: string, findings: Finding[]): void {
  const hasError = findings.some(({ level }) => level === "error");
  print(`${hasError ? paint.red("FAIL") : paint.green("ok  ")}  ${harmless(file)}`);
  for (const { level, member, message } of findings) {
    print(`      ${level === "warning" ? paint.yellow("warning, ") : ""}${paint.bold(member)}: ${harmless(message)}`);
  }
}

interface VerifyFlags {
  timeLimit: number;
  search: boolean;
  save?: boolean;
}

async function verifyAll(bundle: Bundle, { timeLimit, search, save: saves = false }: VerifyFlags): Promise<void> {
  let failed = 0;
  const bundleFile = `${bundle.module}.json`;
  await save(bundleFile, JSON.stringify(bundle));
  for (const [index, { path: file, isFolder }] of bundle.entries.entries()) {
    progress(`Verifying ${harmless(file)}…`);
    const outcome = await verifyEntry(bundleFile, index, timeLimit);
    if ("refusal" in outcome) print(`${paint.red("FAIL")}  ${harmless(outcome.refusal)}`);
    else show(file, outcome.findings);
    const errors = "refusal" in outcome ? undefined : outcome.findings.filter(({ level }) => level === "error");
    if (errors?.length !== 0) failed++;
    // The search may find just what exposes a mistake. After any other error, it has nothing sound to go on.
    if (search && !isFolder && errors?.every(({ member }) => /(^|: )mistakes\./.test(member)))
      await (await import("../course/search/offer.ts")).offerInputs(file, saves);
  }
  if (failed > 0) throw new CommandError(`${failed} of ${bundle.entries.length} failed.`, EXIT.failed);
  // Only now is it safe to load them here, to see that they fit together.
  await (await import("../course/load.ts")).loadAll(bundle, "server");
}

export function addVerify(parent: Command): void {
  parent
    .command("verify")
    .description("tell what is wrong with your problems, before a student finds it")
    .argument("[path]", `a problem's file or folder, or a folder of them (default: ${PROBLEMS_FOLDER})`)
    .option(
      "--time-limit <seconds>",
      "the CPU time after which to give up on one call of your code, or one run of your solution",
      seconds,
      10,
    )
    .addOption(new Option("--save", "save the inputs that the search finds, beside their problem").conflicts("search"))
    .option("--no-search", "don't search for inputs that the tests lack")
    .action((path: string | undefined, flags: VerifyFlags, command: Command) =>
      withBundle(path ?? command.optsWithGlobals().problems ?? PROBLEMS_FOLDER, (bundle) => verifyAll(bundle, flags)),
    );
}
