import type { Hono } from "hono";
import { parseJson } from "./http/json.ts";
import { checkOutput } from "./judge/grade.ts";
import { generatorNumbers } from "./problem/generators.ts";
import { inputFromJson, inputFromText } from "./problem/input.ts";
import { defaultOptions, type Problem } from "./problem/problem.ts";
import { generateTests } from "./problem/suite.ts";
import { encode } from "./text/encoding.ts";
import { bodyText } from "./text/writer.ts";

/** Start-up may take 1 s, however long the course. By this many, the code that problems share is compiled. */
const MAX_PROBLEMS = 12;

/**
 * Builds the router and the schemas, and has the engine compile the busiest paths, by solving and judging the first
 * problems' samples. Start-up has a CPU budget of its own, so on Workers this spares the first request's 10 ms. No answer
 * is kept.
 */
export function warmUp(app: Hono, problems: readonly Problem[]): void {
  app.router.match("GET", "/");
  for (const problem of problems.slice(0, MAX_PROBLEMS)) {
    try {
      const options = defaultOptions(problem);
      const [test] = generateTests(problem, { seed: "", count: 1, generator: generatorNumbers(problem)[0] }, options);
      const json = problem.format("service").toJson(inputFromText(problem, encode(test.input)));
      const input = inputFromJson(problem, parseJson(encode(JSON.stringify(json))));
      bodyText(problem.writeJson(problem.solve(input, options)));
      checkOutput(problem, input, encode(`${test.output}0`), options);
    } catch {
      // One faulty problem must not stop the others. Its own routes report it.
    }
  }
}
