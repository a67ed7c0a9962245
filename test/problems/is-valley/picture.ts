import { expect, test } from "vitest";
import { pictureOf, testUnusualPictures } from "../pictures.ts";
import { wideValues } from "../valleys/matrices.ts";
import { heaviest } from "./heaviest.ts";

testUnusualPictures("is-valley", [
  heaviest.scales.contest?.(),
  ...[1, 16, 50].map((side) => ({ matrix: wideValues(side), row: side, col: 1 })),
]);

test.each([
  ["", "(1,1) is not a valley", "is not lower than (2,2)."],
  ["&neighbours=4", "(1,1) is a valley", "is lower than its 2 neighbours."],
  ["&neighbours=4&borders=exclude", "(1,1) is not a valley", "holds 1, is on the border."],
])("shows the reason under the options %j", async (query, title, reason) => {
  const picture = await pictureOf("is-valley", "2 2\n1 5\n5 0\n1 1\n", query);
  expect(picture).toMatchObject({ title, description: expect.stringContaining(reason) });
});
