/** Small inputs that a program has not met, to put a pattern to the test, or to find one. */

import { Random } from "../format/random.ts";
import type { Values } from "../format/record.ts";
import { smallerInputs } from "../format/shrink/index.ts";
import type { Pattern } from "../judge/patterns/find.ts";
import { encode } from "../text/encoding.ts";
import { InputError } from "../text/faults.ts";
import type { Problem } from "./problem.ts";

interface FreshInput {
  text: string;
  input: unknown;
}

/** In characters: of one input, and of all that are drawn. */
const MAX_LENGTH = 2000;
const MAX_DRAWN_LENGTH = 200_000;
const MAX_DRAWS = 200;
/** How many failures are shrunk, since what makes a program fail may be too rare to draw. */
const SHRUNK_FAILURES = 3;

function drawn(problem: Problem, random: Random): FreshInput[] {
  const { filler } = problem.generators[problem.generators.length - 1];
  const candidates: FreshInput[] = [];
  for (let length = 0; filler.length > 0 && candidates.length < MAX_DRAWS && length < MAX_DRAWN_LENGTH; ) {
    const input = filler[candidates.length % filler.length].make(random);
    const text = problem.writeInput(input);
    candidates.push({ text, input });
    length += text.length;
  }
  return candidates;
}

function near(problem: Problem, failures: FreshInput[], random: Random): FreshInput[] {
  const format = problem.format("contest");
  const chosen = random.shuffled(failures.filter(({ text }) => text.length <= MAX_LENGTH)).slice(0, SHRUNK_FAILURES);
  const texts = chosen.flatMap(({ input }) => problem.smallerInputs?.(input) ?? smallerInputs(format, input as Values));
  return random.shuffled(texts).flatMap((text) => unlessUnanswered(() => ({ text, input: format.read(encode(text)) })));
}

/** A folder's own solution may fail on an input, which is then left out. */
function unlessUnanswered<Made>(make: () => Made): Made[] {
  try {
    return [make()];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** One of each in turn, so that any start of the list has both. */
function alternating<Item>(one: Item[], other: Item[]): Item[] {
  const places = Array.from({ length: Math.max(one.length, other.length) });
  return [...new Set(places.flatMap((_, at) => [...one.slice(at, at + 1), ...other.slice(at, at + 1)]))];
}

/** With a pattern, they take turns on each side of its condition, and half lie next to its threshold if it has one. */
export function freshInputs(
  problem: Problem,
  cases: readonly { input: unknown; hasFailed: boolean }[],
  count: number,
  pattern?: Pattern,
): string[] {
  const sent = cases.map((each) => ({ ...each, text: problem.writeInput(each.input) }));
  const seen = new Set(sent.map(({ text }) => text));
  const random = new Random(`fresh/${cases.length}`);
  const failures = sent.filter(({ hasFailed }) => hasFailed);
  const fresh = alternating(drawn(problem, random), near(problem, failures, random)).filter(
    ({ text }) => text.length <= MAX_LENGTH && seen.size < seen.add(text).size,
  );
  const placed = pattern
    ? fresh.flatMap(({ text, input }) => unlessUnanswered(() => ({ text, ...pattern.placeOf(input) })))
    : [];
  function side(holds: boolean): { text: string }[] {
    const all = placed.filter((each) => each.holds === holds);
    return alternating(
      all.toSorted((one, other) => one.distance - other.distance),
      all,
    );
  }
  return (pattern ? alternating(side(true), side(false)) : fresh).slice(0, count).map(({ text }) => text);
}
