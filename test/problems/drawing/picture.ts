import { expect, test } from "vitest";
import { gridOf } from "../../../src/problems/shared.ts";
import { SHADES } from "../../../src/svg/palette.ts";
import { pictureOf, testUnusualPictures } from "../pictures.ts";
import { heaviest } from "./heaviest.ts";

testUnusualPictures("drawing", [
  heaviest.scales.contest?.(),
  { heights: gridOf(50, 50, (row) => 100 - 2 * row) },
  { heights: gridOf(50, 50, (row, col) => 100 - row - col) },
  { heights: gridOf(50, 50, (row, col) => ((row + col) % 2 === 0 ? 100 - row : 50 - row)) },
  { heights: gridOf(40, 20, (row) => 1 + (row % 2)) },
]);

test("shows only the stacks that show", async () => {
  const { title, shapes } = await pictureOf("drawing", "2 2\n1 1\n5 5\n");
  expect(title).toBe("12 cubes in 18 lines");
  expect(shapes("fill", SHADES[0])).toEqual([1, 2]);
});
