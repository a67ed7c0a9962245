/** The tests as files in no folder: plain, or as one judge wants them. */
import type { Reals } from "../judge/comparison.ts";
import { generateInputs, generateTests, MAX_COUNT, type TestCase } from "../problem/suite.ts";
import { bodyText } from "../text/writer.ts";
import { dmojCheckerOf } from "./programs.ts";
import { type ExportRequest, MEMORY_LIMIT_MB, NotExportable, provenanceOf, TIME_LIMIT_SECONDS } from "./request.ts";
import { requireExportable, SYSTEMS } from "./systems.ts";
import type { ArchivedFile } from "./zip.ts";

export interface NumberedTest extends TestCase {
  /** From 01, padded so that file names sort in the suite's order. */
  number: string;
}

/** For a judge that compares exactly: later tests take the place of those that right programs round differently. */
function unambiguousTests({ problem, suite, options }: ExportRequest, reals: Reals): TestCase[] {
  const tests = [];
  for (const { value, ...test } of generateInputs(problem, { ...suite, count: MAX_COUNT })) {
    const answer = problem.solve(value, options);
    if (!reals.isAmbiguous(answer)) tests.push({ ...test, output: bodyText(problem.writeText(answer)) });
    if (tests.length === suite.count) break;
  }
  if (tests.length > 0) return tests;
  throw new NotExportable(
    `Every test of ${problem.id} has a real that right programs round differently, so comparing exactly would fail them. Use hydro.zip, tests.zip?for=dmoj, icpc.zip or coderunner.xml.`,
  );
}

export function numberedTests(request: ExportRequest, { isExact = false } = {}): NumberedTest[] {
  const { problem, suite, options } = request;
  const { reals } = problem.comparison;
  const tests =
    isExact && reals?.tolerance === 0 ? unambiguousTests(request, reals) : [...generateTests(problem, suite, options)];
  const width = Math.max(2, `${tests.length}`.length);
  return tests.map((test, index) => ({ ...test, number: `${index + 1}`.padStart(width, "0") }));
}

export function inAndOut(stem: string, { input, output }: TestCase): ArchivedFile[] {
  return [
    { path: `${stem}.in`, text: input },
    { path: `${stem}.out`, text: output },
  ];
}

function dmojFiles(request: ExportRequest, stems: string[]): ArchivedFile[] {
  const cases = stems.map((stem) => `  - {in: ${stem}.in, out: ${stem}.out, points: 1}\n`).join("");
  return [
    { path: "init.yml", text: `# ${provenanceOf(request)}\nchecker: checker.py\ntest_cases:\n${cases}` },
    { path: "checker.py", text: dmojCheckerOf(request) },
  ];
}

/** Luogu counts in ms and KB. */
function luoguFiles(request: ExportRequest, stems: string[]): ArchivedFile[] {
  const { timeLimit = TIME_LIMIT_SECONDS, memoryLimit = MEMORY_LIMIT_MB } = request;
  const limits = `  timeLimit: ${timeLimit * 1000}\n  memoryLimit: ${memoryLimit * 1024}\n`;
  return [{ path: "config.yml", text: stems.map((stem) => `${stem}.in:\n${limits}`).join("") }];
}

interface ZipLayout {
  isPadded: boolean;
  otherFiles?(request: ExportRequest, stems: string[]): ArchivedFile[];
}

export const JUDGES = ["qingdao", "dmoj", "luogu"] as const;
export type ZipSystem = (typeof JUDGES)[number];

const LAYOUTS: Record<ZipSystem | "files", ZipLayout> = {
  files: { isPadded: true },
  qingdao: { isPadded: false },
  dmoj: { isPadded: true, otherFiles: dmojFiles },
  luogu: { isPadded: true, otherFiles: luoguFiles },
};

/** By default 01.in, 01.out and so on, as most school judges and shell loops take them. */
export function flatTestFiles(request: ExportRequest, system: ZipSystem | "files" = "files"): ArchivedFile[] {
  requireExportable(system, request.problem);
  const { isPadded, otherFiles } = LAYOUTS[system];
  const tests = numberedTests(request, { isExact: SYSTEMS[system].judge !== "ours" });
  const stems = tests.map(({ number }, index) => (isPadded ? number : `${index + 1}`));
  return [...tests.flatMap((test, index) => inAndOut(stems[index], test)), ...(otherFiles?.(request, stems) ?? [])];
}
