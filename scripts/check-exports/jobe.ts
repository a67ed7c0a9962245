/** Stands in for CodeRunner and its sandbox: fills a template in, and runs it under Jobe's limits. */
import assert from "node:assert/strict";
import type { Question, Test } from "./download.ts";
import { runAll, save } from "./python.ts";

export interface Submission {
  source: string;
  language: string;
  test: Test;
}

export interface Mark {
  fraction: number;
  got: string;
  abort?: boolean;
}

/** Jobe's default. A question may ask for more, but a teacher may clear that. */
const CPU_SECONDS = 5;
const MB = 1_024_000;

function render(template: string, variables: Record<string, string>): string {
  const placeholder = /\{\{ ([\w.]+) \| e\('py'\) \}\}/g;
  assert.doesNotMatch(template.replace(placeholder, ""), /\{[{%#]/, "The template holds a stray Twig delimiter.");
  return template.replace(placeholder, (_, name: string) => variables[name].replace(/[\\"]/g, "\\$&"));
}

export async function markAll({ settings }: Question, submissions: Submission[]): Promise<Mark[]> {
  const { template, grader, iscombinatortemplate, coderunnertype } = settings;
  assert(template && grader === "TemplateGrader" && iscombinatortemplate === "0", "It has no per-test grader.");
  const isMultilanguage = coderunnertype === "multilanguage";
  const limits = { CPU: CPU_SECONDS + 1, FSIZE: 20 * MB, AS: (isMultilanguage ? 16_000 : 1000) * MB, CORE: 0 };
  const jobs = submissions.map(({ source, language, test }) => {
    const variables = {
      STUDENT_ANSWER: source,
      ANSWER_LANGUAGE: isMultilanguage ? language : "",
      "TEST.testcode": test.code ?? "",
      "TEST.expected": test.output,
    };
    return { program: save("__tester__.python3", render(template, variables)), stdin: test.input, limits };
  });
  return (await runAll(jobs)).map(({ status, stdout, stderr, cpuSeconds, clockSeconds }) => {
    // CodeRunner takes anything on standard error for a crash.
    assert(status === 0 && stderr === "", `The grader ended with ${status}: ${stderr}`);
    const times = `${cpuSeconds} s of CPU and ${clockSeconds} s on the clock`;
    assert(cpuSeconds < CPU_SECONDS && clockSeconds < 2 * CPU_SECONDS, `The grader took ${times}.`);
    assert(stdout.length < 2 * MB, `The grader printed ${stdout.length} bytes.`);
    return JSON.parse(stdout);
  });
}

/** CodeRunner's own grader, which a question without a template gets. */
export function passesEqualityGrader(output: string, expected: string): boolean {
  const clean = (text: string): string => text.replace(/[ \t\r\v\0]+(?=\n|$)/g, "").replace(/\n+$/, "");
  return clean(output) === clean(expected);
}
