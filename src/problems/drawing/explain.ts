import * as z from "zod";
import { cellSchema } from "../shared.ts";
import type { Input, Scene } from "./solve.ts";

export const explanationSchema = z.object({
  width: z.int().describe("The characters in each line of the picture."),
  height: z.int().describe("The lines of the picture."),
  top: cellSchema.describe("The cell whose stack reaches the top line: the first in row-major order, if several do."),
});

/** The lines from the bottom of the picture to the top of a stack that has `depth` rows in front of it. */
export function linesUpTo(cubes: number, depth: number): number {
  return 2 * depth + 3 * cubes + 3;
}

export function explain({ heights }: Input, { width, height }: Scene): z.infer<typeof explanationSchema> {
  const tallest = heights.map((stacks) => Math.max(...stacks));
  const row = tallest.findIndex((cubes, index) => linesUpTo(cubes, heights.length - 1 - index) === height);
  return { width, height, top: [row + 1, heights[row].indexOf(tallest[row]) + 1] };
}
