/** A process that verifies one file. It says what it is about to run, so that its parent can name what never ends. */
import { writeSync } from "node:fs";
import type { Problem } from "../../problem/problem.ts";
import { type Finding, verifyProblem } from "../../problem/verify.ts";
import { CommandError } from "../errors.ts";
import { authorsLine, loadFile } from "./load.ts";

export interface Activity {
  member: string;
  input?: string;
}

export type Note = { doing: Activity } | { findings: Finding[] } | { refusal: string };

const NOTES_FD = 3;
const SHOWN_INPUT = 200;

/** Synchronously, since the next call may never give the event loop back. */
function note(message: Note): void {
  writeSync(NOTES_FD, `${JSON.stringify(message)}\n`);
}

function watched(problem: Problem): Problem {
  const watch =
    <Rest extends unknown[], Result>(member: string, action: (input: unknown, ...rest: Rest) => Result) =>
    (input: unknown, ...rest: Rest): Result => {
      const text = problem.writeInput(input);
      note({ doing: { member, input: text.length > SHOWN_INPUT ? `${text.slice(0, SHOWN_INPUT)}…` : text } });
      try {
        return action(input, ...rest);
      } catch (error) {
        const line = authorsLine(error);
        throw line ? new Error(`${(error as Error).message} (at ${line})`) : error;
      } finally {
        note({ doing: { member: "shapes, rules, check or print" } });
      }
    };
  const { solve, bruteForce, picture, explainer, mistakes } = problem;
  return {
    ...problem,
    solve: watch("solve", solve),
    bruteForce: bruteForce && watch("bruteForce", bruteForce),
    picture: picture && watch("picture", picture),
    explainer: explainer && { ...explainer, explain: watch("explain", explainer.explain) },
    mistakes: mistakes.map((mistake) => ({
      ...mistake,
      print: watch(`mistakes.${mistake.id}`, mistake.print),
      variants: mistake.variants?.map((print, index) => watch(`mistakes.${mistake.id}.variants.${index}`, print)),
    })),
  };
}

const [module, file, index] = process.argv.slice(2);
try {
  note({ doing: { member: "loading" } });
  const problems = await loadFile(module, file, Number(index));
  note({ doing: { member: "shapes, rules, check or print" } });
  const findings = problems.flatMap((problem) =>
    verifyProblem(watched(problem)).map((finding) =>
      problems.length > 1 ? { ...finding, member: `${problem.id}: ${finding.member}` } : finding,
    ),
  );
  note({ findings });
} catch (error) {
  note({ refusal: error instanceof CommandError ? error.message : `${authorsLine(error) ?? file}: It threw ${error}` });
}
process.exit();
