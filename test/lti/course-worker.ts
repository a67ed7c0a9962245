/** A teacher's Worker, mounted in another app. Its one problem has only the needed parts, and only three inputs. */
import { Hono } from "hono";
import { createWorker } from "../../src/create-worker.ts";
import { defineProblem, int } from "../../src/index.ts";

export { LtiStore } from "../../src/create-worker.ts";

const double = defineProblem({
  id: "double",
  title: "Twice <b>",
  statement: "Double *n*.",
  input: [{ n: int(1, 3) }],
  output: [{ twice: int() }],
  samples: [{ input: "2", output: "4" }],
  solve: ({ n }) => ({ twice: 2 * n }),
});

export default new Hono().route("/judge", createWorker({ problems: [double] }));
