/** The systems that teachers have, the export for each, and whether it can grade a problem rightly. */
import type { Problem } from "../problem/problem.ts";
import { NotExportable } from "./request.ts";

interface System {
  name: string;
  /** Under a problem's `exports/`. */
  file: string;
  /** What judges an output: our Python, the system's own exact match, or whatever the teacher brings. */
  judge: "ours" | "exact" | "unknown";
  hasLimits: boolean;
  hasSolution: boolean;
}

// biome-ignore format: a table
export const SYSTEMS = {
  moodle:   { name: "Moodle (CodeRunner)", file: "coderunner.xml",        judge: "ours",    hasLimits: true,  hasSolution: true },
  domjudge: { name: "DOMjudge",            file: "icpc.zip",              judge: "ours",    hasLimits: true,  hasSolution: true },
  kattis:   { name: "Kattis",              file: "icpc.zip",              judge: "ours",    hasLimits: true,  hasSolution: true },
  hydro:    { name: "Hydro",               file: "hydro.zip",             judge: "ours",    hasLimits: true,  hasSolution: false },
  dmoj:     { name: "DMOJ",                file: "tests.zip?for=dmoj",    judge: "ours",    hasLimits: false, hasSolution: false },
  qingdao:  { name: "QingdaoU OJ",         file: "tests.zip?for=qingdao", judge: "exact",   hasLimits: false, hasSolution: false },
  luogu:    { name: "Luogu",               file: "tests.zip?for=luogu",   judge: "exact",   hasLimits: true,  hasSolution: false },
  files:    { name: "Plain test files",    file: "tests.zip",             judge: "unknown", hasLimits: false, hasSolution: false },
} as const satisfies Record<string, System>;

export type SystemId = keyof typeof SYSTEMS;

const ADD_CHECKER =
  "Add python: { checker } to its definition: the text of a Python module that defines check(input, output, answer), " +
  "which returns None for a right output and the reason for a wrong one.";

/** Why comparing with the answer file would fail right outputs, if it would. */
export function whyInexact({ id, comparison }: Problem): string | undefined {
  if (comparison.needsChecker) return `${id} has many right answers`;
  // Where programs must round, such a judge gets only the tests that they all round alike.
  if (comparison.reals?.tolerance) return `${id} takes reals within a tolerance`;
  return comparison.isOrderFree ? `${id} takes its lines in any order` : undefined;
}

export function missingSolutionNote({ id, signature }: Problem): string {
  if (signature)
    return `${id} has no Python solution, so this export has none. It grades rightly without one. Add python: { solution } to the problem's definition: the text of a file that defines ${signature.name}.`;
  return (
    `${id} has no Python solution, so this export has none. It grades rightly without one, but Kattis requires one. ` +
    "Add python: { solution } to the problem's definition: the text of a program that reads an input and prints its answer. In a problem's folder, that is solution.py."
  );
}

/** Why this system would fail right answers to the problem, and what to do instead. */
export function refusalOf(system: SystemId, problem: Problem): string | undefined {
  const { name, judge } = SYSTEMS[system];
  const inexact = whyInexact(problem);
  if (problem.signature && judge !== "unknown" && system !== "moodle")
    return `${problem.id} asks for a function, but ${name} runs only whole programs. Use coderunner.xml, or the problem's program form if it has one.`;
  const lacksChecker = problem.comparison.needsChecker && !problem.python.checker;
  if (judge === "ours" && lacksChecker) {
    return `${inexact}, and no Python checker, so this export would fail right ones. ${ADD_CHECKER}`;
  }
  if (judge !== "exact" || !inexact) return undefined;
  const fault = `${inexact}, but ${name} compares outputs exactly and runs no Python checker, so it would fail right answers.`;
  const instead = "Use hydro.zip, tests.zip?for=dmoj, icpc.zip or coderunner.xml";
  return `${fault} ${instead}${lacksChecker ? ", once the problem has python: { checker }" : ""}. With a special judge of your own in C++, use the plain tests.zip.`;
}

/** What the teacher should know of an export that is delivered. */
export function noteOf(system: SystemId, problem: Problem): string | undefined {
  const { judge, hasSolution } = SYSTEMS[system];
  const inexact = whyInexact(problem);
  if (judge === "unknown" && problem.signature)
    return `${problem.id} asks for a function, so each .in file holds a call and each .out file the returned value, as Python writes them.`;
  if (judge === "unknown" && inexact)
    return `${inexact}, so an exact comparison with the .out files fails right answers.`;
  return hasSolution && !problem.python.solution ? missingSolutionNote(problem) : undefined;
}

export function requireExportable(system: SystemId, problem: Problem): void {
  const refusal = refusalOf(system, problem);
  if (refusal) throw new NotExportable(refusal);
}
