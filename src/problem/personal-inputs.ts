import { Random } from "../format/random.ts";
import { bodyText } from "../text/writer.ts";
import { generatorAt } from "./generators.ts";
import type { Options, Problem, Shape } from "./problem.ts";

export const DEFAULT_PERSONAL_COUNT = 6;

/** Short enough to paste. */
const MAX_OUTPUT_LENGTH = 50_000;
const MAX_INPUT_LENGTH = 100_000;
/** The search ends after this many candidates, or this many characters of them. */
const MAX_CANDIDATES = 2000;
const MAX_SEARCHED_LENGTH = 5_000_000;

/**
 * One student's inputs, drawn from all the shapes of a generator. None is a sample or has an empty answer, and one answer
 * fits at most a quarter of them, or half where there are only two. A problem that can't meet this gets the most even mix
 * that was found, then its samples, and so may get fewer than `count`. A student must get the same inputs for as long as
 * an exercise lives, so this is as frozen as the generators are.
 */
export function personalInputs(
  problem: Problem,
  { count, generator, options }: { count: number; generator: number; options: Options },
  seed: string,
): unknown[] {
  const { opening, filler } = generatorAt(problem, generator);
  const random = new Random(seed);
  const shapes = random.shuffled([...opening, ...filler]);
  const maxRepeats = problem.isYesOrNo ? Math.ceil(count / 2) : Math.max(1, Math.floor(count / 4));
  const samples = new Map(problem.samples.map((sample) => [problem.writeInput(sample), sample]));
  const seen = new Set(samples.keys());
  const tooLong = new Set<Shape<unknown>>();
  const repeats = new Map<string, number>();
  const inputs: unknown[] = [];
  const spares: { input: unknown; uses: number }[] = [];

  let searched = 0;
  for (let tried = 0; inputs.length < count && tried < MAX_CANDIDATES && searched < MAX_SEARCHED_LENGTH; tried++) {
    const shape = shapes[tried % shapes.length];
    if (!shape || tooLong.has(shape)) continue;
    const input = shape.make(random);
    const text = problem.writeInput(input);
    if (text.length > MAX_INPUT_LENGTH) tooLong.add(shape);
    if (tooLong.has(shape)) continue;
    searched += text.length;
    if (seen.has(text)) continue;
    seen.add(text);
    const output = bodyText(problem.writeText(problem.solve(input, options)));
    if (output.length > MAX_OUTPUT_LENGTH) continue;
    const uses = repeats.get(output) ?? 0;
    repeats.set(output, uses + 1);
    if (output.trim() === "" || uses >= maxRepeats) spares.push({ input, uses });
    else inputs.push(input);
  }
  const rest = spares.sort((first, second) => first.uses - second.uses).map(({ input }) => input);
  const found = [...inputs, ...rest, ...samples.values()];
  // With no sample, long inputs are better than none.
  if (found.length === 0) return shapes.slice(0, count).map((shape) => shape.make(random));
  // Otherwise the rarer answers would gather at the end.
  return random.shuffled(found.slice(0, count));
}
