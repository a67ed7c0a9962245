/** A process that verifies one file or folder. It says what it is about to run, so that its parent can name what never ends. */

import { readFileSync, writeSync } from "node:fs";
import { Worker } from "node:worker_threads";
import type { Replacer } from "../../problem/members.ts";
import type { Problem } from "../../problem/problem.ts";
import { type Finding, verifyProblem } from "../../problem/verify.ts";
import { clip } from "../../text/clip.ts";
import { CommandError } from "../errors.ts";
import type { Bundle } from "./bundle.ts";
import { verifyFolder } from "./folder/verify.ts";
import { authorsLine, loadEntry } from "./load.ts";
import { verifyPython } from "./python.ts";

export interface Activity {
  member: string;
  input?: string;
}

/** `doing` is null while none of the author's members runs. `cpuMs` comes from another thread, whatever this one does. */
export type VerifierMessage =
  { doing: Activity | null } | { cpuMs: number } | { findings: Finding[] } | { refusal: string };

const REPORTS_FD = 3;
const SHOWN_INPUT = 200;
/** The members whose first argument is an input. */
const TAKES_INPUT = /^(solve|bruteForce|explain|picture|mistakes\..*)$/;

/** Synchronously, since the next call may never give the event loop back. */
function report(message: VerifierMessage): void {
  writeSync(REPORTS_FD, `${JSON.stringify(message)}\n`);
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function watcherOf(problem: Problem): Replacer {
  return (member, action) =>
    (...args) => {
      const text = TAKES_INPUT.test(member) ? problem.writeInput(args[0]) : undefined;
      report({ doing: { member, input: text && clip(text, SHOWN_INPUT) } });
      try {
        return action(...args);
      } catch (error) {
        const line = authorsLine(error);
        throw line ? new Error(`${(error as Error).message} (at ${line})`) : error;
      } finally {
        report({ doing: null });
      }
    };
}

const heartbeat = `setInterval(() => require("node:fs").writeSync(${REPORTS_FD}, '{"cpuMs":' + (${cpuMs})() + "}\\n"), 100)`;
new Worker(heartbeat, { eval: true }).unref();

const [bundleFile, index, timeLimit] = process.argv.slice(2);
const bundle: Bundle = JSON.parse(readFileSync(bundleFile, "utf8"));
try {
  // A folder's solution has a time limit of its own.
  if (!bundle.entries[+index].isFolder) report({ doing: { member: "loading" } });
  const { problems, folder } = await loadEntry(bundle, +index, "server", +timeLimit);
  report({ doing: null });
  const findings: Finding[] = [];
  for (const problem of problems) {
    const own = folder ? await verifyFolder(folder) : [];
    if (!folder || folder.stored.isGenerated)
      own.push(...verifyProblem(problem, { clock: cpuMs, watch: watcherOf(problem) }));
    // The Python is compared with answers that must be sound first.
    if (own.every(({ level }) => level !== "error")) own.push(...(await verifyPython(problem, +timeLimit)));
    const prefix = problems.length > 1 ? `${problem.id}: ` : "";
    findings.push(...own.map((finding) => ({ ...finding, member: prefix + finding.member })));
  }
  report({ findings });
} catch (error) {
  report({
    refusal:
      error instanceof CommandError
        ? error.message
        : `${authorsLine(error) ?? bundle.entries[+index].path}: It threw ${error}`,
  });
}
process.exit();
