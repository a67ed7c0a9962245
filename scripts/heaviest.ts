/** The costliest input of each problem: from test/problems/<id>/heaviest.ts, or else its suite's largest test. */

import { existsSync } from "node:fs";
import type { ProblemId } from "../src/library.ts";
import { newestGenerator } from "../src/problem/generators.ts";
import type { Problem } from "../src/problem/problem.ts";
import { DEFAULT_COUNT, generateInputs } from "../src/problem/suite.ts";
import { problems } from "../src/problems/index.ts";
import { type Bodies, bodiesOf, type Heaviest, type Scale } from "../test/problems/heavy.ts";

export type { ProblemId, Scale };

function largestTest(problem: Problem): Bodies {
  const request = { seed: "0", count: DEFAULT_COUNT, generator: newestGenerator(problem) };
  const { input, value } = [...generateInputs(problem, request)].reduce((largest, test) =>
    test.input.length > largest.input.length ? test : largest,
  );
  return { text: input, json: JSON.stringify(problem.format("contest").toJson(value)) };
}

const builders = new Map<string, Map<string, () => Bodies>>();
for (const problem of problems) {
  const file = new URL(`../test/problems/${problem.id}/heaviest.ts`, import.meta.url);
  const own: Heaviest | undefined = existsSync(file) ? (await import(file.href)).heaviest : undefined;
  const scales: [string, () => Bodies][] = own
    ? Object.entries(own.scales).map(([scale, build]) => [scale, () => bodiesOf(own, build())])
    : ["contest", "service"].map((scale) => [scale, () => largestTest(problem)]);
  builders.set(problem.id, new Map(scales));
}

export const problemIds = [...builders.keys()] as ProblemId[];

export function scalesOf(id: ProblemId): Scale[] {
  return [...(builders.get(id)?.keys() ?? [])] as Scale[];
}

export function heaviest(id: ProblemId, scale: Scale): Bodies {
  const build = builders.get(id)?.get(scale);
  if (!build) throw new RangeError(`${id} has no ${scale} scale, only ${scalesOf(id).join(" and ")}`);
  return build();
}
