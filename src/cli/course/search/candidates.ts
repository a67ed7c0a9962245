/** Small inputs to try: made of a solver's own constants, or made from a promising one by changing a few numbers. */
import type { Format } from "../../../format/format.ts";
import { Random } from "../../../format/random.ts";
import type { Values } from "../../../format/record.ts";
import { type Plan, tryPlan } from "../../../problem/derived-suite-2/draw.ts";
import { steerable } from "../../../problem/derived-suite-2/fields.ts";
import type { NumberContext, Scale } from "../../../problem/derived-suite-2/numbers.ts";
import { plansFor } from "../../../problem/derived-suite-2/plans.ts";
import type { SequenceVariation } from "../../../problem/derived-suite-2/sequences.ts";
import type { Instrumented } from "./instrument.ts";

/** All that it takes to draw an input again. */
export interface Recipe {
  seed: string;
  plan: Plan;
  /** Its numbers, in order. */
  numbers: { steps: bigint; scale: Scale }[];
}

export interface SearchCandidate {
  input: Values | undefined;
  recipe: Recipe;
}

export interface CandidateMaker {
  fresh(): SearchCandidate;
  /** With one number changed at random, and perhaps others. */
  varied(parent: Recipe): SearchCandidate;
  /** With one number at a time set to each constant, and to each side of it. */
  neighbours(parent: Recipe): (() => SearchCandidate)[];
}

/** Of an input's numbers, only the first few are set to each constant. */
const MAX_PLACES = 6;
const MAX_NEIGHBOURS = 150;
/** A constant up to this is tried as a length too. */
const MAX_LENGTH = 30;

export function candidateMaker(format: Format, constants: Instrumented["constants"]): CandidateMaker {
  const random = new Random("search");
  const fields = steerable(format);
  const plans = plansFor(fields.fields);
  const numbers = [0, 1, ...constants].filter((each) => typeof each !== "string" && Number.isFinite(Number(each)));
  const lengths = numbers.map(Number).filter((each) => Number.isInteger(each) && each <= MAX_LENGTH);
  const strings = constants.filter((each) => typeof each === "string" && each.length > 0) as string[];

  function someNumber({ least, most, unit, stepsOf, drawn, earlier }: NumberContext): bigint {
    const constant = stepsOf(random.pick(numbers));
    const step = BigInt(random.pick([0, 0, 0, -1, 1]));
    const choices = [
      constant + step,
      constant + step,
      -constant + step,
      constant * BigInt(random.int(2, 9)) + step,
      // A multiple that is in range, such as a year for 100.
      constant === 0n ? drawn : (drawn / constant + BigInt(random.int(0, 1))) * constant + step,
      (constant * stepsOf(random.pick(numbers))) / unit + step,
      random.pick([least, most]) + step,
      (earlier.length > 0 ? random.pick(earlier) : drawn) + step,
      earlier.slice(-2).reduce((sum, steps) => sum + steps, step),
      drawn,
    ];
    const inRange = choices.filter((steps) => steps >= least && steps <= most);
    return inRange.length > 0 ? random.pick(inRange) : drawn;
  }

  /** A constant as the whole string, or else some constants and their characters among the drawn ones. */
  const withStrings: SequenceVariation = ({ drawn, characters, random: own }) => {
    const known = [...strings, ...strings.flatMap((each) => [...each])];
    const pieces = known.filter((piece) => [...piece].every((character) => characters.includes(character)));
    if (pieces.length === 0) return [];
    const mixed = drawn.flatMap((character) => (own.chance(70) ? [...own.pick(pieces)] : [character]));
    return [...(own.chance(20) ? [[...own.pick(pieces)]] : []), mixed, mixed.slice(0, drawn.length)];
  };

  function somePlan(): Plan {
    const { values, order, sequence } = random.pick(plans);
    const length = random.chance(70) ? random.int(1, 6) : random.pick(lengths) + random.int(-1, 1);
    return {
      name: "",
      values: random.pick([values, "any", 10]),
      order,
      lengths: [length, length, random.int(0, 4)],
      sequence: random.chance(50) ? sequence : withStrings,
    };
  }

  /** `numberAt` gives the number for each place, or nothing for a random one. */
  function draw(
    { seed, plan }: Omit<Recipe, "numbers">,
    numberAt: (place: number) => bigint | undefined,
  ): SearchCandidate {
    const recipe: Recipe = { seed, plan, numbers: [] };
    function number(scale: NumberContext): bigint[] {
      const steps = numberAt(recipe.numbers.length) ?? someNumber(scale);
      recipe.numbers.push({ steps, scale });
      return [steps];
    }
    return { input: tryPlan(format, fields, new Random(seed), { ...plan, number }), recipe };
  }

  let made = 0;
  return {
    fresh: () => draw({ seed: `${made++}`, plan: somePlan() }, () => undefined),
    varied(parent): SearchCandidate {
      const changed = random.int(0, parent.numbers.length - 1);
      return draw(parent, (place) =>
        place === changed || random.chance(20) ? undefined : parent.numbers[place]?.steps,
      );
    },
    neighbours(parent): (() => SearchCandidate)[] {
      const all = parent.numbers
        .slice(0, MAX_PLACES)
        .flatMap(({ scale: { least, most, stepsOf } }, changed) =>
          [...new Set(numbers.map(stepsOf).flatMap((steps) => [steps - 1n, steps, steps + 1n]))]
            .filter((steps) => steps >= least && steps <= most)
            .map((steps) => () => draw(parent, (place) => (place === changed ? steps : parent.numbers[place]?.steps))),
        );
      return random.shuffled(all).slice(0, MAX_NEIGHBOURS);
    },
  };
}
