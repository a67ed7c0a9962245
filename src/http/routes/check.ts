import * as z from "zod";
import { range } from "../../format/limits.ts";
import { toJsonSchema } from "../../format/schema.ts";
import { MAX_LISTED } from "../../judge/any-order.ts";
import { assess, type CheckResult, checkOutput, gradeOutputs, withoutAnswer } from "../../judge/grade.ts";
import { VERDICTS } from "../../judge/verdict.ts";
import { freshInputs } from "../../problem/fresh-inputs.ts";
import { defaultOptions, type Problem } from "../../problem/problem.ts";
import { encode } from "../../text/encoding.ts";
import { inLanguage } from "../../text/language.ts";
import { bodyText } from "../../text/writer.ts";
import { MULTIPART_TYPE } from "../body.ts";
import { REPLY_LANG_OPTION } from "../language.ts";
import { jsonResponse, multipartContent, type Operation, schemaRef } from "../openapi/parts.ts";
import { integerOption, LIMITS_OPTION } from "../query.ts";
import { JSON_TYPE, jsonReply } from "../reply.ts";
import { problemRoute, type Route } from "../route.ts";
import {
  checkRequestSchema,
  gradeRequestSchema,
  readCases,
  readCheckRequest,
  seededGradeRequestSchema,
} from "../submission.ts";

const hintsSchema = z.array(z.object({ id: z.string().describe("Stable, within a problem."), message: z.string() }));
const listedSchema = z.array(z.string()).max(MAX_LISTED).optional();

const checkResultSchema = z.object({
  verdict: z
    .enum(VERDICTS)
    .describe("presentation_error means the right tokens with other white space. It does not pass."),
  message: z.string(),
  hints: hintsSchema.describe(
    "Each known mistake that prints just this output, for an input of contest size, or else each slip of form. In a grade, only those of its own hints.",
  ),
  line: z.int().min(1).optional().describe("The first faulty line of the output."),
  column: z.int().min(1).optional().describe("The first faulty character of that line."),
  expected: z.string().optional().describe("What that line should be, clipped around the difference."),
  actual: z.string().optional().describe("What that line is, clipped around the difference."),
  missing: listedSchema.describe("Where any order is right: the first lines that the output lacks."),
  extra: listedSchema.describe("Where any order is right: the first lines that are wrong or repeated."),
});

const gradeSchema = z.object({
  passed: z.int(),
  total: z.int(),
  score: z.number().min(0).max(1).describe("passed / total"),
  hints: hintsSchema.describe(
    "The known mistakes that print every wrong output and pass every passed case, empty outputs aside. Then each slip that the cases show.",
  ),
  patterns: hintsSchema.describe(
    "When the program fails, such as only when n ≥ 13, if the cases show it beyond chance. None speaks of the answers under a student key.",
  ),
  results: z.array(checkResultSchema.extend({ name: z.string() })),
  suggestions: z.array(z.string()).optional().describe("The inputs that suggest asks for. There may be fewer."),
});

const SUGGEST_OPTION = integerOption(
  "How many small fresh inputs to suggest, on both sides of any pattern's condition. Run them, and grade all again.",
  range(1, 50),
).optional();

/** Each sample with what the problem's first mistake prints for it, or else with no output, and the verdict on that. */
function examples(problem: Problem): { body: { input: string; output: string }; result: CheckResult }[] {
  const options = defaultOptions(problem);
  return problem.samples.slice(0, 2).map((sample) => {
    const output = bodyText(problem.mistakes[0]?.print(sample, options) ?? "");
    return {
      body: { input: problem.writeInput(sample), output },
      result: checkOutput(problem, sample, encode(output), options),
    };
  });
}

export function checkRoute(problem: Problem): Route {
  return problemRoute(problem, {
    method: "POST",
    path: "/check",
    operationId: "check#",
    access: "student",
    query: { limits: LIMITS_OPTION, lang: REPLY_LANG_OPTION },
    async handle({ request, query, options, getsAnswers }): Promise<Response> {
      const { input, output } = await readCheckRequest(request, problem, query.limits);
      const result = checkOutput(problem, input, output, options, query.lang);
      return jsonReply(getsAnswers ? result : withoutAnswer(result));
    },
    describe(): Operation {
      const [{ body, result }] = examples(problem);
      const { schemas, response } = jsonResponse("CheckResult", checkResultSchema, result);
      return {
        summary: "Judge one output",
        description: "A faulty input is an error. A faulty output, whatever it holds, gets a verdict.",
        schemas: { ...schemas, CheckRequest: toJsonSchema(checkRequestSchema, "input") },
        request: {
          [JSON_TYPE]: { schema: schemaRef("CheckRequest"), example: body },
          [MULTIPART_TYPE]: multipartContent(body),
        },
        success: "The verdict.",
        response,
      };
    },
  });
}

export function gradeRoute(problem: Problem): Route {
  return problemRoute(problem, {
    method: "POST",
    path: "/grade",
    operationId: "grade#",
    access: "student",
    query: { limits: LIMITS_OPTION, lang: REPLY_LANG_OPTION, suggest: SUGGEST_OPTION },
    async handle({ request, query, options, getsAnswers }): Promise<Response> {
      const cases = await readCases(request, problem, query.limits, options);
      const assessment = assess(problem, cases, options, query.lang);
      const grade = assessment.grade(getsAnswers);
      if (query.suggest) {
        const tried = cases.map(({ input }, at) => ({ input, hasFailed: grade.results[at].verdict !== "accepted" }));
        grade.suggestions = freshInputs(problem, tried, query.suggest, assessment.pattern(getsAnswers));
      }
      return jsonReply(grade);
    },
    describe(): Operation {
      const named = examples(problem).map((example, index) => ({ ...example, name: `sample-${index + 1}` }));
      const cases = named.map(({ name, body }, index) => ({
        name,
        input: problem.samples[index],
        output: encode(body.output),
      }));
      const grade = gradeOutputs(problem, cases, defaultOptions(problem));
      const { schemas, response } = jsonResponse("Grade", gradeSchema, grade);
      const example = { cases: named.map(({ name, body }) => ({ name, ...body })) };
      const limit = problem.work
        ? ` The inputs may total at most ${problem.work.limit} ${inLanguage(problem.work.unit)}.`
        : "";
      return {
        summary: "Judge and score up to 100 outputs",
        description: `Send the cases, or the seed of a student's inputs and their outputs. One faulty input fails the whole request.${limit}`,
        schemas: {
          ...schemas,
          GradeRequest: toJsonSchema(gradeRequestSchema, "input"),
          SeededGradeRequest: toJsonSchema(seededGradeRequestSchema, "input"),
        },
        request: { [JSON_TYPE]: { schema: { oneOf: ["GradeRequest", "SeededGradeRequest"].map(schemaRef) }, example } },
        success: "The score, and a verdict for each case.",
        canBeStale: true,
        response,
      };
    },
  });
}
