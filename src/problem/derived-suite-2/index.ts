/**
 * Derived suite 2: fields at their edges in pairs, one field's value in another, and every input where there are few. Like
 * suite 1 it is frozen, with all of this folder and `balance.ts`: a change is a new version.
 */
import { listOf } from "../../format/arrays.ts";
import type { Format } from "../../format/format.ts";
import type { Values } from "../../format/record.ts";
import { type DrawPlan, drawInput, LARGEST, LOPSIDED, SMALLEST } from "../derived-suite.ts";
import type { Alternatives, NumberedGenerator, Shape } from "../problem.ts";
import { DEFAULT_COUNT, MAX_COUNT } from "../suite.ts";
import { drawPlanned, type Plan } from "./draw.ts";
import { everyInput } from "./every-input.ts";
import { steerable } from "./fields.ts";
import { plansFor, RANDOM_PLANS } from "./plans.ts";
import { piecesOf } from "./sequences.ts";

type ShapeList = readonly Shape<Values>[];

/** Saved inputs leave this many places of the default suite to the small tests. */
const LEAST_SMALL_TESTS = 4;
/** How often a test is drawn again for a rarer answer: by its own plan, and then by others. */
const OWN_REDRAWS = 3;
const OTHER_REDRAWS = 24;
/** Those others keep to small values, on which any solver is quick. */
const SMALL_VALUES = [5, 20, 100];

interface Derived extends Record<"first" | "small" | "large" | "rest" | "filler" | "others", ShapeList> {
  plans: Map<Shape<unknown>, Plan>;
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return value ? [value] : [];
  return typeof value === "object" && value ? Object.values(value).flatMap(stringsIn) : [];
}

function derive(format: Format, samples: Values[]): Derived {
  const fields = steerable(format);
  // A plan that no try meets gives the sample again, which a suite leaves out.
  const unsteered = (plan: DrawPlan): Shape<Values> => ({
    name: plan[0],
    make: (random) => drawInput(format, random, plan) ?? samples[0],
  });
  const steered = (plan: Plan): Shape<Values> => ({
    name: plan.name,
    make: (random) => drawPlanned(format, fields, random, plan) ?? samples[0],
  });
  const plans = plansFor(fields.fields);
  const small = plans.map(steered);
  const varied = [...new Set(plans)].filter(({ edges, isNarrow }) => !edges && !isNarrow);
  const hasStrings = fields.fields.some(({ kind }) => kind === "string");
  const likeSamples: Plan = { name: "", sequence: piecesOf(stringsIn(samples)) };
  const { sizes } = format.facts;
  return {
    first: [unsteered(SMALLEST)],
    small,
    large: [...(sizes > 1 ? LOPSIDED : []), ...LARGEST.slice(sizes > 0 ? 0 : 1)].map(unsteered),
    rest: everyInput(format, fields, MAX_COUNT).map((input) => ({ name: "remaining", make: () => input })),
    filler: small.filter((_, index) => varied.includes(plans[index])),
    others: listOf(OTHER_REDRAWS, (turn) => ({
      name: "rarer-answer",
      make(random): Values {
        const plan = hasStrings && turn % 2 === 0 ? likeSamples : random.pick(varied);
        return steered({ ...plan, values: SMALL_VALUES[turn % SMALL_VALUES.length] }).make(random);
      },
    })),
    plans: new Map(small.map((shape, index) => [shape, plans[index]])),
  };
}

/** A random test gives way to any rarer answer, one with a pattern only where its own is common, and one at edges never. */
function alternativesTo(
  shape: Shape<unknown>,
  { large, plans, others }: Derived,
  own: ShapeList,
): Alternatives | undefined {
  if (large.some((each) => each === shape)) return undefined;
  const plan = plans.get(shape);
  if (!plan) return { ifRepeated: [], ifCommon: [] };
  const again = listOf(OWN_REDRAWS, () => shape);
  // An author's shapes are often there for the rare answer.
  if (RANDOM_PLANS.includes(plan)) return { ifRepeated: [...again, ...others], ifCommon: own };
  return { ifRepeated: again, ifCommon: plan.edges ? [] : [...own, ...others] };
}

/** Gives a generator for each list of an author's own shapes. Nothing is worked out until a test is wanted. */
export function derivedSuite2(
  format: Format,
  samples: Values[],
): (own: ShapeList, number: number) => NumberedGenerator {
  let made: Derived | undefined;
  const derived = (): Derived => (made ??= derive(format, samples));

  function generatorOf(own: ShapeList, number: number, saved: ShapeList = []): NumberedGenerator {
    return {
      number,
      get opening(): ShapeList {
        const { first, small, large, rest } = derived();
        // Small tests give way, so that the default count still reaches the largest sizes.
        const room = Math.max(0, DEFAULT_COUNT - samples.length - first.length - own.length - large.length);
        const savedRoom = Math.min(saved.length, Math.max(0, room - LEAST_SMALL_TESTS));
        const smallRoom = room - savedRoom;
        return [
          ...[...first, ...own, ...saved.slice(0, savedRoom), ...small.slice(0, smallRoom), ...large],
          ...[...saved.slice(savedRoom), ...small.slice(smallRoom), ...rest],
        ];
      },
      get filler(): ShapeList {
        return [...own, ...derived().filler];
      },
      alternativesTo: (shape) => alternativesTo(shape, derived(), own),
      withInputs: (inputs, other) => generatorOf(own, other, inputs as ShapeList),
    };
  }
  return generatorOf;
}
