/** A process that verifies one file. It says what it is about to run, so that its parent can name what never ends. */
import { writeSync } from "node:fs";
import { Worker } from "node:worker_threads";
import type { Replacer } from "../../problem/members.ts";
import type { Problem } from "../../problem/problem.ts";
import { type Finding, verifyProblem } from "../../problem/verify.ts";
import { CommandError } from "../errors.ts";
import { authorsLine, loadFile } from "./load.ts";

export interface Activity {
  member: string;
  input?: string;
}

/** `doing` is null while none of the author's members runs. `cpuMs` comes from another thread, whatever this one does. */
export type Report = { doing: Activity | null } | { cpuMs: number } | { findings: Finding[] } | { refusal: string };

const REPORTS_FD = 3;
const SHOWN_INPUT = 200;
/** The members whose first argument is an input. */
const TAKES_INPUT = /^(solve|bruteForce|explain|picture|mistakes\..*)$/;

/** Synchronously, since the next call may never give the event loop back. */
function report(message: Report): void {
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
      report({ doing: { member, input: text && text.length > SHOWN_INPUT ? `${text.slice(0, SHOWN_INPUT)}…` : text } });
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

const [module, file, index] = process.argv.slice(2);
try {
  report({ doing: { member: "loading" } });
  const problems = await loadFile(module, file, Number(index));
  report({ doing: null });
  const findings = problems.flatMap((problem) =>
    verifyProblem(problem, { clock: cpuMs, watch: watcherOf(problem) }).map((finding) =>
      problems.length > 1 ? { ...finding, member: `${problem.id}: ${finding.member}` } : finding,
    ),
  );
  report({ findings });
} catch (error) {
  report({
    refusal: error instanceof CommandError ? error.message : `${authorsLine(error) ?? file}: It threw ${error}`,
  });
}
process.exit();
