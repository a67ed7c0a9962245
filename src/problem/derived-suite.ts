/** Derived suite 1: the tests that a format gave unasked in 0.2.0. They are frozen, with all that fields draw: a change is a new version. */
import type { Aim, Draw } from "../format/draw.ts";
import type { Format } from "../format/format.ts";
import type { Random } from "../format/random.ts";
import type { Values } from "../format/record.ts";
import type { Shape, TestGenerator } from "./problem.ts";
import { DEFAULT_COUNT } from "./suite.ts";

export type DrawPlan = [name: string, sizes: Aim[], values: Aim, order?: Draw["order"]];

export const SMALLEST: DrawPlan = ["smallest", ["least"], "least"];
const FIRST: DrawPlan[] = [SMALLEST, ["tiny", [2], 2]];
const EDGES: DrawPlan[] = [
  ["least-values", [6], "least"],
  ["greatest-values", [6], "most"],
  ["equal", [6], "spread", "equal"],
  ["ascending", [8], "spread", "ascending"],
  ["descending", [8], "spread", "descending"],
  ["extremes", [8], "ends"],
  ["small", [8], 10],
  ["medium", [40], "spread"],
];
/** Only where there are several sizes. */
export const LOPSIDED: DrawPlan[] = [
  ["long-and-narrow", ["most", "least"], "spread"],
  ["short-and-wide", ["least", "most"], "spread"],
];
export const LARGEST: DrawPlan[] = [
  ["largest", ["most"], "any"],
  ["largest-greatest-values", ["most"], "most", "ascending"],
];
const FILLER: DrawPlan[] = [
  ["small", [8], 10],
  ["small-spread", [10], "spread"],
  ["medium", [30], 100],
  ["random", [40], "any"],
];

/** In values, and in characters: half of what a request may hold. */
const ROOM = 1_000_000;
const MAX_LENGTH = 4_000_000;
const MAX_TRIES = 100;

/** A valid input that is near the plan. Each try that breaks a rule lets the next stray further from it. */
export function drawInput(format: Format, random: Random, [, sizes, values, order]: DrawPlan): Values | undefined {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const slack = tries >> 2;
    const loosen = (aim: Aim): Aim => (aim === "least" ? slack : typeof aim === "number" ? aim + slack : aim);
    const draw: Draw = {
      random,
      sizes: sizes.map(loosen),
      values: slack === 0 ? values : typeof values === "number" || values === "least" ? loosen(values) : "spread",
      order: slack === 0 ? order : undefined,
      room: Math.max(100, ROOM >> Math.min(tries, 20)),
    };
    const input = format.mend(format.codec.draw(draw, {}));
    if (format.isValid(input) && format.codec.write(input).length <= MAX_LENGTH) return input;
  }
  return undefined;
}

/** A plan that no try meets gives the sample again, which a suite leaves out. */
export function derivedGenerator(format: Format, samples: Values[], own: Shape<Values>[]): TestGenerator<Values> {
  const shapesOf = (plans: DrawPlan[]): Shape<Values>[] =>
    plans.map((plan) => ({ name: plan[0], make: (random) => drawInput(format, random, plan) ?? samples[0] }));
  const large = [...(format.facts.sizes > 1 ? LOPSIDED : []), ...LARGEST];
  // The edge cases give way, so that the default count reaches the largest sizes however many shapes the author adds.
  const room = Math.max(0, DEFAULT_COUNT - samples.length - FIRST.length - own.length - large.length);
  const last = [...EDGES.slice(0, room), ...large, ...EDGES.slice(room)];
  return { opening: [...shapesOf(FIRST), ...own, ...shapesOf(last)], filler: [...own, ...shapesOf(FILLER)] };
}
