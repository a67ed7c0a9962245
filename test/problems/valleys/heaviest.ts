import { gridOf } from "../../../src/problems/shared.ts";
import { gridLines, type Heaviest, seededRandom } from "../heavy.ts";

export type Input = { matrix: number[][] };

/** A valley at every odd row and column, the most that eight neighbours allow. */
export function denseValleys(side: number, least: number, most: number): Input {
  const random = seededRandom();
  const half = Math.floor((most - least) / 2);
  const isValley = (row: number, col: number): boolean => row % 2 === 0 && col % 2 === 0;
  return {
    matrix: gridOf(side, side, (row, col) => (isValley(row, col) ? least + random(half) : most - random(half))),
  };
}

/** Seven digits a value is the most that lets a million cells fit the body. */
export function wideValleys(side: number): Input {
  return denseValleys(side, 1_000_000, 9_999_999);
}

export const heaviest: Heaviest<Input> = {
  linesOf: ({ matrix }) => gridLines(matrix),
  scales: {
    contest: () => denseValleys(50, -1000, 1000),
    hundredth: () => wideValleys(100),
    tenth: () => wideValleys(316),
    service: () => wideValleys(1000),
  },
};
