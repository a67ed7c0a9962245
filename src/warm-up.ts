import type { Hono } from "hono";
import { inputFromText } from "./problem/input.ts";
import { defaultOptions } from "./problem/problem.ts";
import { generateTests } from "./problem/suite.ts";
import { problems } from "./problems/index.ts";
import { encode } from "./text/encoding.ts";
import { bodyText } from "./text/writer.ts";

/**
 * Builds the router and the schemas, and has the engine compile the busiest paths, by running a sample of each problem.
 * Start-up has a CPU budget of its own, so on Workers this spares the first request's 10 ms. No answer is kept.
 */
export function warmUp(app: Hono): void {
  app.router.match("GET", "/");
  for (const problem of problems) {
    const options = defaultOptions(problem);
    const [test] = generateTests(problem, { seed: "", count: 1, generator: 1 }, options);
    const input = inputFromText(problem, encode(test.input));
    bodyText(problem.writeJson(problem.solve(input, options)));
  }
}
