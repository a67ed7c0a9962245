/** Moodle XML for the CodeRunner question type. */
import { defaultOptions, type Problem } from "../problem/problem.ts";
import { toHtmlFragment } from "../problem/statement/html.ts";
import { statementOf } from "../problem/statement/index.ts";
import { generateTests, type TestCase } from "../problem/suite.ts";
import { encode } from "../text/encoding.ts";
import { quote } from "../text/faults.ts";
import { graderTemplateOf, solutionOf } from "./programs.ts";
import { type ExportRequest, NotExportable, provenanceOf, suiteWithHiddenTest, TIME_LIMIT_SECONDS } from "./request.ts";
import { missingSolutionNote, requireExportable } from "./systems.ts";
import { NOT_XML, xmlDocument, xmlElement } from "./xml.ts";

export const QUESTION_TYPES = ["python3", "multilanguage"] as const;
export type QuestionType = (typeof QUESTION_TYPES)[number];

/** The star marks the default, which CodeRunner also takes for the sample answer's language. */
const ANSWER_LANGUAGES = "c,cpp,java,python3*";

/** The sandbox must outlast the template, which compiles the answer and then stops a slow one itself. */
const TEMPLATE_CPU_SECONDS = 7;

/** What Jobe gives a Python job, and so the template. A higher limit on the answer needs it raised. */
const JOBE_PYTHON_MB = 1000;

/** As in runner.py, and by default in Jobe. */
const MAX_OUTPUT_BYTES = 2_000_000;

/** Of a call and its result, which the grader reads as Python source. */
const MAX_CALL_LENGTH = 1_000_000;

/** Moodle's own fields wrap their text, whereas CodeRunner's settings are bare. */
function field(name: string, text: string, attributes?: { format: string }): string {
  return xmlElement(name, [xmlElement("text", text)], attributes);
}

const BANK_CATEGORY = xmlElement("question", [field("category", "$course$/top/answerkey")], { type: "category" });

/**
 * Whether CodeRunner's own template and EqualityGrader won't do. Its own for multilanguage never will: that compiles
 * with -Werror, and so fails right answers for a mere warning.
 */
function needsTemplate({ problem, timeLimit, memoryLimit }: ExportRequest, type: QuestionType): boolean {
  const { isOrderFree, reals } = problem.comparison;
  const isExact = !(problem.signature || isOrderFree || reals || problem.python.checker);
  return Boolean(type === "multilanguage" || !isExact || timeLimit || memoryLimit);
}

function settingsOf(request: ExportRequest, type: QuestionType): Record<string, string | number> {
  const { problem, options, timeLimit = TIME_LIMIT_SECONDS, memoryLimit = 0 } = request;
  const solution = solutionOf(problem, options);
  return {
    coderunnertype: type,
    // Without it, the import succeeds but the question can't be graded.
    prototypetype: 0,
    // Where there are only two answers, printing one of them every time would earn half the marks.
    allornothing: Number(problem.isYesOrNo ?? false),
    penaltyregime: 0,
    displayfeedback: 1,
    twigall: 0,
    // Students never see this field. With the seed, they could ask for the hidden tests.
    globalextra: provenanceOf(request),
    answer: solution ?? `# ${missingSolutionNote(problem).replaceAll(". ", ".\n# ")}\n`,
    // Otherwise Moodle would not save an edit of the question, since its sample answer fails.
    ...(!solution && { validateonsave: 0 }),
    ...(type === "multilanguage" && { acelang: ANSWER_LANGUAGES }),
    ...(needsTemplate(request, type) && {
      template: graderTemplateOf(request, type),
      grader: "TemplateGrader",
      iscombinatortemplate: 0,
      cputimelimitsecs: TEMPLATE_CPU_SECONDS + timeLimit,
    }),
    // Jobe's MB is 1,024,000 bytes.
    ...(type === "python3" && memoryLimit * 1.024 > JOBE_PYTHON_MB && { memlimitmb: Math.ceil(memoryLimit * 1.024) }),
  };
}

