/** The Python that ships in exports. Each program is one standalone file. */
import type { Options, Problem } from "../problem/problem.ts";
import compare from "./python/compare.py";
import grader from "./python/grader.py";
import outputValidator from "./python/output_validator.py";
import runner from "./python/runner.py";
import { standalone } from "./standalone.ts";

/** For one test. It is looser than the contest's own, so that Python and Java can pass. */
export const TIME_LIMIT_SECONDS = 3;

function dictionary(entries: [key: string, value: string][]): string {
  return `{\n${entries.map(([key, value]) => `    "${key}": ${value},\n`).join("")}}`;
}

function anyOrderLiteral({ comparison }: Problem): string {
  return comparison.isOrderFree ? "True" : "False";
}

/** CodeRunner's `py` escaper handles only backslashes and double quotes, so the string must be triple-quoted. */
function twigString(variable: string): string {
  return `"""{{ ${variable} | e('py') }}"""`;
}

export function solutionOf({ python, options: specs = {} }: Problem, options: Options): string {
  const chosen = Object.entries(specs).map(([name, { values }]): [string, string] => [
    name,
    JSON.stringify(options[name] ?? values[0]),
  ]);
  return standalone(python.solution ?? "", python.modules ?? {}, { OPTIONS: dictionary(chosen) });
}

/** A contest input has one right output, but for any order that is free, so the answer file is all that it needs. */
export function outputValidatorOf(problem: Problem): string {
  return standalone(outputValidator, { compare }, { ANY_ORDER: anyOrderLiteral(problem) });
}

/**
 * A per-test Twig template for CodeRunner's TemplateGrader. Undefined where its own template and EqualityGrader will do.
 * Its own for multilanguage won't: that compiles with -Werror, and so fails right answers for a mere warning.
 */
export function graderTemplateOf(problem: Problem, type: "python3" | "multilanguage"): string | undefined {
  if (!problem.comparison.isOrderFree && type === "python3") return undefined;
  const values = {
    ANY_ORDER: anyOrderLiteral(problem),
    TIME_LIMIT_SECONDS: `${TIME_LIMIT_SECONDS}`,
    ANSWER: twigString("STUDENT_ANSWER"),
    EXPECTED: twigString("TEST.expected"),
    LANGUAGE: type === "multilanguage" ? twigString("ANSWER_LANGUAGE") : `"${type}"`,
  };
  return standalone(grader, { compare, runner }, values);
}
