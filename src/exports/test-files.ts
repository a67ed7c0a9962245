/** The tests as files in no folder: plain, or as one judge wants them. */
import { generateTests, type TestCase } from "../problem/suite.ts";
import { type Exercise, MEMORY_LIMIT_MB, provenanceOf, TIME_LIMIT_SECONDS } from "./exercise.ts";
import { dmojCheckerOf } from "./programs.ts";
import { requireFit } from "./systems.ts";
import type { ArchivedFile } from "./zip.ts";

export interface NumberedTest extends TestCase {
  /** From 01, padded so that file names sort in the suite's order. */
  number: string;
}

export function numberedTests({ problem, suite, options }: Exercise): NumberedTest[] {
  const tests = [...generateTests(problem, suite, options)];
  const width = Math.max(2, `${tests.length}`.length);
  return tests.map((test, index) => ({ ...test, number: `${index + 1}`.padStart(width, "0") }));
}

export function inAndOut(stem: string, { input, output }: TestCase): ArchivedFile[] {
  return [
    { path: `${stem}.in`, text: input },
    { path: `${stem}.out`, text: output },
  ];
}

function dmojFiles(exercise: Exercise, stems: string[]): ArchivedFile[] {
  const cases = stems.map((stem) => `  - {in: ${stem}.in, out: ${stem}.out, points: 1}\n`).join("");
  return [
    { path: "init.yml", text: `# ${provenanceOf(exercise)}\nchecker: checker.py\ntest_cases:\n${cases}` },
    { path: "checker.py", text: dmojCheckerOf(exercise) },
  ];
}

/** Luogu counts in ms and KB. */
function luoguFiles(exercise: Exercise, stems: string[]): ArchivedFile[] {
  const { timeLimit = TIME_LIMIT_SECONDS, memoryLimit = MEMORY_LIMIT_MB } = exercise;
  const limits = `  timeLimit: ${timeLimit * 1000}\n  memoryLimit: ${memoryLimit * 1024}\n`;
  return [{ path: "config.yml", text: stems.map((stem) => `${stem}.in:\n${limits}`).join("") }];
}

interface Layout {
  isPadded: boolean;
  otherFiles?(exercise: Exercise, stems: string[]): ArchivedFile[];
}

export const JUDGES = ["qingdao", "dmoj", "luogu"] as const;
export type Judge = (typeof JUDGES)[number];

const LAYOUTS: Record<Judge | "files", Layout> = {
  files: { isPadded: true },
  qingdao: { isPadded: false },
  dmoj: { isPadded: true, otherFiles: dmojFiles },
  luogu: { isPadded: true, otherFiles: luoguFiles },
};

/** By default 01.in, 01.out and so on, as most school judges and shell loops take them. */
export function flatTestFiles(exercise: Exercise, system: Judge | "files" = "files"): ArchivedFile[] {
  requireFit(system, exercise.problem);
  const { isPadded, otherFiles } = LAYOUTS[system];
  const tests = numberedTests(exercise);
  const stems = tests.map(({ number }, index) => (isPadded ? number : `${index + 1}`));
  return [...tests.flatMap((test, index) => inAndOut(stems[index], test)), ...(otherFiles?.(exercise, stems) ?? [])];
}
