/** The legacy ICPC problem package, which Kattis installs, with the few files that DOMjudge reads besides. */

import { Random } from "../format/random.ts";
import type { Problem } from "../problem/problem.ts";
import { toHtmlPage } from "../problem/statement/html.ts";
import { type Statement, statementOf } from "../problem/statement/index.ts";
import { type Exercise, provenanceOf, suiteWithHiddenTest } from "./exercise.ts";
import { inputValidatorOf } from "./input-validator.ts";
import { toLatex } from "./latex.ts";
import { outputValidatorOf, solutionOf, TIME_LIMIT_SECONDS } from "./programs.ts";
import { numberedTests } from "./test-files.ts";
import type { ArchivedFile } from "./zip.ts";

/** Looser than the contest's own, as the time limit is. */
const MEMORY_LIMIT_MB = 512;

/** The format allows only letters and digits, and DOMjudge takes the problem's id from the archive's name. */
export function packageName({ id }: Problem): string {
  return id.replaceAll("-", "");
}

/** A version 8 UUID. Another count or language is the same problem revised; another seed or option is a new one. */
function uuidOf({ problem, options, suite }: Exercise): string {
  const random = new Random(JSON.stringify([problem.id, options, suite.seed]));
  const digit = (place: string): string => (place === "v" ? random.int(8, 11) : random.int(0, 15)).toString(16);
  return "xxxxxxxx-xxxx-8xxx-vxxx-xxxxxxxxxxxx".replace(/[xv]/g, digit);
}

/** A JSON string is a YAML string too. */
function problemYaml(exercise: Exercise, { title }: Statement): string {
  return `# ${provenanceOf(exercise)}
name: ${JSON.stringify(title)}
uuid: ${uuidOf(exercise)}
source: ${JSON.stringify(exercise.problem.source)}
validation: custom
limits:
  memory: ${MEMORY_LIMIT_MB}
`;
}

function dataFiles(exercise: Exercise): ArchivedFile[] {
  const tests = numberedTests({ ...exercise, suite: suiteWithHiddenTest(exercise) });
  return tests.flatMap(({ number, name, input, output, isSample }) => {
    const stem = isSample ? `data/sample/${number}` : `data/secret/${number}-${name}`;
    return [
      { path: `${stem}.in`, text: input },
      { path: `${stem}.ans`, text: output },
    ];
  });
}

/** Nothing wraps the files in a folder, since DOMjudge looks at the archive's root. */
export function icpcFiles(exercise: Exercise): ArchivedFile[] {
  const { problem, options, language } = exercise;
  const statement = statementOf(problem, language, options);
  // Kattis's document class loads no Chinese font, so the characters would be left out of the page.
  const typeset = language === "zh" ? statementOf(problem, "en", options) : statement;
  return [
    { path: "problem.yaml", text: problemYaml(exercise, statement) },
    { path: `problem_statement/problem.${typeset.language}.tex`, text: toLatex(typeset) },
    // DOMjudge reads no LaTeX, and a legacy problem.yaml has no key for the time limit.
    { path: "problem.html", text: toHtmlPage(statement) },
    { path: "domjudge-problem.ini", text: `timelimit = ${TIME_LIMIT_SECONDS}\n` },
    { path: ".timelimit", text: `${TIME_LIMIT_SECONDS}\n` },
    { path: "input_validators/validate.py", text: inputValidatorOf(problem), isExecutable: true },
    { path: "output_validators/compare/compare.py", text: outputValidatorOf(problem), isExecutable: true },
    { path: "submissions/accepted/solution.py", text: solutionOf(problem, options), isExecutable: true },
    ...dataFiles(exercise),
  ];
}
