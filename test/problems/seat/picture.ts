import { expect, test } from "vitest";
import { gridOf } from "../../../src/problems/shared.ts";
import { COLOURS } from "../../../src/svg/palette.ts";
import { pictureOf, testUnusualPictures } from "../pictures.ts";
import { heaviest } from "./heaviest.ts";

testUnusualPictures("seat", [
  heaviest.scales.contest?.(),
  { rows: 1, cols: 1, rowAisles: 0, colAisles: 0, pairs: [] },
  { rows: 1000, cols: 1, rowAisles: 999, colAisles: 0, pairs: [] },
  {
    rows: 50,
    cols: 50,
    rowAisles: 9,
    colAisles: 0,
    pairs: gridOf(40, 50, (row, col) => [
      [row + 1, col + 1],
      [row + 2, col + 1],
    ]).flat(),
  },
]);

test("shows the aisles, and the pair left together", async () => {
  const { title, description, shapes } = await pictureOf("seat", "4 5 1 1 3\n4 2 4 3\n2 3 3 3\n2 5 2 4\n");
  expect(title).toBe("2 of 3 pairs separated");
  expect(description).toContain("an aisle after row 2 and an aisle after column 2");
  expect(shapes("stroke", COLOURS.red)[0]).toBe(1);
});
