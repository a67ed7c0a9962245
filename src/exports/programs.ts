/** The Python that ships in exports. Each program is one standalone file. */
import { normalise } from "../judge/output.ts";
import type { Options, Problem } from "../problem/problem.ts";
import { generateInputs } from "../problem/suite.ts";
import { encode } from "../text/encoding.ts";
import { writeSignature } from "../text/literal.ts";
import byChecker from "./python/by_checker.py";
import call from "./python/call.py";
import compare from "./python/compare.py";
import dmojChecker from "./python/dmoj_checker.py";
import functionGrader from "./python/function_grader.py";
import grader from "./python/grader.py";
import lines from "./python/lines.py";
import outputValidator from "./python/output_validator.py";
import runner from "./python/runner.py";
import { type ExportRequest, suiteWithHiddenTest, TIME_LIMIT_SECONDS } from "./request.ts";
import { standalone } from "./standalone.ts";

/** Any text as a Python string that keeps its lines. Twig would act on a brace before `{`, `%` or `#`. */
function longString(text: string): string {
  const escaped = text.replace(/\\|"(?="|$)/g, "\\$&").replace(/\{(?=[{%#])/g, "\\x7b");
  return `"""\\\n${escaped}"""`;
}

/** CodeRunner's `py` escaper handles only backslashes and double quotes, so the string must be triple-quoted. */
function twigString(variable: string): string {
  return `"""{{ ${variable} | e('py') }}"""`;
}

/** One of the problem's own files, with its modules and the options in force. */
function authored(source: string, { python, options: specs = {} }: Problem, options: Options): string {
  const chosen = Object.entries(specs).map(
    ([name, { values }]) => `    ${JSON.stringify(name)}: ${JSON.stringify(options[name] ?? values[0])},\n`,
  );
  return standalone(source, python.modules ?? {}, { OPTIONS: `{\n${chosen.join("")}}` });
}

export function solutionOf(problem: Problem, options: Options): string | undefined {
  const { solution } = problem.python;
  return solution ? authored(solution, problem, options) : undefined;
}

/** The prime of `hash_of` in compare.py. */
const HASH_MODULUS = 2 ** 44 - 17;

/** An answer file can't show that 0.12 stands for 0.125, so the checker carries each test's exceptions, by its input's hash. */
function exceptionsOf(request: ExportRequest): string {
  const { problem, options } = request;
  const { reals } = problem.comparison;
  if (!reals) return "{}";
  const entries = Array.from(generateInputs(problem, suiteWithHiddenTest(request)), ({ input, value }) => {
    const exceptions = reals.exceptionsIn(problem.solve(value, options));
    const hash = normalise(encode(input)).reduce((sum, byte) => (256 * sum + byte) % HASH_MODULUS, 0);
    const items = Array.from(exceptions, ([index, spellings]) => `${index}: ${JSON.stringify(spellings)}`);
    return items.length > 0 ? `    ${hash}: {${items.join(", ")}},\n` : "";
  });
  return `{\n${entries.join("")}}`;
}

/** For a function: both roundings of each real that is at a half, by the test's call. */
function halvesOf(request: ExportRequest): string {
  const { problem, options } = request;
  const entries = Array.from(generateInputs(problem, suiteWithHiddenTest(request)), ({ input, value }) => {
    const halves = [...(problem.comparison.reals?.exceptionsIn(problem.solve(value, options)).values() ?? [])];
    return halves.length > 0
      ? `    ${longString(input.trimEnd())}: ${JSON.stringify(halves.map((pair) => pair.map(Number)))},\n`
      : "";
  });
  return `{\n${entries.join("")}}`;
}

/** `main`, whose `find_fault` is the problem's own checker if it has one, and else compares with the answer. */
export function judging(main: string, request: ExportRequest, values: Record<string, string> = {}): string {
  const { problem, options } = request;
  const { checker } = problem.python;
  const { isOrderFree, reals } = problem.comparison;
  return standalone(
    main,
    { lines, runner, grader, compare: checker ? byChecker : compare },
    {
      ANY_ORDER: isOrderFree ? "True" : "False",
      TOLERANCE: `${reals?.tolerance ?? "None"}`,
      MAY_LACK_POINT: reals?.mayLackPoint ? "True" : "False",
      EXCEPTIONS: exceptionsOf(request),
      CHECKER: checker ? longString(authored(checker, problem, options)) : '""',
      ...values,
    },
  );
}

export function outputValidatorOf(request: ExportRequest): string {
  return judging(outputValidator, request);
}

export function dmojCheckerOf(request: ExportRequest): string {
  return judging(dmojChecker, request);
}

/** A per-test Twig template for CodeRunner's TemplateGrader. */
export function graderTemplateOf(request: ExportRequest, type: "python3" | "multilanguage"): string {
  const { signature } = request.problem;
  return judging(signature ? functionGrader : grader, request, {
    ...(signature && {
      SIGNATURE: longString(writeSignature(signature)),
      DRIVER: longString(call),
      CALL: twigString("TEST.testcode"),
      HALVES: halvesOf(request),
    }),
    TIME_LIMIT_SECONDS: `${request.timeLimit ?? TIME_LIMIT_SECONDS}`,
    MEMORY_LIMIT_MB: `${request.memoryLimit ?? "None"}`,
    ANSWER: twigString("STUDENT_ANSWER"),
    EXPECTED: twigString("TEST.expected"),
    LANGUAGE: type === "multilanguage" ? twigString("ANSWER_LANGUAGE") : `"${type}"`,
  });
}
