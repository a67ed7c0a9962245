import { gridLines, type Heaviest } from "../heavy.ts";
import { denseValleys, wideValleys } from "../valleys/heaviest.ts";

export type Input = { matrix: number[][]; row: number; col: number };

/** Asks about a valley, so that every neighbour has to be looked at. */
function askingAboutValley({ matrix }: Pick<Input, "matrix">): Input {
  return { matrix, row: matrix.length - 1, col: matrix.length - 1 };
}

export const heaviest: Heaviest<Input> = {
  linesOf: ({ matrix, row, col }) => [...gridLines(matrix), `${row} ${col}`],
  scales: {
    contest: () => askingAboutValley(denseValleys(50, -1000, 1000)),
    hundredth: () => askingAboutValley(wideValleys(100)),
    tenth: () => askingAboutValley(wideValleys(316)),
    service: () => askingAboutValley(wideValleys(1000)),
  },
};
