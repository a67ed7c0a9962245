/** Chooses the generated inputs whose answers are stored. The choice never depends on the solution. */
import { generatorNumbers } from "../../../problem/generators.ts";
import type { Problem, Shape } from "../../../problem/problem.ts";
import { MAX_COUNT, randomAt } from "../../../problem/suite.ts";

/** An opening shape gives its inputs under the seeds 0, 1 and so on. The fillers share the longest suite of seed 0. */
const SEEDS = 10;
/** In characters. A shape stops once it has given this much, so each of the largest is stored once. */
const MAX_POOL_LENGTH = 50_000;

/**
 * By version, and then by shape, opening first. The first `ownTests` shapes of each opening are the author's tests. With
 * `isDefaultOnly`, each shape gives just its input in the default suite.
 */
export function poolsOf(problem: Problem, ownTests: number, isDefaultOnly: boolean): string[][][] {
  return problem.generators.map(({ opening, filler }, index) => {
    const poolOf = (shape: Shape<unknown>, draws: number, at: (draw: number) => [number, string]): string[] => {
      const inputs = new Set<string>();
      for (let draw = 0, length = 0; draw < (isDefaultOnly ? 1 : draws) && length < MAX_POOL_LENGTH; draw++) {
        const [place, seed] = at(draw);
        const random = randomAt(
          problem,
          { generator: generatorNumbers(problem)[index], seed },
          problem.samples.length + place,
        );
        const input = problem.writeInput(shape.make(random));
        inputs.add(input);
        length += input.length;
      }
      return [...inputs];
    };
    const turns = Math.ceil(MAX_COUNT / filler.length);
    return [
      ...opening.slice(ownTests).map((shape, place) => poolOf(shape, SEEDS, (seed) => [ownTests + place, `${seed}`])),
      ...filler.map((shape, place) =>
        poolOf(shape, turns, (turn) => [opening.length + turn * filler.length + place, "0"]),
      ),
    ];
  });
}
