import { gridOf } from "../../../src/problems/shared.ts";
import { gridLines, type Heaviest } from "../heavy.ts";

export type Input = { heights: number[][] };

/** A solid block makes the largest picture, and shows the top of every stack. */
function solidBlock(side: number, height: number): Input {
  return { heights: gridOf(side, side, () => height) };
}

export const heaviest: Heaviest<Input> = {
  linesOf: ({ heights }) => gridLines(heights),
  scales: {
    contest: () => solidBlock(50, 100),
    hundredth: () => solidBlock(50, 100),
    tenth: () => solidBlock(158, 316),
    service: () => solidBlock(500, 1000),
  },
};
