import { Random } from "../format/random.ts";
import type { Problem } from "../problem/problem.ts";
import { bodyText } from "../text/writer.ts";
import type { Exercise } from "./page-data.ts";

/** Short enough to paste. */
const MAX_OUTPUT_LENGTH = 50_000;
const MAX_CANDIDATES = 2000;

/**
 * One student's inputs, drawn from all the shapes of the link's generator. None is a sample or has an empty answer, and
 * one answer fits at most a quarter of them, or half where there are only two. A student must get the same inputs for as
 * long as a link lives, so this is as frozen as the generators are.
 */
export function personalInputs(problem: Problem, { count, generator, options }: Exercise, seed: string): unknown[] {
  const { opening, filler } = problem.generators[generator - 1];
  const random = new Random(seed);
  const shapes = random.shuffled([...opening, ...filler]);
  const maxRepeats = problem.isYesOrNo ? Math.ceil(count / 2) : Math.floor(count / 4);
  const taken = new Set(problem.samples.map((sample) => problem.writeInput(sample)));
  const repeats = new Map<string, number>();
  const inputs: unknown[] = [];

  for (let candidate = 0; inputs.length < count; candidate++) {
    if (candidate === MAX_CANDIDATES)
      throw new Error(`${problem.id} has too few different answers for ${count} inputs.`);
    const input = shapes[candidate % shapes.length].make(random);
    const text = problem.writeInput(input);
    if (taken.has(text)) continue;
    const output = bodyText(problem.writeText(problem.solve(input, options)));
    const uses = repeats.get(output) ?? 0;
    if (output === "" || output.length > MAX_OUTPUT_LENGTH || uses === maxRepeats) continue;
    taken.add(text);
    repeats.set(output, uses + 1);
    inputs.push(input);
  }
  // Otherwise the rarer answers would gather at the end.
  return random.shuffled(inputs);
}