/** The importer reads `testcode` and `extra` even when they are empty. */
function testcase({ name, input, output, isSample }: TestCase, isCall: boolean): string {
  const [testcode, stdin] = isCall ? [input.trimEnd(), ""] : ["", input];
  const fields = { testcode, stdin, expected: output, extra: name, display: isSample ? "SHOW" : "HIDE" };
  return xmlElement(
    "testcase",
    Object.entries(fields).map(([key, text]) => field(key, text)),
    { testtype: 0, useasexample: Number(isSample), hiderestiffail: 0, mark: 1 },
  );
}

/** Elsewhere a character that XML can't hold is replaced, but in a test that would fail right answers. */
function testsOf(request: ExportRequest): TestCase[] {
  const { problem, options } = request;
  const tests = [...generateTests(problem, suiteWithHiddenTest(request), options)];
  const long = tests.find(({ output }) => encode(output).length >= MAX_OUTPUT_BYTES);
  if (long) {
    const fault = `The answer to the test ${quote(long.name)} of ${problem.id} is over the 2 MB that a program may print in CodeRunner.`;
    throw new NotExportable(`${fault} Lower the count or the problem's limits, or use another export.`);
  }
  const slow = problem.signature && tests.find(({ input, output }) => input.length + output.length > MAX_CALL_LENGTH);
  if (slow) {
    const fault = `The test ${quote(slow.name)} of ${problem.id} is over the 1 MB of values that the grader can read in time.`;
    throw new NotExportable(`${fault} Lower the count or the problem's limits.`);
  }
  const unwritable = tests.find(({ input, output }) => input.search(NOT_XML) >= 0 || output.search(NOT_XML) >= 0);
  if (!unwritable) return tests;
  const fault = `The test ${quote(unwritable.name)} of ${problem.id} holds a control character, which Moodle XML can't.`;
  throw new NotExportable(`${fault} Keep such characters out of its inputs and answers, or use another export.`);
}

/** Moodle strips whatever looks like a tag from a name, and shows an entity as its character. */
function nameField(name: string): string {
  return field("name", name.replaceAll("<", "&lt;"));
}

/** Options that change the task are named, to tell such questions apart in a bank. */
function questionName(title: string, { problem, options }: ExportRequest): string {
  const defaults = defaultOptions(problem);
  const changed = Object.keys(options).filter((name) => options[name] !== defaults[name]);
  return changed.length > 0 ? `${title} (${changed.map((name) => `${name}=${options[name]}`).join(", ")})` : title;
}

function question(request: ExportRequest, type: QuestionType): string {
  const { problem, options, language } = request;
  requireExportable("moodle", problem);
  if (problem.signature && type !== "python3") {
    const fault = `${problem.id} asks for a function, which CodeRunner can call only in Python.`;
    throw new NotExportable(`${fault} Leave out type=${type}.`, { isQueryFault: true });
  }
  const statement = statementOf(problem, language, options);
  const children = [
    nameField(questionName(statement.title, request)),
    // CodeRunner adds its own table of the samples.
    field("questiontext", toHtmlFragment({ ...statement, samples: [] }), { format: "html" }),
    xmlElement("defaultgrade", "1"),
    xmlElement("penalty", "0"),
    ...Object.entries(settingsOf(request, type)).map(([name, value]) => xmlElement(name, `${value}`)),
    xmlElement(
      "testcases",
      testsOf(request).map((test) => testcase(test, !!problem.signature)),
    ),
  ];
  return xmlElement("question", children, { type: "coderunner" });
}

/** One question, which goes into whichever category the teacher picks. */
export function questionXml(request: ExportRequest, type: QuestionType): string {
  return xmlDocument(xmlElement("quiz", [question(request, type)]));
}

/** Several questions, under a category of their own. */
export function bankXml(requests: readonly ExportRequest[], type: QuestionType): string {
  return xmlDocument(xmlElement("quiz", [BANK_CATEGORY, ...requests.map((request) => question(request, type))]));
}

/** A file up to its first name, as an example: the rest is long, and holds a solution, which a public spec must not. */
export function xmlOpening(problem: Problem, { isBank }: { isBank: boolean }): string {
  const { title } = statementOf(problem, "en", defaultOptions(problem));
  const start = xmlElement("question", [nameField(title)], { type: "coderunner" });
  const xml = xmlDocument(xmlElement("quiz", isBank ? [BANK_CATEGORY, start] : [start]));
  return xml.slice(0, xml.lastIndexOf("</question>"));
}
