/** A package for Hydro's "Import From Hydro". */
import { statementOf } from "../problem/statement/index.ts";
import { toMarkdown } from "../problem/statement/markdown.ts";
import type { Language } from "../text/language.ts";
import { packageName, yamlString } from "./icpc.ts";
import { outputValidatorOf } from "./programs.ts";
import {
  type ExportRequest,
  MEMORY_LIMIT_MB,
  NotExportable,
  provenanceOf,
  suiteWithHiddenTest,
  TIME_LIMIT_SECONDS,
} from "./request.ts";
import { requireExportable } from "./systems.ts";
import { inAndOut, numberedTests } from "./test-files.ts";
import type { ArchivedFile } from "./zip.ts";

/** By default Hydro imports a problem that is over either, and then cancels every submission to it. */
const TOTAL_SECONDS = 60;
const MAX_MEMORY_MB = 512;

/** A teacher can't upload to a problem that would then have 100 files. A test has two, as have the checker and the config together. */
const MAX_TESTS = 48;

/** Hydro takes a checker's language from its name, and a bare `py` is whichever Python /usr/bin/python is. */
const CHECKER = "checker.py.py3";

const HYDRO_LANGUAGES: readonly Language[] = ["en", "zh"];

function refuse(found: string, advice: string): never {
  throw new NotExportable(`Found ${found}, or cancels every submission. Ask for ${advice}.`, { isQueryFault: true });
}

/** The default gives way to the total, down to 1 s. A limit that the teacher chose is never changed. */
function secondsFor(tests: number, asked: number | undefined): number {
  const most = Math.floor(TOTAL_SECONDS / tests);
  const seconds = asked ?? Math.min(most, TIME_LIMIT_SECONDS);
  if (seconds <= most) return seconds;
  const fewer = `count=${Math.floor(TOTAL_SECONDS / seconds)} or less`;
  const found = `${tests} tests of ${seconds} s each; Hydro wants at most ${TOTAL_SECONDS} s in all`;
  return refuse(found, `timeLimit=${most} or less, or for ${fewer}`);
}

/** The type `sum` gives each test its share of the marks. */
function configYaml({ timeLimit, memoryLimit = MEMORY_LIMIT_MB }: ExportRequest, stems: string[]): string {
  if (memoryLimit > MAX_MEMORY_MB) {
    refuse(`${memoryLimit} MB; Hydro wants at most ${MAX_MEMORY_MB} MB`, `memoryLimit=${MAX_MEMORY_MB} or less`);
  }
  return `type: default
time: ${secondsFor(stems.length, timeLimit)}s
memory: ${memoryLimit}m
checker_type: kattis
checker: ${CHECKER}
subtasks:
  - id: 1
    score: 100
    type: sum
    cases:
${stems.map((stem) => `      - {input: ${stem}.in, output: ${stem}.out}\n`).join("")}`;
}

/**
 * Hydro shows readers the statement in their own language, or else the first by name. It speaks neither Spanish nor
 * Catalan, so one of those must come alone to be seen. It adds the title itself.
 */
function statementFiles({ problem, options }: ExportRequest, chosen: Language): ArchivedFile[] {
  return (HYDRO_LANGUAGES.includes(chosen) ? HYDRO_LANGUAGES : [chosen]).flatMap((language) => {
    const statement = statementOf(problem, language, options);
    if (statement.language !== language) return [];
    return { path: `problem_${language}.md`, text: toMarkdown({ ...statement, title: "-" }).replace(/^.*\n+/, "") };
  });
}

/** They are in a folder, since Hydro takes a problem.yaml at the root for an ICPC package's. */
export function hydroFiles(request: ExportRequest): ArchivedFile[] {
  const { problem, options, language } = request;
  requireExportable("hydro", problem);
  const tests = numberedTests({ ...request, suite: suiteWithHiddenTest(request) });
  if (tests.length > MAX_TESTS) {
    const found = `Found ${tests.length} tests of two files each; Hydro lets a teacher keep under 100 files in a problem.`;
    throw new NotExportable(`${found} Ask for count=${MAX_TESTS} or less.`, { isQueryFault: true });
  }
  const stems = tests.map(({ number }) => number);
  const statement = statementOf(problem, language, options);
  const title = yamlString(statement.title);
  const pid = yamlString(packageName(problem));
  const files = [
    { path: "problem.yaml", text: `# ${provenanceOf(request)}\npid: ${pid}\ntitle: ${title}\n` },
    ...statementFiles(request, statement.language),
    { path: "testdata/config.yaml", text: configYaml(request, stems) },
    { path: `testdata/${CHECKER}`, text: outputValidatorOf(request) },
    ...tests.flatMap((test) => inAndOut(`testdata/${test.number}`, test)),
  ];
  return files.map((file) => ({ ...file, path: `${problem.id}/${file.path}` }));
}
