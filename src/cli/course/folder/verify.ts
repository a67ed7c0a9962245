/** What `verify` asks of a folder. Loading it has refused what could give a wrong verdict. */
import { checkOutput } from "../../../judge/grade.ts";
import { inputFromText } from "../../../problem/input.ts";
import type { Finding } from "../../../problem/verify.ts";
import { encode } from "../../../text/encoding.ts";
import { excerpt, type Solution, SolutionError } from "../solution.ts";
import { UNWRITTEN_TASK } from "../templates.ts";
import { disagreements, type LoadedFolder } from "./index.ts";

const MAX_DISAGREEMENTS = 3;
/** With fewer tests, one common answer tells little. */
const MIN_TESTS_FOR_SHARE = 4;
const CONSTANT_SHARE = 0.7;
/** A float that was printed with all its digits. */
const UNROUNDED = /(?<![\d.])(?=[\d.]{16,22}(?![\d.]))\d+\.\d{7,}/;
const PROMPT = /^[^#\n]*\binput\(\s*f?(["'])((?:(?!\1).)+)\1/m;

function warning(member: string, message: string): Finding {
  return { level: "warning", member, message };
}

/** It runs afresh, so that the answer files and the stored answers are both put to the test. */
async function runFindings({ problem, tests, stored }: LoadedFolder, solution: Solution): Promise<string[]> {
  const outputs = await solution.runAll(tests.map(({ input, path }) => ({ input, label: path })));
  const faults = disagreements(problem, tests, outputs);
  const more = faults.length - MAX_DISAGREEMENTS;
  const unstable = tests.findIndex(({ input, answer }, index) => {
    const value = inputFromText(problem, encode(input));
    return !answer && checkOutput(problem, value, encode(outputs[index]), {}).verdict !== "accepted";
  });
  return [
    ...faults.slice(0, MAX_DISAGREEMENTS),
    ...(more > 0 ? [`It disagrees with ${more} more.`] : []),
    ...(unstable < 0
      ? []
      : [
          `Its own output is refused: on ${tests[unstable].path} it printed ${excerpt(stored.cases[unstable].output)}, and then ${excerpt(outputs[unstable])}. Sort what comes from a set, and use no clock or random number. If any order is right, set anyOrder: true.`,
        ]),
  ];
}

async function solutionFindings(folder: LoadedFolder, solution: Solution): Promise<Finding[]> {
  const errors = await runFindings(folder, solution)
    .catch((error) => {
      if (error instanceof SolutionError) return [error.fault];
      throw error;
    })
    .finally(() => solution.close());
  const prompt = PROMPT.exec(folder.stored.python.solution ?? "")?.[2];
  const isPrinted = prompt && folder.stored.cases.some(({ output }) => output.includes(prompt.trim()));
  const advice = `Its prompt ${excerpt(prompt ?? "")} is part of the answers, so students must print it too. Use input() with no text, or put the prompt in the statement.`;
  return [
    ...errors.map((message): Finding => ({ level: "error", member: solution.path, message })),
    ...(isPrinted ? [warning(solution.path, advice)] : []),
  ];
}

function testFindings({ problem, stored, tests }: LoadedFolder): Finding[] {
  const findings: Finding[] = [];
  if (problem.samples.length === 0) {
    const cure = "Name one sample.in, or put samples: [NAME] at the top of the statement.";
    findings.push(warning("tests", `None is a sample, so the statement shows no example. ${cure}`));
  }
  const { reals, needsChecker } = problem.comparison;
  const float = stored.cases.map(({ output }) => UNROUNDED.exec(output)?.[0]).find(Boolean);
  if (float && !reals && !needsChecker) {
    const fault = `An answer holds ${float}, and a right program may print other last digits.`;
    findings.push(warning("tests", `${fault} Put tolerance: 0.000001 at the top of the statement.`));
  }
  if (stored.isGenerated) return findings;
  const padded = tests.find(({ input }) => /\S[ \t]*\n\s*\n$/.test(input));
  if (padded) {
    const fault = "It ends with an empty line, which can crash a right program that reads every line.";
    findings.push(warning(padded.path, `${fault} Remove it, unless the statement allows it.`));
  }
  if (tests.every(({ isSample }) => isSample) && tests.some(({ input }) => input.trim())) {
    findings.push(warning("tests", "All are samples, so a program that copies their answers passes. Add others."));
  }
  const uses = new Map<string, number>();
  for (const { output } of stored.cases) uses.set(output, (uses.get(output) ?? 0) + 1);
  const [constant, passed] = [...uses].reduce((best, each) => (each[1] > best[1] ? each : best));
  if (tests.length >= MIN_TESTS_FOR_SHARE && passed > CONSTANT_SHARE * tests.length) {
    const fault = `A program that always prints ${excerpt(constant)} passes ${passed} of ${tests.length}.`;
    findings.push(warning("tests", `${fault} Add inputs with other answers.`));
  }
  return findings;
}

function statementFindings({ stored, statementPaths }: LoadedFolder): Finding[] {
  return Object.values(stored.statement).flatMap(({ task }, index) => {
    const path = statementPaths[index];
    const text = `${task}`.replace(/^(```|~~~)[\s\S]*?^\1/gm, "");
    const latex = /\\[a-z]{3,}/.exec(text)?.[0];
    const image = /!\[[^\]]*\]\((?!data:)([^)\s]*)/.exec(text)?.[1];
    const messages = [
      text.includes(UNWRITTEN_TASK) && "It does not say yet what the program must do.",
      latex &&
        `Students will see ${latex} as it is written, since LaTeX is not typeset. Say it in plain text, in statement.md.`,
      image &&
        `The picture ${image} will not show. Put it in the statement's folder, as PNG, JPEG or SVG, and link to it there.`,
    ];
    return messages.flatMap((message) => (message ? [warning(path, message)] : []));
  });
}

export async function verifyFolder(folder: LoadedFolder): Promise<Finding[]> {
  const { solution } = folder;
  return [
    ...(solution ? await solutionFindings(folder, solution) : []),
    ...testFindings(folder),
    ...statementFindings(folder),
  ];
}
