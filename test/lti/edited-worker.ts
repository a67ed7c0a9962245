/** The built-in problems, and a teacher's own with a derived suite. The variable EDIT names a change to that one. */
import { env } from "cloudflare:workers";
import { createWorker } from "../../src/create-worker.ts";
import { defineProblem, int } from "../../src/index.ts";
import { problems } from "../../src/problems/index.ts";

export { LtiStore } from "../../src/create-worker.ts";

const { EDIT } = env as { EDIT?: string };
const limit = { wider: 2000, narrower: 500 }[`${EDIT}`] ?? 1000;
const ownInput = { shape: { a: 7, b: 7 }, stray: { a: 5000, b: 1 } }[`${EDIT}`];
const [a, b] = [int(-limit, limit), int(-limit, limit)];

const sum = defineProblem({
  id: "sum",
  title: "Sum",
  statement: "Add *a* and *b*.",
  input: EDIT === "layout" ? [{ a }, { b }] : [{ a, b }],
  output: [{ sum: int() }],
  samples: [EDIT === "layout" ? "1\n2" : "1 2", ...(EDIT === "sample" ? ["-1000 -1000", "1000 1000"] : [])],
  shapes: ownInput && [{ name: "own", make: () => ownInput }],
  options: EDIT === "option" ? { sign: { description: "Of b.", values: ["plus", "minus"] } } : undefined,
  solve({ a, b }, { sign }: { sign?: string }) {
    if (EDIT === "option" && sign !== "plus") return { sum: a - b };
    return { sum: EDIT === "bug" ? a + b + 1 : a + b };
  },
});

export default createWorker({ problems: [...problems, sum] });
