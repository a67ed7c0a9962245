import { gridOf } from "../../../src/problems/shared.ts";
import { gridLines, type Heaviest, seededRandom } from "../heavy.ts";

export type Input = { grid: number[][] };

/** Noise leaves a route search nothing to skip. The corners are 0, as the contest wants. */
function noisyGrid(side: number, most: number): Input {
  const random = seededRandom();
  const grid = gridOf(side, side, () => random(most + 1));
  grid[0][0] = 0;
  grid[side - 1][side - 1] = 0;
  return { grid };
}

export const heaviest: Heaviest<Input> = {
  linesOf: ({ grid }) => gridLines(grid),
  scales: {
    contest: () => noisyGrid(50, 100),
    hundredth: () => noisyGrid(100, 10_000),
    tenth: () => noisyGrid(316, 10_000),
    service: () => noisyGrid(1000, 10_000),
  },
};
