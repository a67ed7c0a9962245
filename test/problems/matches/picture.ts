import { expect, test } from "vitest";
import { listOf } from "../../../src/format/arrays.ts";
import { COLOURS } from "../../../src/svg/palette.ts";
import { pictureOf, testUnusualPictures } from "../pictures.ts";
import { heaviest } from "./heaviest.ts";

testUnusualPictures("matches", [heaviest.scales.contest?.(), ...listOf(25, (sticks) => ({ sticks }))]);

test.each([
  [14, 2],
  [18, 9],
  [24, 128],
])("shows %i heads in each of %i equations", async (sticks, equations) => {
  const { shapes } = await pictureOf("matches", { sticks });
  expect(shapes("stroke", COLOURS.red)[0]).toBe(sticks * equations);
});
