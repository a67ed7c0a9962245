/**
 * Derived suite 2: fields at their edges in pairs, one field's value in another, and every input where there are few. Like
 * suite 1 it is frozen, with all of this folder and `balance.ts`: a change is a new version.
 */
import type { Format } from "../../format/format.ts";
import type { Values } from "../../format/record.ts";
import { type DrawPlan, drawInput, LARGEST, LOPSIDED, SMALLEST } from "../derived-suite.ts";
import type { NumberedGenerator, Shape } from "../problem.ts";
import { DEFAULT_COUNT, MAX_COUNT } from "../suite.ts";
import { drawPlanned, type Plan } from "./draw.ts";
import { everyInput } from "./every-input.ts";
import { steerable } from "./fields.ts";
import { plansFor, RANDOM_PLANS } from "./plans.ts";

type ShapeList = readonly Shape<Values>[];

/** Saved inputs leave this many places of the default suite to the small tests. */
const LEAST_SMALL_TESTS = 4;
/** How often a test is drawn again for a rarer answer: by its own plan, and then, if that is a random one, by others. */
const OWN_REDRAWS = 3;
const OTHER_REDRAWS = 24;
/** Those others keep to small values, on which any solver is quick. */
const SMALL_VALUES = [5, 20, 100];

function shapesOf(
  format: Format,
  samples: Values[],
): Record<"first" | "small" | "large" | "rest" | "filler", ShapeList> & {
  alternatives: Map<Shape<unknown>, ShapeList>;
} {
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
  const others = Array.from(
    { length: OTHER_REDRAWS },
    (_, turn): Shape<Values> => ({
      name: "rarer-answer",
      make(random): Values {
        const plan = { ...random.pick(varied), values: SMALL_VALUES[turn % SMALL_VALUES.length] };
        return steered(plan).make(random);
      },
    }),
  );
  const { sizes } = format.facts;
  return {
    first: [unsteered(SMALLEST)],
    small,
    large: [...(sizes > 1 ? LOPSIDED : []), ...LARGEST.slice(sizes > 0 ? 0 : 1)].map(unsteered),
    rest: everyInput(format, fields, MAX_COUNT).map((input) => ({ name: "remaining", make: () => input })),
    filler: small.filter((_, index) => varied.includes(plans[index])),
    alternatives: new Map(
      small.map((shape, index) => [
        shape,
        [...new Array(OWN_REDRAWS).fill(shape), ...(RANDOM_PLANS.includes(plans[index]) ? others : [])],
      ]),
    ),
  };
}

/** Gives a generator for each list of an author's own shapes. Nothing is worked out until a test is wanted. */
export function derivedSuite2(
  format: Format,
  samples: Values[],
): (own: ShapeList, number: number) => NumberedGenerator {
  let made: ReturnType<typeof shapesOf> | undefined;
  const derived = (): NonNullable<typeof made> => (made ??= shapesOf(format, samples));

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
      alternativesTo: (shape) =>
        derived().large.includes(shape as Shape<Values>) ? undefined : (derived().alternatives.get(shape) ?? []),
      withInputs: (inputs, other) => generatorOf(own, other, inputs as ShapeList),
    };
  }
  return generatorOf;
}
