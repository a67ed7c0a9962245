/** The legacy ICPC problem package, which Kattis installs, with the few files that DOMjudge reads besides. */

import { Random } from "../format/random.ts";
import { LANGUAGE_WORDS } from "../locales/index.ts";
import type { Problem } from "../problem/problem.ts";
import { toHtmlPage } from "../problem/statement/html.ts";
import { type Statement, statementOf } from "../problem/statement/index.ts";
import { inputValidatorOf } from "./input-validator.ts";
import { toLatex } from "./latex.ts";
import { outputValidatorOf, solutionOf } from "./programs.ts";
import {
  type ExportRequest,
  MEMORY_LIMIT_MB,
  provenanceOf,
  suiteWithHiddenTest,
  TIME_LIMIT_SECONDS,
} from "./request.ts";
import { missingSolutionNote, requireExportable } from "./systems.ts";
import { numberedTests } from "./test-files.ts";
import type { ArchivedFile } from "./zip.ts";

/** A JSON string is a YAML string too, but for the characters that YAML 1.1 takes for line ends or refuses. */
export function yamlString(text: string): string {
  return JSON.stringify(text).replace(
    /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** DOMjudge 7.3 to 8.2 write a `run` of their own that passes no path or arguments, unless there is one. */
const RUN_SCRIPT = '#!/bin/sh\nexec python3 "$(dirname "$0")/compare.py" "$@"\n';

/** The format allows only letters and digits, and DOMjudge takes the problem's id from the archive's name. */
export function packageName({ id }: Problem): string {
  return id.replaceAll("-", "");
}

/** A version 8 UUID. Another count or language is the same problem revised; another seed or option is a new one. */
function uuidOf({ problem, options, suite }: ExportRequest): string {
  const random = new Random(JSON.stringify([problem.id, options, suite.seed]));
  const digit = (place: string): string => (place === "v" ? random.int(8, 11) : random.int(0, 15)).toString(16);
  return "xxxxxxxx-xxxx-8xxx-vxxx-xxxxxxxxxxxx".replace(/[xv]/g, digit);
}

function problemYaml(request: ExportRequest, { title }: Statement): string {
  const { problem, memoryLimit = MEMORY_LIMIT_MB } = request;
  const source = problem.source && `source: ${yamlString(problem.source)}\n`;
  return `# ${provenanceOf(request)}
name: ${yamlString(title)}
uuid: ${uuidOf(request)}
${source}validation: custom
limits:
  memory: ${memoryLimit}
`;
}

function dataFiles(request: ExportRequest): ArchivedFile[] {
  const tests = numberedTests({ ...request, suite: suiteWithHiddenTest(request) });
  return tests.flatMap(({ number, name, input, output, isSample }) => {
    const stem = isSample ? `data/sample/${number}` : `data/secret/${number}-${name}`;
    return [
      { path: `${stem}.in`, text: input },
      { path: `${stem}.ans`, text: output },
    ];
  });
}

/** Nothing wraps the files in a folder, since DOMjudge looks at the archive's root. */
export function icpcFiles(request: ExportRequest): ArchivedFile[] {
  const { problem, options, language, timeLimit = TIME_LIMIT_SECONDS } = request;
  requireExportable("kattis", problem);
  const solution = solutionOf(problem, options);
  const statement = statementOf(problem, language, options);
  // Kattis's document class loads no Chinese font, so the characters would be left out of the page.
  const typeset = LANGUAGE_WORDS[statement.language].isLatin ? statement : statementOf(problem, "en", options);
  return [
    { path: "problem.yaml", text: problemYaml(request, statement) },
    { path: `problem_statement/problem.${typeset.language}.tex`, text: toLatex(typeset) },
    // DOMjudge reads no LaTeX, and a legacy problem.yaml has no key for the time limit.
    { path: "problem.html", text: toHtmlPage(statement) },
    { path: "domjudge-problem.ini", text: `timelimit = ${timeLimit}\n` },
    { path: "input_validators/validate.py", text: inputValidatorOf(problem), isExecutable: true },
    { path: "output_validators/compare/compare.py", text: outputValidatorOf(request), isExecutable: true },
    { path: "output_validators/compare/run", text: RUN_SCRIPT, isExecutable: true },
    solution
      ? { path: "submissions/accepted/solution.py", text: solution, isExecutable: true }
      : { path: "README.md", text: `${missingSolutionNote(problem)}\n` },
    ...dataFiles(request),
  ];
}
